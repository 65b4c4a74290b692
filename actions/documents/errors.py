"""The one error that the reader raises."""

from functools import cache
from pathlib import Path
from typing import Literal

import yaml

Reason = Literal[
    "missing",
    "unreadable",
    "folder",
    "empty",
    "file_too_large",
    "text_too_long",
    "too_many_lines",
    "too_many_fields",
    "field_too_long",
    "pdf",
    "office",
    "image",
    "binary",
    "broken_json",
    "deep_json",
    "json_no_resume",
    "json_no_job",
    "no_resume",
    "no_job",
]


class DocumentError(Exception):
    """A document that cannot be read. `details` fill the blanks of the message and hold none of the document's text."""

    def __init__(self, reason: Reason, **details: int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def message(self, lang: str) -> str:
        """One line for the user: the cause, and what to send instead."""
        return _messages("zh" if lang.startswith("zh") else "en")[self.reason].format(**self.details)


@cache
def _messages(lang: str) -> dict[str, str]:
    path = Path(__file__).with_name("messages") / f"{lang}.yml"
    messages: dict[str, str] = yaml.safe_load(path.read_text(encoding="utf-8"))
    return messages
