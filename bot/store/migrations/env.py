"""Alembic runs this, on the connection and inside the transaction that `open_engine` gives it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
