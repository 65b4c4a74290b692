"""Reads a resume in plain text or Markdown."""

import re
from dataclasses import dataclass, field, replace

from actions.documents.dates import find_dates, has_range, labelled_years
from actions.documents.drafts import Resume
from actions.documents.entries import read_entries
from actions.documents.flattened import unflatten
from actions.documents.headers import told_header
from actions.documents.headings import ENTRY, RESUME, Label, find_label
from actions.documents.lines import Line, read_lines
from actions.documents.names import split_name, without_resume_title
from actions.documents.prose import SEPARATORS, is_chinese, sentences, width, without_placeholders
from actions.documents.skills import skill_items
from actions.documents.unheaded import first_job, read_unheaded
from actions.documents.vocabulary import DEGREE, SCHOOL, SKILL_LEAD, is_role, is_title
from interviewer_model.privacy import CONTACT, introduced_names, scrub

_NAME_LABEL = re.compile(r"(?:(?<![\w ])(?i:(?:full )?name)|(?<![人偶亲])姓\s?名)\s?[:：\t]\s?([^,，|｜;；\t\d]{2,40})")
_FEW_WORDS = re.compile(r"[A-Za-z]{3,20}(?: [A-Za-z&]{1,20}){0,3}|[\u4e00-\u9fff、]{2,8}")
_SKILL_WORD = re.compile(r"(?i:\bskills\b|^(?:tools|systems|software|technologies) (?:and|&) )|技能$")
_FACT = re.compile(r"\t|[|｜]| (?=[\u4e00-\u9fff]{2,4}[:：])")


@dataclass
class _Section:
    kind: str
    level: int = 0
    lines: list[Line] = field(default_factory=list)


def parse_resume(text: str) -> Resume:
    resume = Resume()
    sections = _sections(_take_name(read_lines(unflatten(text)), resume))
    has_work = any(section.kind == "work" and section.lines for section in sections)
    for section in sections:
        # Under no heading, or one that is not known, jobs run on from the section above.
        runs_on = section.kind == "top" if has_work else section.kind in ("summary", "skills")
        start = first_job(section.lines) if runs_on else None
        _read_section(replace(section, lines=section.lines[:start]), resume, has_work)
        if start is not None:
            read_unheaded(section.lines[start:], resume, has_work=False, contact=False)
    return resume


def _take_name(lines: list[Line], resume: Resume) -> list[Line]:
    top = [replace(line, text=text) for line in lines[:6] if (text := without_resume_title(line.text))]
    words = {word for line in lines[2:] if len(line.text.split()) > 2 for word in line.text.split() if word.islower()}
    for place, line in enumerate(top[:4]):
        label = find_label(line.text, RESUME)
        if label and label.kind != "contact":
            break
        name, rest = split_name(line.text, first_line=not place)
        # What the resume goes on to use as ordinary words is a headline, and "Acme, Buyer, 2020-22" is a job.
        a_job = has_range(rest) and is_title(rest) and CONTACT not in scrub(rest)
        if name and not a_job and not words.issuperset(name.lower().split()):
            resume.name = name
            top[place] = replace(line, text=rest.lstrip(SEPARATORS + ".。"), level=0, bold=False)
            break
        # Only contact details may stand above the name.
        if name or has_range(line.text) or not (label or CONTACT in scrub(line.text)):
            break
    if labelled := next(filter(None, (_NAME_LABEL.search(line.text) for line in lines[:15])), None):
        resume.name = split_name(labelled[1])[0] or without_placeholders(labelled[1].partition(" ")[0])
    resume.name = resume.name or next(iter(introduced_names("\n".join(line.text for line in lines[:15]))), "")
    return [line for line in top if line.text] + lines[6:]


def _sections(lines: list[Line]) -> list[_Section]:
    current = _Section("top")
    sections = [current]
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        label = find_label(line.text, RESUME)
        if label and not _opens_section(label, line, current):
            label = None
        elif label is None and below and _is_bare_heading(line, below, current):
            label = Label("skills" if _SKILL_WORD.search(line.text) else "unknown")
        if label is None:
            if 0 < line.level <= current.level and is_title(line.text) and not _is_entry_header(line, current):
                current = _Section("unknown", line.level)
                sections.append(current)
            else:
                current.lines.append(line)
                if current.kind in ("name", "position", "years"):
                    current = _Section("top")
                    sections.append(current)
            continue
        section = _Section(label.kind, line.level, [Line(label.rest)] if label.rest else [])
        sections.append(section)
        # A label with its value beside it is done at the end of its line, unless entries follow it.
        if not label.rest or label.kind in ("work", "projects"):
            current = section
        elif current.kind in ("work", "projects", "dropped") and label.kind in ("education", "skills", "summary"):
            current = _Section("top")
            sections.append(current)
    return sections


def _is_bare_heading(line: Line, below: Line, current: _Section) -> bool:
    """Plain text marks a heading only by its place: a few words after a gap, with something else right below."""
    if current.kind not in ("skills", "languages", "education", "certificates", "unknown") or not current.lines:
        return False
    words = line.text.strip("=* ")
    if line.bullet or line.level or not line.after_blank or below.after_blank or not _FEW_WORDS.fullmatch(words):
        return False
    if _SKILL_WORD.search(line.text) and not is_role(line.text):
        return current.kind != "certificates" or line.text.isupper()
    if current.kind == "unknown" or any(
        DEGREE.search(text) or SCHOOL.search(text) or has_range(text) for text in (line.text, below.text)
    ):
        return False
    # Above a list, the words are a caption within the section.
    prose = below.text.endswith((".", "。")) or len(re.split("[,;|\t]", below.text)[0].split()) > 5
    return not below.bullet and (prose or (line.text.isupper() and current.kind == "education"))


def _opens_section(label: Label, line: Line, current: _Section) -> bool:
    """Words such as "Tools" and "Training" are also captions and list items inside a section."""
    if current.kind in ("work", "projects"):
        if line.level > current.level > 0:
            return False
        if not label.rest:
            if label.kind == "projects" and find_label(line.text, ENTRY) == Label("detail"):
                return current.kind == "work" and line.after_blank and not line.text.endswith((":", "："))
            return not (find_label(line.text, ENTRY) and line.text.endswith((":", "：")) and label.kind != "projects")
        if find_label(line.text, ENTRY) or (line.bullet and label.kind != "dropped"):
            return False
        # "Tools: Jira" under a job describes that job.
        return label.kind != "skills" or re.match(r"(?i:(?:\w{1,12} )?skills)|\w{0,2}技能", line.text) is not None
    if current.kind == "education" and label.rest:
        return label.kind != "education" and not line.text.lower().startswith(("course", "relevant"))
    if current.kind == "skills" and line.bullet and not line.bold:
        listed = label.kind in ("skills", "certificates", "work", "contact", "summary") and not line.after_blank
        return not listed or bool(label.rest)
    return True


def _is_entry_header(line: Line, current: _Section) -> bool:
    return current.kind in ("work", "projects", "education") and bool(
        not current.lines or find_dates(line.text) or is_role(line.text) or SCHOOL.search(line.text)
    )


def _read_section(section: _Section, resume: Resume, has_work: bool) -> None:
    texts = [line.text for line in section.lines]
    match section.kind:
        case "top" | "contact":
            read_unheaded(_facts(section.lines, resume), resume, has_work=has_work, contact=section.kind == "contact")
        case "unknown" if any(map(has_range, texts)) and not any(map(DEGREE.search, texts)):
            resume.work += read_entries(section.lines)
        case "work" if len(texts) == 1 and width(texts[0]) < 16 and labelled_years(texts[0]) is not None:
            resume.years = labelled_years(texts[0])
        case "work":
            resume.work += read_entries(section.lines)
        case "volunteering":
            resume.volunteering += [
                entry for entry in read_entries(section.lines) if entry.bullets and (entry.org or entry.role)
            ]
        case "projects":
            resume.projects += read_entries(section.lines, projects=True)
        case "education":
            resume.education += _schools(section.lines)
        case "skills" | "languages":
            items = (line.text for line in section.lines if not (line.level or line.text.endswith((":", "："))))
            resume.skills += [item for text in items for item in skill_items(text) if not _is_mother_tongue(item)]
        case "certificates":
            for part in (part for text in texts for part in re.split("[;；]", text)):
                if SKILL_LEAD.match(part):
                    resume.skills += skill_items(part)
                else:
                    resume.certificates += part.split("、")
        case "summary":
            resume.summary += [sentence for text in texts for sentence in sentences(_closed(text))]
        case "name" if texts:
            resume.name = resume.name or split_name(texts[0])[0]
        case "position" if texts and not is_title(texts[0]) and told_header(texts[0]):
            resume.work += read_entries(section.lines)
        case "position" if texts:
            wanted = _FACT.split(texts[0])[0]
            label = find_label(wanted, ENTRY)
            if not resume.position and (label.kind == "role" if label else not re.search("[:：]", wanted)):
                resume.position = label.rest if label else wanted
        case "years" if texts:
            resume.years = labelled_years(texts[0])


def _facts(lines: list[Line], resume: Resume) -> list[Line]:
    """Read the labelled facts that share a line ("性别：女  学历：本科") and return what is left."""
    left = []
    for line in lines:
        kept = []
        for cell in _FACT.split(line.text):
            label = find_label(cell.strip(), RESUME)
            if label and label.rest and label.kind != "contact":
                _read_section(_Section(label.kind, lines=[Line(label.rest)]), resume, has_work=True)
            else:
                kept.append(cell.strip())
        left.append(replace(line, text="\t".join(kept)))
    return left


def _schools(lines: list[Line]) -> list[str]:
    """One item for each degree, whichever way its school, subject and dates are spread over lines."""
    groups: list[list[str]] = []
    seen: set[str] = set()
    for line in lines:
        found = {"degree": DEGREE.search(line.text), "school": SCHOOL.search(line.text), "date": find_dates(line.text)}
        gives = {kind for kind, match in found.items() if match}
        if not groups or gives & seen:
            groups.append([])
            seen = set()
        seen |= gives
        groups[-1] += filter(
            None, (without_placeholders(cell) or _date_alone(cell) for cell in re.split(r"\t|\|", line.text))
        )
    return [", ".join(group) for group in groups]


def _date_alone(text: str) -> str:
    dates = find_dates(text)
    return dates[0] if dates else ""


def _closed(text: str) -> str:
    """Summary lines run together in one field, so each needs its own end."""
    if not text[-1].isalnum():
        return text
    return text + ("。" if is_chinese(text) else ".")


def _is_mother_tongue(item: str) -> bool:
    """A first language gives away nationality."""
    return re.search(r"(?i:\bmother tongue|\(native\b|native speaker|: native$)|母语", item) is not None
