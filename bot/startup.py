"""Bring up what a conversation needs, telling the user what takes time."""

import logging
import os
import subprocess
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from bot import settings
from bot.assistant import ENVIRONMENT, trained
from bot.errors import BotError
from bot.model_process import ModelProcess
from bot.store import Store, StoreError
from interviewer_model import download

if TYPE_CHECKING:
    from bot.assistant.embedded import Assistant

# Shows the message of this name while the user waits.
Notify = Callable[[str], None]


def keep_screen_clean() -> None:
    """Frameworks' warnings are not for users, and their errors go to the log file."""
    os.environ.update(ENVIRONMENT)
    logging.basicConfig(filename=settings.log_path(), level=logging.ERROR, format="%(asctime)s %(name)s %(message)s")
    logging.captureWarnings(True)  # Rasa's dependencies switch warnings back on as they load
    logging.getLogger("py.warnings").setLevel(logging.ERROR)
    warnings.simplefilter("ignore")


@contextmanager
def open_store() -> Iterator[Store]:
    """Any failure of the store inside the block is turned into a message."""
    try:
        with closing(Store(settings.database_url())) as store:
            yield store
    except StoreError as error:
        raise BotError("database_unusable", reason=error) from error


@contextmanager
def model_server(notify: Notify) -> Iterator[Callable[[], None]]:
    """Yields what to call before each turn, so that a child that has died is started again."""
    if os.environ.get("INTERVIEWER_MODEL_URL"):
        yield lambda: None
        return
    if not download.is_downloaded():
        notify("downloading")
        try:
            download.encoder_folder()
        except download.ERRORS as error:
            raise BotError("download_failed") from error
    child = ModelProcess()
    try:
        child.keep_running()
        yield child.keep_running
    finally:
        child.stop()


def load_assistant(notify: Notify) -> "Assistant":
    if trained.model_path().exists():
        notify("starting")
    else:
        notify("first_start")
        try:
            trained.train()
        except subprocess.CalledProcessError as error:
            raise BotError("setup_failed", log=settings.log_path()) from error
    # Imported last: it takes seconds, during which the model server loads on another core.
    from bot.assistant.embedded import Assistant

    return Assistant(trained.model_path())
