"""Gives line breaks back to a document that lost them when it was pasted."""

import re

from actions.documents.dates import find_dates, has_range
from actions.documents.headings import JOB, RESUME, find_label
from actions.documents.lines import BULLETS
from actions.documents.prose import HAN, is_chinese, sentences, width

_TOKEN = re.compile(r"[^\s:：。；，【]{1,200}[:：]?")
_BULLET = re.compile(
    rf"(?<!\S)(?:[{BULLETS}](?<!·)|[*-](?= (?!Present|Current|Now|至今|现在|[A-Z][a-z]{{2,8}}\.? \d{{4}})[A-Z{HAN}])"
    r"|#{1,4}(?= ))"
    rf"|(?<![^\s。；：])\d(?:[、）]|[.)](?= ?[A-Z{HAN}]))"
)
_TRAILING_TITLE = re.compile(r"(?:(?:[A-Z][\w&.'’-]{0,24}|at|of|&|[|–—-]),? ){2,10}\(?$")


def unflatten(text: str, *, job: bool = False) -> str:
    """Text that has its line breaks is returned as it is."""
    rows = [row for row in text.splitlines() if row.strip()]
    if len(rows) > 2:
        return text
    pieces = (piece for row in rows for piece in _split_at_headings(row, job))
    lines = (line for piece in pieces for line in _BULLET.sub(lambda found: "\n" + found[0], piece).split("\n"))
    parts = (part for line in lines for part in sentences(line))
    return "\n".join(parts if job else (row for part in parts for row in _split_before_header(part)))


def _split_at_headings(row: str, job: bool) -> list[str]:
    tokens = list(_TOKEN.finditer(row))
    pieces, done = [], 0
    for place, token in enumerate(tokens):
        if token.start() < done:
            continue
        for last in reversed(tokens[place : place + 4]):
            phrase = row[token.start() : last.end()]
            if _is_heading(phrase, row[last.end() : last.end() + 4], job):
                # A label keeps its value: "Skills: a, b" stays one line.
                pieces += [row[done : token.start()], "\n", phrase, "" if phrase[-1] in ":：" else "\n"]
                done = last.end()
                break
    return "".join([*pieces, row[done:]]).split("\n")


def _is_heading(phrase: str, after: str, job: bool) -> bool:
    labelled = phrase[-1] in ":：】"
    if is_chinese(phrase):
        marked = labelled or (after[:1].isspace() and (len(phrase) >= 4 or phrase == "技能"))
    else:
        marked = labelled or (phrase[0].isupper() and re.match(r"\**\s{1,3}[^a-z]", after) is not None)
    if (
        not marked
        or re.search(r"[,，。.:：]|^[^\w*]| [^\w&]", phrase[:-1])
        or not (phrase[0].isalpha() or phrase[0] == "*")
    ):
        return False
    label = find_label(phrase, JOB if job else RESUME)
    if label is None or label.rest:
        return False
    ambiguous = phrase.istitle() and phrase in ("Software", "Work", "Career", "Training", "Personal", "Basic", "Family")
    return labelled or not ambiguous


def _split_before_header(text: str) -> list[str]:
    """Part the header of the next job from the end of a bullet that has no full stop."""
    dates = find_dates(text)
    if dates is None or not has_range(text) or not _BULLET.match(text):
        return [text]
    before, after = text[: dates.start()], text[dates.end() :]
    if width(after) > 6:
        start = dates.start() if before.endswith(" ") and not after.lstrip()[:1].islower() else 0
    elif is_chinese(before):
        start = len(before.rsplit(maxsplit=2)[0]) if len(before.split()) > 3 else 0
    else:
        title = _TRAILING_TITLE.search(before, max(0, len(before) - 120))
        start = title.start() if title else 0
    return [text[:start], text[start:].strip()] if start > 3 else [text]
