"""Turn the questions of interviews into fine-tuning examples for EZInterviewer."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import torch
from torch import Tensor

from interviewer_model import vocabulary
from interviewer_model.decoding_manager import Copyable
from interviewer_model.dialog_generator import MAX_LENGTH, Context
from interviewer_model.encoder import Encoded
from interviewer_model.knowledge_selector import Slots
from interviewer_model.labels import TYPE_OF_KIND
from interviewer_model.model_inputs import context_of, copyable_of
from interviewer_model.wordings import Wording, wordings
from training.corpus import Interview, Question, Text

# The decoder is told a question's style. These moves are worded in the style of another, after a lead-in.
_STYLES = {"switch": ("topic", "gap", "behaviour", "scenario"), "redirect": ("topic",), "rephrase": ()}


class Example(NamedTuple):
    context: Context
    slots: Slots
    copyable: Copyable
    focus: int
    tokens: Tensor
    copies: Tensor  # the row of `copyable` for each token


@dataclass(frozen=True)
class ExampleMaker:
    pieces: vocabulary.Vocabulary
    encoded: dict[str, Encoded]
    _used: Counter[Wording] = field(default_factory=Counter)

    def examples(self, interview: Interview, rng: random.Random | None = None) -> Iterator[Example]:
        """One for each question. With `rng`, its wording is replaced by a vetted one that is close in meaning.

        The server only ever chooses among vetted wordings; this teaches the decoder where each of them fits.
        """
        vectors = {key: self.encoded[line.text].vector for key, line in interview.fields.items()}
        for index, question in enumerate(interview.turns):
            if not isinstance(question, Question):
                continue
            earlier = interview.turns[:index]
            copyable, rows = self._copyable(question, interview, earlier)
            move, marked = question.move, marked_text(question)
            if rng:
                if not (wording := self._vetted(question, interview.lang, rng)):
                    continue
                move, marked = wording.move, wording.marked(question.spans[-1].type if question.spans else "")
            tokens = [vocabulary.START, *self.pieces.encode(marked), vocabulary.END][:MAX_LENGTH]
            waiting = iter(rows)
            yield Example(
                context_of([self.encoded[turn.text].vector for turn in earlier], interview.lang, move, question.facet),
                Slots.of(vectors, [turn.focus for turn in earlier if isinstance(turn, Question)]),
                copyable,
                [None, *vectors].index(question.focus),
                torch.tensor(tokens),
                torch.tensor([next(waiting, 0) if token in vocabulary.SLOT_TOKEN.values() else 0 for token in tokens]),
            )

    def _copyable(
        self, question: Question, interview: Interview, earlier: list[Question | Text]
    ) -> tuple[Copyable, list[int]]:
        """The phrases of the last answer and the focus, and those that the question copies, whose rows are returned."""
        answers = [turn for turn in reversed(earlier) if isinstance(turn, Text)]
        near = [(answer, "last answer") for answer in answers[:1]]
        near += [(interview.fields[question.focus], "focus")] if question.focus else []
        found = {
            (text.text[s.start : s.end].lower(), s.type): (
                self.encoded[text.text].phrase_vector(s.start, s.end),
                origin,
            )
            for text, origin in reversed(near)
            for s in text.spans or ()
        }
        wanted = [(question.text[span.start : span.end].lower(), span.type) for span in question.spans]
        sources = near + [(text, "elsewhere") for text in (*answers, *interview.fields.values())]
        for copied, name in wanted:
            text, origin = next((text, origin) for text, origin in sources if copied in text.text.lower())
            start = text.text.lower().index(copied)
            found.setdefault(
                (copied, name), (self.encoded[text.text].phrase_vector(start, start + len(copied)), origin)
            )
        copyable = copyable_of([(vector, name, origin) for (_, name), (vector, origin) in found.items()])
        return copyable, [list(found).index(key) + 1 for key in wanted]

    def _vetted(self, question: Question, lang: str, rng: random.Random) -> Wording | None:
        types = [span.type for span in question.spans]
        alike = [
            wording
            for wording in wordings(lang)
            if wording.move in _STYLES.get(question.move, (question.move,))
            and wording.facet == question.facet
            and not wording.skill
            and wording.names_org == (types[:1] == ["org"])
            and _takes(wording, types[wording.names_org :])
        ]
        meaning = self.encoded[without_phrases(marked_text(question))].vector
        alike.sort(key=lambda wording: -float(meaning @ self.encoded[without_phrases(wording.marked())].vector))
        if not alike:
            return None
        # The least used of the nearer half: otherwise a few wordings get all the examples, and then all the turns.
        wording = min(alike[: len(alike) // 2 + 2], key=lambda wording: (self._used[wording], rng.random()))
        self._used[wording] += 1
        return wording


def _takes(wording: Wording, types: list[str]) -> bool:
    return len(types) == 1 and types[0] in map(TYPE_OF_KIND.get, wording.kinds) if wording.kinds else not types


def marked_text(question: Question) -> str:
    text = question.text
    for span in reversed(question.spans):
        text = f"{text[: span.start]}<{span.type}>{text[span.end :]}"
    return text


def without_phrases(marked: str) -> str:
    for piece in vocabulary.SLOT_PIECES:
        marked = marked.replace(piece, "X")
    return marked
