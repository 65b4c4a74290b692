import asyncio
import socket
import uuid

import pytest

from actions.documents import read_file
from bot.conversation import Conversation
from bot.store import Store


class Candidate:
    """One chat with the real assistant, store and model server."""

    def __init__(self, conversation, store, people):
        self.conversation, self.store, self.people = conversation, store, people
        self.chat = uuid.uuid4().hex
        self.replies = []

    def says(self, text, message_id=None, **metadata):
        self.replies = asyncio.run(self.conversation.receive(self.chat, message_id or uuid.uuid4().hex, text, metadata))
        return self.replies[-1]

    def starts(self, person="en-02", **slots):
        resume = read_file(self.people / f"{person}-cv.txt", "resume")
        job = read_file(self.people / f"{person}-job.txt", "job")
        given = {"resume": resume.fields, "job": job.fields, "name_digests": resume.name_digests, "lang": resume.lang}
        return self.says("/start", **given | {"seed": 1} | slots)

    @property
    def heard(self):
        return " ".join(reply["text"] for reply in self.replies)

    @property
    def state(self):
        return self.store.load(self.chat)

    @property
    def answers(self):
        return [exchange["answer"] for exchange in self.state.exchanges]


@pytest.fixture
def database(tmp_path):
    return tmp_path / "chats.db"


@pytest.fixture
def store(database):
    store = Store(f"sqlite:///{database}")
    yield store
    store.close()


@pytest.fixture
def new_candidate(store, assistant, model_server, people):
    return lambda: Candidate(Conversation(store, assistant), store, people)


@pytest.fixture
def candidate(new_candidate):
    return new_candidate()


@pytest.fixture
def dead_url():
    """A port of ours on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"
