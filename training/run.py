"""What the stages of one training run share: its folders, its seed, and the frozen encoder's cached output."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import torch
from tqdm import tqdm

import interviewer_model
from interviewer_model.encoder import Encoded, Encoder
from training import corpus

CHUNK = 512


@dataclass(frozen=True)
class Run:
    out: Path
    device: torch.device
    seed: int = 0
    data: Path = Path("data")
    own_interviews: tuple[Path, ...] = ()
    # Train on this many dialogs, occupations or interviews only: a trial run.
    limit: int | None = None

    @property
    def weights(self) -> Path:
        return self.out / "weights"

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.device)

    @cached_property
    def fingerprint(self) -> str:
        """Of the code and the data that the weights depend on."""
        folders = (Path(interviewer_model.__file__).parent, Path(__file__).parent)
        paths = sorted(
            path for folder in folders for kind in ("py", "txt", "jsonl") for path in folder.rglob(f"*.{kind}")
        )
        return hashlib.sha256(b"".join(path.read_bytes() for path in (*paths, *self.own_interviews))).hexdigest()

    def interviews(self, held_out: bool = False) -> list[corpus.Interview]:
        own = corpus.read_interviews(() if held_out else self.own_interviews)
        return own + corpus.read_interviews(corpus.files("interviews", held_out))[: self.limit]

    def encode(self, cache: str, texts: Iterable[str], states: bool = False) -> dict[str, Encoded]:
        """Encode each text once across runs. Without `states`, only the vectors are kept."""
        path = self.out / "features" / f"{cache}.pt"
        with torch.serialization.safe_globals([Encoded]):
            known: dict[str, Encoded] = torch.load(path) if path.exists() else {}
        new = sorted(set(texts) - known.keys(), key=lambda text: (len(text), text))
        if not new:
            return known
        nothing = torch.empty(0)
        with tqdm(total=len(new), desc=f"encoding {cache}", unit="text") as bar:
            for start in range(0, len(new), CHUNK):
                for encoded in self.encoder.encode(new[start : start + CHUNK]):
                    known[encoded.text] = encoded if states else replace(encoded, units=nothing, states=nothing)
                    bar.update()
        save_whole(known, path)
        return known


def save_whole(value: object, path: Path) -> None:
    """A kill while saving leaves the earlier file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    torch.save(value, partial)
    partial.replace(path)
