"""Rasa hides failures; the bot must not."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from actions import interview
from bot.errors import BotError, NotAcceptedError

ANSWER = "I introduced hourly rounds on our unit."


def break_table(database, table, broken=True):
    with closing(sqlite3.connect(database)) as db:
        trigger = f"CREATE TRIGGER fault BEFORE INSERT ON {table} BEGIN SELECT RAISE(FAIL, 'disk is full'); END"
        db.execute(trigger if broken else "DROP TRIGGER fault")


@pytest.mark.parametrize(
    ("then", "stored"),
    [("/repeat", ANSWER), (ANSWER, ANSWER), ("/skip", ANSWER), ("Falls dropped.", f"{ANSWER}\nFalls dropped.")],
)
def test_an_answer_waits_for_a_model_server_that_is_down(candidate, monkeypatch, dead_url, then, stored):
    question = candidate.starts()
    with monkeypatch.context() as outage:
        outage.setenv("INTERVIEWER_MODEL_URL", dead_url)
        assert candidate.says(ANSWER) == question
        assert "can't reach the model server" in candidate.heard
        assert "saved" in candidate.heard
    assert candidate.says(then)["number"] == 2
    assert candidate.answers == [stored]


def test_stopping_during_an_outage_keeps_the_answer(candidate, monkeypatch, dead_url):
    candidate.starts()
    monkeypatch.setenv("INTERVIEWER_MODEL_URL", dead_url)
    candidate.says(ANSWER)
    assert candidate.says("/stop")["transcript"][-1]["text"] == ANSWER
    assert candidate.answers == [ANSWER]


def test_a_wrong_token_is_named(candidate, monkeypatch):
    monkeypatch.setenv("INTERVIEWER_MODEL_TOKEN", "wrong")
    assert "HTTP 401" in candidate.starts()["text"]


def test_a_message_that_cannot_be_stored_is_not_acknowledged(candidate, database):
    candidate.starts()
    break_table(database, "inbox")
    with pytest.raises(NotAcceptedError) as failure:
        candidate.says(ANSWER)
    assert "disk is full" in failure.value.message("en")
    assert "没有保存" in failure.value.message("zh")
    break_table(database, "inbox", broken=False)
    assert candidate.says(ANSWER)["number"] == 2
    assert candidate.answers == [ANSWER]


def test_a_turn_that_cannot_commit_changes_nothing_and_runs_again(candidate, database):
    candidate.starts()
    before = candidate.state
    break_table(database, "exchanges")
    with pytest.raises(BotError, match="turn_failed"):
        candidate.says(ANSWER)
    assert candidate.state == before
    break_table(database, "exchanges", broken=False)
    assert asyncio.run(candidate.conversation.catch_up(candidate.chat))[-1]["number"] == 2
    assert candidate.answers == [ANSWER]


def test_an_action_that_raises_fails_the_turn_and_logs_no_answer(candidate, monkeypatch, caplog, capfd):
    candidate.starts()

    async def fault(request):
        raise ValueError(request["turns"])

    with monkeypatch.context() as patch:
        patch.setattr(interview, "next_turn", fault)
        with pytest.raises(BotError, match="turn_failed"):
            candidate.says(ANSWER)
    assert "ValueError" in caplog.text
    assert "hourly rounds" not in caplog.text + "".join(capfd.readouterr())
    asyncio.run(candidate.conversation.catch_up(candidate.chat))
    assert candidate.answers == [ANSWER]


def test_a_redelivered_message_gets_the_stored_reply(candidate):
    candidate.starts()
    assert candidate.says(ANSWER, "m1") == candidate.says(ANSWER, "m1")
    assert candidate.answers == [ANSWER]
