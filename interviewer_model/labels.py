"""The label sets of training/corpus/FORMAT.md. Weights index them by position, so only append."""

import re

LANGS = ("en", "zh")
MOVES = (
    *("open", "topic", "gap", "deepen", "pin", "ease", "switch"),
    *("knowledge", "scenario", "behaviour", "rephrase", "redirect", "close"),
)
FACETS = (
    *("context", "role", "action", "reason", "result", "measure"),
    *("obstacle", "tradeoff", "lesson", "people", "concept", "motive"),
)
SIGNALS = ("full", "vague", "dont_know", "refuse", "clarify", "off_topic", "asks")
CLOSED = ("dont_know", "refuse")
UNSCORED = ("refuse", "clarify", "asks")
SOURCES = ("resume", "job", "answer")

# A span's type gives its grammar; its kind tells which questions make sense about it.
KINDS_OF_TYPE = {
    "did": ("change", "gain", "duty", "step"),
    "thing": ("work", "problem", "thing"),
    **{name: (name,) for name in ("skill", "num", "org", "role", "need")},
}
TYPES = tuple(KINDS_OF_TYPE)
TYPE_OF_KIND = {kind: name for name, kinds in KINDS_OF_TYPE.items() for kind in kinds}
KINDS = tuple(TYPE_OF_KIND)

HAN = re.compile(r"[\u3400-\u9fff]")


def source_of(key: str) -> str:
    """Tell a job description's field from a resume's."""
    return "job" if key.startswith("job.") else "resume"
