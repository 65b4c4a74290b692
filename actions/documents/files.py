"""From a path to text."""

import stat
from contextlib import suppress
from pathlib import Path

import charset_normalizer

from actions.documents.errors import DocumentError, Reason
from actions.documents.limits import MAX_FILE_BYTES, MAX_FILE_MB

_SIGNATURES: dict[Reason, tuple[bytes, ...]] = {
    "pdf": (b"%PDF-",),
    "office": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"),
    "image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"II*\x00", b"MM\x00*"),
}
# What English and Chinese text is saved in. Offered every code page, the detector goes wrong on short files.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]


def load_text(path: Path) -> str:
    data = _load_bytes(path)
    for reason, signatures in _SIGNATURES.items():
        if data.startswith(signatures):
            raise DocumentError(reason)
    if len(data) > MAX_FILE_BYTES:
        raise DocumentError("file_too_large", limit=MAX_FILE_MB)
    # The default threshold takes a resume's punctuation and rare characters for noise.
    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5).best()
    if decoded is None:
        raise DocumentError("binary")
    # Other encodings are hardly ever valid UTF-8, yet the detector may prefer Windows-1252 for a few symbols.
    if decoded.encoding == "cp1252":
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    return str(decoded)


def _load_bytes(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(mode):
            raise DocumentError("folder" if stat.S_ISDIR(mode) else "unreadable")
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise DocumentError("missing") from error
    except OSError as error:
        raise DocumentError("unreadable") from error
