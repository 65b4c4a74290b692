"""The interview so far, read from a request: what each field holds, what was asked, and how it was answered."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import torch
from torch import Tensor

from interviewer_model import wordings
from interviewer_model.labels import CLOSED, source_of
from interviewer_model.phrases import words_of
from interviewer_model.protocol import Turn, TurnRequest
from interviewer_model.reader import Reader, Reading
from interviewer_model.wordings import Wording

_LAST_QUESTION = re.compile(r"(?:[.!]\s|[。！\n])\s*([^.!?。！？\n]{4,}[?？])\s*$")
FOLLOW_UPS = ("deepen", "pin", "ease", "rephrase")
# Whatever else a client sends (cv.name, cv.age) stays away from the model.
_READ_FIELDS = (
    *("job.", "cv.position", "cv.years", "cv.education", "cv.skills", "cv.summary", "cv.certificates"),
    *("cv.work", "cv.project"),
)


@dataclass(frozen=True)
class Exchange:
    """A question and its answer. `wording` is None where a client asked a question of its own."""

    question: Reading
    lead: str
    move: str
    focus: str | None
    wording: Wording | None
    phrase: str
    answer: Reading | None
    asks_too: bool = False  # the answer ends with a question of the candidate's own

    @property
    def style(self) -> str:
        """What kind of question it was: a `switch` or a `redirect` is worded as a `topic`, a `gap` and so on."""
        return self.wording.move if self.wording else self.move

    @property
    def signal(self) -> str | None:
        return self.answer.signal if self.answer else None

    @property
    def subject(self) -> str:
        """What it named from the resume, the job or the answers."""
        return self.wording.subject(self.phrase) if self.wording else ""

    @property
    def is_closed(self) -> bool:
        return self.signal in CLOSED

    @cached_property
    def words(self) -> frozenset[str]:
        """What is not to be raised again: the question's subject, and whatever the candidate could not talk about."""
        subject = self.subject if self.wording else self.question.text
        return words_of(f"{subject} {self.answer.text if self.answer and self.is_closed else ''}")


@dataclass(frozen=True)
class History:
    lang: str
    fields: dict[str, Reading]
    exchanges: list[Exchange]
    length: int | None

    @classmethod
    def read(cls, request: TurnRequest, reader: Reader) -> "History":
        fields = {key: text for key, text in request.fields.items() if key.startswith(_READ_FIELDS) and text.strip()}
        pairs = list(_pairs(request.turns))
        items = [(text, source_of(key)) for key, text in fields.items()]
        for question, answer in pairs:
            items.append((wordings.split_lead(question.text)[1], "answer"))
            items += [(answer.text, "answer")] if answer else []
        readings = iter(reader.read(items))
        read_fields = {key: next(readings) for key in fields}
        exchanges: list[Exchange] = []
        for question, answer in pairs:
            asked, said = next(readings), next(readings) if answer else None
            if answer and said and answer.signal:
                said = replace(said, signal=answer.signal)
            exchanges.append(_exchange(question, asked, said, read_fields, exchanges))
        if pairs and (answer := pairs[-1][1]) and (tail := _LAST_QUESTION.search(answer.text[-300:])):
            exchanges[-1] = replace(exchanges[-1], asks_too=reader.read([(tail[1], "answer")])[0].signal == "asks")
        return cls(request.lang, read_fields, exchanges, request.length)

    @property
    def last(self) -> Exchange:
        return self.exchanges[-1]

    @cached_property
    def questions(self) -> list[Exchange]:
        """Putting a question again more simply does not use one up."""
        return [exchange for exchange in self.exchanges if exchange.move != "rephrase"]

    @cached_property
    def thread(self) -> list[Exchange]:
        """The current topic: the question that raised it, and its follow-ups."""
        starts = [index for index, exchange in enumerate(self.exchanges) if exchange.move not in FOLLOW_UPS]
        return self.exchanges[starts[-1] if starts else 0 :]

    @cached_property
    def utterances(self) -> list[Tensor]:
        return [said.vector for exchange in self.exchanges for said in (exchange.question, exchange.answer) if said]

    @cached_property
    def focuses(self) -> list[str | None]:
        return [exchange.focus for exchange in self.exchanges]

    @cached_property
    def told(self) -> list[Reading]:
        """The answers that had something in them."""
        return [exchange.answer for exchange in self.exchanges if exchange.answer and exchange.signal == "full"]

    def nearness(self, vectors: Sequence[Tensor]) -> dict[str, float]:
        """For each field, its highest cosine with any of `vectors`."""
        if not vectors or not self.fields:
            return dict.fromkeys(self.fields, 0.0)
        cosines = torch.stack([line.vector for line in self.fields.values()]) @ torch.stack(list(vectors)).T
        return dict(zip(self.fields, cosines.amax(1).tolist(), strict=True))


def _pairs(turns: tuple[Turn, ...]) -> Iterator[tuple[Turn, Turn | None]]:
    """Several messages in a row from the candidate are one answer."""
    question, answer = None, None
    for turn in turns:
        if turn.speaker == "candidate":
            question = question or Turn("interviewer", "", "open")
            answer = replace(turn, text=f"{answer.text}\n{turn.text}") if answer else turn
            continue
        if question:
            yield question, answer
        question, answer = turn, None
    if question:
        yield question, answer


def _exchange(
    turn: Turn, question: Reading, answer: Reading | None, fields: dict[str, Reading], earlier: list[Exchange]
) -> Exchange:
    """A client need not send `move` and `focus` back; they are then worked out from the question's text."""
    lead, bare = wordings.split_lead(turn.text)
    known = wordings.recognise(bare)
    move = turn.move or ("topic" if not known else "rephrase" if known.is_plain else known.wording.move)
    focus = turn.focus if turn.focus in fields else None
    if not turn.move and not focus:
        asked = bare.casefold()
        named = [
            (len(p.text), key)
            for key, line in fields.items()
            for p in line.phrases
            if p.type not in ("org", "role") and p.text.casefold() in asked
        ]
        focus = earlier[-1].focus if earlier and move in FOLLOW_UPS else max(named)[1] if named else None
    return Exchange(
        question, lead, move, focus, known.wording if known else None, known.phrase if known else "", answer
    )
