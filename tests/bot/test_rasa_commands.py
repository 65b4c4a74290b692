"""Rasa's own commands, as docs/architecture.md gives them. `rasa train` makes the model that every other test uses."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pytest

from bot.assistant import trained

ROOT = Path(__file__).parents[2]
RASA = str(Path(sys.executable).with_name("rasa"))
FILES = ["--domain", "bot/assistant/domain.yml", "--data", "bot/assistant/data"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_data_validate():
    done = subprocess.run([RASA, "data", "validate", *FILES], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "No story structure conflicts found" in done.stderr


@pytest.mark.usefixtures("assistant")
def test_test_core(tmp_path):
    options = [
        "--stories",
        "tests/bot/test_stories.yml",
        "--model",
        trained.model_path(),
        "--out",
        tmp_path,
        "--no-plot",
    ]
    done = subprocess.run(
        [RASA, "test", "core", *options, "--fail-on-prediction-errors"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "2 / 2" in done.stderr


@pytest.mark.usefixtures("assistant", "model_server")
def test_shell_with_an_action_server(tmp_path):
    port = free_port()
    endpoints = tmp_path / "endpoints.yml"
    endpoints.write_text((ROOT / "bot/assistant/endpoints.yml").read_text().replace("5055", str(port)))
    actions = subprocess.Popen(
        [RASA, "run", "actions", "--port", str(port)], cwd=ROOT, env=os.environ | {"SANIC_HOST": "127.0.0.1"}
    )
    options = [
        "--model",
        trained.model_path(),
        "--endpoints",
        endpoints,
        "--port",
        free_port(),
        "--interface",
        "127.0.0.1",
    ]
    shell = pexpect.spawn(
        RASA, ["shell", *map(str, options)], cwd=tmp_path, encoding="utf-8", timeout=45, dimensions=(50, 500)
    )
    try:
        script = {
            "hello": "What position",
            "baker": "How many years",
            "3": "main skills",
            "sourdough": "one piece of work",
        }
        script |= {
            "I set up a night bake.": r"[?.]",
            "I don't know": r"[?.]",
            "how many questions are left": "question 2 of 10",
        }
        shell.expect("Your input")
        for text, expected in script.items():
            time.sleep(0.7)  # the shell throws away what is typed before its prompt is up
            shell.send(f"{text}\r")
            shell.expect(rf"\x1b\[94m[^\n]*{expected}")
    finally:
        shell.close(force=True)
        actions.terminate()
        actions.wait()
