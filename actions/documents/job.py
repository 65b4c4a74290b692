"""Reads a job description in plain text or Markdown."""

import re

from actions.documents.drafts import Job
from actions.documents.flattened import unflatten
from actions.documents.headings import JOB, find_label
from actions.documents.job_title import HIRING, hired_title, split_title
from actions.documents.lines import Line, read_lines
from actions.documents.personal import without_discrimination
from actions.documents.prose import SEPARATORS, has_words, sentences, width
from actions.documents.terms import asks_for_something, without_terms
from actions.documents.vocabulary import is_org, is_role, is_title

_NUMBER = re.compile(r"^(?:\d[.、)）](?!\d)|[(（][一二三四五六七八九十][)）])\s?")
_DUTY = re.compile(
    r"\byou(?: will|['’]ll) (?!(?:also )?(?:get|receive|enjoy|have|love|find|benefit|be|join)\b)|你将负责", re.I
)
# These are no duty or requirement unless a heading says that they are.
_BLURB = re.compile(
    r"^(?:we(?: are|['’]re| have| believe| build| make| provide| value)|our (?:company|mission|team|client)|founded"
    r"|join |at \S{1,30},"
    r"|(?:based|located) in|(?:fully )?remote\b|hybrid\b|(?:full|part)[- ]time\b|contact |call )|\bis an? "
    r"(?:\S{1,20} ){0,4}(?:company|provider"
    r"|leader|startup|firm|organi[sz]ation|business|chain|agency)\b|\b"
    r"(?:insurance|401\(?k|pension|perks|headquarter)|[$£€]\s?\d|@"
    r"|我们是|是一家|成立于|^公司|^我司|总部|福利|待遇|地点|^坐标|\d[kK]\b|\d元|联系(?:电话|人)|加入我们|欢迎",
    re.IGNORECASE,
)


def parse_job(text: str) -> Job:
    labelled = guessed = ""
    # "listed" is a list under no heading, or under one that is not known.
    found: list[tuple[str, str]] = []
    kind = "top"
    lines = read_lines(unflatten(text, job=True))
    for place, line in enumerate(lines):
        ahead = lines[place + 1 : place + 2]
        label = find_label(line.text, JOB)
        if label and line.bullet and kind in ("needs", "listed", "dropped") and not line.bold:
            if label.kind == "dropped" and label.rest:
                continue
            label = label if not label.rest and (line.after_blank or line.text[-1] in ":：") else None
        if label and label.kind == "title":
            title = split_title(label.rest)[0] if is_title(label.rest) else ""
            found += [] if title else [("summary", sentence) for sentence in sentences(label.rest)]
            labelled = labelled or title
            kind = kind if kind == "needs" else "top"
        elif label:
            found += [(label.kind, item) for item in _items(Line(label.rest), listed=label.kind == "needs")]
            # "Location: Leeds" is over at the end of its line.
            kind = kind if label.kind == "dropped" and label.rest else label.kind
        elif kind == "top" and not (labelled or guessed) and (headline := _headline(line, ahead, first=not place)):
            guessed, *asked = headline
            found += [("top", item) for item in asked]
        elif _is_caption(line, ahead):
            if kind == "top" or (kind == "dropped" and (line.level or line.bold)):
                kind = "listed" if line.text.endswith((":", "：")) else "top"
        elif kind != "top" or line.bullet or not _is_letterhead(line.text):
            items = _items(line, listed=kind == "needs")
            if not ahead and _follows_list(lines, kind):
                items = list(filter(asks_for_something, items))
            listed = {"top": "listed", "summary": "needs"}.get(kind, kind) if line.bullet else kind
            found += [(listed, item) for item in items]
    hired = (hired_title(item) for kind, item in found if kind in ("top", "summary"))
    return Job(labelled or guessed or next(filter(None, hired), ""), _needs(found))


def _needs(found: list[tuple[str, str]]) -> list[str]:
    """Beside a list, prose is about the employer, unless it speaks to the candidate."""
    kinds = {kind for kind, _ in found}

    def is_need(kind: str, text: str) -> bool:
        if kind in ("needs", "dropped"):
            return kind == "needs"
        if kind != "listed" and kinds & {"needs", "listed"}:
            asks = _DUTY.search(text) or ("needs" not in kinds and asks_for_something(text))
            return bool(asks) and not _BLURB.search(text)
        return not _BLURB.search(text) or bool(HIRING.search(text))

    return list(filter(None, (without_terms(text) for kind, text in found if is_need(kind, text))))


def _follows_list(lines: list[Line], kind: str) -> bool:
    """Whether the last line stands apart below a list, which is where an advert puts its offer."""
    if len(lines) < 3 or lines[-1].bullet or not lines[-1].after_blank:
        return False
    above = lines[-2]
    return above.bullet or (kind in ("needs", "listed") and not above.after_blank and not find_label(above.text, JOB))


def _is_letterhead(text: str) -> bool:
    """The employer, town and terms that stand beside the title."""
    ends_as_org = is_org(text.split()[-1]) and not text.split()[-1].islower()
    return is_title(text) and bool(
        ends_as_org
        or re.search(r"\b(?i:(?:full|part)[- ]time|remote|hybrid)\b|, (?:[A-Z]{2}|USA)$|全职|兼职|(?:启事|公告)$", text)
    )


def _items(line: Line, *, listed: bool) -> list[str]:
    if line.bullet:
        return [line.text.rstrip(";；")]
    parts = re.split(r"；|; " if listed else "；", line.text)
    return [_NUMBER.sub("", sentence) for part in parts for sentence in sentences(part)]


def _is_caption(line: Line, ahead: list[Line]) -> bool:
    above_list = bool(ahead) and ahead[0].bullet and (not line.bullet or ahead[0].indent > line.indent)
    short = width(line.text) < 70
    return bool(line.level) or (
        short
        and (
            line.text.endswith((":", "：")) or (above_list and (line.bold or (not line.bullet and is_title(line.text))))
        )
    )


def _headline(line: Line, ahead: list[Line], *, first: bool) -> list[str]:
    """The title that a line at the top gives, then whatever else the line asks for."""
    title, rest = split_title(without_discrimination(line.text))
    hiring = HIRING.search(line.text, 0, 20)
    if line.bullet or not title or (_BLURB.search(title) and not hiring):
        return []
    # An unknown word may as well be the employer, unless the requirements come straight after it.
    alone = first and not rest and all(below.bullet or find_label(below.text, JOB) for below in ahead)
    if not (
        is_role(title)
        or ((alone or (hiring and first and not rest)) and not re.search(r"(?i:hiring|wanted|vacanc)|招聘", title))
    ):
        return []
    # "Engineer, Leeds" names a town; "Engineer, 5 years of Go" asks for something.
    beside = re.match(r" (?:at|in) [^,.]{1,40}\.?$| (?i:needed|wanted)\.?$", rest) or (
        ahead and is_title(rest.lstrip(SEPARATORS)) and not asks_for_something(rest)
    )
    if beside or not has_words(rest):
        return [title]
    rest = re.sub(r"^(?:needed |wanted )?(?:(?:to|who|with|for) )?", "", rest.lstrip(SEPARATORS + ".。!！"))
    return [title, *sentences(rest)]
