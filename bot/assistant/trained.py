"""Train the Rasa model on first use, and keep it by fingerprint. It is never shipped: it holds pickled code."""

import hashlib
import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from bot import settings
from bot.assistant import CONFIG, DATA, DOMAIN, ENVIRONMENT, FOLDER
from training import corpus


def model_path() -> Path:
    digest = hashlib.sha256(f"{version('rasa')} {version('scikit-learn')}".encode())
    for path in (CONFIG, DOMAIN, *sorted([*FOLDER.glob("*.py"), *DATA.glob("*.yml"), *corpus.FOLDER.glob("*/*.txt")])):
        digest.update(path.read_bytes())
    return settings.cache() / f"assistant-{digest.hexdigest()[:16]}.tar.gz"


def train() -> None:
    """In a child, so that training's memory and output stay out of this process. Raises CalledProcessError."""
    path = model_path()
    with FileLock(path.parent / "assistant.lock"), tempfile.TemporaryDirectory(dir=path.parent) as folder:
        if path.exists():
            return
        command = [sys.executable, "-m", "rasa", "train", "--config", str(CONFIG), "--domain", str(DOMAIN)]
        command += ["--data", str(DATA), "--out", folder, "--fixed-model-name", "model", "--skip-validation"]
        with settings.log_path().open("ab") as log:
            environment = os.environ | ENVIRONMENT | {"TMPDIR": folder}
            subprocess.run(
                command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=True
            )
        Path(folder, "model.tar.gz").replace(path)
