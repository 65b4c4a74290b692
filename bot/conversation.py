"""What every channel calls: store the message, run its turn, commit the turn whole."""

import asyncio
import logging
import traceback
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from bot.commands import intent_of_command
from bot.errors import BotError, NotAcceptedError
from bot.store import Incoming, Store, StoreError

if TYPE_CHECKING:
    from bot.assistant.embedded import Assistant

# Above any real answer or pasted resume.
MAX_MESSAGE_CHARS = 200_000

logger = logging.getLogger(__name__)

Replies = list[dict[str, Any]]


class Conversation:
    def __init__(self, store: Store, assistant: "Assistant") -> None:
        self._store = store
        self._assistant = assistant
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def receive(self, chat: str, message_id: str, text: str, metadata: dict[str, Any] | None = None) -> Replies:
        """The same `message_id` again gets the stored replies, and runs nothing twice."""
        if len(text) > MAX_MESSAGE_CHARS:
            raise NotAcceptedError("message_too_long", limit=MAX_MESSAGE_CHARS)
        async with self._lock(chat):
            try:
                stored = self._store.accept(chat, message_id, text, metadata or {})
            except StoreError as error:
                raise NotAcceptedError("not_stored", reason=error) from error
            return await self._run_waiting(chat) if stored is None else stored

    async def catch_up(self, chat: str) -> Replies:
        """Run the turns of messages that were stored before a crash or a failure."""
        async with self._lock(chat):
            return await self._run_waiting(chat)

    def _lock(self, chat: str) -> asyncio.Lock:
        return self._locks.setdefault(chat, asyncio.Lock())

    async def _run_waiting(self, chat: str) -> Replies:
        try:
            return [reply for incoming in self._store.waiting(chat) for reply in await self._turn(chat, incoming)]
        except StoreError as error:
            raise BotError("turn_failed", reason=error) from error
        except Exception as error:
            # Where, but not the exception's text, which may quote the candidate.
            logger.error("A turn failed with %r\n%s", type(error), "".join(traceback.format_tb(error.__traceback__)))
            raise BotError("turn_failed", reason=type(error).__name__) from error

    async def _turn(self, chat: str, incoming: Incoming) -> Replies:
        state = self._store.load(chat)
        intent = intent_of_command(incoming.text) or await self._assistant.intent(incoming.text)
        metadata = incoming.metadata | {"exchanges": state.exchanges}
        outcome = await self._assistant.turn(chat, state.snapshot, incoming.text, intent, metadata)
        self._store.commit(state, incoming, outcome.snapshot, outcome.exchanges, outcome.replies)
        return outcome.replies
