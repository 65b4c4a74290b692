"""Reads the lines that stand under no heading: the top of a resume, or all of a short one."""

import re
from dataclasses import replace

from actions.documents.dates import find_dates, has_range, labelled_years, stated_years
from actions.documents.drafts import Resume
from actions.documents.entries import read_entries
from actions.documents.headers import parse_header, split_header, told_header
from actions.documents.headings import ENTRY, find_label
from actions.documents.lines import Line
from actions.documents.personal import without_personal_details
from actions.documents.prose import HAN, PLACEHOLDER, has_words, sentences, width
from actions.documents.skills import skill_items
from actions.documents.vocabulary import (
    CERTIFICATE,
    DEGREE,
    SCHOOL,
    SKILL_LEAD,
    is_org,
    is_role,
    is_title,
    starts_with_deed,
)
from interviewer_model.privacy import CONTACT, scrub

_PART_END = re.compile(rf"[\t|｜,，•·。(（]| [-–—/] |(?<=[{HAN}])[ /]| (?:with|at) |\.$")
_ROLE_LEAD = re.compile(
    r"(?:I am|I['’]m|I work as) (?:an? )?|[Aa]n? |我?是(?:一[名位个])?|.{1,3}年.{0,6}经验的?|(?:希望|想)?应聘"
)
_CAREER = re.compile(r"(?i:\b(?:experience|worked|working|career|skilled|years)\b)|经验|工作|负责|从事|做过|毕业")


def read_unheaded(lines: list[Line], resume: Resume, *, has_work: bool, contact: bool) -> None:
    """Send each line to the field that its words point to. What points nowhere is dropped: it may be an address."""
    work: list[Line] = []
    loose: list[str] = []
    for place, line in enumerate(lines):
        text = _without_contacts(line.text)
        if not has_words(text) and not (has_range(text) and not has_work):
            continue
        ahead = lines[place + 1 : place + 3]
        if not work and resume.years is None:
            resume.years = _years(text)
        for part in [text] if line.bullet or _is_job(text) else sentences(text):
            if _is_education(part):
                resume.education.append(part)
                resume.position = resume.position or _position(part)
            elif not has_work and (_is_job(part) or _opens_job(part, ahead, bool(work or resume.position))):
                work.append(replace(line, text=part))
            elif work and is_title(part) and has_range(work[-1].text) and (is_role(part) or is_org(part)):
                work.append(line)
            elif not (work and line.bullet) and _read_fact(part, resume, in_work=bool(work)):
                continue
            elif work or (not has_work and not contact and (line.bullet or _is_deed(part))):
                work.append(replace(line, text=part))
            else:
                # A job held says more than a phrase picked from a sentence.
                resume.position = resume.position or (_position(part) if is_title(part) or not has_work else "")
                if not is_title(part) or _is_deed(part) or (stated_years(part) and "\t" not in part):
                    loose.append(part)
    entries = read_entries(work)
    worked = any(entry.role or entry.dates or any(map(_is_deed, entry.bullets)) for entry in entries)
    # Any text has sentences; they are a summary only if something shows this to be a resume.
    if has_work or worked or resume.position or resume.education or resume.skills or any(map(_CAREER.search, loose)):
        resume.work += entries
        resume.summary += loose


def _without_contacts(text: str) -> str:
    text = without_personal_details(scrub(text))
    if CONTACT not in text:
        return text
    cells = re.split(r"[\t|｜•·，]|, ", text)
    kept = [
        cell
        for cell in cells
        if CONTACT not in cell or width(PLACEHOLDER.sub("", cell)) > 30 or is_role(cell.replace(CONTACT, "").strip())
    ]
    return "\t".join(cell.replace(CONTACT, "").strip() for cell in kept).strip()


def _years(text: str) -> int | None:
    """Beside a job title, "4 years" needs no more said."""
    bare = re.search(
        r"(?<![\d.])(?:\d\d?\+? ?(?:years?\b|yrs|年)|[一二两三四五六七八九十]{1,2}年)(?! ago|[前级])", text
    )
    years = stated_years(text)
    return labelled_years(bare[0]) if years is None and bare and width(text) < 80 and _position(text) else years


def _is_deed(text: str) -> bool:
    return (
        starts_with_deed(text)
        and not re.match(r"(?:I|[Ww]e)\b(?! [a-z]{2,20}ed\b| led| built| ran)|我?[在为与对从将把]", text)
        and width(text) > 12
    )


def _is_education(text: str) -> bool:
    if _is_deed(text) and not re.match(r"(?i:(?:I )?(?:graduated|studied|earned|completed))", text):
        return False
    if stated_years(text) is not None or width(text) > 140:
        return False
    role = parse_header(text).role
    return bool(
        (DEGREE.search(text) and not (role and has_range(text) and not DEGREE.search(role)))
        or (SCHOOL.search(text) and not role)
    )


def _is_job(text: str) -> bool:
    head, _ = split_header(text)
    label = find_label(text, ENTRY)
    if told_header(text) or (label and label.kind == "org"):
        return stated_years(text) is None or has_range(text)
    dates = find_dates(head)
    if not is_title(head.replace(dates[0], "\t") if dates else head):
        return False
    header = parse_header(head)
    return has_range(head) or bool(header.role and (header.org or dates))


def first_job(lines: list[Line]) -> int | None:
    """Where the first dated job begins."""
    for place, line in enumerate(lines):
        if not line.bullet and has_range(line.text) and _is_job(line.text):
            above = range(max(place - 2, 0), place)
            return next(
                (start for start in above if _opens_job(lines[start].text, lines[start + 1 : place + 1], True)), place
            )
    return None


def _opens_job(text: str, ahead: list[Line], past_the_top: bool) -> bool:
    """A name above a line of dates starts a job, unless the lines below make a whole header without it."""
    dated = next((place for place, line in enumerate(ahead) if has_range(line.text)), None)
    if dated is None or not is_title(text):
        return False
    below = [line.text for line in ahead[: dated + 1]]
    if not all(map(is_title, below)) or any(map(_is_education, below)):
        return False
    header = parse_header("\t".join(below))
    return not header.role if is_role(text) else past_the_top and not (header.org or header.others)


def _read_fact(text: str, resume: Resume, *, in_work: bool) -> bool:
    if SKILL_LEAD.match(text):
        resume.skills += skill_items(text)
    elif CERTIFICATE.search(text) and width(text) < 80 and not (_is_deed(text) or _position(text)):
        resume.certificates.append(text)
    elif not in_work and not resume.position and is_title(text) and stated_years(text) is None and _position(text):
        resume.position = _position(text)
    elif (
        len(items := skill_items(text)) >= 3
        and not _is_deed(text)
        and _is_skill_list(items)
        and not _is_statement(text, items)
        and not re.search("，.{0,99}[。：]", text)
    ):
        resume.skills += items
    else:
        return False
    return True


def _is_statement(text: str, items: list[str]) -> bool:
    """Results, and a sentence of short clauses, have commas as a list does."""
    clauses = text.endswith(".") and all(" " in item for item in items) and any(item.count(" ") > 2 for item in items)
    return clauses or re.search(r"\d(?:%|[万亿元])|\d{4}年|[$£€]\d", text) is not None


def _is_skill_list(items: list[str]) -> bool:
    """Three short items, unless they end in a state or a postcode, as a place does."""
    place = re.search(
        r"(?:\b(?!QA|ML|AI|BI|UX|UI|JS)[A-Z]{2}|USA|\d{4,6}|\]|China|Kingdom|States|India|Canada)$", items[-1]
    )
    return not place and all(
        has_words(item) and width(item) < 30 and not is_role(item) and stated_years(item) is None for item in items
    )


def _position(text: str) -> str:
    label = find_label(text, ENTRY)
    if label and label.kind == "role":
        return label.rest
    for part in _PART_END.split(re.sub(r"^\w{2,6}：", "", text))[:6]:
        part = part.strip()
        lead = _ROLE_LEAD.match(part)
        part = part[lead.end() :] if lead else part
        if (
            width(part) <= 60
            and is_role(part)
            and is_title(part)
            and not (DEGREE.search(part) or re.search("(?i:licen[cs]e$)", part))
        ):
            return part
    return ""
