"""The form that stands in for a resume file. At any of its questions, a pasted resume answers them all."""

import re
from collections.abc import Callable
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.documents import DocumentError, looks_like_resume, read_text
from actions.documents.dates import labelled_years
from actions.messages import message
from actions.state import Chat, Events
from interviewer_model.labels import HAN
from interviewer_model.privacy import scrub
from interviewer_model.protocol import MAX_FIELD_CHARS

FIELD_OF_SLOT = {"position": "cv.position", "years": "cv.years", "skills": "cv.skills", "work": "cv.project1.1"}


def validate_position(text: str) -> str:
    return text.rstrip(".。")


def validate_years(text: str) -> str:
    """A reply without a number is taken as "not stated": asking again would only hold the interview up."""
    years = labelled_years(text)
    return "" if years is None else str(years)


def validate_skills(text: str) -> str:
    return "; ".join(filter(None, (skill.strip(" .。") for skill in re.split(r"[,，、;；\n]", text))))


def validate_work(text: str) -> str:
    return " ".join(text.split())


VALIDATORS: dict[str, Callable[[str], str]] = {
    "position": validate_position,
    "years": validate_years,
    "skills": validate_skills,
    "work": validate_work,
}


class ValidateResumeForm(Action):
    def name(self) -> str:
        return "validate_resume_form"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        chat = Chat(tracker, dispatcher)
        slot = chat.slot("requested_slot")
        if slot and chat.intent in ("repeat", "start", "greet"):
            return [SlotSet(slot, None)]  # the form asks again
        if slot is None or chat.intent not in ("answer", "skip"):
            return []  # the form steps aside, and a rule takes the request
        slots = {slot: ""} if chat.intent == "skip" else _read(chat, slot)
        if chat.slot("lang_chosen"):
            slots.pop("lang", None)
        return [SlotSet(name, value) for name, value in slots.items()]


def _read(chat: Chat, slot: str) -> dict[str, Any]:
    if looks_like_resume(chat.text):
        try:
            document = read_text(chat.text, "resume")
        except DocumentError as error:
            chat.send({"type": "message", "text": error.message(chat.slot("lang"))})
            return {slot: None}
        chat.say("resume_read", None if chat.slot("lang_chosen") else document.lang)
        read = {"resume": document.fields, "name_digests": list(document.name_digests), "lang": document.lang}
        return {**dict.fromkeys(FIELD_OF_SLOT, ""), **read}
    value = VALIDATORS[slot](scrub(chat.text))
    if len(value) > MAX_FIELD_CHARS:
        chat.say("too_long", count=len(value), limit=MAX_FIELD_CHARS)
        return {slot: None}
    return {slot: value, "lang": "zh"} if HAN.search(chat.text) else {slot: value}


def _ask_for(slot: str) -> type[Action]:
    class Ask(Action):
        def name(self) -> str:
            return f"action_ask_{slot}"

        async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
            chat = Chat(tracker, dispatcher)
            text = message(chat.slot("lang"), f"ask_{slot}")
            chat.send({"type": "question", "text": text, "move": "open", "focus": FIELD_OF_SLOT[slot]})
            return []

    return Ask


# Rasa asks for a slot through the action of this name. The SDK finds actions as subclasses, so they must stay alive.
ASK_ACTIONS = [_ask_for(slot) for slot in FIELD_OF_SLOT]


class SubmitResume(Action):
    def name(self) -> str:
        return "action_submit_resume"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        typed = {field: value for slot, field in FIELD_OF_SLOT.items() if (value := tracker.get_slot(slot))}
        cleared = [SlotSet(slot, None) for slot in FIELD_OF_SLOT]
        return [SlotSet("resume", tracker.get_slot("resume") or typed), *cleared, SlotSet("stage", "interview")]
