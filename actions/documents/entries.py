"""Groups the lines of a work or project section into entries, each a header with its bullets."""

import re
from dataclasses import replace

from actions.documents.dates import find_dates, has_range
from actions.documents.drafts import Entry
from actions.documents.headers import Header, only_tells, parse_header, split_header, told_header
from actions.documents.headings import ENTRY, Label, find_label
from actions.documents.lines import Line
from actions.documents.personal import is_family_leave
from actions.documents.prose import SEPARATORS, has_words, sentences, width, without_placeholders
from actions.documents.vocabulary import is_org, is_role, is_title

_PLACE = re.compile(
    r"(?:[A-Z][a-z]{1,15},? ){1,4}Area|[A-Z][a-z]{1,15}(?: [A-Z][a-z]{1,15})?(?:,(?: [A-Z][A-Za-z]{1,15}){1,2}){1,2}"
    r"|Remote"
)
_NAME_END = re.compile(r": |：| [-–—] ")
_DOER = re.compile(
    r" (?!Cent|Water|Power|Paper|Motor|Comput|Career|River|Tower|Corner|Manor|Harbor)[A-Za-z]{4,16}[eo]r$|[者人]$"
)


def read_entries(lines: list[Line], *, projects: bool = False) -> list[Entry]:
    reader = _Reader(projects)
    for place, line in enumerate(lines):
        reader.read(line, lines[place + 1 : place + 3])
    reader.close()
    return reader.entries


def _is_place(text: str) -> bool:
    return _PLACE.fullmatch(text) is not None and not (is_role(text) or is_org(text))


def _leading_range(line: Line) -> str:
    """A paragraph that opens with dates is another job, even if it names neither employer nor role."""
    dates = find_dates(line.text)
    return (
        dates[0]
        if dates and not dates.start() and has_range(line.text) and line.after_blank and not line.bullet
        else ""
    )


def _is_name(text: str) -> bool:
    """An employer has capitals where a terse bullet has none."""
    return is_org(text) or len(re.findall(r"\b[a-z]{4,20}\b", text)) < 2


def _org_and_role(header: Header) -> tuple[str, str]:
    """Fill the places that no known word has filled with the parts that are left."""
    org, role = header.org, header.role
    others = list(header.others)
    if not role and (doer := next((name for name in (*others, org) if _DOER.search(name)), "")):
        role, org, others = doer, "" if org == doer else org, [name for name in others if name != doer]
    org = org or (others.pop(0) if others else "")
    role = role or (others[0] if others and (header.org or header.dates) else "")
    # "[COMPANY] Solutions" names nobody once its placeholder is gone.
    named = without_placeholders(org)
    if named != org and named.isascii() and " " not in named:
        org = org.replace(named, "")
    return org, role


class _Reader:
    """A header may span lines in any order, so its parts are gathered until one repeats or the bullets begin."""

    def __init__(self, projects: bool) -> None:
        self.entries: list[Entry] = []
        self._projects = projects
        self._header = Header()
        self._first = Header()
        self._bullets: list[str] = []
        self._level = 0
        self._employer = ""
        self._one_liners = False

    def read(self, line: Line, ahead: list[Line]) -> None:
        label = find_label(line.text, ENTRY)
        if label and (label.rest or label.kind == "detail"):
            self._read_labelled(label, line)
            return
        if is_family_leave(line.text):
            return
        if self._header.dates and not (self._bullets or self._has_room() or line.bullet) and _is_place(line.text):
            return
        head, tail = split_header(line.text)
        if self._is_header(head, line, ahead):
            self._add(parse_header(head), line)
            self._one_liners = False
            self._bullets += sentences(tail)
        elif not line.bullet and not self._bullets_expected(line) and (told := told_header(line.text)):
            self.close()
            self._header = told
            self._bullets += [sentence for sentence in sentences(line.text) if not only_tells(told, sentence)]
        elif not self._projects and self._bullets and (dates := _leading_range(line)):
            self.close()
            self._header = Header(dates=dates)
            self._bullets += sentences(line.text.removeprefix(dates).lstrip(SEPARATORS))
        elif self._projects and self._is_named_project(line):
            name, text = _NAME_END.split(line.text, maxsplit=1)
            self._add(Header(org=name), line)
            self._one_liners = True
            self._bullets += sentences(text)
        elif self._projects and not line.bullet and self._header == Header() and len(sentences(line.text)) > 1:
            # A paragraph under no name is one project, which its first sentence introduces.
            self.close()
            name, *self._bullets = sentences(line.text)
            self._header = Header(org=name)
        elif not (line.text.endswith((":", "：")) and width(line.text) < 40):
            self._bullets += [line.text] if line.bullet else sentences(line.text)

    def close(self) -> None:
        if self._projects:
            self._close_project()
        else:
            self._close_job()
        self._header, self._first, self._bullets, self._level = Header(), Header(), [], 0

    def _close_project(self) -> None:
        header = self._header
        names = [name for name in (*header.others[:1], header.org, header.role) if without_placeholders(name)]
        if not names:
            self.entries += [Entry(bullet) for bullet in self._bullets]
            return
        role = header.role if len(names) > 1 else ""
        self.entries.append(Entry(names[0], role, header.dates, [", ".join(header.others[1:]), *self._bullets]))

    def _close_job(self) -> None:
        header = self._header
        org, role = _org_and_role(header)
        last = self.entries[-1] if self.entries else None
        # A name with neither role nor dates, below a dated job, is a caption or a description within that job.
        if (
            last
            and last.dates
            and self._bullets
            and not (role or header.dates or self._level)
            and not (header.org and last.bullets)
        ):
            last.bullets += self._bullets
            return
        # An employer on a line of its own stands for the roles listed below it.
        if org:
            self._employer = org if not self._first.role and (self._first.org or self._first.others) else ""
        elif role and self._employer:
            org = self._employer
            if last and not last.role and not last.bullets:
                self.entries.pop()
        if org or role or self._bullets:
            self.entries.append(Entry(org, role, header.dates, self._bullets))

    def _read_labelled(self, label: Label, line: Line) -> None:
        if label.kind == "detail" or (label.kind != "aside" and not is_title(label.rest)):
            self._bullets += sentences(label.rest)
        elif label.kind == "org" and not self._projects and line.text.lower().startswith(("project", "项目")):
            self._bullets.append(line.text)
        elif label.kind != "aside":
            header = parse_header(label.rest)
            if label.kind != "dates" and not header.dates and "\t" not in label.rest:
                header = Header(org=label.rest) if label.kind == "org" else Header(role=label.rest)
            self._add(header, line)

    def _bullets_expected(self, line: Line) -> bool:
        return bool(self._header.role or self._header.org) and not has_range(line.text)

    def _is_named_project(self, line: Line) -> bool:
        name, *text = _NAME_END.split(line.text, maxsplit=1)
        return bool(text) and width(name) < 50 and is_title(name) and (self._header == Header() or self._one_liners)

    def _is_header(self, text: str, line: Line, ahead: list[Line]) -> bool:
        if line.level:
            return True
        dates = find_dates(text)
        if not is_title(text.replace(dates[0], "\t") if dates else text):
            return False
        header = parse_header(text)
        if line.bullet:
            leads = bool(ahead) and ahead[0].bullet and ahead[0].indent > line.indent
            named = header.role or header.org or self._projects
            return bool(has_range(text) or (named and (line.bold or leads)) or (dates and header.role))
        if dates or line.bold or not has_words(text):
            return True
        if text.endswith((":", "：")):
            return False
        if not self._bullets and (
            self._header == Header() or (self._has_room() and _is_name(text)) or (header.role and not self._header.role)
        ):
            return True
        return self._starts_entry(header, line, ahead)

    def _starts_entry(self, header: Header, line: Line, ahead: list[Line]) -> bool:
        """A short line with no dates may be a terse bullet, so what follows it decides."""
        named = header.role or header.org
        if not ahead:
            return bool(named and line.after_blank)
        if ahead[0].bullet or (line.after_blank and not line.text.endswith(".")):
            return True
        if ahead[0].after_blank and not (line.after_blank or named):
            return False
        if self._projects and ahead[0].indent > line.indent:
            return True
        dates_lead = self._first.dates and not self._first.role
        if dates_lead and not header.role:
            return False
        if find_dates(ahead[0].text) and is_title(ahead[0].text):
            below = parse_header(ahead[0].text)
            return not (below.role and (below.org or below.others))
        dated = len(ahead) > 1 and has_range(ahead[1].text) and is_title(ahead[0].text)
        if dated and not dates_lead:
            return bool(header.role) != bool(parse_header(ahead[0].text).role) and not parse_header(ahead[1].text).role
        return bool(named and not self._header.dates)

    def _has_room(self) -> bool:
        header = self._header
        return bool(header.org) + bool(header.role) + len(header.others) < (1 if self._projects else 2)

    def _add(self, new: Header, line: Line) -> None:
        if new == Header():
            return
        old = self._header
        subheading = line.level > self._level > 0 and not (new.role or new.dates or self._projects)
        if subheading or (self._bullets and self._is_caption(new, line)):
            return
        # Under an employer with its own dates, the dates below a role are that role's.
        if (
            new == Header(dates=new.dates)
            and old.role
            and self._first.dates
            and self._first.org
            and not (self._first.role or self._bullets)
        ):
            old.dates, self._first.dates = new.dates, ""
            return
        complete = old.dates and not self._has_room()
        repeats = (
            (new.dates and old.dates)
            or (new.role and old.role and (complete or new.dates))
            or (new.org and old.org and (complete or new.role))
            or (complete and line.after_blank and not self._projects)
            or 0 < line.level <= self._level
        )
        if self._bullets or repeats:
            self.close()
            old = self._header
        if old == Header():
            self._first = replace(new)
        self._level = self._level or line.level
        old.org, old.role, old.dates = old.org or new.org, old.role or new.role, old.dates or new.dates
        old.others += new.others

    def _is_caption(self, new: Header, line: Line) -> bool:
        return not self._projects and line.text.endswith((":", "：")) and not (new.role or new.dates or new.org)
