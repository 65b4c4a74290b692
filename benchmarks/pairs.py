"""Scripted 10-question interviews on many resumes, through Rasa, the store and the model server; counts the faults.

python -m benchmarks.pairs DATA/jobresqa/pairs.jsonl [--transcripts FILE]
"""

import argparse
import asyncio
import json
import os
import random
import re
import tempfile
from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any

from actions.documents import read_text
from benchmarks.scripts import Answer, Script
from bot import startup
from bot.conversation import Conversation

LENGTH = 10
NEAR_REPEAT = 0.8  # share of characters in common, by difflib
PLACEHOLDER = re.compile(r"[\[\]{}<>【】]")

Asked = list[tuple[dict[str, Any], Answer]]


async def interview(conversation: Conversation, pair: dict[str, str], answers: list[Answer], seed: int) -> Asked:
    resume, job = read_text(pair["resume"], "resume"), read_text(pair["job"], "job")
    start = {"resume": resume.fields, "job": job.fields, "lang": resume.lang, "length": LENGTH, "seed": seed}
    replies = await conversation.receive(pair["id"], "start", "/start", start)
    asked: Asked = []
    while replies[-1]["type"] == "question":
        asked.append((replies[-1], answers[len(asked)]))
        replies = await conversation.receive(pair["id"], str(len(asked)), asked[-1][1].text)
    return asked


def tally(asked: Asked) -> Counter[str]:
    counts = Counter({"interviews": 1, "ended early": asked[-1][0]["number"] < LENGTH})
    for question, _ in asked:
        counts["questions"] += 1
        counts["placeholders"] += bool(PLACEHOLDER.search(question["text"]))
        counts["rephrased"] += question["move"] == "rephrase"
        # An opening question names the job's title at most, which does not count.
        counts["grounded"] += bool(question["phrase"]) and question["focus"] != "job.title"
    texts = [question["text"] for question, _ in asked if question["move"] != "rephrase"]
    counts["repeats"] += sum(SequenceMatcher(None, a, b).ratio() >= NEAR_REPEAT for a, b in combinations(texts, 2))
    for (question, answer), (following, _) in pairwise(asked):
        if answer.signal in ("dont_know", "refuse"):
            same_field = question["focus"] is not None and following["focus"] == question["focus"]
            stays = same_field or following["move"] in ("deepen", "pin", "ease", "rephrase")
            counts[answer.signal] += 1
            counts[f"{answer.signal} without a new topic"] += stays
    return counts


async def run(
    conversation: Conversation, pairs: list[dict[str, str]], seed: int
) -> tuple[dict[str, Counter[str]], str]:
    script, rng = Script(), random.Random(seed)
    totals: dict[str, Counter[str]] = {}
    lines = []
    for pair in pairs:
        asked = await interview(conversation, pair, script.answers(pair["lang"], 3 * LENGTH, rng), rng.getrandbits(31))
        totals.setdefault(pair["lang"], Counter()).update(tally(asked))
        lines.append(f"=== {pair['id']}")
        lines += [f"Q {q['move']} | {q['focus']} | {q['text']}\nA {a.signal} | {a.text}" for q, a in asked]
    return totals, "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path, help="JSON lines with id, lang, resume and job")
    parser.add_argument("--transcripts", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    pairs = [json.loads(line) for line in args.pairs.read_bytes().splitlines()]
    with tempfile.TemporaryDirectory() as os.environ["INTERVIEWER_HOME"]:
        startup.keep_screen_clean()
        with startup.open_store() as store, startup.model_server(print):
            totals, transcripts = asyncio.run(run(Conversation(store, startup.load_assistant(print)), pairs, args.seed))
    print(json.dumps(totals, indent=2))
    if args.transcripts:
        args.transcripts.write_text(transcripts, encoding="utf-8")


if __name__ == "__main__":
    main()
