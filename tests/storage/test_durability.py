"""How commits reach the disk."""

import sqlite3
from contextlib import closing

import pytest

from bot.storage.database import Database
from bot.storage.errors import CannotOpen, Unavailable
from bot.storage.inspection import describe_sqlite
from bot.storage.lock import WriteLock, has_checkpoint_race


async def test_every_commit_is_flushed_and_what_is_deleted_is_overwritten(tmp_path):
    def settings(store):
        names = ("journal_mode", "synchronous", "secure_delete")
        return [store.housekeeping.sql.execute(f"PRAGMA {name}").fetchone()[0] for name in names]

    full = 2
    async with Database.open(tmp_path / "t.db") as database:
        assert await database.write(settings) == ["wal", full, 1]


async def test_no_commit_or_checkpoint_starts_during_another_processes(tmp_path):
    path, others_could_start = tmp_path / "t.db", {}

    def try_the_lock(statement):
        if statement == "COMMIT" or "wal_checkpoint" in statement:
            try:
                with other.held(0):
                    others_could_start[statement] = True
            except Unavailable:
                others_could_start[statement] = False

    with closing(WriteLock(path)) as other:
        async with Database.open(path) as database:
            await database.write(lambda store: store.housekeeping.sql.set_trace_callback(try_the_lock))
            await database.flush_log()
            with other.held(0):
                pass
    assert list(others_could_start.values()) == [False, False]


@pytest.mark.parametrize("version", ["3.40.1", "3.44.5", "3.45.0", "3.50.6", "3.51.2"])
def test_a_sqlite_with_the_race_is_named(version):
    assert "WAL-reset" in describe_sqlite(tuple(map(int, version.split("."))))


def test_a_fixed_sqlite_passes_and_an_ancient_one_does_not():
    assert not any(map(has_checkpoint_race, [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]))
    assert sqlite3.sqlite_version in describe_sqlite()
    with pytest.raises(CannotOpen, match="too old"):
        describe_sqlite((3, 22, 0))
