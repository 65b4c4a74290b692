"""Read texts: each passes through the encoder and the reader network once, and is then remembered by content."""

import re
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from interviewer_model import sensitive
from interviewer_model.encoder import Encoded, Encoder
from interviewer_model.labels import CLOSED, FACETS, KINDS, KINDS_OF_TYPE, SIGNALS
from interviewer_model.phrases import Phrase, phrase_at
from interviewer_model.privacy import scrub
from interviewer_model.reader_network import ReaderInput, ReaderNetwork, ReaderOutput

REMEMBERED = 10_000  # texts; about 100 MB when full
MIN_CONFIDENCE = 0.3
SURE = 0.7
MAY_COVER = -1.0  # a logit: there are facets to spare, so one that may have been covered is left alone
BATCH = 32
# The corpus seldom labels a reason given in passing, and "why?" after one shows that nobody listened.
_GIVES_REASON = re.compile(r"\b(?:because|so (?:i|we|that))\b|因为|所以|为了|于是", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    """Signal, score and facets mean something for answers only."""

    text: str
    vector: Tensor
    signal: str
    closed: float  # probability of a don't-know or a refusal, whichever signal is likeliest
    score: float
    covers: frozenset[str]
    personal: bool
    phrases: tuple[Phrase, ...]


class Reader:
    def __init__(self, encoder: Encoder, network: ReaderNetwork) -> None:
        self._encoder = encoder
        self._network = network
        self._remembered: OrderedDict[tuple[str, str], Reading] = OrderedDict()

    @torch.no_grad()
    def read(self, items: Sequence[tuple[str, str]]) -> list[Reading]:
        """Each item is a text and its source. Names and contact details are removed before any model sees it."""
        new = sorted({item for item in items if item not in self._remembered}, key=lambda item: (len(item[0]), item))
        for start in range(0, len(new), BATCH):
            batch = new[start : start + BATCH]
            encoded = self._encoder.encode([scrub(text) for text, _ in batch])
            output = self._network([ReaderInput.of(e, source) for e, (_, source) in zip(encoded, batch, strict=True)])
            for row, item in enumerate(batch):
                self._remembered[item] = reading_of(encoded[row], item[1], row_of(output, row))
        for item in items:
            self._remembered.move_to_end(item)
        readings = [self._remembered[item] for item in items]
        while len(self._remembered) > REMEMBERED:
            self._remembered.popitem(last=False)
        return readings


def row_of(output: ReaderOutput, row: int) -> ReaderOutput:
    return ReaderOutput(*(tensor[row].cpu() for tensor in output))


def reading_of(encoded: Encoded, source: str, output: ReaderOutput) -> Reading:
    personal = bool(output.personal > 0) or sensitive.discloses(encoded.text)
    covers = {facet for facet, logit in zip(FACETS, output.covers.tolist(), strict=True) if logit > MAY_COVER}
    found = (
        phrase_at(encoded.text, start, end, source, kinds, encoded.phrase_vector(start, end))
        for start, end, kinds in spans_of(encoded, output)
    )
    return Reading(
        text=encoded.text,
        vector=encoded.vector,
        signal=_signal(encoded.text, output.signal.softmax(-1)),
        closed=float(output.signal.softmax(-1)[[SIGNALS.index(signal) for signal in CLOSED]].sum()),
        score=float(output.score.clamp(1, 5)),
        covers=frozenset(covers | {"reason"} if _GIVES_REASON.search(encoded.text) else covers),
        personal=personal,
        phrases=() if personal else tuple(phrase for phrase in found if phrase),
    )


def _signal(text: str, probabilities: Tensor) -> str:
    if not text.strip():
        return "refuse"
    signal = SIGNALS[int(probabilities.argmax())]
    # Telling someone that they strayed when they answered is rude; letting a digression pass is not.
    if signal in ("asks", "off_topic") and probabilities.max() < SURE and not text.rstrip().endswith(("?", "？")):
        return max(("full", "vague"), key=lambda name: float(probabilities[SIGNALS.index(name)]))
    return signal


def spans_of(encoded: Encoded, output: ReaderOutput) -> Iterator[tuple[int, int, dict[str, float]]]:
    """Character offsets and the probability of each kind, surest first. Only a verb phrase may hold another span."""
    probabilities = output.spans.softmax(-1)[..., :-1] * output.possible[..., None]
    confidence = probabilities.sum(-1)
    units = encoded.units.tolist()
    cut_off = bool(encoded.text[units[-1][1] :].strip())
    taken: dict[bool, set[int]] = {True: set(), False: set()}
    for first, more in sorted(
        (confidence >= MIN_CONFIDENCE).nonzero().tolist(), key=lambda at: -confidence[at[0], at[1]]
    ):
        kinds = dict(zip(KINDS, probabilities[first, more].tolist(), strict=True))
        is_verb = 2 * sum(kinds[kind] for kind in KINDS_OF_TYPE["did"]) > sum(kinds.values())
        inside = range(first, first + more + 1)
        if taken[is_verb].isdisjoint(inside) and not (cut_off and inside.stop == len(units)):
            taken[is_verb].update(inside)
            yield units[first][0], units[first + more][1], kinds
