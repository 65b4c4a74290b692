"""Date ranges as people write them, and years of experience."""

import re
from collections.abc import Iterable
from datetime import date

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?|spring|summer|fall|autumn|winter)"
)
_YEAR = r"(?:19[5-9]\d|20[0-4]\d)"
_NUMBER = r"(?:1[0-2]|0?[1-9])"
_POINT = (
    rf"(?:(?:\d\d?(?:st|nd|rd|th)? )?{_MONTH}\.?,?[ /-]?(?:\d\d?(?:st|nd|rd|th)?, ?)?(?:{_YEAR}|['’]\d\d)"
    rf"|{_YEAR} ?年(?: ?{_NUMBER} ?月(?:\d\d?日)?|[春夏秋冬]季?|[初底])?"
    rf"|{_YEAR}[./-]{_NUMBER}(?:[./-][0-3]\d(?![\d./]))?(?![\d/])月?"
    rf"|(?:\d\d?[./-])?\d\d?[./-]{_YEAR}|{_YEAR}(?:0[1-9]|1[0-2])?)"
)
_SHORT_POINT = rf"(?:{_NUMBER}/\d\d|{_MONTH}[ -]\d\d)"
# "2019-23" is a range of years and "2019-06" is a month.
_SHORT_YEAR = r"(?:(?<=\d{4}-)(?:1[3-9]|[2-9]\d)|(?<=\d{4}–)\d\d)(?![\d%./])"
_NOW = r"(?:present|current(?:ly)?|now|today|ongoing|(?:to |till )?date|至今|现在|目前|今|在职)"
_TO = r"\s?(?:[-–—~～－−至到]{1,2}|to|till|until|through)\s?"
_RANGE = (
    rf"(?:from |从|自)?(?P<start>{_POINT}|{_SHORT_POINT}|{_MONTH})"
    rf"(?:(?:{_TO}|\s?(?=至今))(?P<end>{_POINT}|{_SHORT_POINT}|{_NOW}|{_NUMBER}月|{_SHORT_YEAR})|(?:\t| \| )"
    rf"(?P<column>{_POINT}|{_NOW}))"
)
_DATES = re.compile(
    rf"(?<![a-z0-9$£€¥])(?:{_RANGE}|(?:since |自)(?P<since>{_POINT})起?|(?P<open>{_POINT})(?:起|以来| ?[-–—~]$)"
    rf"|(?P<only>{_POINT}))(?![a-z0-9%+万元人名条次个家台])",
    re.IGNORECASE,
)
_SPELLED = {
    word: number
    for words in (
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen",
        "一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八 十九 二十",
    )
    for number, word in enumerate(words.split(), 1)
} | {"twenty": 20, "两": 2, "三十": 30, "a decade": 10, "two decades": 20, "three decades": 30}
_COUNT = rf"(?<![a-z\d.十])(\d\d?|{'|'.join(sorted(_SPELLED, key=len, reverse=True))})(?:\.\d)?"
_STATED = re.compile(
    rf"{_COUNT}(?:\+? ?-?(?:plus )?(?:years?|yrs?)|(?<=decade)|(?<=decades))['’]?"
    r"(?: (?:of )?(?:(?!old|ago)[\w/&,-]{1,24} ){0,4}(?:experience|expertise|exp)\b| (?:in|as|of(?! age)|working)\b)"
    rf"|(?:with|for|have) (?:over |about |nearly |more than )?{_COUNT}\+? (?:years?|yrs?)\b(?! old)"
    rf"|{_COUNT} ?[多余+]?年[^，。；,;\d]{{0,24}}?(?:经验|经历)"
    rf"|(?:经验|工作|从业|从事[^，。；,;\d]{{1,12}}?|做了|干了)[了已近约]?{_COUNT} ?[多余]?年",
    re.IGNORECASE,
)
_BARE_COUNT = re.compile(_COUNT + r"(?!\d)", re.IGNORECASE)


def find_dates(text: str) -> re.Match[str] | None:
    """The first range in the text, or else the first single date."""
    single = None
    for found in _DATES.finditer(text):
        if found["only"]:
            single = single or found
        elif any(map(str.isdigit, found[0])):
            return found
    return single


def has_range(text: str) -> bool:
    found = find_dates(text)
    return found is not None and not found["only"]


def stated_years(text: str) -> int | None:
    """The years in "8 years of experience" or "八年工作经验"."""
    return _count(_STATED.search(text))


def labelled_years(value: str) -> int | None:
    """The years in what follows a label such as "工作年限："."""
    return _count(_BARE_COUNT.search(value))


def years_worked(ranges: Iterable[str]) -> int | None:
    """Whole years that the ranges cover; jobs held side by side count once."""
    spans = [span for span in map(_months, ranges) if span is not None]
    return len({month for span in spans for month in span}) // 12 if spans else None


def _count(found: re.Match[str] | None) -> int | None:
    if found is None:
        return None
    count = next(filter(None, found.groups())).casefold()
    return int(count) if count.isdecimal() else _SPELLED.get(count)


def _months(text: str) -> range | None:
    found = find_dates(text)
    if found is None or found["only"]:
        return None
    today = date.today()
    now = today.year * 12 + today.month - 1
    start_year, start_month = _point(found["start"] or found["since"] or found["open"])
    end = found["end"] or found["column"] or ""
    end_year, end_month = _point(end)
    first = (start_year or end_year) * 12 + max(start_month - 1, 0)
    if not (start_year or end_year):
        return None
    if not (end_year or end_month):
        return range(first, now)
    # A named end month was worked; an end year with no month is counted as subtraction would count it.
    return range(first, min(now, (end_year or start_year) * 12 + end_month))


def _point(text: str) -> tuple[int, int]:
    """Year and month, each 0 where the text gives none."""
    numbers = re.findall(r"\d{1,4}", text)
    month = next((number for number, name in enumerate(_MONTHS, 1) if name in text.lower()), 0)
    if not numbers:
        return 0, month
    if text.endswith("月") and len(numbers) == 1:
        return 0, int(numbers[0])
    year = next((number for number in numbers if len(number) == 4), numbers[-1])
    numbers.remove(year)
    month = month or next((int(number) for number in numbers if int(number) <= 12), 0)
    return int(year) + (0 if len(year) == 4 else 2000 if int(year) < 50 else 1900), month
