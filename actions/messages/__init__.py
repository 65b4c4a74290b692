"""What the bot says, other than interview questions: one file per language."""

from functools import cache
from pathlib import Path

import yaml


def message(lang: str, name: str, **values: object) -> str:
    return _catalogue(lang)[name].format(**values)


@cache
def _catalogue(lang: str) -> dict[str, str]:
    return dict(yaml.safe_load(Path(__file__).with_name(f"{lang}.yml").read_text(encoding="utf-8")))
