"""`interviewer chat`: one interview in the terminal."""

import asyncio
import uuid
from collections.abc import Callable
from contextlib import closing
from typing import Any

from actions.exchange import report
from actions.messages import message
from bot import startup
from bot.channels.screen import Screen
from bot.conversation import Conversation, Replies
from bot.errors import BotError, NotAcceptedError
from bot.store import Store

PREFIX = "terminal:"
INTERRUPTED = 130


class Terminal:
    """`lang` is for what the terminal says itself; it follows the interview's once there is one."""

    def __init__(self, screen: Screen, lang: str) -> None:
        self._screen = screen
        self._lang = lang

    def run(self, start: dict[str, Any] | None, new_lang: str | None = None) -> int:
        """Begin an interview with the slots in `start`, or go on with the last one. Returns the exit status."""
        try:
            startup.keep_screen_clean()
            with startup.open_store() as store:
                chat = PREFIX + uuid.uuid4().hex if start is not None else store.last_unfinished(PREFIX)
                if chat is None:
                    raise BotError("nothing_to_continue")
                if start is None:
                    self._follow_lang(store, chat)
                with startup.model_server(self._notify) as keep_running:
                    conversation = Conversation(store, startup.load_assistant(self._notify))
                    return self._talk(store, conversation, chat, keep_running, start, new_lang)
        except BotError as error:
            self._say_error(error)
        return 1

    def _talk(
        self,
        store: Store,
        conversation: Conversation,
        chat: str,
        keep_running: Callable[[], None],
        start: dict[str, Any] | None,
        new_lang: str | None,
    ) -> int:
        with closing(asyncio.new_event_loop()) as loop:

            def send(text: str, metadata: dict[str, Any] | None = None) -> Replies:
                keep_running()
                return loop.run_until_complete(conversation.receive(chat, uuid.uuid4().hex, text, metadata))

            status = 1
            try:
                if start is not None:
                    replies = send("/start", start)
                else:
                    self._say("continuing")
                    replies = loop.run_until_complete(conversation.catch_up(chat))
                    if new_lang and not (replies and replies[-1]["type"] == "report"):
                        replies = [reply for reply in replies if reply["type"] == "message"]
                        replies += send(f"/lang {new_lang}")
                    replies = replies or send("/repeat")
                while True:
                    for reply in replies:
                        self._screen.show(reply)
                    if replies[-1]["type"] == "report":
                        return 0
                    if replies[-1]["type"] != "question":  # the model server gave no first question
                        break
                    try:
                        replies = send(self._screen.read())
                    except NotAcceptedError as error:
                        replies = [{"type": "message", "text": error.message(self._lang)}, replies[-1]]
                    else:
                        self._follow_lang(store, chat)
            except EOFError:
                status = 0
            except KeyboardInterrupt:
                status = INTERRUPTED
            except NotAcceptedError:
                raise
            except BotError as error:
                self._say_error(error)
        self._say("paused")
        if status == 0 and self._screen.as_json:
            self._screen.show(report(store.load(chat).exchanges, self._lang, "paused"))
        return status

    def _follow_lang(self, store: Store, chat: str) -> None:
        self._lang = store.load(chat).snapshot.slots.get("lang", self._lang)

    def _notify(self, name: str) -> None:
        self._screen.notice(message(self._lang, name))

    def _say(self, name: str) -> None:
        self._screen.show({"type": "message", "text": message(self._lang, name)})

    def _say_error(self, error: BotError) -> None:
        self._screen.show({"type": "message", "text": error.message(self._lang)})
