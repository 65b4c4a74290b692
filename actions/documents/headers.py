"""Reads the employer, role and dates out of the header of a job or a project."""

import re
from dataclasses import dataclass, field
from itertools import product

from actions.documents.dates import find_dates
from actions.documents.prose import (
    HAN,
    PLACEHOLDER,
    SEPARATORS,
    has_words,
    is_chinese,
    sentences,
    split_outside_brackets,
    width,
)
from actions.documents.vocabulary import ORG_ENDING, is_org, is_role, is_title, starts_with_deed

_PART_END = re.compile(
    r"\t|[|｜•·，；;：]|: |\s[-–—/@]{1,2}\s|[–—]|,(?! ?(?:Inc|Ltd|LLC|LLP|Co)\b)\s?| at | as (?:an? )?"
    rf"|(?<=[{HAN}）])[ /-](?=[{HAN}A-Za-z\[])|(?<=[a-z\]]) (?=[{HAN}]{{2}})(?!工程师|开发|测试|前端|后端)"
)
_AFTER_ORG = re.compile(rf"(?:\[(?:公司|学校|COMPANY|SCHOOL)\]|(?:{ORG_ENDING})\]?|\b(?:Inc|Ltd|LLC|Corp)\b\.?)")
_DURATION = re.compile(r"[(（]\s{0,3}(?:\d\d? ?(?:years?|yrs?|months?|mos?|年|个月)\s?){0,2}[)）]")
_TOWN = re.compile(
    r"(?<=[\t|,•·–—-]) ?(?:[A-Z][a-z]{1,15} ){0,2}[A-Z][a-z]{1,15}, (?!QA|HR|IT|UX|AI|ML|RN)(?:[A-Z]{2}|USA)"
    r"(?= ?(?:$|[\t|,•·(]))"
)
_PLACE = re.compile(
    r"[A-Z]{2}|USA|(?i:remote|hybrid|on-?site|(?:full|part)[- ]time|contract)|全职|兼职|远程|北京|上海|广州|深圳|杭州"
    r"|成都|南京|武汉|\w{2,3}市"
)
_CLAUSE_END = re.compile(r"[，。：；\t]|[.:;,] | [-–—] | (?=负责|主要负责|where )")
_TOLD = (
    re.compile(
        r"(?:^|\b(?:work(?:ed|ing|s)?|been|was|am|I['’]m) )(?:as )?(?:an? |the )?(?P<role>(?:[\w/+#-]{1,24} ){1,4}?)"
        r"(?:at|for) (?P<org>[A-Z][\w&'’.-]{0,24}(?: [A-Z&][\w&'’.-]{0,24}){0,4})"
    ),
    re.compile(
        r"\b(?:at|for|[Jj]oined) (?P<org>[A-Z][\w&'’.-]{0,24}(?: [A-Z&][\w&'’.-]{0,24}){0,4}) as (?:an? |the )?"
        r"(?P<role>[\w/+#-]{1,24}(?: (?!from|since|for|in|and|where)[a-zA-Z/+#-]{1,24}){0,3})"
    ),
    re.compile(
        r"(?:在|就职于|任职于|加入)(?P<org>[^，。；]{2,24}?)，?(?:工作，)?(?:担任|任|做过?|当|从事)了?(?:.{1,2}年的?)?"
        r"(?P<role>[^，。；]{2,14})"
    ),
)


@dataclass
class Header:
    """What one line of a header gives. `others` are the parts that are plainly neither employer nor role."""

    org: str = ""
    role: str = ""
    dates: str = ""
    others: list[str] = field(default_factory=list)


def parse_header(text: str) -> Header:
    header = Header()
    if dates := find_dates(text):
        header.dates = re.sub(r"\t| \| ", " - ", dates[0])
        text = f"{text[: dates.start()]}\t{text[dates.end() :]}"
    for part in _parts(_TOWN.sub("\t", _DURATION.sub("", text))):
        name = re.sub(r"[(（][^)）]{0,80}[)）]", "", part).strip() or part
        if is_role(name) and not header.role and not _ends_as_org(name):
            header.role = part
        elif is_org(name) and not header.org and not header.others:
            header.org = part
        elif has_words(part) and not (_PLACE.fullmatch(part) and (header.org or header.others or is_chinese(part))):
            header.others.append(part)
    return header


def split_header(text: str) -> tuple[str, str]:
    """Part "Nurse, Elm Clinic, 2019-2022: ran the ward" into its header and what follows."""
    for end in _CLAUSE_END.finditer(text, 0, 200):
        head, tail = text[: end.start()], text[end.end() :]
        if tail and (starts_with_deed(tail) or end[0][0] in ".。:：") and not is_title(tail) and is_title(head):
            header = parse_header(head)
            named = header.org or header.others
            if (header.dates and (header.role or named)) or (
                header.role and named and end[0][0] in ".。:：" and width(head) < 50
            ):
                return head, tail
    return text, ""


def told_header(text: str) -> Header | None:
    """The job in a sentence such as "I worked at Elm Clinic as a nurse from 2019 to 2022"."""
    for sentence, pattern in product(sentences(text[:200]), _TOLD):
        found = pattern.search(sentence)
        if found and is_role(found["role"].strip()) and not starts_with_deed(found["role"]):
            dates = find_dates(text)
            return Header(found["org"].rstrip("."), found["role"].strip(), dates[0] if dates else "")
    return None


def only_tells(header: Header, sentence: str) -> bool:
    """Whether the sentence gives the job's employer, role and dates, and no more."""
    rest = sentence.replace(header.org, "").replace(header.role, "").replace(header.dates, "")
    return header.org in sentence and width(" ".join(rest.split())) < (14 if is_chinese(sentence) else 26)


def _ends_as_org(name: str) -> bool:
    return (
        not is_chinese(name)
        and is_org(name.rsplit(maxsplit=1)[-1])
        and not PLACEHOLDER.search(name)
        and " of " not in name
    )


def _parts(text: str) -> list[str]:
    parts = []
    for part in split_outside_brackets(text, _PART_END):
        part = part.strip(SEPARATORS).removeprefix("at ").removesuffix(" from")
        # "某某公司会计" has nothing between employer and role but the employer's last word.
        ends = [end.end() for end in _AFTER_ORG.finditer(part) if end.start() or end[0].startswith("[")]
        if ends and is_role(part[ends[-1] :]) and part[ends[-1]] not in "(（" and len(part) - ends[-1] > 1:
            parts += [part[: ends[-1]], part[ends[-1] :].strip(SEPARATORS)]
        elif part:
            parts.append(part)
    return parts
