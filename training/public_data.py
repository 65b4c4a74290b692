"""Read the public data for pre-training from the folder that the user names (docs/training.md lists it)."""

import csv
import json
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from interviewer_model.labels import HAN

DIALOGS = {"kdconv-zh/dialogs.jsonl": "zh", "topical-chat-en/dialogs.jsonl": "en"}
QUESTION_FOLDERS = ("questions-en", "questions-zh-javaguide", "questions-zh-fe-interview")
ONET = "onet-29.3"
# A heading, list item or JSON string that is one question.
_QUESTION = re.compile(r'^(?:[ \t]*[-*#\d.]+[ \t*]+|.*"question": ")([^\n"`\[\]*]{8,160}[?？])', re.MULTILINE)


@dataclass(frozen=True)
class Occupation:
    title: str
    tasks: list[str]
    tools: list[str]


def missing(folder: Path) -> list[str]:
    return [name for name in (*DIALOGS, *QUESTION_FOLDERS, ONET) if not (folder / name).exists()]


def dialogs(folder: Path, name: str) -> list[list[str]]:
    with (folder / name).open(encoding="utf-8") as lines:
        return [json.loads(line)["turns"] for line in lines]


def questions(folder: Path) -> list[tuple[str, str]]:
    """Each distinct interview question, with its language."""
    paths = sorted(
        p for name in QUESTION_FOLDERS for p in (folder / name).rglob("*") if ".md" in p.name or ".json" in p.name
    )
    found = {question.strip() for path in paths for question in _QUESTION.findall(path.read_text(encoding="utf-8"))}
    return [(question, "zh" if HAN.search(question) else "en") for question in sorted(found)]


def occupations(folder: Path) -> list[Occupation]:
    tasks = _by_title(folder / ONET / "task_statements.tsv", "Task")
    tools = _by_title(folder / ONET / "technology_skills.tsv", "Example")
    return [Occupation(title, listed, tools[title]) for title, listed in tasks.items()]


def _by_title(path: Path, column: str) -> dict[str, list[str]]:
    grouped = defaultdict(list)
    with path.open(encoding="utf-8", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            grouped[row["Title"]].append(row[column])
    return grouped
