"""The model server as a child on loopback, for when INTERVIEWER_MODEL_URL names none."""

import os
import secrets
import subprocess
import sys

from bot import settings


class ModelProcess:
    def __init__(self) -> None:
        self._child: subprocess.Popen[str] | None = None

    def keep_running(self) -> None:
        """Start the server, or start it again if it has died. It listens at once, and answers when it has loaded."""
        if self._child and self._child.poll() is None:
            return
        self.stop()
        # The actions read both settings. The token keeps other users of this machine out.
        os.environ["INTERVIEWER_MODEL_TOKEN"] = secrets.token_urlsafe()
        with settings.log_path().open("ab") as log:
            self._child = subprocess.Popen(
                [sys.executable, "-m", "interviewer_model", "--port", "0", "--child"],
                # Python would import from the current folder first, and that may hold anything.
                cwd=settings.cache(),
                env=os.environ | _absolute("INTERVIEWER_WEIGHTS", "INTERVIEWER_ENCODER"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,  # Ctrl-C is for us alone
            )
        assert self._child.stdout
        os.environ["INTERVIEWER_MODEL_URL"] = self._child.stdout.readline().strip()

    def stop(self) -> None:
        if self._child:
            self._child.kill()
            self._child.communicate()
            self._child = None


def _absolute(*names: str) -> dict[str, str]:
    return {name: os.path.abspath(os.environ[name]) for name in names if os.environ.get(name)}  # noqa: PTH100
