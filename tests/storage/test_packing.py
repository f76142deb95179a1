"""The journal is compressed, the entries of earlier formats too, and an erasure reaches inside."""

import shutil
import sqlite3
import zlib
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest

from bot.storage.database import Database
from bot.storage.packing import DAMAGED, DICTIONARY, packed, unpacked
from bot.terminal.lines import parse_line
from tests.benchmarks.tables import evenings
from tests.support.journals import on_disk
from tests.support.tables import sitting

FIXTURES = Path(__file__).parents[1] / "fixtures"


def entries(path):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute("SELECT story, former FROM journal ORDER BY table_id, seq").fetchall()


def test_the_dictionary_never_changes():
    assert zlib.adler32(DICTIONARY) == 2995570274


def test_a_damaged_entry_unpacks_to_something_unreadable():
    whole = packed('{"name": "Léa"}')
    assert [*map(unpacked, (whole, None, b"!" + whole, packed(b"\xff")))] == ['{"name": "Léa"}', None, DAMAGED, DAMAGED]


@pytest.mark.parametrize("old", ["format-1", "format-2", "format-3"])
async def test_an_upgrade_compresses_every_entry_and_returns_the_space(old, tmp_path):
    path = Path(shutil.copy(FIXTURES / old / "toubib.sqlite", tmp_path))
    before = entries(path)
    async with Database.open(path):
        pass
    after = entries(path)
    assert [tuple(map(unpacked, entry)) for entry in after] == before
    assert {type(value) for entry in after for value in entry} <= {bytes, type(None)}
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("PRAGMA freelist_count").fetchone() == (0,)


async def test_a_fight_takes_little_room_and_an_erasure_leaves_none_of_it_in_any_page(tmp_path, full):
    path = tmp_path / "t.db"
    async with sitting(path=path) as table:
        for line in islice(evenings("anarchy"), 2000 if full else 120):
            await table.core.submit(table.origin, parse_line(line))
        stored = [value for entry in entries(path) for value in entry if value]
        assert sum(map(len, stored)) < sum(len(unpacked(value)) for value in stored) / 10
        theirs = [value for value in stored if "Katana" in unpacked(value)]
        assert len(theirs) > 20 and b"Katana" in on_disk(path)

        await table.do("/gm assign Léa ana", ":as ana", "/privacy erase", ":click confirm")
        left = on_disk(path)
    # An entry ends with a checksum of all that it held.
    assert [value for value in theirs if value[-12:] in left] == []
    assert "Léa".encode() not in left
