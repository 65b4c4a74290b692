"""The training loop of every stage. A run that is stopped and started again ends with the same weights."""

import hashlib
import json
import random
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import Tensor, nn
from tqdm import tqdm

from training.run import Run, save_whole

CHECKPOINT_SECONDS = 60
WARM_UP = 0.05

Example = TypeVar("Example")


@dataclass(frozen=True)
class Schedule:
    epochs: int
    batch_size: int
    learning_rate: float
    weight_decay: float = 0.05


def fit(
    name: str,
    run: Run,
    model: nn.Module,
    examples: Sequence[Example],
    loss_of: Callable[[list[Example]], Tensor],
    schedule: Schedule,
    length_of: Callable[[Example], int],
) -> None:
    shuffler = random.Random(run.seed)
    lengths = [length_of(example) for example in examples]
    batches = [batch for _ in range(schedule.epochs) for batch in _epoch(lengths, schedule.batch_size, shuffler)]
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=schedule.weight_decay, fused=True)
    path = run.out / "checkpoints" / f"{name}.pt"
    # A checkpoint of other code, data, settings or starting weights is not this run's.
    identity = _digest(repr((schedule, run.seed, run.fingerprint, lengths)), model.parameters())
    done = 0
    if path.exists() and (saved := torch.load(path, map_location=run.device))["identity"] == identity:
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["step"]

    model.train()
    saved_at = time.monotonic()
    bar = tqdm(range(done, len(batches)), desc=name, initial=done, total=len(batches), mininterval=2)
    for step in bar:
        torch.manual_seed(run.seed * 1_000_003 + step)
        progress = (step + 0.5) / len(batches)
        optimizer.param_groups[0]["lr"] = schedule.learning_rate * min(progress / WARM_UP, 1 - progress)
        loss = loss_of([examples[i] for i in batches[step]])
        optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        bar.set_postfix(loss=f"{loss.item():.3f}", refresh=False)
        if time.monotonic() - saved_at > CHECKPOINT_SECONDS or step + 1 == len(batches):
            state = {"model": model.state_dict(), "optimizer": optimizer.state_dict()}
            save_whole({"identity": identity, "step": step + 1, **state}, path)
            saved_at = time.monotonic()
    model.eval()


def in_batches(examples: Sequence[Example], size: int = 64) -> list[list[Example]]:
    return [list(examples[start : start + size]) for start in range(0, len(examples), size)]


def report(name: str, run: Run, figures: dict[str, float]) -> None:
    """Print a stage's figures on held-out data, and keep them beside its checkpoints."""
    text = json.dumps({label: round(value, 3) for label, value in figures.items()}, indent=2)
    (run.out / f"{name}.json").write_text(text, encoding="utf-8")
    print(f"{name}, on held-out data: {text}")


def _epoch(lengths: list[int], size: int, shuffler: random.Random) -> list[list[int]]:
    """Batches of like length, to spend little on padding."""
    order = sorted(range(len(lengths)), key=lambda i: lengths[i] * shuffler.uniform(0.8, 1.25))
    batches = in_batches(order, size)
    shuffler.shuffle(batches)
    return batches


def _digest(text: str, tensors: Iterable[Tensor]) -> str:
    digest = hashlib.sha256(text.encode())
    for tensor in tensors:
        digest.update(tensor.detach().cpu().numpy().tobytes())
    return digest.hexdigest()
