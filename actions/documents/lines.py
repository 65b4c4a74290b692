"""From plain text or Markdown to logical lines: markup off, wrapped lines rejoined.

Blocks are read line by line, because a Markdown parser takes the indented lines of a plain resume for code and runs
its short lines together. Only inline markup goes through markdown-it.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from markdown_it import MarkdownIt

from actions.documents.dates import has_range
from actions.documents.errors import DocumentError
from actions.documents.headings import ENTRY, JOB, RESUME, find_label
from actions.documents.limits import MAX_LINES
from actions.documents.prose import HAN, is_chinese, join_wrapped, width
from actions.documents.vocabulary import is_org, is_role, is_title, starts_with_deed

BULLETS = "•·●○◦▪▫■□◆◇►▶▸➢➤✓✔★☆※‣⁃∙¨§→\ue000-\uf8ff"

_MARKDOWN = MarkdownIt("commonmark", {"maxNesting": 5})
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff\ufffd\ud800-\udfff]")
# Full-width letters and digits, ligatures, and the look-alike radicals of text copied from a PDF.
_LOOK_ALIKES = re.compile("[０-９Ａ-Ｚａ-ｚ＠．＋／\ufb00-\ufb06\u2f00-\u2fdf\xa0\u2002-\u200a\u202f]+")
_MARKER = re.compile(
    rf"(?:[{BULLETS}]|[-–—](?!\d)|[*+o]\s|-\s|\*(?=[^*]{{1,999}}$)|\d\d?(?:[.)](?!\d)|[、）])|[(（]\d\d?[)）]"
    r"|[①-⑳]|[a-h]\) )\s?"
)
_SPACED_LABEL = re.compile(rf"(?<![{HAN}])([{HAN}])\s([{HAN}])(?=\s?[:：])")
_TAG = re.compile(r"<!--|</?(?:a|b|i|u|p|br|hr|em|div|img|span|strong|center|font|small|sub|sup|ul|li|h\d)\b", re.I)
_UNFINISHED = re.compile(
    r"(?:[,，、&]|[a-z]-|\b(?:and|or|of|the|an?|to|for|with|in|on|by|from|across|using|including))$"
)
_COLUMN = re.compile(
    r"(?i:area|category|level|school|institution|subject|major|start|end|from|to)|类别|程度|熟练度|学校|院校|专业|学位"
)
_ENDINGS = (".", "!", "?", "。", "！", "？", ";", "；", ":", "：")


@dataclass(frozen=True)
class Line:
    """In `text` a tab stands for any gap between columns. `level` is that of a Markdown heading, or 0."""

    text: str
    indent: int = 0
    bullet: bool = False
    bold: bool = False
    level: int = 0
    after_blank: bool = False


def normalise(text: str) -> str:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", _COLOUR.sub("", text)))
    return _LOOK_ALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def read_lines(text: str) -> list[Line]:
    lines = list(islice(_physical_lines(normalise(text).splitlines()), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise DocumentError("too_many_lines", limit=MAX_LINES)
    margin = max((line.indent + width(line.text) for line in lines if "\t" not in line.text), default=0)
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _continues(groups[-1][0], groups[-1][-1], line, margin):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [replace(group[0], text=join_wrapped(line.text for line in group)) for group in groups]


def _physical_lines(rows: list[str]) -> Iterator[Line]:
    after_blank = False
    columns: list[str] = []
    for row, below in zip(rows, [*rows[1:], ""], strict=False):
        # In plain text ">" is a bullet; a quotation that is wrapped goes on in lower case.
        text = re.sub(r"^> (?=[A-Z])", "• ", row.strip())
        text = re.sub(r"\s{2,}|\u3000", "\t", text.lstrip(">").removesuffix("\\").strip())
        text = _SPACED_LABEL.sub(r"\1\2", text)
        if not any(map(str.isalnum, text)) or re.match(
            r"```|(?i:page \d\d?(?: of \d\d?)?$)|第 ?\d\d? ?页.{0,9}$|\[[^\]]{1,40}\]: ?http", text
        ):
            after_blank = after_blank or not text
            continue
        if "|" in text and "|" in below and "--" in below and not below.strip("|:- \t"):
            columns = [_plain(cell) for cell in _cells(text)]
            if _names_columns(columns):
                continue
            columns = []
        if _is_column_row(text):
            continue
        if text.startswith("|") or (columns and "|" in text):
            yield from _table_row(_cells(text), columns)
            continue
        columns = []
        hashes = re.match(r"#{1,6}(?![#\d])\s?", text)
        underline = below.strip()[:1] if re.fullmatch(r"={3,200}|-{3,200}", below.strip()) else ""
        text = text[hashes.end() :].rstrip("# ") if hashes else text.removeprefix(":\t").removeprefix(": ")
        marker = _MARKER.match(text)
        text = text[marker.end() :] if marker else text
        level = hashes[0].count("#") if hashes else 0
        if underline and not marker and width(text) < 40:
            level = 1 if underline == "=" else 2
        if plain := _plain(text):
            bold = text.startswith(("**", "__")) and text.rstrip(":：").endswith(text[:2])
            indent = len(row) - len(row.lstrip())
            yield Line(plain, indent, bool(marker) and not level, bold, level, after_blank)
            after_blank = False


def _names_columns(cells: list[str]) -> bool:
    """Markdown demands a header row, so people put data there too."""
    named = [bool(find_label(cell, ENTRY) or find_label(cell, RESUME) or _COLUMN.fullmatch(cell)) for cell in cells]
    return sum(named) * 2 > len(named)


def _is_column_row(text: str) -> bool:
    """In plain text no rule stands below a table's header, so every cell has to name a column."""
    cells = [cell.strip() for cell in re.split(r"[|｜\t]", text) if cell.strip()]
    return len(cells) > 2 and all(
        _COLUMN.fullmatch(cell) or ((label := find_label(cell, ENTRY)) and not label.rest) for cell in cells
    )


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip("|").split("|")]


def _table_row(cells: list[str], columns: list[str]) -> Iterator[Line]:
    """The short cells make one line, as a header would; cells of prose become its bullets."""
    if len(cells) % 2 == 0 and not columns and (key := find_label(_plain(cells[0]), RESUME)) and not key.rest:
        pairs = zip(cells[::2], cells[1::2], strict=True)
        yield from (Line(f"{_plain(label)}: {_plain(value)}") for label, value in pairs)
        return
    short: list[str] = []
    prose: list[str] = []
    for place, cell in enumerate(cells):
        label = find_label(columns[place], ENTRY) if place < len(columns) else None
        parts = [
            _plain(_MARKER.sub("", part, 1) if _MARKER.match(part) else part) for part in re.split(r"<br ?/?> ?", cell)
        ]
        is_prose = label.kind == "detail" if label else place > 1 and not is_title(parts[0])
        (prose if is_prose else short).extend(filter(None, parts))
    if short:
        yield Line("\t".join(short), after_blank=True)
    yield from (Line(text, bullet=True) for text in prose)


def _plain(text: str) -> str:
    if not re.search(r"[*`<\\]|\]\(|&#?\w{2,8};|(?<!\w)_", text):
        return text.strip()
    pieces = []
    text = text.replace("` `", "`\t`")
    # CommonMark leaves the stars of "**技能：**Python" in place, so strong emphasis is taken off first.
    for token in (
        _MARKDOWN.parseInline(re.sub(r"(?<![\d*])\*\*(?!\*)|(?<!\*)\*\*(?![\d*])", "", text))[0].children or []
    ):
        if token.type in ("text", "code_inline"):
            pieces.append(token.content)
        elif token.type == "html_inline":
            pieces.append(" " * token.content.startswith("<br") if _TAG.match(token.content) else token.content)
    return re.sub(r"\s{2,}", "\t", normalise("".join(pieces)).strip())


def _is_heading(text: str) -> bool:
    return any((label := find_label(text, table)) and not label.rest for table in (RESUME, JOB))


def _continues(first: Line, last: Line, line: Line, margin: int) -> bool:
    if line.bullet or line.level or line.bold or last.level or last.bold:
        return False
    if any(find_label(line.text, table) for table in (RESUME, ENTRY, JOB)) and not re.match("[a-z ]+$", line.text):
        return False
    if (has_range(line.text) and is_title(line.text)) or (last is first and _is_heading(last.text)):
        return False
    if line.after_blank and re.fullmatch(r"[a-z]+(?: [A-Za-z'’]+){0,2}", line.text):
        return False
    hangs = first.bullet and line.indent > first.indent and not line.after_blank
    if last.text.endswith(_ENDINGS):
        return hangs and not is_title(line.text) and not last.text.endswith((":", "："))
    if has_range(last.text) and is_title(last.text):
        return False
    long = width(last.text) >= 45
    lower = re.match(r"[a-z]+(?![\w@:]|\.\w)", line.text) and not last.text.islower()
    if (first.bullet or long) and (lower or (_UNFINISHED.search(last.text[-12:]) and not line.after_blank)):
        return True
    if line.after_blank or "\t" in line.text or (is_title(line.text) and (is_role(line.text) or is_org(line.text))):
        return False
    if hangs:
        return long or not is_title(last.text) or line.text.endswith(_ENDINGS)
    # The line broke because its next word did not fit.
    next_word = 6 if is_chinese(line.text) else len(line.text.split()[0]) + 8
    full = long and margin <= 130 and last.indent + width(last.text) + next_word >= margin and not is_title(last.text)
    return full and (first.bullet or (line.text.endswith(_ENDINGS) and not starts_with_deed(line.text)))
