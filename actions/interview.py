"""Actions that move the interview on: start it, take an answer, ask, end it."""

import secrets
import uuid
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.exchange import Exchange, report
from actions.model_client import ModelError, next_turn
from actions.state import Chat, Events
from interviewer_model.labels import HAN
from interviewer_model.privacy import scrub
from interviewer_model.protocol import MAX_TURN_CHARS

# What a channel may set, in the metadata of the message that starts an interview.
START_SLOTS = ("resume", "job", "name_digests", "lang", "lang_chosen", "length", "seed")


class StartInterview(Action):
    def name(self) -> str:
        return "action_start"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        chat = Chat(tracker, dispatcher)
        if chat.is_interviewing:
            if chat.intent == "start":
                chat.say("already_started")
            return [SlotSet("stage", "interview")]
        slots = {name: chat.slot(name) for name in START_SLOTS} | {"seed": secrets.randbits(31)}
        if HAN.search(chat.text) and not slots["lang_chosen"] and not slots["resume"]:
            slots["lang"] = "zh"
        slots |= {name: chat.metadata[name] for name in START_SLOTS if chat.metadata.get(name) is not None}
        slots |= {"interview_id": uuid.uuid4().hex, "question": None, "last_exchange": None, "unsent_answer": None}
        chat.say("welcome", slots["lang"], length=slots["length"])
        stage = "interview" if slots["resume"] else "resume"
        return [*(SlotSet(name, value) for name, value in slots.items()), SlotSet("stage", stage)]


class AskQuestion(Action):
    """Show the open question. If there is none yet, or its answer still waits for the model, go to the model."""

    def name(self) -> str:
        return "action_ask"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        chat = Chat(tracker, dispatcher)
        question = chat.slot("question")
        if not chat.is_interviewing:
            chat.say("not_started")
            return []
        if question is None or question["lang"] != chat.slot("lang") or chat.slot("unsent_answer") is not None:
            return await _advance(chat, chat.slot("unsent_answer"))
        _show(chat, question)
        return []


class TakeAnswer(Action):
    def name(self) -> str:
        return "action_answer"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        chat = Chat(tracker, dispatcher)
        if not chat.is_interviewing:
            chat.say("not_started")
            return []
        if chat.slot("question") is None:
            return await _advance(chat, None)
        # What waited for the model answers the same question, so it is kept; once, if it was typed again.
        parts = dict.fromkeys([chat.slot("unsent_answer"), "" if chat.intent == "skip" else chat.text])
        answer = "\n".join(filter(None, parts))
        if len(answer) > MAX_TURN_CHARS:
            chat.say("too_long", count=len(answer), limit=MAX_TURN_CHARS)
            _show(chat, chat.slot("question"))
            return []
        return await _advance(chat, answer)


class StopInterview(Action):
    def name(self) -> str:
        return "action_stop"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        chat = Chat(tracker, dispatcher)
        leave_form = [ActiveLoop(None), SlotSet("requested_slot", None)]
        if chat.slot("stage") not in ("resume", "interview"):
            chat.say("not_started")
            return leave_form
        unsent = chat.slot("unsent_answer")
        return [*leave_form, *_end(chat, "stopped", [] if unsent is None else [_exchange(chat, unsent)])]


async def _advance(chat: Chat, answer: str | None) -> Events:
    """Have the model read `answer` and ask on. With None it asks afresh, as at the start or in a new language."""
    question, length = chat.slot("question"), chat.slot("length")
    answered = [] if answer is None else [_exchange(chat, answer)]
    try:
        reply = await next_turn(_request(chat, [*chat.exchanges, *answered]))
    except ModelError as error:
        chat.say("model_refused" if error.refusal else "model_down", reason=f"HTTP {error.refusal}")
        if answer is not None:
            chat.say("answer_kept")
        if question:
            _show(chat, question)
        return [SlotSet("unsent_answer", answer)]

    asked = reply["question"]
    if answered:
        answered[0].update({"signal": reply["reading"]["signal"], "score": reply["reading"]["score"]})
    moves_on = not question or (bool(answered) and asked["move"] != "rephrase")
    if moves_on and question and question["last"]:
        if answered[0]["signal"] == "asks":
            chat.say("cannot_answer")
        return _end(chat, "finished", answered)
    number = (question["number"] if question else 0) + moves_on
    last = number >= length or asked["move"] == "close" or (not moves_on and question["last"])
    if answered and (lead := asked["text"].removesuffix(asked["bare"]).strip()):
        chat.send({"type": "message", "text": lead})
    question = asked | {"number": number, "last": last, "lang": chat.slot("lang")}
    _show(chat, question)
    return [*_record(answered), SlotSet("question", question)]


def _exchange(chat: Chat, answer: str) -> Exchange:
    question = chat.slot("question")
    signal = None if answer else "refuse"
    return Exchange(
        question=question["text"],
        move=question["move"],
        focus=question["focus"],
        answer=answer,
        signal=signal,
        score=None,
    )


def _request(chat: Chat, exchanges: Sequence[Exchange]) -> dict[str, Any]:
    names = tuple(chat.slot("name_digests") or ())
    turns = []
    for exchange in exchanges:
        turns += [
            {
                "speaker": "interviewer",
                "text": exchange["question"],
                "move": exchange["move"],
                "focus": exchange["focus"],
            },
            {"speaker": "candidate", "text": _scrubbed(exchange["answer"], names), "signal": exchange["signal"]},
        ]
    fields = {name: chat.slot(name) or {} for name in ("resume", "job")}
    return {**{name: chat.slot(name) for name in ("lang", "seed", "length")}, **fields, "turns": turns}


@lru_cache(maxsize=4096)  # every turn sends all earlier answers again
def _scrubbed(answer: str, names: tuple[str, ...]) -> str:
    return scrub(answer, names)[:MAX_TURN_CHARS]  # [NAME] can be longer than the name


def _show(chat: Chat, question: dict[str, Any]) -> None:
    shown = {name: question[name] for name in ("move", "focus", "phrase", "number")}
    chat.send({"type": "question", "text": question["bare"], **shown, "total": chat.slot("length")})


def _record(answered: list[Exchange]) -> Events:
    return [*(SlotSet("last_exchange", exchange) for exchange in answered), SlotSet("unsent_answer", None)]


def _end(chat: Chat, status: str, answered: list[Exchange]) -> Events:
    chat.say(status)
    chat.send(report([*chat.exchanges, *answered], chat.slot("lang"), status))
    return [*_record(answered), SlotSet("question", None), SlotSet("stage", status)]
