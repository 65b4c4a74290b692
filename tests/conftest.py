"""Real parts, started once: the model in process, the model server as a child, and the trained Rasa assistant."""

import os
from pathlib import Path

import pytest

from bot import startup
from bot.assistant import ENVIRONMENT
from bot.model_process import ModelProcess

PEOPLE = Path(__file__).parents[1] / "benchmarks" / "people"


@pytest.fixture(scope="session", autouse=True)
def _own_settings(tmp_path_factory):
    """No test reads or writes the data of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("INTERVIEWER_") and name != "INTERVIEWER_ENCODER"]:
            patch.delenv(name)
        home = tmp_path_factory.mktemp("home")
        for name, value in (ENVIRONMENT | {"INTERVIEWER_HOME": str(home), "LC_ALL": "C.UTF-8"}).items():
            patch.setenv(name, value)
        yield


@pytest.fixture(scope="session")
def people():
    return PEOPLE


@pytest.fixture(scope="session")
def interviewer():
    import torch

    from interviewer_model import weights
    from interviewer_model.interviewer import Interviewer

    return Interviewer(torch.device("cpu"), weights.SHIPPED)


@pytest.fixture(scope="session")
def model_server(_own_settings):
    """Sets INTERVIEWER_MODEL_URL and INTERVIEWER_MODEL_TOKEN for this process and its children."""
    from interviewer_model.download import encoder_folder

    encoder_folder()
    child = ModelProcess()
    child.keep_running()
    yield
    child.stop()


@pytest.fixture(scope="session")
def assistant(_own_settings):
    return startup.load_assistant(print)
