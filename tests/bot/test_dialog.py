"""Conversations with the real assistant, store and model server."""

import random
import re

import pytest

from actions import interview

STORY = "I introduced a handover checklist for the night shift, and missed medications fell by a third."
HAN = re.compile("[\u4e00-\u9fff]")


def test_a_whole_interview(candidate):
    reply = candidate.starts(length=5)
    assert "bot" in candidate.replies[0]["text"]
    for number in range(1, 6):
        assert (reply["type"], reply["number"], reply["total"]) == ("question", number, 5)
        move, reply = reply["move"], candidate.says(STORY)
    assert move == "close"
    assert (reply["type"], reply["status"], reply["answered"]) == ("report", "finished", 5)
    assert candidate.answers == [STORY] * 5
    assert "No interview is running" in candidate.says("anything else?")["text"]


@pytest.mark.parametrize("request_", ["/repeat", "", "sorry, could you say that again?", "再说一遍", "hello", "/start"])
def test_the_question_can_be_heard_again(candidate, request_):
    question = candidate.starts()
    assert candidate.says(request_) == question
    assert candidate.answers == []


@pytest.mark.parametrize(
    ("request_", "told"),
    [
        ("/help", "/skip"),
        ("how does this work?", "/skip"),
        ("am I talking to a real person?", "I'm a bot"),
        ("how many questions are left?", "question 1 of 10"),
        ("who can see my answers?", "stored by whoever runs"),
    ],
)
def test_questions_about_the_bot_use_up_no_question(candidate, request_, told):
    question = candidate.starts()
    assert candidate.says(request_) == question
    assert told in candidate.heard


@pytest.mark.parametrize("request_", ["/skip", "can we skip this one", "下一题", "／跳过"])
def test_a_skip_changes_the_topic(candidate, request_):
    candidate.starts()
    skipped = candidate.says("I have been a nurse for seven years.")
    following = candidate.says(request_)
    assert (following["move"], following["number"]) == ("switch", 3)
    assert following["focus"] != skipped["focus"]
    assert candidate.state.exchanges[-1]["signal"] == "refuse"


@pytest.mark.parametrize("request_", ["/stop", "stop", "I'd like to end the interview now", "结束面试"])
def test_stopping_gives_a_report(candidate, request_):
    candidate.starts()
    candidate.says(STORY)
    report = candidate.says(request_)
    assert (report["type"], report["status"], report["answered"]) == ("report", "stopped", 1)
    assert candidate.store.last_unfinished("") is None


@pytest.mark.parametrize(
    "answer",
    [
        "we had to stop the rollout",
        "stop the centrifuge",
        "/etc/hosts was wrong",
        '/stop{"lang": "zh"}',
        "/session_start",
        "/restart",
        "I help new nurses settle in",
        "我们只好停止发布",
        "{lang} and {0[1]} and %s",
        "🙂",
    ],
)
def test_an_answer_that_looks_like_a_command_is_an_answer(candidate, answer):
    candidate.starts()
    assert candidate.says(answer)["type"] == "question"
    assert candidate.answers == [answer]
    assert candidate.state.snapshot.slots["lang"] == "en"


def test_a_question_that_was_not_understood_is_put_more_simply_once(candidate):
    question = candidate.starts()
    simpler = candidate.says("Sorry, what do you mean?")
    assert (simpler["move"], simpler["number"]) == ("rephrase", 1)
    assert simpler["text"] != question["text"]
    assert candidate.says("I still don't understand the question")["move"] == "switch"


def test_a_question_back_gets_no_invented_answer(candidate):
    candidate.starts()
    assert candidate.says("What is the salary for this position?")["move"] == "redirect"
    assert re.search("can't|can only|beyond", candidate.replies[0]["text"])


def test_changing_language_keeps_the_place(candidate):
    candidate.starts()
    candidate.says(STORY)
    question = candidate.says("can we speak Chinese")
    assert HAN.search(question["text"])
    assert question["number"] == 2
    assert not HAN.search(candidate.says("/lang en")["text"])
    assert candidate.answers == [STORY]


def test_a_chinese_resume_in_english_gives_english_questions(candidate):
    reply = candidate.starts("zh-01", lang="en", lang_chosen=True)
    while reply["type"] == "question":
        assert not HAN.search(candidate.heard)
        reply = candidate.says("I rebuilt the order service and cut its latency by half.")


def test_the_form_stands_in_for_a_resume(candidate):
    assert candidate.says("/start")["focus"] == "cv.position"
    assert candidate.says("Warehouse supervisor")["focus"] == "cv.years"
    assert candidate.says("/help")["focus"] == "cv.years"
    assert candidate.says("about six years")["focus"] == "cv.skills"
    assert candidate.says("cycle counting, Excel")["focus"] == "cv.project1.1"
    assert candidate.says("I redesigned the picking routes in our main warehouse.")["number"] == 1
    assert candidate.state.snapshot.slots["resume"] == {
        "cv.position": "Warehouse supervisor",
        "cv.years": "6",
        "cv.skills": "cycle counting; Excel",
        "cv.project1.1": "I redesigned the picking routes in our main warehouse.",
    }


def test_the_form_follows_the_language_and_can_be_skipped(candidate):
    candidate.says("/start")
    assert HAN.search(candidate.says("仓库主管")["text"])
    replies = [candidate.says("/skip") for _ in range(3)]
    assert replies[-1]["number"] == 1
    assert candidate.state.snapshot.slots["resume"] == {"cv.position": "仓库主管"}


def test_the_form_can_be_stopped(candidate):
    candidate.says("/start")
    assert candidate.says("/stop")["status"] == "stopped"
    assert candidate.says("start")["focus"] == "cv.position"


def test_a_pasted_resume_fills_the_form_and_its_contacts_are_not_kept(candidate, people, database):
    candidate.says("/start")
    assert candidate.says((people / "en-02-cv.txt").read_text(encoding="utf-8"))["number"] == 1
    assert "cv.work1.1" in candidate.state.snapshot.slots["resume"]
    candidate.store.close()
    assert not re.search(b"mquintero|MARISOL|555-0177", database.read_bytes())


def test_names_and_contacts_never_reach_the_model(candidate, monkeypatch):
    sent, real = [], interview.next_turn
    monkeypatch.setattr(interview, "next_turn", lambda request: sent.append(request) or real(request))
    candidate.starts()
    candidate.says("People know me as Marisol. Write to marisol@example.org or ring 520-555-0177.")
    assert len(sent) == 2
    assert not re.search("marisol|quintero|555-0177", str(sent), re.IGNORECASE)


def test_an_overlong_answer_is_refused_and_the_question_stays(candidate):
    question = candidate.starts()
    assert candidate.says("word " * 3000) == question
    assert "10,000" in candidate.heard
    assert candidate.answers == []


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_said_the_bot_asks_or_reports_and_keeps_every_answer(candidate, seed):
    rng = random.Random(seed)
    commands = ["/repeat", "/help", "/lang", "/start", "", "are you a bot?", "/skip"]
    answers = [STORY, "I don't know", "不太清楚", "what do you mean?", "it went fine", "3", "/var/log was full"]
    reply = candidate.starts(length=6) if seed % 2 else candidate.says("/start", length=6)
    given = []
    while reply["type"] == "question":
        text = rng.choice(commands + answers)
        if "number" in reply and text in (*answers, "/skip"):
            given.append("" if text == "/skip" else text)
        reply = candidate.says(text)
    assert reply["status"] == "finished"
    assert candidate.answers == given
