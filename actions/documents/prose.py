"""Sentences, lists and wrapped lines in English and Chinese."""

import re
from collections.abc import Iterable

HAN = "\u4e00-\u9fff"
PLACEHOLDER = re.compile(
    r"\[(?:[A-Z][A-Z_ ]{3,30}|[A-Z]{2,12}_\w{1,8}|(?i:company|school|your|city|employer)[\w ]{0,20}|\w{0,4}"
    r"(?:姓名|地址|城市|州|省|编码?|电话|邮箱|学校|大学|位置|地点|公司|国家|日期|国籍|状态|机构|地|状况|组织|学院|行业"
    r"|网站|证|平台|客户))\]"
)
SEPARATORS = " \t,，、;；:：|｜/·•@–—-"

_SENTENCE_END = re.compile(r"[。！？][”）]?|[.!?][\"”)]?\s(?=[A-Z\[])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|[A-Za-z]{1,2}\.[A-Za-z]|Inc|Ltd|Co|Corp|Dr|Mrs?|Ms|Prof|St|Sr|Jr|No|vs|approx|incl|Dept|Univ))$"
)
_OPENERS, _CLOSERS = "(（[【", ")）]】"


def is_chinese(text: str) -> bool:
    return re.search(f"[{HAN}]", text) is not None


def has_words(text: str) -> bool:
    text = PLACEHOLDER.sub("", text).strip(" .。")
    return any(map(str.isalpha, text)) and text.lower() not in ("n/a", "none", "无", "暂无", "不适用")


def width(text: str) -> int:
    """Columns on a screen, which also makes lengths in the two languages comparable."""
    return len(text) + sum(char >= "\u2e80" for char in text)


def sentences(text: str) -> list[str]:
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if end[0][0] != "." or not _ABBREVIATION.search(text[max(0, end.start() - 8) : end.start()]):
            found.append(text[start : end.end()].strip())
            start = end.end()
    return list(filter(None, [*found, text[start:].strip()]))


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    pieces, start, seen, depth = [], 0, 0, 0
    for found in separator.finditer(text):
        passed = text[seen : found.start()]
        depth = max(0, depth + sum(map(passed.count, _OPENERS)) - sum(map(passed.count, _CLOSERS)))
        seen = found.start()
        if not depth:
            pieces.append(text[start : found.start()].strip())
            start = found.end()
    return list(filter(None, [*pieces, text[start:].strip()]))


def join_wrapped(lines: Iterable[str]) -> str:
    """Chinese has no spaces to restore, and neither has a word broken at its hyphen."""
    pieces: list[str] = []
    for line in filter(None, lines):
        if pieces:
            last = pieces[-1]
            tight = last[-1] >= "\u2e80" or line[0] >= "\u2e80" or (last[-1] == "-" and last[-2:-1].isalpha())
            pieces.append("" if tight else " ")
        pieces.append(line)
    return "".join(pieces)


def without_placeholders(text: str) -> str:
    """Drop [COMPANY] and its like, with the punctuation and prepositions that they leave hanging."""
    if PLACEHOLDER.search(text):
        text = re.sub(r"(?:\b(?:at|in|from|for|with|of) |位于 ?)?\0(?:['’]s)?", "", PLACEHOLDER.sub("\0", text))
        text = re.sub(r"[(（][ ,，]{0,9}[)）]", "", " ".join(text.split()))
        text = re.sub(r" ?([,，|•]| [–-] )(?: ?(?:[,，|•]|[–-] )){1,9}", r"\1", text)
    text = " ".join(text.split()).strip(SEPARATORS)
    return text if has_words(text) else ""
