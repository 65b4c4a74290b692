"""Reading and writing in a terminal: for a person, or as JSON lines for a program."""

import json
import re
import sys
from typing import Any

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

# A resume can hold escape sequences, and a question quotes the resume.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Screen:
    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self._editor = _editor() if sys.stdin.isatty() and sys.stdout.isatty() and not as_json else None

    def show(self, reply: dict[str, Any]) -> None:
        if self.as_json:
            # U+2028 and its kin are line ends to some readers, and json leaves them raw.
            print(
                re.sub("[\x85\u2028\u2029]", lambda c: f"\\u{ord(c[0]):04x}", json.dumps(reply, ensure_ascii=False)),
                flush=True,
            )
            return
        progress = f"[{reply['number']}/{reply['total']}] " if "number" in reply else ""
        text = _CONTROL.sub(" ", reply["text"])
        if self._editor:
            print_formatted_text(
                FormattedText([("ansicyan", progress), ("bold" if reply["type"] == "question" else "", text)])
            )
        else:
            print(progress + text, flush=True)

    def notice(self, text: str) -> None:
        """Progress, for whoever is watching. It is no part of the conversation."""
        if sys.stderr.isatty():
            print(text, file=sys.stderr, flush=True)

    def read(self) -> str:
        """Raises EOFError at the end of input."""
        if self._editor:
            text = self._editor.prompt()
            print()
            return text.encode(errors="replace").decode()
        if line := sys.stdin.readline():
            return line.rstrip("\r\n")
        raise EOFError


def _editor() -> "PromptSession[str]":
    keys = KeyBindings()

    @keys.add("enter")
    def send(event: KeyPressEvent) -> None:
        # Where the terminal does not mark a paste, its next line is already waiting.
        if event.app.key_processor.input_queue:
            event.current_buffer.insert_text("\n")
        else:
            event.current_buffer.validate_and_handle()

    @keys.add("escape", "enter")
    def new_line(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\n")

    session: PromptSession[str] = PromptSession("> ", multiline=True, key_bindings=keys, prompt_continuation="  ")
    session.app.renderer.cpr_not_supported_callback = None  # it would print a warning about the terminal
    return session
