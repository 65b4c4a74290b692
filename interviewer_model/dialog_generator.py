"""The dialog generator (paper, 3.3): a context encoder and a response decoder that know nothing of the resume.

Departures: the decoder is also told the language, move and facet, so that a strategy can steer it; and its output
layer shares the embedding matrix, which matters with this little data.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, relu

from interviewer_model import vocabulary
from interviewer_model.encoder import WIDTH
from interviewer_model.labels import FACETS, LANGS, MOVES

DIM = 192
MAX_UTTERANCES = 6
MAX_LENGTH = 72  # tokens


class Context(NamedTuple):
    utterances: Tensor  # [batch, utterances, WIDTH], the latest first
    real: Tensor  # [batch, utterances]
    control: Tensor  # [batch, 3], see `control`


def control(lang: str, move: str | None = None, facet: str | None = None) -> list[int]:
    """Rows of the control embedding. Row 0 stands for "not given", as in ungrounded dialog."""
    return [
        1 + LANGS.index(lang),
        1 + len(LANGS) + MOVES.index(move) if move else 0,
        1 + len(LANGS) + len(MOVES) + FACETS.index(facet) if facet else 0,
    ]


def self_attention(layers: int) -> nn.TransformerEncoder:
    """The paper's SAM."""
    layer = nn.TransformerEncoderLayer(DIM, 4, 3 * DIM, 0.1, "gelu", batch_first=True, norm_first=True)
    return nn.TransformerEncoder(layer, layers, nn.LayerNorm(DIM), enable_nested_tensor=False)


def embedding(rows: int) -> nn.Embedding:
    table = nn.Embedding(rows, DIM)
    nn.init.normal_(table.weight, std=DIM**-0.5)
    return table


def projection() -> nn.Sequential:
    """From the frozen encoder's unit vectors to this model's width."""
    return nn.Sequential(nn.LayerNorm(WIDTH), nn.Dropout(0.2), nn.Linear(WIDTH, DIM))


class ContextEncoder(nn.Module):
    """The upper level of the hierarchy; the frozen encoder is the lower one (equation 1)."""

    def __init__(self) -> None:
        super().__init__()
        self.project = projection()
        self.distance = embedding(MAX_UTTERANCES)
        self.attend = self_attention(1)

    def forward(self, context: Context) -> Tensor:
        """h^c: [batch, utterances, DIM]."""
        utterances = self.project(context.utterances) + self.distance.weight[: context.real.shape[1]] * DIM**0.5
        states: Tensor = self.attend(utterances, src_key_padding_mask=~context.real)  # (2)
        return states


class DialogGenerator(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.context_encoder = ContextEncoder()
        self.words = embedding(vocabulary.SIZE)
        self.positions = embedding(MAX_LENGTH)
        self.control = embedding(1 + len(LANGS) + len(MOVES) + len(FACETS))
        self.attend = self_attention(3)
        self.w_d = nn.Linear(DIM, DIM, bias=False)
        self.w_h = nn.Linear(DIM, DIM, bias=False)
        self.w_o = nn.Sequential(nn.Linear(2 * DIM, DIM), nn.LayerNorm(DIM))
        self.bias = nn.Parameter(torch.zeros(vocabulary.SIZE))

    def decode(self, tokens: Tensor, context: Context, copied: Tensor | float = 0.0) -> Tensor:
        """d_t: [batch, length, DIM]. `copied` carries the phrase that each slot token stands for."""
        length = tokens.shape[1]
        inputs = self.words(tokens) + self.positions.weight[:length] + self.control(context.control).sum(1)[:, None]
        future = nn.Transformer.generate_square_subsequent_mask(length, tokens.device)
        states: Tensor = self.attend(inputs * DIM**0.5 + copied, mask=future, is_causal=True)
        return states

    def respond(self, d: Tensor, h_c: Tensor, real: Tensor) -> Tensor:
        """d^wo: the decoder's state joined with what it reads from the context."""
        alpha = relu(self.w_d(d) @ self.w_h(h_c).transpose(1, 2) / DIM) * real[:, None]  # (3)
        joined: Tensor = self.w_o(torch.cat([d, alpha @ h_c], -1))
        return joined

    def logits(self, d_wo: Tensor) -> Tensor:
        return linear(d_wo, self.words.weight, self.bias)  # (4)

    def forward(self, tokens: Tensor, context: Context) -> Tensor:
        """Logits of P_v^w at each token that is not padding: [tokens, vocabulary]."""
        d_wo = self.respond(self.decode(tokens, context), self.context_encoder(context), context.real)
        return self.logits(d_wo[tokens != vocabulary.PAD])
