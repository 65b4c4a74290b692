"""The tables as they are now. Every change to them needs a migration in migrations/versions."""

import sqlalchemy as sa

metadata = sa.MetaData()

chats = sa.Table(
    "chats",
    metadata,
    sa.Column("id", sa.String(128), primary_key=True),
    # Goes up with each turn. A commit that finds another version than it read has lost a race, and is undone.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("slots", sa.JSON, nullable=False),
    sa.Column("active_loop", sa.String(64)),
    sa.Column("unfinished", sa.Boolean, nullable=False),
    sa.Column("updated_at", sa.DateTime, nullable=False),
)

inbox = sa.Table(
    "inbox",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("chat_id", sa.String(128), sa.ForeignKey("chats.id", ondelete="CASCADE"), nullable=False),
    sa.Column("message_id", sa.String(128), nullable=False),
    # Emptied when the turn commits: a pasted resume holds details that are not to be kept.
    sa.Column("content", sa.JSON(none_as_null=True)),
    sa.Column("replies", sa.JSON(none_as_null=True)),
    sa.Column("received_at", sa.DateTime, nullable=False),
    sa.UniqueConstraint("chat_id", "message_id", name="one_row_per_message"),
)

interviews = sa.Table(
    "interviews",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("chat_id", sa.String(128), sa.ForeignKey("chats.id", ondelete="CASCADE"), nullable=False, index=True),
    sa.Column("stage", sa.String(16), nullable=False),
    sa.Column("lang", sa.String(8), nullable=False),
    sa.Column("resume", sa.JSON, nullable=False),
    sa.Column("job", sa.JSON, nullable=False),
    sa.Column("started_at", sa.DateTime, nullable=False),
)

exchanges = sa.Table(
    "exchanges",
    metadata,
    sa.Column("interview_id", sa.String(32), sa.ForeignKey("interviews.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("question", sa.Text, nullable=False),
    sa.Column("move", sa.String(16), nullable=False),
    sa.Column("focus", sa.String(40)),
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("signal", sa.String(16)),
    sa.Column("score", sa.Integer),
)
