"""The request of POST /v1/turn, validated once. Imports no torch, so clients can share its limits."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from interviewer_model.labels import LANGS, MOVES, SIGNALS

MAX_BODY_BYTES = 8 << 20
MAX_FIELDS = 300
MAX_FIELD_CHARS = 2000
MAX_TURNS = 1000
MAX_TURN_CHARS = 10_000
MAX_QUESTIONS = 100
MAX_SEED = 2**63 - 1
_KEY = re.compile(r"[a-z_]{1,24}\d{0,4}(\.\d{1,4})?|\d{1,4}", re.ASCII)
_SURROGATE = re.compile("[\ud800-\udfff]")


class BadRequestError(ValueError):
    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field}: {problem}")
        self.field = field


@dataclass(frozen=True)
class Turn:
    speaker: str
    text: str
    move: str | None = None
    focus: str | None = None
    # Set by a client that knows better than the reader, as when the candidate pressed "skip".
    signal: str | None = None


@dataclass(frozen=True)
class TurnRequest:
    lang: str
    fields: dict[str, str]  # the resume's, then the job's
    turns: tuple[Turn, ...]
    seed: int = 0
    length: int | None = None  # the question with this number closes the interview

    @classmethod
    def parse(cls, body: Any) -> "TurnRequest":
        if not isinstance(body, dict):
            raise BadRequestError("body", "expected a JSON object")
        lang = _one_of("lang", body.get("lang"), LANGS)
        fields = _fields("resume", body.get("resume", {}), "cv.") | _fields("job", body.get("job", {}), "job.")
        turns = body.get("turns", [])
        if not isinstance(turns, list) or len(turns) > MAX_TURNS:
            raise BadRequestError("turns", f"expected a list of at most {MAX_TURNS} turns")
        return cls(
            lang,
            fields,
            tuple(_turn(f"turns[{index}]", turn) for index, turn in enumerate(turns)),
            _optional_integer("seed", body.get("seed"), -MAX_SEED, MAX_SEED) or 0,
            _optional_integer("length", body.get("length"), 1, MAX_QUESTIONS),
        )


def _fields(name: str, fields: Any, prefix: str) -> dict[str, str]:
    if not isinstance(fields, dict) or len(fields) > MAX_FIELDS:
        raise BadRequestError(name, f"expected an object of at most {MAX_FIELDS} fields")
    for key, text in fields.items():
        if not (key.startswith(prefix) and _KEY.fullmatch(key.removeprefix(prefix))):
            raise BadRequestError(name, f"{key[:40]!a} is not a key of the form '{prefix}name'")
        _text(f"{name}.{key}", text, MAX_FIELD_CHARS)
    return fields


def _turn(name: str, turn: Any) -> Turn:
    if not isinstance(turn, dict):
        raise BadRequestError(name, "expected an object")
    move, focus, signal = turn.get("move"), turn.get("focus"), turn.get("signal")
    return Turn(
        _one_of(f"{name}.speaker", turn.get("speaker"), ("interviewer", "candidate")),
        _text(f"{name}.text", turn.get("text"), MAX_TURN_CHARS),
        None if move is None else _one_of(f"{name}.move", move, MOVES),
        None if focus is None else _text(f"{name}.focus", focus, 40),
        None if signal is None else _one_of(f"{name}.signal", signal, SIGNALS),
    )


def _text(name: str, value: Any, limit: int) -> str:
    if not isinstance(value, str) or len(value) > limit or _SURROGATE.search(value):
        raise BadRequestError(name, f"expected Unicode text of at most {limit} characters")
    return value


def _one_of(name: str, value: Any, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise BadRequestError(name, f"expected one of {', '.join(choices)}")
    return value


def _optional_integer(name: str, value: Any, low: int, high: int) -> int | None:
    if value is not None and not (type(value) is int and low <= value <= high):
        raise BadRequestError(name, f"expected a whole number from {low} to {high}")
    return value
