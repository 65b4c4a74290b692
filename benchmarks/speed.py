"""Time `interviewer chat --json` as a program would see it, and weigh all its processes.

python -m benchmarks.speed
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import psutil

from benchmarks.scripts import Script

PEOPLE = Path(__file__).with_name("people")
# Name, language, person, questions, and how many answers are joined into one.
CASES = (
    *((f"10 questions, {lang}", lang, person, 10, 1) for lang in ("en", "zh") for person in ("07", "09", "11")),
    ("100 questions", "en", "12", 100, 1),
    ("answers ten times as long", "en", "10", 10, 10),
)


@dataclass(frozen=True)
class Timing:
    start: float
    turns: list[float]
    memory: int  # resident bytes of all processes, at their highest


def chat(lang: str, person: str, answers: list[str]) -> Timing:
    command = [str(Path(sys.executable).with_name("interviewer")), "chat", "--json", "--questions", str(len(answers))]
    command += ["--resume", str(PEOPLE / f"{lang}-{person}-cv.txt"), "--job", str(PEOPLE / f"{lang}-{person}-job.txt")]
    began = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdin
        assert process.stdout
        _await_question(process.stdout)
        start, turns, memory = time.perf_counter() - began, [], 0
        for answer in answers[:-1]:
            family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
            memory = max(memory, sum(member.memory_info().rss for member in family))
            began = time.perf_counter()
            print(answer, file=process.stdin, flush=True)
            if not _await_question(process.stdout):
                break
            turns.append(time.perf_counter() - began)
        process.communicate()
    return Timing(start, turns, memory)


def _await_question(output: IO[str]) -> bool:
    return any(json.loads(line)["type"] == "question" for line in iter(output.readline, ""))


def main() -> None:
    script, rng = Script(), random.Random(0)
    timings: dict[str, list[Timing]] = {}
    with tempfile.TemporaryDirectory() as os.environ["INTERVIEWER_HOME"]:
        chat("en", "01", ["Warming the caches."])
        for name, lang, person, questions, joined in CASES:
            texts = [answer.text for answer in script.answers(lang, questions * joined, rng)]
            answers = [" ".join(texts[at : at + joined]) for at in range(0, len(texts), joined)]
            timings.setdefault(name, []).append(chat(lang, person, answers))
    print("| case | turns | start, s | median turn, ms | slowest turn, ms | memory, GB |\n" + "| --- " * 6 + "|")
    for name, runs in timings.items():
        turns = [1000 * turn for timing in runs for turn in timing.turns]
        start, memory = max(timing.start for timing in runs), max(timing.memory for timing in runs) / 1e9
        median = statistics.median(turns)
        print(f"| {name} | {len(turns)} | {start:.1f} | {median:.0f} | {max(turns):.0f} | {memory:.2f} |")


if __name__ == "__main__":
    main()
