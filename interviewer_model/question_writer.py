"""Run EZInterviewer for one turn: the selector scores the fields, and the decoder picks one of a plan's questions."""

import math
import random
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import torch
from torch import Tensor
from torch.nn.functional import normalize
from torch.nn.utils.rnn import pad_sequence

from interviewer_model import vocabulary
from interviewer_model.beam_search import Symbols, search
from interviewer_model.dialog_generator import MAX_LENGTH, Context
from interviewer_model.ezinterviewer import EZInterviewer, Selection
from interviewer_model.history import History
from interviewer_model.knowledge_selector import Slots
from interviewer_model.model_inputs import batch_of, context_of, copyable_of
from interviewer_model.phrases import Phrase
from interviewer_model.plan import DecodingWeights, Option, Plan
from interviewer_model.vocabulary import Vocabulary

NOISE = 2.0
# In full, the dialog's scores would always take the first bullet first, as the corpus's short resumes taught them.
CONTEXT_SHARE = 0.15
RECENT = 6  # questions that count towards repetition


class QuestionWriter:
    def __init__(self, model: EZInterviewer, pieces: Vocabulary, history: History) -> None:
        self._model = model
        self._pieces = pieces
        self._history = history
        self._device = model.rarity.device
        vectors = {key: line.vector for key, line in history.fields.items()}
        self._slots = batch_of([Slots.of(vectors, history.focuses)], self._device)

    def field_scores(self, move: str) -> dict[str, float]:
        """How well each field follows from the dialog, and for the resume also how much it matters to the job."""
        _, selection = self._select(move)
        # The job's share is taken relative to an even spread, so that job lines and resume lines stay comparable.
        for_job = selection.by_job + math.log(int((~self._slots.is_job).sum()))
        scores = CONTEXT_SHARE * selection.by_context + for_job.masked_fill(self._slots.is_job, 0)
        return dict(zip(self._history.fields, scores[0, 1:].tolist(), strict=True))

    def best(self, plan: Plan, rng: random.Random) -> Option:
        if len(plan.options) == 1:
            return plan.options[0]
        wording = plan.options[0].wording
        context, selection = self._select(wording.move, wording.facet)
        phrases = list(dict.fromkeys(p for option in plan.options for p in (option.phrase, option.org) if p))
        origin = "last answer" if wording.move == "deepen" else "focus"
        rows = [(p.vector, p.type, "elsewhere" if p.type == "org" else origin) for p in phrases]
        copyable = batch_of([copyable_of(rows)], self._device)
        focus = torch.tensor([[None, *self._history.fields].index(plan.focus)], device=self._device)
        bonus = self._attributes(plan.weights)

        def scorer(prefixes: Sequence[Symbols], starts: Sequence[int]) -> list[tuple[Tensor, Tensor]]:
            symbols = pad_sequence([torch.tensor(prefix) for prefix in prefixes], batch_first=True).to(self._device)
            count = len(prefixes)
            d_o, pointer = self._model.decode(
                symbols[..., 0],
                symbols[..., 1],
                Context(*(_repeat(tensor, count) for tensor in context)),
                Selection(*(_repeat(tensor, count) for tensor in selection)),
                _repeat(focus, count),
                type(copyable)(*(_repeat(tensor, count) for tensor in copyable)),
            )
            sizes = [len(prefix) - start for prefix, start in zip(prefixes, starts, strict=True)]
            new = [(row, at) for row, prefix in enumerate(prefixes) for at in range(starts[row], len(prefix))]
            where = tuple(torch.tensor(new, device=self._device).T)
            words = (self._model.log_probabilities(d_o[where]) + bonus).cpu()
            for index, (row, at) in enumerate(new):
                if seen := self._followers.get(prefixes[row][at][0]):
                    words[index, seen] += plan.weights.repetition
            return list(zip(torch.split(words, sizes), torch.split(pointer[where].cpu(), sizes), strict=True))

        found = search([self._symbols(option, phrases) for option in plan.options], scorer, NOISE, rng)
        index, _ = max(found, key=lambda entry: entry[1] + math.log(plan.options[entry[0]].fit))
        return plan.options[index]

    def _select(self, move: str, facet: str | None = None) -> tuple[Context, Selection]:
        context = batch_of([context_of(self._history.utterances, self._history.lang, move, facet)], self._device)
        return context, self._model.select(context, self._slots)

    def _symbols(self, option: Option, phrases: list[Phrase]) -> Symbols:
        copies = {vocabulary.SLOT_TOKEN[p.type]: phrases.index(p) + 1 for p in (option.phrase, option.org) if p}
        tokens = self._pieces.encode(option.wording.marked(option.phrase.type if option.phrase else ""))
        return tuple((t, copies.get(t, 0)) for t in (vocabulary.START, *tokens[: MAX_LENGTH - 2], vocabulary.END))

    def _attributes(self, weights: DecodingWeights) -> Tensor:
        """What specificity and relatedness add to each token's score: [vocabulary]."""
        rarity, answer = self._model.rarity, self._history.last.answer if self._history.exchanges else None
        said = self._pieces.encode(answer.text) if answer else []
        table = self._model.generator.words.weight
        gist = normalize(rarity[said] @ table[said], dim=0)
        return weights.specificity * rarity + weights.relatedness * (normalize(table) @ gist)

    @cached_property
    def _followers(self) -> dict[int, list[int]]:
        """The token pairs of recent questions, as what followed each token."""
        followers: dict[int, set[int]] = {}
        for exchange in self._history.exchanges[-RECENT:]:
            text = exchange.wording.marked() if exchange.wording else exchange.question.text
            for token, following in pairwise([vocabulary.START, *self._pieces.encode(text)]):
                followers.setdefault(token, set()).add(following)
        return {token: sorted(seen) for token, seen in followers.items()}


def _repeat(tensor: Tensor, count: int) -> Tensor:
    return tensor.expand(count, *tensor.shape[1:])
