"""Read and check the corpus, or a user's own interviews in its format (FORMAT.md)."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from interviewer_model.labels import FACETS, KINDS, KINDS_OF_TYPE, LANGS, MOVES, SIGNALS, TYPE_OF_KIND, source_of

FOLDER = Path(__file__).parent
# A file's name says who wrote it. No stage trains on these writers, so figures on them are figures on unseen voices.
HELD_OUT = re.compile(r"(en|zh)-(mixed|heldout)-")
_MARK = re.compile(r"\{(\w+):|\}")


class CorpusError(ValueError):
    """Names the file, the line and the fault."""


@dataclass(frozen=True)
class Span:
    kinds: tuple[str, ...]  # one kind, or all the kinds of its type where only the type is marked
    start: int
    end: int

    @property
    def type(self) -> str:
        return TYPE_OF_KIND[self.kinds[0]]


@dataclass(frozen=True)
class Text:
    """A resume line, a job line or an answer. Labels that are None were not given."""

    text: str
    source: str
    spans: tuple[Span, ...] | None
    signal: str | None = None
    score: int | None = None
    covers: tuple[str, ...] | None = None
    personal: bool = False


@dataclass(frozen=True)
class Question:
    text: str
    spans: tuple[Span, ...]
    move: str
    focus: str | None
    facet: str


@dataclass
class Interview:
    lang: str = ""
    occupation: str = ""
    fields: dict[str, Text] = field(default_factory=dict)
    turns: list[Question | Text] = field(default_factory=list)


def files(folder: str, held_out: bool = False) -> list[Path]:
    return [path for path in sorted((FOLDER / folder).glob("*.txt")) if bool(HELD_OUT.match(path.name)) == held_out]


def read_interviews(paths: Iterable[Path]) -> list[Interview]:
    interviews: list[Interview] = []
    for place, line in _lines(paths):
        with _checking(place):
            if line.startswith("==="):
                interviews.append(Interview())
            else:
                _require(interviews, "an interview starts with '=== id'")
                _add(line, interviews[-1])
    return interviews


def read_texts(interviews: Iterable[Interview], held_out: bool = False) -> list[Text]:
    """All that the reader learns from: the interviews' fields and answers, and the corpus's single lines."""
    texts = [t for i in interviews for t in (*i.fields.values(), *i.turns) if isinstance(t, Text)]
    for place, line in _lines(files("lines", held_out)):
        with _checking(place):
            key, marked = _columns(line, ":", 2)
            text, spans = _unmark(marked, kinds_given=True)
            texts.append(Text(text, source_of(key), spans, personal=key == "personal"))
    for place, line in _lines(files("answers", held_out)):
        with _checking(place):
            texts.append(_answer(line, kinds_given=True))
    if not held_out:
        contrasts = [a for _, line in _lines([FOLDER / "contrasts.jsonl"]) for a in json.loads(line)["answers"]]
        # An answer to another question is off topic only beside the question, which the reader does not see.
        texts += [
            Text(a["text"], "answer", None, a["signal"], a["score"]) for a in contrasts if a["kind"] != "elsewhere"
        ]
    return texts


def _lines(paths: Iterable[Path]) -> Iterator[tuple[str, str]]:
    for path in paths:
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
            if line.strip():
                yield f"{path}:{number}", line.strip()


@contextmanager
def _checking(place: str) -> Iterator[None]:
    try:
        yield
    except CorpusError as error:
        raise CorpusError(f"{place}: {error}") from None


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise CorpusError(problem)


def _columns(line: str, separator: str, count: int) -> list[str]:
    columns = [column.strip() for column in line.split(separator, count - 1)]
    _require(len(columns) == count, f"expected {count} parts separated by '{separator}'")
    return columns


def _add(line: str, interview: Interview) -> None:
    if line.startswith("Q "):
        interview.turns.append(_question(line[2:], interview))
    elif line.startswith("A "):
        interview.turns.append(_answer(line[2:]))
    elif not line.startswith(("K ", "level:")):
        key, value = _columns(line, ":", 2)
        if key == "lang":
            interview.lang = value
        elif key == "occupation":
            interview.occupation = value
        else:
            _require(key.startswith(("cv.", "job.")), f"unknown key '{key}'")
            text, spans = _unmark(value)
            interview.fields[key] = Text(text, source_of(key), spans)


def _question(line: str, interview: Interview) -> Question:
    move, focus, facet, _, marked = _columns(line, "|", 5)
    _require(interview.lang in LANGS, "'lang: en' or 'lang: zh' must come before the first question")
    _require(move in MOVES, f"unknown move '{move}'")
    _require(focus == "-" or focus in interview.fields, f"unknown focus '{focus}'")
    _require(facet in FACETS, f"unknown facet '{facet}'")
    text, spans = _unmark(marked)
    said = [t.text.lower() for t in (*interview.fields.values(), *interview.turns) if isinstance(t, Text)]
    for span in spans:
        copied = text[span.start : span.end]
        _require(any(copied.lower() in s for s in said), f"'{copied}' is not in the resume, the job or an answer")
    return Question(text, spans, move, None if focus == "-" else focus, facet)


def _answer(line: str, kinds_given: bool = False) -> Text:
    signal, score, covers, marked = _columns(line, "|", 4)
    labels = {label.strip() for label in covers.split(",")} - {"-"}
    _require(signal in SIGNALS, f"unknown signal '{signal}'")
    _require(score in ("-", "1", "2", "3", "4", "5"), f"bad score '{score}'")
    _require(labels <= {*FACETS, "personal"}, f"unknown facet in '{covers}'")
    text, spans = _unmark(marked, kinds_given)
    facets = tuple(facet for facet in FACETS if facet in labels)
    return Text(text, "answer", spans, signal, None if score == "-" else int(score), facets, "personal" in labels)


def _unmark(marked: str, kinds_given: bool = False) -> tuple[str, tuple[Span, ...]]:
    """`thing` names both a type and one of its kinds; `kinds_given` says which is meant."""
    text, at = "", 0
    spans: list[Span] = []
    opened: list[tuple[tuple[str, ...], int]] = []
    for mark in _MARK.finditer(marked):
        text += marked[at : mark.start()]
        at = mark.end()
        if name := mark[1]:
            _require(name in KINDS or name in KINDS_OF_TYPE, f"unknown span type '{name}'")
            opened.append(((name,) if kinds_given and name in KINDS else KINDS_OF_TYPE.get(name, (name,)), len(text)))
        else:
            _require(opened, "a closing brace without a span")
            spans.append(Span(*opened.pop(), len(text)))
    _require(not opened, "an unclosed span")
    return text + marked[at:], tuple(sorted(spans, key=lambda span: (span.start, -span.end)))
