"""The `interviewer` command. Each subcommand imports what it needs, so that --help and `parse` stay quick."""

import argparse
import io
import json
import os
import runpy
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from dotenv import load_dotenv

from bot import settings
from interviewer_model.labels import LANGS
from interviewer_model.protocol import MAX_QUESTIONS, MAX_SEED

if TYPE_CHECKING:
    from actions.documents import Document

# These live below the HTTP line and have their own options; they also run as `python -m`, without Rasa.
PROGRAMS = {"model-server": "interviewer_model", "train": "training"}


def main() -> int:
    load_dotenv(".env", encoding="utf-8-sig")
    if sys.argv[1:2] and sys.argv[1] in PROGRAMS:
        runpy.run_module(PROGRAMS[sys.argv.pop(1)], run_name="__main__")
        return 0
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = _parser()
    args = parser.parse_args()
    if (
        args.command == "chat"
        and args.go_on
        and any(getattr(args, n) is not None for n in ("resume", "job", "questions", "seed"))
    ):
        parser.error("--continue takes only --lang and --json; the rest is as the interview began")
    try:
        return _chat(args) if args.command == "chat" else _parse(args)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # whoever read our output has gone; every turn is stored already
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="interviewer", description="A job-interview chatbot, in Chinese and English.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    chat = commands.add_parser("chat", help="hold an interview in the terminal")
    chat.add_argument("--resume", type=Path, metavar="F", help="text, Markdown or JSON Resume; without it the bot asks")
    chat.add_argument("--job", type=Path, metavar="F", help="the job description")
    chat.add_argument("--lang", choices=LANGS, help="default: the resume's")
    chat.add_argument("--questions", type=_within(1, MAX_QUESTIONS), metavar="N", help="default: 10")
    chat.add_argument(
        "--seed", type=_within(0, MAX_SEED), metavar="N", help="the same answers then get the same questions"
    )
    chat.add_argument("--continue", dest="go_on", action="store_true", help="go on with the last unfinished interview")
    chat.add_argument("--json", action="store_true", help="one answer per input line, one JSON object per output line")

    parse = commands.add_parser("parse", help="print the fields that are read from a file")
    parse.add_argument("file", type=Path, metavar="F")
    parse.add_argument("--job", action="store_true", help="the file is a job description")

    commands.add_parser("model-server", help="run the model server alone")
    commands.add_parser("train", help="train the model, or fine-tune it on your own interviews")
    return parser


def _within(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return int(text)

    return number


def _read(path: Path, kind: Literal["resume", "job"], lang: str) -> "Document":
    from actions.documents import DocumentError, read_file

    try:
        return read_file(path, kind)
    except DocumentError as error:
        print(f"{path}: {error.message(lang)}", file=sys.stderr)
        raise SystemExit(2) from None


def _parse(args: argparse.Namespace) -> int:
    document = _read(args.file, "job" if args.job else "resume", settings.system_lang())
    print(json.dumps({"lang": document.lang, "fields": document.fields}, ensure_ascii=False, indent=2))
    return 0


def _chat(args: argparse.Namespace) -> int:
    resume = args.resume and _read(args.resume, "resume", args.lang or settings.system_lang())
    lang = args.lang or (resume and resume.lang)
    job = args.job and _read(args.job, "job", lang or settings.system_lang())
    lang = lang or (job and job.lang) or settings.system_lang()

    from bot.channels.screen import Screen
    from bot.channels.terminal import Terminal

    terminal = Terminal(Screen(args.json), lang)
    if args.go_on:
        return terminal.run(None, args.lang)
    start = {"lang": lang, "lang_chosen": bool(args.lang), "length": args.questions, "seed": args.seed}
    return terminal.run(
        start
        | {
            "resume": resume and resume.fields,
            "name_digests": resume and resume.name_digests,
            "job": job and job.fields,
        }
    )
