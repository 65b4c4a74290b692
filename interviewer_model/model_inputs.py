"""Build EZInterviewer's input tensors, the same way for training and for serving."""

from collections.abc import Sequence
from typing import TypeVar

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from interviewer_model import vocabulary
from interviewer_model.decoding_manager import ORIGINS, Copyable
from interviewer_model.dialog_generator import MAX_UTTERANCES, Context, control
from interviewer_model.encoder import WIDTH

Tensors = TypeVar("Tensors", bound=tuple[Tensor, ...])


def context_of(utterances: Sequence[Tensor], lang: str, move: str | None = None, facet: str | None = None) -> Context:
    """`utterances` are in the order spoken. An empty one stands for the silence before the first."""
    latest = list(utterances[: -MAX_UTTERANCES - 1 : -1]) or [torch.zeros(WIDTH)]
    real = torch.ones(len(latest), dtype=torch.bool)
    return Context(torch.stack(latest), real, torch.tensor(control(lang, move, facet)))


def copyable_of(phrases: Sequence[tuple[Tensor, str, str]]) -> Copyable:
    """From each phrase's vector, type and origin. The first becomes row 1."""
    return Copyable(
        torch.stack([torch.zeros(WIDTH), *(vector for vector, _, _ in phrases)]),
        torch.tensor([vocabulary.PAD, *(vocabulary.SLOT_TOKEN[name] for _, name, _ in phrases)]),
        torch.tensor([0, *(ORIGINS.index(origin) for _, _, origin in phrases)]),
    )


def batch_of(rows: Sequence[Tensors], device: torch.device) -> Tensors:
    """Stack named tuples of tensors field by field, padding with zeros."""
    columns = (pad_sequence(list(column), batch_first=True).to(device) for column in zip(*rows, strict=True))
    return type(rows[0])(*columns)
