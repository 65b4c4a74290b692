"""Tells a pasted resume from the other things that a candidate types."""

import re

from actions.documents import json_resume
from actions.documents.dates import has_range, stated_years
from actions.documents.flattened import unflatten
from actions.documents.headings import RESUME, find_label
from actions.documents.limits import MAX_LINES
from actions.documents.lines import read_lines
from actions.documents.names import split_name
from actions.documents.prose import width
from actions.documents.vocabulary import DEGREE, SKILL_LEAD, is_role, is_title, starts_with_deed
from interviewer_model.privacy import CONTACT, scrub

_FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e|[Mm]y|[Oo]ur)\b|(?<!自)我")
_SECTIONS = {"work", "education", "skills", "projects", "summary", "certificates", "position", "name", "years"}
# The top of a document is enough to tell, and is too short to pass the limit on lines.
_ENOUGH = MAX_LINES


def looks_like_resume(text: str) -> bool:
    """Whether the text has the form of a resume. An answer may tell the same facts, but in sentences."""
    text = text.lstrip("\ufeff")
    if json_resume.is_json(text):
        return re.search(r'"(?:basics|work|education|skills|projects)"\s{0,9}:', text) is not None
    text = re.sub(r"[ \t]{3,}", "\t", text)[:_ENOUGH]
    if width(text) < 40:
        return False
    lines = [line.text for line in read_lines(unflatten(text))]
    if not lines:
        return False
    sections = {label.kind for line in lines if (label := find_label(line, RESUME))} & _SECTIONS
    terse = [line for line in lines if not _FIRST_PERSON.search(line)]
    dated = sum(has_range(line) and is_title(line[:60]) for line in terse)
    name, rest = split_name(lines[0])
    deeds = sum(map(starts_with_deed, terse))
    listed = len(terse) >= 3 and text.strip().count("\n") >= 2
    signs = (
        len(sections)
        + min(dated, 2)
        + (CONTACT in scrub(" ".join(lines[:4])[:300]))
        + bool(name and (not rest or not rest.lstrip()[:1].islower()) and (len(name.split()) > 1 or not name.isascii()))
        + ("education" not in sections and any(map(DEGREE.search, terse)))
        + ("skills" not in sections and any(map(SKILL_LEAD.match, terse)))
        + any(stated_years(line) is not None for line in terse)
        + (deeds >= (1 if listed else 4))
        + 2 * (listed and any(is_role(line) and is_title(line) for line in terse[:2]) and not all(map(is_role, lines)))
    )
    told = len(terse) < len(lines) and len(sections) < 2
    return signs >= (4 if told else 3) or (len(sections) >= 2 and bool(sections & {"education", "work"}))
