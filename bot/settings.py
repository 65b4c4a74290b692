"""Settings come from the environment, or from a .env file in the current folder (docs/use.md lists them)."""

import errno
import locale
import os
from pathlib import Path

import platformdirs

from bot.errors import BotError


def home() -> Path:
    return _private(Path(os.environ.get("INTERVIEWER_HOME") or platformdirs.user_data_dir("interviewer")).expanduser())


def cache() -> Path:
    """For what can be made again, and holds nothing of any user's."""
    return _private(platformdirs.user_cache_path("interviewer"))


def log_path() -> Path:
    return home() / "interviewer.log"


def database_url() -> str:
    return os.environ.get("INTERVIEWER_DATABASE_URL") or f"sqlite:///{home() / 'interviewer.db'}"


def system_lang() -> str:
    """For messages that come before any resume has told the language."""
    name = locale.getdefaultlocale(("LC_ALL", "LC_MESSAGES", "LANG"))[0] or ""
    return "zh" if name.startswith("zh") else "en"


def _private(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BotError("folder_unusable", folder=folder, reason=error.strerror) from error
    if not os.access(folder, os.W_OK):
        raise BotError("folder_unusable", folder=folder, reason=os.strerror(errno.EACCES))
    return folder.resolve()
