"""Restored backups, damaged tables and large exports, on the real process."""

import io
import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

from bot.storage import backups
from bot.storage.packing import unpacked
from tests.process.test_faults import WOUNDS, seat
from tests.support.fake_discord import controls, serve, until
from tests.support.journals import fill_journals, on_disk

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1" / "toubib.sqlite"


def change(database, statement, *values):
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.execute(statement, values)


async def test_no_control_of_a_lost_entry_works_after_a_restore(fake, database, query):
    async def play(name):
        commands = [
            ("damage", {"target": name, "amount": "3"}, {}),
            ("heal", {"target": name, "pool": 5}, {}),
            ("damage", {"target": name, "amount": "1"}, {"user_id": 7, "permissions": 0}),
            ("combat start", {}, {}),
        ]
        return [await fake.slash(command, options, **who) for command, options, who in commands]

    async with serve(fake, database):
        await seat(fake, "Ann", "Bob")
        await fake.slash("gm setup", {"door": "open"})
        kept = await fake.slash("damage", {"target": "Ann", "amount": "1"})
        backup = backups.copy(database, database.with_name("copy"))
        lost = [control for reply in await play("Ann") for control in controls(reply.data)]
    shutil.copy(backup, database)
    async with serve(fake, database):
        await play("Bob")
        journal = query("SELECT * FROM journal")
        assert {one["custom_id"].split(":")[1] for one in lost} >= {"undo", "details", "care", "confirm", "next"}
        for control in lost:
            reply = await fake.press(None, control, ["1"] if "options" in control else None)
            assert reply.private and "Not done" in reply.text, control
        assert query("SELECT * FROM journal") == journal
        assert "Ann takes 1 point" in (await fake.click(kept.button("Details"))).text
        assert query(WOUNDS) == [(1,), (3,)]


async def test_buttons_of_format_1_still_work(fake, database, query):
    shutil.copy(FORMAT_1, database)
    change(database, "UPDATE tables SET guild = ? WHERE guild = 1", fake.guild_ids[0])
    ((table, last, newest),) = query(
        "SELECT id, max(seq) FILTER (WHERE state = 'change'), max(seq) FROM journal JOIN tables ON id = table_id"
        " WHERE guild = ?",
        fake.guild_ids[0],
    )
    async with serve(fake, database):
        assert (await fake.slash("gm erase")).button("") == f"toubib:erase:{table}:{newest + 1}:0:0"
        await fake.click(f"toubib:undo:{table}:{last}:0:0")
        assert query("SELECT state FROM journal WHERE table_id = ? AND seq = ?", table, last) == [("undone",)]


async def test_a_damaged_table_can_be_exported_and_erased(fake, database, query, log):
    damages = [
        "UPDATE tables SET data = json_set(data, '$.round', -1, '$.settings.odds', 'x', '$.combat.joined', 1e30)",
        "UPDATE tables SET data = '{', memo = '['",
    ]
    async with serve(fake, database):
        for damage in damages:
            await seat(fake, "Rico")
            await fake.slash("character create", {"name": "Zorglub", "stats": "body 5"}, user_id=7)
            await fake.slash("bestiary save", {"name": "Marsupial", "stats": "body 3"})
            await fake.slash("combat start")
            change(database, damage)
            change(
                database,
                "UPDATE journal SET story = substr(story, 1, 9), former = substr(former, 9)",
            )
            assert "/gm export" in (await fake.slash("round end")).text.replace(":", " ")
            await fake.slash("gm export")
            await until(lambda: "toubib-table.json" in fake.files)
            export = json.loads(fake.files.pop("toubib-table.json"))
            assert [one["name"] for one in (*export["characters"], *export["bestiary"])] == [
                *("Rico", "Zorglub", "Marsupial")
            ]
            assert export["table"]["system"] == "cyberpunk" and export["table"]["combat"]
            await fake.slash("privacy export", user_id=7)
            await until(lambda: "toubib-my-data.json" in fake.files)
            assert b"Zorglub" in fake.files.pop("toubib-my-data.json")
            await fake.click((await fake.slash("privacy erase", user_id=7)).button(""), user_id=7)
            await until(lambda: b"Zorglub" not in on_disk(database))
            await fake.click((await fake.slash("gm erase")).button(""))
            await until(lambda: b"Marsupial" not in on_disk(database))
            assert query("SELECT * FROM tables") == []
    assert "Traceback" not in log()


async def test_a_large_privacy_export_is_compressed_and_if_need_be_split(fake, database, query):
    async with serve(fake, database):
        await fake.slash("roll", {"dice": f"100d1000 {'é' * 150}"})
        ((story,),) = query("SELECT story FROM journal")
        change(
            database,
            "UPDATE journal SET story = ?",
            json.dumps({"events": json.loads(unpacked(story))["events"] * 20, "cast": {}}),
        )
        fill_journals(database, tables=5, entries=120)
        await fake.slash("privacy export", file_limit=40_000)
        await until(lambda: "toubib-my-data.zip.002" in fake.files)
    assert max(map(len, fake.files.values())) == 40_000
    with zipfile.ZipFile(io.BytesIO(b"".join(data for _, data in sorted(fake.files.items())))) as folder:
        tables = json.loads(folder.read("toubib-my-data.json"))["tables"]
    assert [len(table["commands"]) for table in tables] == [120] * 5
