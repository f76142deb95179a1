import asyncio
import json
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from bot.__main__ import main
from bot.storage import backups, schema
from bot.storage.database import READERS, Database
from bot.storage.errors import CannotOpen, Unavailable
from tests.support.fake_discord import until
from tests.support.tables import sitting

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def database(tmp_path):
    return Path(shutil.copy(FORMAT_1 / "toubib.sqlite", tmp_path / "toubib.db"))


@pytest.mark.parametrize(("guild", "system"), [(1, "anarchy"), (2, "cyberpunk")])
@pytest.mark.parametrize("source", ["database", "export"])
async def test_format_1_opens_whole(database, guild, system, source):
    """These files never change. Every later version must read them, and find the game as it was left."""
    export = FORMAT_1 / f"{system}-table.json"
    async with sitting(path=database if source == "database" else None, guild=guild) as table:
        if source == "export":
            await table.do(f"/gm import {export}")
        for character in json.loads(export.read_text(encoding="utf-8"))["characters"]:
            assert character["status"].items() <= (await table.status(character["name"])).items()
        assert "between life and death" in (await table.do("/status")).text
        await table.do(":click accept", ":click roll Pat", "/round next", "/round end", "/history page:2")
        undone = 0
        while (await table.enter("/undo")).ok:
            undone += 1
        assert undone > (15 if source == "database" else 4)
        assert await table.characters() == {}


async def test_a_format_1_character_opens(table):
    await table.do(f"/character import {FORMAT_1 / 'character.json'}")
    exported = json.loads((FORMAT_1 / "character.json").read_text(encoding="utf-8"))["status"]
    assert (await table.status("Zed")).items() > exported.items()


async def test_a_migration_backs_up_first_and_is_all_or_nothing(database):
    def second(connection):
        connection.execute("CREATE TABLE later (a)")

    def broken(connection):
        second(connection)
        connection.execute("not SQL")

    def tables(path):
        with closing(sqlite3.connect(path)) as sql:
            return schema.version(sql), bool(sql.execute("SELECT 1 FROM sqlite_master WHERE name = 'later'").fetchone())

    latest = len(schema.MIGRATIONS)
    with pytest.raises(CannotOpen):
        async with Database.open(database, (*schema.MIGRATIONS, broken)):
            pass
    assert tables(database) == (1, False)
    async with Database.open(database, (*schema.MIGRATIONS, second)):
        assert tables(database) == (latest + 1, True)
    assert {tables(copy) for copy in database.parent.glob("*.bak")} == {(1, False)}


@pytest.mark.parametrize("damage", ["page", "truncated", "foreign"])
async def test_a_damaged_or_foreign_database_is_refused_untouched(database, damage):
    data = database.read_bytes()
    if damage == "foreign":
        database.unlink()
        with closing(sqlite3.connect(database)) as sql:
            sql.execute("CREATE TABLE recipes (a)")
    else:
        database.write_bytes(data[:-6000] if damage == "truncated" else data[:4096] + b"\xff" * 8192 + data[12288:])
    before = database.read_bytes()
    with pytest.raises(CannotOpen, match="another program" if damage == "foreign" else "corrupt"):
        async with Database.open(database):
            pass
    assert database.read_bytes() == before


async def test_a_backup_of_a_live_database_is_whole_and_restores(tmp_path, capsys):
    live = tmp_path / "toubib.db"
    async with sitting(path=live) as table:
        await table.do("/character create Léa STR 3 WIL 3", "/damage Léa 4P")
        assert main(["backup"]) == 0
        await table.do("/damage Léa 4P")
    backup = Path(capsys.readouterr().out.strip())
    assert main(["backup", str(backup)]) == 1

    # As docs/hosting.md says.
    for path in tmp_path.glob("toubib.db*"):
        path.unlink()
    shutil.copy(backup, live)
    async with sitting(path=live) as table:
        assert (await table.status("Léa"))["physical"] == 4
        await table.do("/undo")


def test_rotation_keeps_the_newest_and_touches_nothing_else(database, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    for name in ("toubib-20200101T000000Z.db", "toubib-20210101T000000Z.db", "toubib-mine.db"):
        (folder / name).touch()
    newest = backups.rotate(database, folder, keep=2)
    assert {path.name for path in folder.iterdir()} == {newest.name, "toubib-20210101T000000Z.db", "toubib-mine.db"}


async def test_writes_go_in_order_and_fail_apart():
    order = []

    def job(key, fails=False):
        def work(store):
            order.append(key)
            store.housekeeping.set_fact(key, "written")
            if fails:
                raise ValueError(key)

        return work

    async with Database.open(None) as database:
        writes = [database.write(job("a1")), database.write(job("a2", True)), database.write(job("a3"))]
        ends = await asyncio.gather(*writes, database.write(job("b1")), return_exceptions=True)
        kept = await database.glance(lambda store: [key for key in order if store.housekeeping.fact(key)])
    assert (order, kept) == (["a1", "a2", "a3", "b1"], ["a1", "a3", "b1"])
    assert [type(end) for end in ends] == [type(None), ValueError, type(None), type(None)]


async def test_the_event_loop_does_not_wait_for_a_write_that_is_stuck():
    begun, freed = threading.Event(), threading.Event()
    async with Database.open(None) as database:
        stuck = database.write(lambda store: begun.set() or freed.wait(20))
        await until(begun.is_set)
        freed.set()
        assert await stuck


async def test_reads_beside_long_ones_share_one_extra_connection_until_those_end(tmp_path):
    freed = threading.Event()
    async with Database.open(tmp_path / "t.db") as database:
        long = [asyncio.create_task(database.read(lambda store: freed.wait(20))) for _ in range(READERS)]
        await asyncio.sleep(0)
        threads = {await database.read(lambda store: threading.current_thread()) for _ in range(3)}
        freed.set()
        assert all(await asyncio.gather(*long)) and len(threads) == 1
        await until(lambda: not any(thread.is_alive() for thread in threads))


async def test_a_full_database_refuses_and_keeps_nothing_of_the_job():
    def overflow(store):
        store.housekeeping.set_fact("small", "written")
        store.housekeeping.sql.execute("PRAGMA max_page_count = 1")
        store.housekeeping.set_fact("large", "x" * 100_000)

    async with Database.open(None) as database:
        with pytest.raises(Unavailable) as failure:
            await database.write(overflow)
        assert (failure.value.cause, await database.glance(lambda store: store.housekeeping.fact("small"))) == (
            "full",
            None,
        )


async def test_a_slow_command_is_played_again_if_another_process_got_there_first(tmp_path, monkeypatch):
    async with sitting(path=tmp_path / "t.db") as first, sitting(path=tmp_path / "t.db") as second:
        await first.do("/character create Léa STR 3 WIL 3", "/damage Léa 1P")
        read = first.core.database.read

        async def overtaken(work):
            result = await read(work)
            await second.do("/damage Léa 3P")
            return result

        monkeypatch.setattr(first.core.database, "read", overtaken)
        await first.do("/time 1h")
        assert (await second.status("Léa"))["physical"] == 5
