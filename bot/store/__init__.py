"""The store: chats, the messages that came in, and the interviews' transcripts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any, cast

import sqlalchemy as sa
from alembic.util import CommandError
from sqlalchemy.engine import Connection
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from actions.exchange import Exchange
from bot.store.engine import open_engine
from bot.store.schema import chats, exchanges, inbox, interviews

_UNFINISHED = ("resume", "interview")


class StoreError(Exception):
    """Its text is the database's own short reason."""


@dataclass(frozen=True)
class Snapshot:
    """All that Rasa needs to go on with a chat. It does not grow with the chat."""

    slots: dict[str, Any] = field(default_factory=dict)
    active_loop: str | None = None


@dataclass(frozen=True)
class ChatState:
    id: str
    version: int
    snapshot: Snapshot
    exchanges: list[Exchange]  # of its current interview


@dataclass(frozen=True)
class Incoming:
    row: int
    text: str
    metadata: dict[str, Any]


class Store:
    def __init__(self, url: str) -> None:
        with _as_store_error():
            self._engine = open_engine(url)

    def close(self) -> None:
        self._engine.dispose()

    def accept(self, chat: str, message_id: str, text: str, metadata: dict[str, Any]) -> list[dict[str, Any]] | None:
        """Keep a message until its turn commits. If that has happened already, return the turn's replies."""
        with self._transaction() as db:
            same = (inbox.c.chat_id == chat) & (inbox.c.message_id == message_id)
            if known := db.execute(sa.select(inbox.c.replies).where(same)).first():
                return cast("list[dict[str, Any]] | None", known.replies)
            if not db.execute(chats.update().where(chats.c.id == chat).values(updated_at=_now())).rowcount:
                db.execute(chats.insert().values(id=chat, version=0, slots={}, unfinished=True, updated_at=_now()))
            content = {"text": text, "metadata": metadata}
            db.execute(inbox.insert().values(chat_id=chat, message_id=message_id, content=content, received_at=_now()))
        return None

    def waiting(self, chat: str) -> list[Incoming]:
        query = sa.select(inbox.c.id, inbox.c.content).where(inbox.c.chat_id == chat, inbox.c.replies.is_(None))
        with self._transaction() as db:
            return [Incoming(row.id, **row.content) for row in db.execute(query.order_by(inbox.c.id))]

    def load(self, chat: str) -> ChatState:
        with self._transaction() as db:
            row = db.execute(sa.select(chats).where(chats.c.id == chat)).one()
            query = sa.select(*(exchanges.c[name] for name in Exchange.__annotations__)).order_by(exchanges.c.position)
            answered = db.execute(query.where(exchanges.c.interview_id == row.slots.get("interview_id"))).mappings()
            return ChatState(
                chat, row.version, Snapshot(row.slots, row.active_loop), [cast(Exchange, dict(e)) for e in answered]
            )

    def commit(
        self,
        before: ChatState,
        incoming: Incoming,
        after: Snapshot,
        answered: Sequence[Exchange],
        replies: list[dict[str, Any]],
    ) -> None:
        """One turn, all or nothing."""
        slots = after.slots
        unchanged = (chats.c.id == before.id) & (chats.c.version == before.version)
        state = {"slots": slots, "active_loop": after.active_loop, "unfinished": slots.get("stage") in _UNFINISHED}
        with self._transaction() as db:
            if not db.execute(chats.update().where(unchanged).values(version=before.version + 1, **state)).rowcount:
                raise StoreError("the chat was changed by another process")
            done = inbox.update().where(inbox.c.id == incoming.row, inbox.c.replies.is_(None))
            if not db.execute(done.values(content=None, replies=replies)).rowcount:
                raise StoreError("the message was answered by another process")
            if interview := slots.get("interview_id"):
                _save_interview(db, before, slots)
                for position, exchange in enumerate(answered, len(before.exchanges)):
                    db.execute(exchanges.insert().values(interview_id=interview, position=position, **exchange))

    def last_unfinished(self, prefix: str) -> str | None:
        """The chat that was written to last, among the unfinished ones whose id starts with `prefix`."""
        query = sa.select(chats.c.id).where(chats.c.unfinished, chats.c.id.startswith(prefix, autoescape=True))
        with self._transaction() as db:
            return cast("str | None", db.execute(query.order_by(chats.c.updated_at.desc()).limit(1)).scalar())

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with _as_store_error(), self._engine.begin() as connection:
            yield connection


def _save_interview(db: Connection, before: ChatState, slots: dict[str, Any]) -> None:
    values = {
        "stage": slots["stage"],
        "lang": slots["lang"],
        "resume": slots.get("resume", {}),
        "job": slots.get("job", {}),
    }
    if slots["interview_id"] != before.snapshot.slots.get("interview_id"):
        db.execute(interviews.insert().values(id=slots["interview_id"], chat_id=before.id, started_at=_now(), **values))
    elif any(before.snapshot.slots.get(name, {}) != value for name, value in values.items()):
        db.execute(interviews.update().where(interviews.c.id == slots["interview_id"]).values(**values))


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise StoreError(str(error.orig).partition("\n")[0]) from error
    except CommandError as error:
        raise StoreError("a newer version of interviewer wrote it") from error
    except (SQLAlchemyError, ImportError) as error:  # a bad URL, or its driver is missing; the URL may hold a password
        raise StoreError(type(error).__name__) from error


def _now() -> datetime:
    return datetime.now(timezone.utc).replace(tzinfo=None)
