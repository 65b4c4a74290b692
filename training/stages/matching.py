"""Stage 2 (paper, 3.4): pre-train the knowledge selector to tell whether a resume fits a job.

The paper's pairs are private. Ours are the corpus's own, and pairs put together from O*NET: the job lists some tasks
of an occupation; the resume lists other tasks of it beside a job in an unrelated one. To match them, the selector must
learn to read the part of a resume that matters for the job.
"""

import math
import random
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from interviewer_model import weights
from interviewer_model.ezinterviewer import EZInterviewer
from interviewer_model.knowledge_selector import Slots
from interviewer_model.model_inputs import batch_of
from training import public_data
from training.corpus import Interview
from training.loop import Schedule, fit, in_batches, report
from training.public_data import Occupation
from training.run import Run
from training.stages import dialog

RESULT = "matching.safetensors"

Fields = dict[str, str]


@dataclass(frozen=True)
class Settings:
    schedule: Schedule = Schedule(epochs=2, batch_size=64, learning_rate=1e-3)
    tasks: int = 10  # read per occupation
    draws: int = 12  # matching pairs per occupation or interview, and as many that do not match
    held_out_share: float = 0.05


class Pair(NamedTuple):
    fields: Fields
    matches: bool


def train(run: Run, settings: Settings) -> None:
    rng = random.Random(run.seed)
    occupations = [
        Occupation(o.title, o.tasks[: settings.tasks], o.tools[:5])
        for o in public_data.occupations(run.data)[: run.limit]
        if len(o.tasks) >= 6
    ]
    rng.shuffle(occupations)
    cut = max(3, math.ceil(len(occupations) * settings.held_out_share))
    pairs = _onet_pairs(occupations[cut:], settings.draws, rng) + _corpus_pairs(run.interviews(), settings.draws, rng)
    unseen = {
        "accuracy on unseen occupations": _onet_pairs(occupations[:cut], settings.draws, rng),
        "accuracy on unseen interviews": _corpus_pairs(run.interviews(held_out=True), 1, rng),
    }
    encoded = run.encode(
        "matching", (t for group in (pairs, *unseen.values()) for p in group for t in p.fields.values())
    )
    model = weights.load(EZInterviewer(), run.out / dialog.RESULT).to(run.device)

    def predict(batch: list[Pair]) -> tuple[Tensor, Tensor]:
        slots = [Slots.of({key: encoded[text].vector for key, text in pair.fields.items()}) for pair in batch]
        truth = torch.tensor([float(pair.matches) for pair in batch], device=run.device)
        return model.selector.match(batch_of(slots, run.device)), truth

    def loss_of(batch: list[Pair]) -> Tensor:
        return binary_cross_entropy_with_logits(*predict(batch))

    @torch.no_grad()
    def accuracy(group: list[Pair]) -> float:
        right = [(logits > 0) == truth.bool() for logits, truth in map(predict, in_batches(group))]
        return torch.cat(right).float().mean().item()

    fit("matching", run, model.selector, pairs, loss_of, settings.schedule, lambda pair: len(pair.fields))
    weights.save(model, run.out / RESULT)
    report("matching", run, {label: accuracy(group) for label, group in unseen.items()})


def _onet_pairs(occupations: list[Occupation], draws: int, rng: random.Random) -> list[Pair]:
    pairs = []
    for wanted in occupations * draws:
        tasks = rng.sample(wanted.tasks, len(wanted.tasks))
        job = {"job.title": wanted.title} | {f"job.{n}": task for n, task in enumerate(tasks[:3], 1)}
        other, third = rng.sample([o for o in occupations if o is not wanted], 2)
        own = Occupation(wanted.title, tasks[3:], wanted.tools)
        pairs += [Pair(job | _resume([own, other], rng), True), Pair(job | _resume([third, other], rng), False)]
    return pairs


def _resume(held: list[Occupation], rng: random.Random) -> Fields:
    """Without job titles, which would give the match away."""
    rng.shuffle(held)
    fields = {"cv.skills": "; ".join(held[0].tools)}
    for number, occupation in enumerate(held, 1):
        fields |= {f"cv.work{number}.{n}": task for n, task in enumerate(rng.sample(occupation.tasks, 3), 1)}
    return fields


def _corpus_pairs(interviews: list[Interview], draws: int, rng: random.Random) -> list[Pair]:
    def fields(interview: Interview, source: str) -> Fields:
        return {key: line.text for key, line in interview.fields.items() if line.source == source}

    pairs = []
    for interview in interviews * draws:
        if others := [i for i in interviews if i.lang == interview.lang and i.occupation != interview.occupation]:
            job = fields(interview, "job")
            pairs.append(Pair(job | fields(interview, "resume"), True))
            pairs.append(Pair(job | fields(rng.choice(others), "resume"), False))
    return pairs
