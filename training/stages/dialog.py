"""Stage 1 (paper, 3.3): learn the vocabulary, and pre-train the dialog generator on ungrounded dialog and questions."""

import math
import random
from dataclasses import dataclass
from typing import NamedTuple

import torch
from sentencepiece import SentencePieceTrainer
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from interviewer_model import vocabulary, weights
from interviewer_model.dialog_generator import MAX_LENGTH, Context
from interviewer_model.ezinterviewer import EZInterviewer
from interviewer_model.model_inputs import batch_of, context_of
from training import public_data
from training.loop import Schedule, fit, in_batches, report
from training.run import Run

RESULT = "dialog.safetensors"


@dataclass(frozen=True)
class Settings:
    schedule: Schedule = Schedule(epochs=3, batch_size=64, learning_rate=2e-3)
    # Per language: all of the Chinese set, and about as much English.
    dialogs: int = 600
    held_out_share: float = 0.03


class Example(NamedTuple):
    context: Context
    tokens: Tensor


def train(run: Run, settings: Settings) -> None:
    count = run.limit or settings.dialogs
    dialogs = [
        (turns, lang)
        for name, lang in public_data.DIALOGS.items()
        for turns in public_data.dialogs(run.data, name)[:count]
    ]
    random.Random(run.seed).shuffle(dialogs)
    questions = public_data.questions(run.data)[: run.limit]
    spoken = [turn for turns, _ in dialogs for turn in turns]
    # Interviews are repeated so that their words, which the decoder will mostly write, get pieces of their own.
    interviews = [turn.text for interview in run.interviews() for turn in interview.turns]
    pieces = _learn_vocabulary(run, [*spoken, *(text for text, _ in questions), *interviews * 3])
    encoded = run.encode("dialog", spoken)

    def example(text: str, earlier: list[str], lang: str) -> Example:
        tokens = [vocabulary.START, *pieces.encode(text), vocabulary.END][:MAX_LENGTH]
        return Example(context_of([encoded[turn].vector for turn in earlier], lang), torch.tensor(tokens))

    by_dialog = [[example(turn, turns[:i], lang) for i, turn in enumerate(turns)] for turns, lang in dialogs]
    held_out = math.ceil(len(dialogs) * settings.held_out_share)
    examples = [e for dialog in by_dialog[held_out:] for e in dialog] + [example(q, [], lang) for q, lang in questions]

    torch.manual_seed(run.seed)
    model = EZInterviewer().to(run.device)

    def losses(batch: list[Example]) -> Tensor:
        tokens = pad_sequence([e.tokens[:-1] for e in batch], batch_first=True).to(run.device)
        logits = model.generator(tokens, batch_of([e.context for e in batch], run.device))
        return cross_entropy(logits, torch.cat([e.tokens[1:] for e in batch]).to(run.device), reduction="none")  # (5)

    fit(
        "dialog", run, model.generator, examples, lambda b: losses(b).mean(), settings.schedule, lambda e: len(e.tokens)
    )
    weights.save(model, run.out / RESULT)
    with torch.no_grad():
        unseen = torch.cat([losses(batch) for batch in in_batches([e for d in by_dialog[:held_out] for e in d])])
    report("dialog", run, {"perplexity": unseen.mean().exp().item()})


def _learn_vocabulary(run: Run, texts: list[str]) -> vocabulary.Vocabulary:
    run.weights.mkdir(parents=True, exist_ok=True)
    with (run.weights / weights.VOCABULARY).open("wb") as file:
        SentencePieceTrainer.train(
            sentence_iterator=iter(texts),
            model_writer=file,
            model_type="bpe",
            vocab_size=vocabulary.SIZE,
            hard_vocab_limit=False,
            character_coverage=0.998,
            byte_fallback=True,
            add_dummy_prefix=False,
            user_defined_symbols=list(vocabulary.SLOT_PIECES),
            pad_id=vocabulary.PAD,
            unk_id=vocabulary.UNKNOWN,
            bos_id=vocabulary.START,
            eos_id=vocabulary.END,
            minloglevel=2,
        )
    return vocabulary.Vocabulary(run.weights / weights.VOCABULARY)
