"""The trained parts, as files. They are stored in half precision and run in full precision."""

import os
from pathlib import Path
from typing import TypeVar

from safetensors.torch import load_file, save_file
from torch import nn

SHIPPED = Path(__file__).parent
VOCABULARY = "vocabulary.model"
EZINTERVIEWER = "ezinterviewer.safetensors"
READER = "reader.safetensors"

Module = TypeVar("Module", bound=nn.Module)


def folder() -> Path:
    return Path(os.environ.get("INTERVIEWER_WEIGHTS") or SHIPPED)


def load(module: Module, path: Path) -> Module:
    module.load_state_dict(load_file(path))
    return module.eval()


def save(module: nn.Module, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    save_file({name: tensor.half().cpu() for name, tensor in module.state_dict().items()}, path)
