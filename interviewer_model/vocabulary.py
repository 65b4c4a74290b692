"""The decoder's sentencepiece vocabulary, in which each type of phrase is one token."""

import re
from pathlib import Path

from sentencepiece import SentencePieceProcessor

from interviewer_model.labels import TYPES

SIZE = 6000
PAD, UNKNOWN, START, END = range(4)
SLOT_PIECES = tuple(f"<{name}>" for name in TYPES)
SLOT_TOKEN = {name: END + 1 + index for index, name in enumerate(TYPES)}
_SLOT = re.compile(f" ?<({'|'.join(TYPES)})>")


class Vocabulary:
    def __init__(self, path: Path) -> None:
        self._pieces = SentencePieceProcessor(model_file=str(path))

    def encode(self, text: str) -> list[int]:
        """`text` marks each copied phrase by its type: "You <did>. Why?"."""
        return list(self._pieces.encode(_SLOT.sub(r"<\1>", text)))
