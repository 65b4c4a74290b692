"""A question with its answer: the unit of a transcript, and what the closing report counts."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypedDict

from actions.messages import message


class Exchange(TypedDict):
    """A dict, since it passes through a slot."""

    question: str  # with its lead-in
    move: str
    focus: str | None
    answer: str  # as typed; empty for a skip
    signal: str | None  # None if the interview was stopped before the model could read the answer
    score: int | None


def report(exchanges: Sequence[Exchange], lang: str, status: str) -> dict[str, Any]:
    # "Nothing to add" answers a closing question, though the reader takes it for a refusal.
    signals = Counter("full" if e["move"] == "close" and e["answer"] else e["signal"] for e in exchanges)
    counts = {
        "answered": signals["full"] + signals["vague"] + signals[None],
        "dont_know": signals["dont_know"],
        "skipped": signals["refuse"],
    }
    transcript = [
        {"speaker": speaker, "text": text}
        for exchange in exchanges
        for speaker, text in (("interviewer", exchange["question"]), ("candidate", exchange["answer"]))
    ]
    text = message(lang, "summary", **counts)
    return {"type": "report", "text": text, "status": status, "lang": lang, **counts, "transcript": transcript}
