"""The network that reads a text: an answer's signal, score and facets, and the phrases in any text.

It never sees the question. In the corpus over half of the `gap` questions get a don't-know, and a reader that saw
them would guess from that.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, pad
from torch.nn.utils.rnn import pad_sequence

from interviewer_model.encoder import WIDTH, Encoded
from interviewer_model.labels import FACETS, KINDS, SIGNALS, SOURCES

MAX_SPAN = 26  # units
BUCKETS = 1 << 14
HIDDEN = 256
SPAN_HIDDEN = 96


@dataclass(frozen=True)
class ReaderInput:
    encoded: Encoded
    source: int
    spelling: Tensor  # [units, 4] hashes of the unit, its ending, its shape, and the pair that it starts

    @classmethod
    def of(cls, encoded: Encoded, source: str) -> "ReaderInput":
        words = [encoded.text[start:end] for start, end in encoded.units.tolist()]
        rows = [
            (word.lower(), f"-{word[-3:].lower()}", _shape(word), f"{word} {following}".lower())
            for word, following in pairwise([*words, ""])
        ]
        hashes = [[zlib.crc32(feature.encode()) % BUCKETS for feature in row] for row in rows]
        return cls(encoded, SOURCES.index(source), torch.tensor(hashes))


def _shape(word: str) -> str:
    return f"{word[:1].isupper()} {word.isupper()} {word[:1].isdigit()} {word.isalpha()} {word.isascii()}"


class ReaderOutput(NamedTuple):
    signal: Tensor  # [batch, signals] logits
    score: Tensor  # [batch] 1 to 5
    covers: Tensor  # [batch, facets] logits
    personal: Tensor  # [batch] logit of the text revealing something that an interviewer must leave alone
    spans: Tensor  # [batch, start, length - 1, kinds + 1] logits; the last class is "no phrase"
    possible: Tensor  # [batch, start, length - 1] whether the span ends inside the text


class ReaderNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.25)
        self.project = nn.Linear(2 * WIDTH, HIDDEN)
        self.spelling = nn.Embedding(BUCKETS, 16)
        nn.init.normal_(self.spelling.weight, std=0.05)
        self.source = nn.Embedding(len(SOURCES), 16)
        self.ahead = nn.LSTM(HIDDEN + 80, HIDDEN // 2, batch_first=True)
        self.back = nn.LSTM(HIDDEN + 80, HIDDEN // 2, batch_first=True)
        self.edges = nn.Conv1d(HIDDEN, 3 * SPAN_HIDDEN, 3, padding=1)
        self.length = nn.Parameter(torch.zeros(MAX_SPAN, SPAN_HIDDEN))
        self.kind = nn.Linear(SPAN_HIDDEN, len(KINDS) + 1)
        with torch.no_grad():
            self.kind.bias[-1] = 7.0  # nearly all spans are no phrase
        self.whole = nn.Sequential(
            nn.Linear(2 * HIDDEN + WIDTH, HIDDEN),
            nn.GELU(),
            self.dropout,
            nn.Linear(HIDDEN, len(SIGNALS) + 1 + len(FACETS) + 1),
        )

    def forward(self, inputs: Sequence[ReaderInput]) -> ReaderOutput:
        device = self.length.device
        states = pad_sequence([i.encoded.states for i in inputs], batch_first=True).to(device).float()
        spelling = pad_sequence([i.spelling for i in inputs], batch_first=True).to(device)
        vectors = torch.stack([i.encoded.vector for i in inputs]).to(device)
        sources = torch.tensor([i.source for i in inputs], device=device)
        lengths = torch.tensor([len(i.spelling) for i in inputs], device=device)[:, None]
        at = torch.arange(states.shape[1], device=device)
        real = (at < lengths)[..., None]  # [batch, units, 1]

        source = self.source(sources)[:, None].expand(-1, len(at), -1)
        units = torch.cat([self.project(self.dropout(states)), self.spelling(spelling).flatten(2), source], -1)
        units = self.dropout(units)
        # Two one-way LSTMs over flipped rows run several times faster on a CPU than one over packed sequences.
        flip = ((lengths - 1 - at) % len(at))[..., None]
        backward = self.back(units.take_along_dim(flip, 1))[0].take_along_dim(flip, 1)
        hidden = self.dropout(torch.cat([self.ahead(units)[0], backward], -1)) * real

        pooled = [hidden.sum(1) / lengths, hidden.masked_fill(~real, -1).amax(1), self.dropout(vectors) * 8]
        signal, score, covers, personal = self.whole(torch.cat(pooled, -1)).split([len(SIGNALS), 1, len(FACETS), 1], -1)
        possible = at[:, None] + torch.arange(MAX_SPAN, device=device) < lengths[..., None]
        return ReaderOutput(signal, 3 + score[:, 0], covers, personal[:, 0], self._spans(hidden), possible)

    def _spans(self, hidden: Tensor) -> Tensor:
        """Score each span whole, from its two ends and its mean, so that its probability vouches for both edges."""
        first, last, inner = self.edges(hidden.transpose(1, 2)).transpose(1, 2).chunk(3, -1)
        sums = inner.cumsum(1)
        count = torch.arange(1, MAX_SPAN + 1, device=hidden.device)[:, None]
        mean = (_windows(sums) - (sums - inner)[:, :, None]) / count
        logits: Tensor = self.kind(gelu(first[:, :, None] + _windows(last) + mean + self.length))
        return logits


def _windows(states: Tensor) -> Tensor:
    """[batch, units, width] -> [batch, units, MAX_SPAN, width]: each unit and those after it."""
    return pad(states, (0, 0, 0, MAX_SPAN - 1)).unfold(1, MAX_SPAN, 1).transpose(2, 3)
