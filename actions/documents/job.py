"""Reads a job description in plain text or Markdown."""

import re

from actions.documents.drafts import Job
from actions.documents.flattened import unflatten
from actions.documents.headings import JOB, find_label
from actions.documents.lines import Line, read_lines
from actions.documents.personal import without_discrimination
from actions.documents.prose import SEPARATORS, has_words, is_chinese, sentences, width
from actions.documents.vocabulary import is_org, is_role, is_title

_HIRING = re.compile(
    r"(?i:\b(?:hiring|looking for|seeking|seeks|recruiting|we need|wanted|join us as)\b:? (?:an? |our )?)|"
    r"(?:招聘|诚聘|急招|诚招|寻找|^招)[:：]? ?(?:一[名位])?"
)
_TITLE_END = re.compile(
    r"[,，。；;:：!！|｜\t]|\.(?: |$)| (?:to|who|with|for|at|in|needed|wanted|required)\b| [-–—] |(?<=[\u4e00-\u9fff]) "
)
_TITLE_TAIL = re.compile(r"(?:,| [-–—]) [A-Z][A-Za-z&/. -]{1,50}| [-–—] \w{2,10}")
# These are no duty or requirement wherever they stand.
_NEVER = re.compile(
    r"\b(?:we offer|equal[- ](?:employment )?opportunit(?:y|ies) employer|(?:^|how )to apply|apply "
    r"(?:now|today|online|at|via|by|here)"
    r"|(?:send|submit|e-?mail) (?:us )?(?:your|a|their) (?:cv|resume|application)|competitive (?:salary|pay)"
    r"|paid time off"
    r"|benefits include|salary (?:is|range|of)|days(?:['’]| of)? (?:paid )?(?:holiday|vacation|leave)|per "
    r"(?:hour|annum))\b|^(?:salary|pay) "
    r"|简历(?:请?发|投递)|(?:发送|投递)简历|有意者|(?:^|，)(?:提供|享受|入职.{0,2})?[五六]险|带薪年假|周末双休|^双休"
    r"|包吃住?|年终奖|^(?:月薪|年薪|底薪|薪资)\s?[\d面]|平等就业|^工作地点",
    re.IGNORECASE,
)
# These are none unless a heading says that they are.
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
    job = Job()
    found: dict[str, list[str]] = {"top": [], "needs": [], "summary": [], "dropped": []}
    kind = "top"
    lines = read_lines(unflatten(text, job=True))
    for place, line in enumerate(lines):
        label = find_label(line.text, JOB)
        if label and line.bullet and kind in ("needs", "dropped") and not line.bold:
            if label.kind == "dropped" and label.rest:
                continue
            label = label if not label.rest and (line.after_blank or line.text[-1] in ":：") else None
        if label and label.kind == "title":
            if label.rest and not is_title(label.rest):
                found["summary"] += sentences(label.rest)
            job.title = job.title or (label.rest.partition("\t")[0] if is_title(label.rest) else "")
            kind = "top" if not found["needs"] else kind
        elif label:
            found[label.kind] += _items(Line(label.rest), listed=label.kind == "needs")
            # "Location: Leeds" is over at the end of its line.
            kind = kind if label.kind == "dropped" and label.rest else label.kind
        elif kind == "top" and not job.title and not line.bullet and _take_title(line.text, job, found["top"]):
            continue
        elif _is_caption(line, lines[place + 1 : place + 2]):
            kind = "top" if kind == "dropped" and (line.level or line.bold) else kind
        else:
            if kind == "top" and not line.bullet and _is_letterhead(line.text):
                continue
            found["needs" if line.bullet and kind == "summary" else kind] += _items(line, listed=kind == "needs")
    loose = [need for need in found["top"] + found["summary"] if not _BLURB.search(need) or _HIRING.search(need)]
    job.title = job.title or next(filter(None, map(_hired_title, found["top"] + found["summary"])), "")
    job.needs = list(filter(None, map(without_offer, found["needs"] or loose)))
    return job


def without_offer(text: str) -> str:
    """The text less what it says about pay, perks and applying."""
    if not _NEVER.search(text):
        return text
    if is_chinese(text):
        return "，".join(
            clause
            for clause in re.split("[，；。]", text)
            if clause and not _NEVER.search(clause) and not _BLURB.search(clause)
        )
    return " ".join(sentence for sentence in sentences(text) if not _NEVER.search(sentence))


def _is_letterhead(text: str) -> bool:
    """The employer, town and terms that stand beside the title."""
    ends_as_org = is_org(text.split()[-1]) and not text.split()[-1].islower()
    return is_title(text) and bool(
        ends_as_org or re.search(r"\b(?i:(?:full|part)[- ]time|remote|hybrid)\b|, (?:[A-Z]{2}|USA)$|全职|兼职", text)
    )


def _items(line: Line, *, listed: bool) -> list[str]:
    if line.bullet:
        return [line.text.rstrip(";；")]
    parts = re.split(r"；|; " if listed else "；", line.text)
    return [re.sub(r"^\d[.、)）](?!\d)\s?", "", sentence) for part in parts for sentence in sentences(part)]


def _is_caption(line: Line, ahead: list[Line]) -> bool:
    above_list = bool(ahead) and ahead[0].bullet and (not line.bullet or ahead[0].indent > line.indent)
    short = width(line.text) < 70
    return bool(line.level) or (
        short
        and (
            line.text.endswith((":", "：")) or (above_list and (line.bold or (not line.bullet and is_title(line.text))))
        )
    )


def _take_title(text: str, job: Job, needs: list[str]) -> bool:
    """Take the title from a line at the top; whatever else the line asks for goes to `needs`."""
    hiring = _HIRING.search(text, 0, 20)
    named = without_discrimination(text[hiring.end() :] if hiring else text)
    end = _TITLE_END.search(named)
    title, rest = (named[: end.start()], named[end.start() :]) if end else (named, "")
    if not (has_words(title) and is_title(title) and width(title) <= 80) or (not hiring and _BLURB.search(title)):
        return False
    if not is_role(title) and (
        needs or is_org(title) or (rest and not (_TITLE_TAIL.fullmatch(rest) and is_role(rest)))
    ):
        # "Elm Clinic - Staff Nurse" names the employer first.
        return (
            bool(end)
            and is_title(named)
            and is_role(rest)
            and width(named) < 100
            and _take_title(rest.lstrip(SEPARATORS), job, needs)
        )
    # "Engineer, Payments" is one title; "Engineer, 5 years of Go" is a title and a requirement.
    if _TITLE_TAIL.fullmatch(rest) and is_title(rest) and not _BLURB.search(rest[2:].strip()):
        title, rest = title if _is_letterhead(rest) else named, ""
    job.title = title
    if has_words(rest) and not re.match(r" (?:at|in) [^,.]{1,40}\.?$| (?:needed|wanted)\.?$", rest):
        needs += sentences(
            re.sub(r"^(?:needed |wanted )?(?:(?:to|who|with|for) )?", "", rest.lstrip(SEPARATORS + ".。!！"))
        )
    return True


def _hired_title(text: str) -> str:
    hiring = _HIRING.search(text)
    title = _TITLE_END.split(text[hiring.end() :], maxsplit=1)[0] if hiring else ""
    return title if is_role(title) and width(title) <= 80 else ""
