"""Picks the parser that a document's content calls for."""

import re
from pathlib import Path
from typing import Literal

from actions.documents import json_resume
from actions.documents.document import Document, job_document, resume_document
from actions.documents.errors import DocumentError
from actions.documents.files import load_text
from actions.documents.job import parse_job
from actions.documents.limits import MAX_FILE_BYTES, MAX_TEXT_CHARS
from actions.documents.resume import parse_resume

Kind = Literal["resume", "job"]

_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufffd]")


def read_file(path: Path, kind: Kind) -> Document:
    """Read a file of plain text, Markdown or JSON Resume, whatever its name. Raises `DocumentError`."""
    return read_text(load_text(path), kind)


def read_text(text: str, kind: Kind) -> Document:
    """Read plain text, Markdown or JSON Resume. Raises `DocumentError`."""
    if len(text) > MAX_FILE_BYTES:
        raise DocumentError("text_too_long", limit=MAX_TEXT_CHARS)
    text = text.replace("\ufeff", "")
    if not text.strip():
        raise DocumentError("empty")
    if text.lstrip().startswith("%PDF-"):
        raise DocumentError("pdf")
    if len(_NOT_TEXT.findall(text)) > 2 + len(text) // 50:
        raise DocumentError("binary")
    if json_resume.is_json(text):
        return _read_json(text, kind)
    if len(text) > MAX_TEXT_CHARS:
        raise DocumentError("text_too_long", limit=MAX_TEXT_CHARS)
    document = resume_document(parse_resume(text)) if kind == "resume" else job_document(parse_job(text))
    if not document.fields:
        raise DocumentError("no_resume" if kind == "resume" else "no_job")
    return document


def _read_json(text: str, kind: Kind) -> Document:
    data = json_resume.load(text)
    document = resume_document(json_resume.resume(data)) if kind == "resume" else job_document(json_resume.job(data))
    if not document.fields:
        raise DocumentError("json_no_resume" if kind == "resume" else "json_no_job")
    return document
