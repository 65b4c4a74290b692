"""The rule strategy's choice of what to ask about: the selector's scores, weighed with a recruiter's priorities."""

import math
import random
import re
from collections import Counter
from collections.abc import Iterator

from interviewer_model.history import History
from interviewer_model.options import Options
from interviewer_model.phrases import Phrase, mostly_within, words_of
from interviewer_model.plan import Option

# Deeds and results make better questions than duties, and those better than bare nouns.
WORTH = {"change": 1.0, "gain": 1.0, "problem": 0.9, "duty": 0.7, "need": 0.7, "step": 0.7, "work": 0.5, "skill": 0.25}
OTHER_KIND = 0.2
ABOUT = 0.55  # cosine from which an answer is about a field

# What each consideration adds to a topic's value.
SELECTOR = 0.5  # per unit of its log-probability
SHARED = 2.0  # per unit of cosine with the other document
NAMED_IN_BOTH = 1.0
WRITTEN_FOR_IT = 2.0  # a knowledge question exists for this very skill
OLDER_JOB = -0.4  # for each later job, up to five
JOB_RAISED = -0.4  # for each bullet of the same job that has been asked about
SPOKEN_OF = -8.0  # per unit of cosine with an answer, above ABOUT
SAID = -3.0  # an answer holds the phrase already
LOOSE_NOUN = -2.0  # a noun out of a sentence may be anything: "a dozen volunteers", a product's name
TRADE_ITSELF = -3.0  # "five years as a nurse" is no gap for a nurse
NOISE = 0.25

_YEARS = re.compile(r"\byears?\b|年以上|年及以上")
_NO_TOPIC = re.compile(r"job\.title|cv\.(?:position|years|education|certificates|work\d+)")


def worth(phrase: Phrase) -> float:
    return WORTH.get(phrase.kind, OTHER_KIND) * phrase.confidence


def topics(
    style: str, history: History, options: Options, scores: dict[str, float], rng: random.Random
) -> Iterator[tuple[str, list[Option]]]:
    """Each phrase that could be raised in this style, best first: its field, and the ways to ask about it."""
    from_job = style in ("gap", "scenario")
    other_side = [line for key, line in history.fields.items() if key.startswith("job.") != from_job]
    shared = history.nearness([line.vector for line in other_side])
    other_text = " ".join(line.text for line in other_side).casefold()
    # What both documents hold is worth asking about and testing. A gap is what the resume does not hold.
    sign = -1 if style == "gap" else 1
    raised = Counter(key.rpartition(".")[0] for key in set(history.focuses) if key and key.count(".") == 2)
    # What they have told unasked would make a question whose answer is known. A skill can still be tested.
    told = [] if style == "knowledge" else history.told
    spoken_of, said = history.nearness([answer.vector for answer in told]), [words_of(answer.text) for answer in told]

    shown = [*said, *(words_of(line.text) for line in other_side)] if style == "gap" else []
    trade = history.nearness([line.vector for key, line in history.fields.items() if key == "cv.position"])

    ranked = []
    for key, phrases in options.open_fields.items():
        if key.startswith("job.") != from_job or _NO_TOPIC.fullmatch(key):
            continue
        job = re.match(r"cv\.work(\d+)", key)
        of_field = SELECTOR * scores[key] + SHARED * sign * shared[key] + SPOKEN_OF * max(0, spoken_of[key] - ABOUT)
        of_field += JOB_RAISED * raised[key.rpartition(".")[0]] + OLDER_JOB * (min(int(job[1]) - 1, 5) if job else 0)
        if from_job and (trade[key] > ABOUT or _YEARS.search(history.fields[key].text)):
            of_field += TRADE_ITSELF
        for phrase in phrases:
            words = words_of(phrase.text)
            if any(mostly_within(words, text) for text in shown):
                continue
            written = options.knowledge(phrase) if style == "knowledge" else []
            # There are phrases to spare, so the tagger's doubts count three times.
            value = math.log(worth(phrase) * phrase.confidence**2) + WRITTEN_FOR_IT * bool(written)
            value += NAMED_IN_BOTH * sign * (phrase.text.casefold() in other_text)
            value += SAID * any(mostly_within(words, answer) for answer in said)
            value += LOOSE_NOUN * (phrase.type != "did" and key.count(".") == 2 and not written)
            ranked.append((of_field + value + rng.gauss(0, NOISE), key, phrase, written))
    for _, key, phrase, written in sorted(ranked, key=lambda entry: -entry[0]):
        yield key, written or options.about(style, [phrase], key)
