"""The decoding manager (paper, 3.5): fuses the generator's state with the knowledge memory.

Our addition is copying. A phrase type is one token of the vocabulary; after it, a pointer picks which phrase of that
type is meant. A small model can then talk about any trade, and cannot invent a fact.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import nll_loss

from interviewer_model import vocabulary
from interviewer_model.dialog_generator import DIM, embedding, projection

ORIGINS = ("last answer", "focus", "elsewhere")


class Copyable(NamedTuple):
    """The phrases that may be copied. Row 0 is no phrase."""

    vectors: Tensor  # [batch, phrases, WIDTH]
    tokens: Tensor  # [batch, phrases] the slot token of each one's type, or PAD
    origins: Tensor  # [batch, phrases] index into ORIGINS


class DecodingManager(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.read_memory = nn.MultiheadAttention(DIM, 4, dropout=0.1, batch_first=True)
        self.join = nn.Sequential(nn.Linear(2 * DIM, DIM), nn.LayerNorm(DIM))
        self.f_m = nn.Linear(DIM, 1)
        self.b_v = nn.Parameter(torch.zeros(vocabulary.SIZE))
        self.phrase = projection()
        self.origin = embedding(len(ORIGINS))
        self.pointer = nn.Linear(DIM, DIM)
        with torch.no_grad():
            self.f_m.bias.fill_(2.0)  # start out trusting the pre-trained generator

    def encode_phrases(self, copyable: Copyable) -> Tensor:
        """[batch, phrases, DIM], zero where there is no phrase."""
        phrases: Tensor = self.phrase(copyable.vectors) + self.origin(copyable.origins) * DIM**0.5
        return phrases * (copyable.tokens != vocabulary.PAD)[..., None]

    def fuse(self, d: Tensor, d_wo: Tensor, memory: Tensor, real: Tensor) -> Tensor:
        """d^o: [batch, length, DIM]."""
        g_k = self.read_memory(d, memory, memory, key_padding_mask=~real, need_weights=False)[0]
        d_ko = self.join(torch.cat([d, g_k], -1))
        gamma = self.f_m(d).sigmoid()  # (13)
        d_o: Tensor = gamma * d_wo + (1 - gamma) * d_ko  # (14)
        return d_o

    def point(self, d_o: Tensor, phrases: Tensor, tokens: Tensor) -> Tensor:
        """log P(phrase | its type is next): [batch, length, phrases]."""
        scores = self.pointer(d_o) @ phrases.transpose(1, 2) / DIM
        rivals = (tokens[:, :, None] == tokens[:, None, :])[:, None]  # [batch, 1, phrases, phrases]
        log_p: Tensor = scores - scores[:, :, None].masked_fill(~rivals, -torch.inf).logsumexp(-1)
        return log_p


def soft_label_loss(log_p: Tensor, targets: Tensor, pretrained_logits: Tensor, hard_share: float) -> Tensor:
    """Cross-entropy with P' = λP + (1 - λ)P_v^w (16).

    λ is `hard_share`, a setting: a gate trained on this same loss would only learn to pick the easier label.
    """
    soft = -(pretrained_logits.softmax(-1) * log_p).sum(-1).mean()
    return hard_share * nll_loss(log_p, targets) + (1 - hard_share) * soft
