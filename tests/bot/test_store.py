import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.store import Snapshot, Store, StoreError
from bot.store.engine import open_engine
from bot.store.schema import metadata


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with open_engine(f"sqlite:///{database}").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_of_two_racing_turns_one_commits(store):
    store.accept("chat", "1", "first", {})
    store.accept("chat", "2", "second", {})
    state, (first, second) = store.load("chat"), store.waiting("chat")
    store.commit(state, first, Snapshot({"lang": "zh"}), [], [])
    with pytest.raises(StoreError, match="another process"):
        store.commit(state, second, Snapshot({"lang": "en"}), [], [])
    assert store.load("chat").snapshot.slots == {"lang": "zh"}
    assert store.waiting("chat") == [second]


def test_a_file_that_is_no_database_is_left_alone(database):
    database.write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError, match="not a database"):
        Store(f"sqlite:///{database}")
    assert database.read_bytes() == b"not a database" * 100


def test_a_database_of_a_newer_version_is_refused(store, database):
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer version"):
        Store(f"sqlite:///{database}")
