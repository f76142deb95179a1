import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage.database import Database

ROOT = Path(__file__).parents[2]


def contents(path):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute("PRAGMA user_version").fetchone(), list(sql.iterdump())


@pytest.mark.parametrize("old", ["format-1", "format-3"])
async def test_a_kill_at_any_statement_of_an_upgrade_loses_nothing(tmp_path, old):
    original, folder = tmp_path / "original.db", tmp_path / "kills"
    original.write_bytes((ROOT / "tests" / "fixtures" / old / "toubib.sqlite").read_bytes())
    before = contents(original)
    folder.mkdir()
    command = [sys.executable, "-m", "tests.support.killed_upgrade", original, folder]
    assert await (await asyncio.create_subprocess_exec(*command, cwd=ROOT)).wait() == 0

    *killed, spared = sorted(folder.glob("*/toubib.db"))
    after, found = contents(spared), []
    for copy in killed:
        found.append([before, after].index(contents(copy)))
        async with Database.open(copy):
            pass
        assert contents(copy) == after
        assert [contents(backup) for backup in copy.parent.glob("*.bak")] == [before]
    assert found == sorted(found) and found.count(0) > 8 and found[-1] == 1
