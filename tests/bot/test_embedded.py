import asyncio
import json
from pathlib import Path

import pytest
import yaml
from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage

from actions import interview
from actions.messages import _catalogue
from bot.assistant import embedded, trained

FORM = [
    "start",
    "bookkeeper",
    "help",
    "4 years",
    "say that again",
    "payroll, Xero",
    "I automated the monthly VAT return.",
]
INTERVIEW = ["I like tidy books.", "I don't know", "repeat", "what do you mean?", "skip", "speak Chinese", "stop"]


def test_a_snapshot_behaves_as_the_full_history_does(candidate, monkeypatch):
    """Stock Rasa, with its own tracker store and NLU call, against our one-turn trackers."""
    monkeypatch.setattr(interview.secrets, "randbits", lambda _: 7)
    stock = Agent.load(trained.model_path(), action_endpoint=embedded._LocalActions({}))
    for text in FORM + INTERVIEW + FORM[:1]:
        expected = asyncio.run(stock.handle_message(UserMessage(text, sender_id="full")))
        candidate.says(text)
        assert [reply["text"] for reply in candidate.replies] == [message["text"] for message in expected], text


def test_a_snapshot_does_not_grow_with_the_interview(candidate):
    candidate.starts(length=20)
    sizes = []
    for _ in range(15):
        candidate.says("I retrained the night staff on the new pumps, and alarms fell by a third. " * 3)
        sizes.append(len(json.dumps(candidate.state.snapshot.slots)))
    assert max(sizes) - min(sizes) < 500


def test_an_action_result_of_the_wrong_shape_still_fails(candidate, monkeypatch):
    candidate.starts()
    monkeypatch.setattr(interview, "_record", lambda _: [{"event": "slot"}])
    with pytest.raises(Exception, match="turn_failed"):
        candidate.says("An answer.")


def test_the_nlu_tells_requests_from_answers(assistant):
    blocks = yaml.safe_load((Path(__file__).parents[1] / "data" / "nlu_dev.yml").read_bytes())["nlu"]
    right = {True: [], False: []}
    for block in blocks:
        for line in block["examples"].splitlines():
            right[block["intent"] == "answer"].append(asyncio.run(assistant.intent(line[2:])) == block["intent"])
    assert sum(right[True]) / len(right[True]) >= 0.98
    assert sum(right[False]) / len(right[False]) >= 0.8


def test_both_languages_have_every_message():
    assert _catalogue("en").keys() == _catalogue("zh").keys()
