"""Failures that the user is told about."""

from actions.messages import message


class BotError(Exception):
    """`name` is the message that explains it. Its `values` never hold what a user wrote."""

    def __init__(self, name: str, **values: object) -> None:
        super().__init__(name)
        self.name = name
        self.values = values

    def message(self, lang: str) -> str:
        return message(lang, self.name, **self.values)


class NotAcceptedError(BotError):
    """The message was not stored, so the user may send it again."""
