"""Reads JSON Resume (jsonresume.org/schema) and its job schema.

The schema requires nothing and real files stray from it, so a value of the wrong type is read as far as it can be.
"""

import json
import re
from typing import Any

from actions.documents.dates import find_dates
from actions.documents.drafts import Entry, Job, Resume
from actions.documents.errors import DocumentError
from actions.documents.job import parse_job
from actions.documents.limits import MAX_JSON_DEPTH, MAX_LINES, MAX_TEXT_CHARS
from actions.documents.lines import normalise, read_lines
from actions.documents.prose import is_chinese, sentences
from actions.documents.terms import without_terms

_Object = dict[str, Any]

# "[NAME]" and "[Jane](url)" open plain documents, so a bracket alone does not make JSON.
_OPENING = re.compile(r"""\{\s{0,99}(?:["'}/]|\w{1,40}:|$)|\[\s{0,99}(?:["{\]]|\[\s{0,99}["{\[\]\d]|\d{1,9}\s?,|$)""")


_KEY = re.compile(r'"(?:basics|work|responsibilities)" ?: ?[{\[]')


def is_json(text: str) -> bool:
    # JSON below a comment is broken JSON; read as text, it would give nonsense.
    return bool(_OPENING.match(_unfenced(text).lstrip()) or _KEY.search(text))


def load(text: str) -> _Object:
    try:
        # Numbers stay text: a year is wanted as written, and an endless integer is slow to convert.
        data = json.loads(_unfenced(text), strict=False, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise DocumentError("broken_json", line=error.lineno, column=error.colno) from error
    except RecursionError as error:
        raise DocumentError("deep_json", limit=MAX_JSON_DEPTH) from error
    _check_size(data)
    root = next(iter(_objects(data)), {})
    return next(iter(_objects(root.get("resume") or root.get("job"))), root)


def resume(data: _Object) -> Resume:
    basics = next(iter(_objects(data.get("basics"))), {})
    return Resume(
        name=_text(basics, "name"),
        position=_text(basics, "label"),
        summary=_lines(basics.get("summary")),
        education=[
            _joined(
                _text(school, "studytype"),
                _text(school, "area"),
                _text(school, "institution"),
                _dates(school, ongoing=False),
            )
            for school in _objects(data.get("education"))
        ]
        + _lines(data.get("education")),
        skills=_skills(data.get("skills"))
        + [
            _text(item, "language")
            for item in _objects(data.get("languages"))
            if not re.search("(?i:native)|母语", _text(item, "fluency"))
        ],
        certificates=[_text(item, "name") for item in _objects(data.get("certificates"))]
        + _lines(data.get("certificates")),
        work=[_job(item) for item in _objects(data.get("work"))],
        volunteering=[_job(item) for item in _objects(data.get("volunteer"))],
        projects=[
            Entry(_text(project, "name"), _text(project, "roles"), _dates(project), _bullets(project, "description"))
            for project in _objects(data.get("projects"))
        ],
    )


def job(data: _Object) -> Job:
    needs = [line for key in ("responsibilities", "qualifications", "requirements") for line in _lines(data.get(key))]
    if not needs:
        needs = parse_job("\n".join(["Summary", *_lines(data.get("description"))])).needs
    skills = [", ".join(_skills(group)) for group in _objects(data.get("skills"))] + _lines(data.get("skills"))
    # A resume has skills too: they alone do not make a job.
    title = _text(data, "title")
    return Job(title, [*map(without_terms, needs), *skills] if title or needs else [])


def _job(item: _Object) -> Entry:
    org = _text(item, "name", "company", "organization")
    return Entry(org, _text(item, "position", "title"), _dates(item), _bullets(item, "summary"))


def _unfenced(text: str) -> str:
    text = text.rstrip()
    return text.lstrip().partition("\n")[2].removesuffix("```") if text.lstrip().startswith("```") else text


def _check_size(data: Any) -> None:
    level, characters = [data], 0
    for _ in range(MAX_JSON_DEPTH):
        # A photo may be embedded as a data URL; it is never read.
        characters += sum(
            len(value) + 1 if isinstance(value, str) and not value.startswith("data:") else 1 for value in level
        )
        if characters > MAX_TEXT_CHARS:
            raise DocumentError("text_too_long", limit=MAX_TEXT_CHARS)
        if len(level) > MAX_LINES:
            raise DocumentError("too_many_lines", limit=MAX_LINES)
        containers = (
            value.values() if isinstance(value, dict) else value for value in level if isinstance(value, dict | list)
        )
        level = [child for children in containers for child in children]
    if level:
        raise DocumentError("deep_json", limit=MAX_JSON_DEPTH)


def _objects(value: Any) -> list[_Object]:
    """The objects in a list, or the one given instead of a list, with "startDate" and "start_date" made alike."""
    items = value if isinstance(value, list) else [value]
    return [{re.sub(r"[\s_-]", "", key.lower()): item[key] for key in item} for item in items if isinstance(item, dict)]


def _strings(value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, str) and not item.startswith("data:")]


def _lines(value: Any) -> list[str]:
    return [line.text for item in _strings(value) for line in read_lines(item)]


def _text(item: _Object, *keys: str) -> str:
    return next(filter(None, (", ".join(_lines(item.get(key))) for key in keys)), "")


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _dates(item: _Object, *, ongoing: bool = True) -> str:
    """The schema marks a current job by leaving out its end."""
    start, end = (
        re.sub(r"(?<=\d)T[\d:.Z+-]{5,20}$", "", normalise("".join(_strings(item.get(key)))).strip())
        for key in ("startdate", "enddate")
    )
    if start and not end and ongoing:
        end = "至今" if is_chinese(_text(item, "position", "name")) else "present"
    return " - ".join(date for date in (start, end) if date and (find_dates(date) or date.isalpha()) and len(date) < 30)


def _bullets(item: _Object, prose_key: str) -> list[str]:
    prose = _lines(item.get(prose_key) or item.get("summary") or item.get("description"))
    return [sentence for line in prose for sentence in sentences(line)] + _lines(item.get("highlights"))


def _skills(value: Any) -> list[str]:
    groups = [_lines(group.get("name")) + _lines(group.get("keywords")) for group in _objects(value)]
    return [skill for group in groups for skill in group] + _lines(value)
