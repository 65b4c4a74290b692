"""Stage 3 (paper, 3.5): join the pre-trained parts with the decoding manager, and fine-tune on interviews."""

import copy
import random
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import nll_loss
from torch.nn.utils.rnn import pad_sequence

from interviewer_model import vocabulary, weights
from interviewer_model.decoding_manager import soft_label_loss
from interviewer_model.dialog_generator import DialogGenerator
from interviewer_model.ezinterviewer import EZInterviewer
from interviewer_model.labels import LANGS
from interviewer_model.model_inputs import batch_of
from interviewer_model.wordings import wordings
from training.corpus import Question
from training.interview_examples import Example, ExampleMaker, marked_text, without_phrases
from training.loop import Schedule, fit, in_batches, report
from training.run import Run
from training.stages import matching


@dataclass(frozen=True)
class Settings:
    schedule: Schedule = Schedule(epochs=5, batch_size=32, learning_rate=1e-3)
    hard_share: float = 0.9  # λ of equation 16
    focus_weight: float = 0.3
    vetted_copies: int = 2  # how often each question is also shown in a vetted wording


def train(run: Run, settings: Settings) -> None:
    """Starts from this run's matching stage or, if there is none, from the shipped weights."""
    pretrained = run.out / matching.RESULT
    model = weights.load(
        EZInterviewer(), pretrained if pretrained.exists() else weights.SHIPPED / weights.EZINTERVIEWER
    )
    teacher = copy.deepcopy(model.to(run.device).generator)

    interviews, unseen = run.interviews(), run.interviews(held_out=True)
    texts = [said.text for i in interviews + unseen for said in (*i.fields.values(), *i.turns)]
    shapes = [marked_text(turn) for i in interviews for turn in i.turns if isinstance(turn, Question)]
    shapes += [wording.marked() for lang in LANGS for wording in wordings(lang) if not wording.skill]
    encoded = run.encode("wordings", map(without_phrases, shapes)) | run.encode("reader", texts, states=True)
    maker = ExampleMaker(vocabulary.Vocabulary(run.weights / weights.VOCABULARY), encoded)
    examples = [example for interview in interviews for example in maker.examples(interview)]
    model.rarity.copy_(_rarity(examples))
    rng = random.Random(run.seed)
    examples += [e for interview in interviews * settings.vetted_copies for e in maker.examples(interview, rng)]

    def loss_of(batch: list[Example]) -> Tensor:
        losses = _losses(model, teacher, batch, settings.hard_share)
        return losses["words"] + losses["phrases"] + settings.focus_weight * losses["focus"]

    fit("finetune", run, model, examples, loss_of, settings.schedule, lambda example: len(example.tokens))
    weights.save(model, run.weights / weights.EZINTERVIEWER)
    with torch.no_grad():
        held_out = in_batches([example for interview in unseen for example in maker.examples(interview)])
        losses = [_losses(model, teacher, batch, hard_share=1.0) for batch in held_out]
    mean = {name: torch.stack([batch[name] for batch in losses]).mean() for name in losses[0]}
    report("finetune", run, {"perplexity": mean["words"].exp().item(), "focus accuracy": mean["right focus"].item()})


def _losses(
    model: EZInterviewer, teacher: DialogGenerator, batch: list[Example], hard_share: float
) -> dict[str, Tensor]:
    device = model.rarity.device
    context = batch_of([example.context for example in batch], device)
    focus = torch.tensor([example.focus for example in batch], device=device)
    tokens = pad_sequence([example.tokens[:-1] for example in batch], batch_first=True).to(device)
    copies = pad_sequence([example.copies[:-1] for example in batch], batch_first=True).to(device)
    real = tokens != vocabulary.PAD

    selection = model.select(context, batch_of([example.slots for example in batch], device))
    copyable = batch_of([example.copyable for example in batch], device)
    d_o, pointer = model.decode(tokens, copies, context, selection, focus, copyable)
    with torch.no_grad():
        # The pre-trained generator has never been told a move or a facet.
        soft = teacher(tokens, context._replace(control=context.control * torch.tensor([1, 0, 0], device=device)))
    next_tokens = torch.cat([example.tokens[1:] for example in batch]).to(device)
    next_copies = torch.cat([example.copies[1:] for example in batch]).to(device)
    return {
        "words": soft_label_loss(model.log_probabilities(d_o[real]), next_tokens, soft, hard_share),
        "phrases": nll_loss(pointer[real], next_copies, ignore_index=0, reduction="sum") / len(next_copies),
        "focus": nll_loss(selection.by_context, focus),
        "right focus": (selection.by_context.argmax(-1) == focus).float().mean(),
    }


def _rarity(examples: list[Example]) -> Tensor:
    questions_with = torch.cat([torch.unique(example.tokens) for example in examples]).bincount(
        minlength=vocabulary.SIZE
    )
    idf = (len(examples) / questions_with.clamp(min=1)).log()
    return idf / idf.max()
