"""Run Rasa in this process, one turn at a time. Every reach into Rasa's internals is here (tests/bot/test_embedded.py).

Rasa hides failures: its agent starts a blank chat when a tracker cannot be read, and goes on when an action raises.
So the caller owns the state. It passes a snapshot in, and gets a new one back only if the whole turn went well.
"""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jieba
import jsonschema
import structlog
from rasa.core.actions.action import RemoteAction
from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import ActionExecuted, ActiveLoop, BotUttered, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import ActionExecutor

from actions.exchange import Exchange
from bot.store import Snapshot

# Longer text is no request to the bot, and would only cost NLU time.
MAX_REQUEST_CHARS = 200


@dataclass(frozen=True)
class Outcome:
    snapshot: Snapshot
    replies: list[dict[str, Any]]
    exchanges: list[Exchange]  # those that this turn completed


@dataclass
class _Running:
    tracker: DialogueStateTracker
    failures: list[Exception] = field(default_factory=list)


class _LiveTrackers(TrackerStore):
    """Hands Rasa the tracker of the turn under way, which it then changes in place."""

    def __init__(self, running: dict[str, _Running]) -> None:
        super().__init__(domain=None)
        self._running = running

    async def retrieve(self, sender_id: str) -> DialogueStateTracker:
        return self._running[sender_id].tracker

    async def save(self, tracker: DialogueStateTracker) -> None:
        """The caller stores the snapshot."""


class _LocalActions(EndpointConfig):
    """Stands in for the action server's address, and notes the failures that Rasa will swallow."""

    def __init__(self, running: dict[str, _Running]) -> None:
        super().__init__(url="in-process", enable_selective_domain=True)
        self._running = running
        self._executor = ActionExecutor()
        self._executor.register_package("actions")

    async def request(self, *args: Any, **kwargs: Any) -> Any:
        call = kwargs["json"]
        try:
            result = await self._executor.run(call)
            _RESULT_SCHEMA.validate(result)
        except Exception as error:
            self._running[call["sender_id"]].failures.append(error)
            raise
        return result


# Rasa checks this schema itself anew on every call, which is most of a turn's time; `_LocalActions` checks the result.
_RESULT_SCHEMA = jsonschema.Draft202012Validator(RemoteAction.action_response_format_spec())
RemoteAction._validate_action_result = lambda self, result: True


class Assistant:
    def __init__(self, model: Path) -> None:
        _keep_text_out_of_logs()
        jieba.dt.tmp_dir = str(model.parent)  # its default is a fixed name in the shared temporary folder
        jieba.initialize()
        self._running: dict[str, _Running] = {}
        self._agent = Agent.load(
            model, tracker_store=_LiveTrackers(self._running), action_endpoint=_LocalActions(self._running)
        )

    async def intent(self, text: str) -> str:
        """Rasa would take text with a leading slash as an intent and entities, to be obeyed."""
        if text.lstrip().startswith("/") or len(text) > MAX_REQUEST_CHARS:
            return "answer"
        return str((await self._agent.parse_message(text))["intent"]["name"])

    async def turn(self, chat: str, snapshot: Snapshot, text: str, intent: str, metadata: dict[str, Any]) -> Outcome:
        """Raises whatever an action raised. One chat must not have two turns under way."""
        restored = [SlotSet(name, value) for name, value in snapshot.slots.items()]
        restored += [ActiveLoop(snapshot.active_loop), ActionExecuted("action_listen")]
        tracker = DialogueStateTracker.from_events(chat, restored, self._agent.domain.slots)
        running = self._running[chat] = _Running(tracker)
        parse_data = {"text": text, "intent": {"name": intent, "confidence": 1.0}, "entities": []}
        try:
            await self._agent.processor.handle_message(
                UserMessage(text, sender_id=chat, parse_data=parse_data, metadata=metadata)
            )
        finally:
            del self._running[chat]
        if running.failures:
            raise running.failures[0]
        events = list(tracker.events)[len(restored) :]
        slots = {name: value for name, value in tracker.current_slot_values().items() if value is not None}
        slots.pop("last_exchange", None)
        replies = [event.metadata["reply"] for event in events if isinstance(event, BotUttered)]
        if not replies:
            raise RuntimeError("no rule answered the message")
        return Outcome(
            Snapshot(slots, tracker.active_loop_name),
            replies,
            [e.value for e in events if isinstance(e, SlotSet) and e.key == "last_exchange" and e.value],
        )


def _keep_text_out_of_logs() -> None:
    """Rasa logs messages and slot values, and unless configured, structlog prints them all to standard output."""
    for name in ("rasa", "rasa_sdk", "jieba", "tensorflow", "absl"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL),
        logger_factory=structlog.ReturnLoggerFactory(),
    )
