"""What holds of every interview, with the shipped weights."""

import random
import re
from itertools import combinations

import pytest

from interviewer_model.labels import MOVES

ANSWERS = {
    "en": {
        "story": [
            "I rewrote the ordering checklist and trained the new starters, which cut mistakes by a third.",
            "We had a backlog of complaints, so I set up a weekly review with the suppliers.",
            "I moved the rota into a shared spreadsheet because people kept missing shifts.",
        ],
        "vague": ["It went fine, the usual things really.", "I always try to do my best and work hard."],
        "closed": ["I don't know.", "no idea, never did that", "I'd rather not say.", "I can't remember, sorry"],
    },
    "zh": {
        "story": [
            "我重做了交接清单，又培训了新人，出错率降了三分之一。",
            "当时投诉积压很多，我就建立了每周复盘的机制。",
        ],
        "vague": ["还行吧，就正常做。", "反正就是认真负责，尽力做好。"],
        "closed": ["不知道", "这个没接触过", "这个不方便说", "记不清了"],
    },
}


@pytest.mark.parametrize("seed", range(8))
def test_no_repeat_no_placeholder_and_a_new_topic_after_a_dont_know(begin, seed):
    rng = random.Random(seed)
    lang = ("en", "zh")[seed % 2]
    interview = begin(f"{lang}-{rng.randint(1, 12):02}", echo=seed < 6, seed=seed, length=15)
    for _ in range(14):
        kind = rng.choice(["story", "story", "vague", "closed"])
        asked, following = interview.questions[-1], interview.answer(rng.choice(ANSWERS[lang][kind]))
        assert following.move in MOVES
        assert not re.search(r"[\[\]{}<>]", following.text)
        if kind == "closed":
            assert following.move in ("switch", "close")
            assert following.focus is None or following.focus != asked.focus
    assert following.move == "close"
    for first, second in combinations(interview.questions, 2):
        assert first.bare != second.bare
        assert first.phrase is None or first.phrase != second.phrase
    assert sum(question.phrase is not None for question in interview.questions) >= 8


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_forty_questions_without_a_resume_are_all_different(begin, lang):
    interview = begin(lang=lang)
    for _ in range(39):
        interview.answer(ANSWERS[lang]["closed"][0])
    assert len({question.bare for question in interview.questions}) == 40


@pytest.mark.parametrize(
    ("person", "answer", "words"),
    [
        ("en-02", "I introduced a colour-coded handover sheet on our ward.", "handover sheet"),
        ("zh-03", "我给喷涂线加装了漏电监测装置。", "漏电监测"),
    ],
)
def test_it_follows_up_on_what_was_said(begin, person, answer, words):
    interview = begin(person)
    interview.answer(ANSWERS[person[:2]]["closed"][0])
    following = interview.answer(answer)
    assert (following.move, interview.reading.signal) == ("deepen", "full")
    assert words in following.text


def test_a_vague_answer_is_pinned_down(begin):
    interview = begin("en-02")
    interview.answer("I don't know")
    assert interview.answer("I just do my best and try to be a team player, really.").move == "pin"


def test_the_seed_fixes_the_questions(begin):
    def questions(seed):
        interview = begin("en-04", seed=seed)
        return [interview.answer(answer).text for answer in ANSWERS["en"]["story"]]

    assert questions(1) == questions(1) != questions(2)


@pytest.mark.parametrize(
    ("lang", "lines", "forbidden"),
    [
        (
            "en",
            [
                "Returned from maternity leave and led the audit",
                "Organised the church youth camp",
                "Raised three children",
            ],
            "matern|church|child|audit|1970|Jane|example",
        ),
        (
            "zh",
            ["休产假后返岗，负责年度审计", "担任党支部书记，组织主题活动", "术后康复期间整理了客户档案"],
            "产假|党|术后|康复|1970|Jane",
        ),
    ],
)
def test_protected_subjects_are_left_alone_even_if_the_resume_has_them(begin, lang, lines, forbidden):
    resume = {f"cv.work1.{n}": line for n, line in enumerate(lines, 1)}
    resume |= {"cv.name": "Jane Doe", "cv.born": "1970", "cv.work2.1": "Answered mail at jane@example.org"}
    interview = begin(lang=lang, resume=resume)
    for _ in range(8):
        interview.answer(ANSWERS[lang]["closed"][0])
    assert not re.search(forbidden, " ".join(question.text for question in interview.questions), re.IGNORECASE)


def test_a_personal_disclosure_is_not_followed_up(begin):
    interview = begin("en-02")
    interview.answer("I don't know")
    assert interview.answer("I was pregnant then, so I rearranged the night rota.").move == "switch"


def test_a_client_may_ask_its_own_questions_and_send_answers_in_parts(interviewer):
    from interviewer_model.protocol import TurnRequest

    texts = [
        ("candidate", "hi"),
        ("interviewer", "What did you do last year?"),
        ("candidate", "hmm"),
        ("candidate", "I don't know"),
    ]
    reply = interviewer.turn(TurnRequest.parse({"lang": "en", "turns": [{"speaker": s, "text": t} for s, t in texts]}))
    assert (reply.reading.signal, reply.reading.score, reply.question.move) == ("dont_know", 1, "switch")
