"""Reads a resume or a job description into the fields that the interviewer asks about."""

from actions.documents.document import Document
from actions.documents.errors import DocumentError
from actions.documents.pasted import looks_like_resume
from actions.documents.reader import read_file, read_text

__all__ = ["Document", "DocumentError", "looks_like_resume", "read_file", "read_text"]
