"""Finds the candidate's name at the top of a resume, so that it can be kept out of everything else."""

import re

from actions.documents.headings import RESUME, find_label
from actions.documents.prose import HAN
from actions.documents.vocabulary import DEGREE, is_org, is_role, starts_with_deed
from interviewer_model.privacy import SURNAME

_RESUME_WORDS = r"(?i:curriculum vitae|r[eé]sum[eé]|cv)"
_RESUME_TITLE = re.compile(
    rf"^(?:{_RESUME_WORDS}\b(?: of| for)?|(?:个\s?人|求\s?职)?\s?简\s?历)[\s:：|–—-]{{0,4}}"
    rf"|(?:['’]s)?[\s|–—-]{{0,4}}(?:\b{_RESUME_WORDS}|的?(?:个人|求职)?简历)$"
)
_CHINESE_NAME = re.compile(rf"(?:{SURNAME}\s?[{HAN}](?:\s[{HAN}]|[{HAN}])?|[{HAN}]{{2,6}}·[{HAN}]{{2,6}})(?![{HAN}])")
# No list of surnames is complete, so on the first line it is enough to be shaped and placed like a name.
_FIRST_LINE_NAME = re.compile(
    rf"(?![我你您本男女]|大家|电话|手机|邮箱|微信|应届)[{HAN}](?:\s?[{HAN}]){{1,2}}?(?=$|\s?[|｜\t]|[\s,，/]{{1,3}}[男女\d])"
)
_WORD = re.compile(r"[^\W\d_]{1,24}(?:['’-][^\W\d_]{1,24}){0,2}\.?")
_PART_END = re.compile(rf"[,，|｜•·/(（<\[\t:;{HAN}]| [-–—] |(?<=[a-z]{{3}})\.(?: |$)|\S{{1,64}}@|[+\d]")
_TRADE_SURNAMES = ("cook", "baker", "carpenter", "head", "bank", "master")
_NOT_NAME = re.compile(
    r"\b(?:senior|junior|line|prep|head|data|software|sales|marketing|business|customer|product|project|human|digital"
    r"|technical|financial|finance|machine|quality|supply|operations|management|engineering|development|design|web"
    r"|python|java|excel|sql|full|backend|frontend|professional|page|dear|hello|hi|the|and|of|at|in|is|my|i|am|a"
    r"|for)\b",
    re.IGNORECASE,
)


def without_resume_title(text: str) -> str:
    return _RESUME_TITLE.sub("", text)


def split_name(text: str, *, first_line: bool = False) -> tuple[str, str]:
    """The name that the line starts with, if it does, and the rest of the line."""
    chinese = _CHINESE_NAME.match(text)
    if first_line and not chinese and not starts_with_deed(text):
        chinese = _FIRST_LINE_NAME.match(text)
    if chinese:
        # A long match that ends like a title ("安全员") is a title; 王伟生 and 李家明 are people.
        trade = (
            (is_role(chinese[0]) and chinese[0][-1] not in "生家") or is_org(chinese[0]) or DEGREE.search(chinese[0])
        )
        return ("", text) if trade or find_label(chinese[0], RESUME) else (chinese[0], text[chinese.end() :])
    text = re.sub(r"^(?:Dr|Mrs?|Ms|Prof)\.? ", "", text)
    end = _PART_END.search(text, 0, 120)
    words = text[: end.start() if end else 120].split()
    if end and end[0] == ":":
        words = words[:-1]
    # On a line that lost its breaks, the title follows the name with nothing between them.
    if len(words) > 2 and (len(words) > 4 or _NOT_NAME.search(words[2]) or (end and is_role(" ".join(words[2:])))):
        words = words[:2]
    name = " ".join(words)
    return (name, text.lstrip()[len(name) :]) if _is_latin_name(words) else ("", text)


def _is_latin_name(words: list[str]) -> bool:
    name = " ".join(words)
    if not words or not all(_WORD.fullmatch(word) for word in words) or _NOT_NAME.search(re.sub(r"\b\w\.", "", name)):
        return False
    cased = (words[0][0].isupper() and words[-1][0].isupper()) or (name.islower() and len(words) == 2)
    if len(words) == 2 and words[1].lower() in _TRADE_SURNAMES:
        return cased
    deed = starts_with_deed(name) and not words[-1][0].isupper()
    return cased and not (is_role(name) or is_org(name) or deed or DEGREE.search(name) or find_label(name, RESUME))
