"""The interview as the tracker holds it, and the replies that actions send."""

from dataclasses import dataclass
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from actions.exchange import Exchange
from actions.messages import message

Events = list[dict[str, Any]]


@dataclass(frozen=True)
class Chat:
    """One action's view of the conversation."""

    tracker: Tracker
    dispatcher: CollectingDispatcher

    def slot(self, name: str) -> Any:
        return self.tracker.get_slot(name)

    @property
    def intent(self) -> str:
        return str(self.tracker.latest_message["intent"]["name"])

    @property
    def text(self) -> str:
        return str(self.tracker.latest_message.get("text") or "").strip()

    @property
    def metadata(self) -> dict[str, Any]:
        return self.tracker.latest_message.get("metadata") or {}

    @property
    def is_interviewing(self) -> bool:
        return bool(self.slot("stage") == "interview")

    @property
    def exchanges(self) -> list[Exchange]:
        """The questions answered so far.

        The bot keeps them in its store and sends them with each message, as its tracker holds one turn only. Under
        `rasa shell` the tracker holds them all.
        """
        exchanges = list(self.metadata.get("exchanges", ()))
        for event in self.tracker.events:
            if event["event"] == "slot" and event["name"] == "last_exchange":
                exchanges = [*exchanges, event["value"]] if event["value"] else []
        return exchanges

    def say(self, name: str, lang: str | None = None, **values: object) -> None:
        self.send({"type": "message", "text": message(lang or self.slot("lang"), name, **values)})

    def send(self, reply: dict[str, Any]) -> None:
        """Rasa's own channels show `text`; ours read the whole reply from the event's metadata."""
        self.dispatcher.utter_message(text=reply["text"], reply=reply)
