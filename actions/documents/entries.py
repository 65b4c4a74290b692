"""Groups the lines of a work or project section into entries, each a header with its bullets."""

from actions.documents.dates import find_dates, has_range
from actions.documents.drafts import Entry
from actions.documents.headers import Header, parse_header, split_header, told_header
from actions.documents.headings import ENTRY, Label, find_label
from actions.documents.lines import Line
from actions.documents.prose import has_words, sentences, width, without_placeholders
from actions.documents.vocabulary import is_title


def read_entries(lines: list[Line], *, projects: bool = False) -> list[Entry]:
    reader = _Reader(projects)
    for place, line in enumerate(lines):
        reader.read(line, lines[place + 1 : place + 3])
    reader.close()
    return reader.entries


class _Reader:
    """A header may span lines in any order, so its parts are gathered until one repeats or the bullets begin."""

    def __init__(self, projects: bool) -> None:
        self.entries: list[Entry] = []
        self._projects = projects
        self._header = Header()
        self._bullets: list[str] = []
        self._level = 0
        self._employer = ""
        self._one_liners = False

    def read(self, line: Line, ahead: list[Line]) -> None:
        label = find_label(line.text, ENTRY)
        if label and (label.rest or label.kind == "detail"):
            self._read_labelled(label, line)
            return
        head, tail = split_header(line.text)
        if self._is_header(head, line, ahead):
            self._add(parse_header(head), line)
            self._one_liners = False
            self._bullets += sentences(tail)
        elif not line.bullet and not self._bullets_expected(line) and (told := told_header(line.text)):
            self.close()
            self._header = told
            self._bullets += sentences(line.text)
        elif self._projects and self._is_named_project(line):
            name, _, text = line.text.replace("：", ":", 1).partition(":")
            self._add(Header(org=name), line)
            self._one_liners = True
            self._bullets += sentences(text)
        elif not (line.text.endswith((":", "：")) and width(line.text) < 40):
            self._bullets += [line.text] if line.bullet else sentences(line.text)

    def close(self) -> None:
        header, others = self._header, self._header.others
        if self._projects and others:
            org, role = others[0], header.role
        else:
            org = header.org or (others.pop(0) if others else "")
            role = header.role or (others[0] if others and (self._projects or header.org or header.dates) else "")
        if self._projects and not without_placeholders(org):
            org, role = role, ""
        if org or role or self._bullets:
            self._append(Entry(org, role, header.dates, self._bullets))
        self._header, self._bullets, self._level = Header(), [], 0

    def _append(self, entry: Entry) -> None:
        """An employer on a line of its own stands for the roles listed below it."""
        last = self.entries[-1] if self.entries else None
        if entry.org or self._projects:
            self._employer = "" if entry.role else entry.org
        elif entry.role and self._employer:
            entry.org = self._employer
            if last and not last.role and not last.bullets:
                self.entries.pop()
        self.entries.append(entry)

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
        name, colon, _ = line.text.replace("：", ":", 1).partition(":")
        return bool(colon) and width(name) < 50 and is_title(name) and (self._header == Header() or self._one_liners)

    def _is_header(self, text: str, line: Line, ahead: list[Line]) -> bool:
        if line.level:
            return True
        dates = find_dates(text)
        rest = text.replace(dates[0], "\t") if dates else text
        if not is_title(rest):
            return False
        header = parse_header(text)
        if line.bullet:
            leads = bool(ahead) and ahead[0].bullet and ahead[0].indent > line.indent
            named = header.role or header.org or self._projects
            return bool(has_range(text) or (named and (line.bold or leads)) or (dates and header.role))
        if text.endswith((":", "：")) and not (dates or line.bold):
            return False
        if dates or header.role or header.org or line.bold or not has_words(text):
            return True
        # A name that no word gives away is known by its place: beside the rest of a header, or above bullets.
        if not self._bullets:
            return self._header == Header() or self._has_room() or line.after_blank
        below = [other for other in ahead[:1] if other.bullet or is_title(other.text)]
        return any(other.bullet or find_dates(other.text) or parse_header(other.text).role for other in below) or (
            line.after_blank and bool(ahead) and not text.endswith(".")
        )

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
        self._level = self._level or line.level
        old.org, old.role, old.dates = old.org or new.org, old.role or new.role, old.dates or new.dates
        old.others += new.others

    def _is_caption(self, new: Header, line: Line) -> bool:
        return not self._projects and line.text.endswith((":", "：")) and not (new.role or new.dates or new.org)
