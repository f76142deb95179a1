"""Nothing is deleted that is in use, and what is erased is gone."""

import os
import sqlite3
import time
from contextlib import closing

from bot.rules.limits import DAY
from tests.support.fake_discord import FakeDiscord, serve, until
from tests.support.journals import on_disk

ZORGLUB = {"name": "Zorglub", "stats": "STR 3 WIL 3"}


async def test_a_server_without_the_bot_user_is_kept_while_it_is_in_use(database, query, log):
    async with FakeDiscord(guilds=3) as fake:
        active, silent, miscounted = fake.guild_ids
        fake.absent.update(fake.guild_ids)
        async with serve(fake, database):
            for guild in (1, 2):
                await fake.slash("character create", ZORGLUB, guild=guild)
            await fake.autocomplete("damage", "target", "z")
            await until(lambda: len(query("SELECT * FROM facts WHERE key LIKE 'used:%'")) == 3)
            noted = query("SELECT * FROM facts WHERE key LIKE 'used:%'")
            await fake.slash("character create", ZORGLUB)
            await fake.slash("roll", {"dice": "1d6"})
            assert query("SELECT * FROM facts WHERE key LIKE 'used:%'") == noted
        with closing(sqlite3.connect(database)) as sql, sql:
            long_ago = time.time() - 31 * DAY
            sql.execute("UPDATE facts SET value = ? WHERE key = ?", (long_ago, f"used:{silent}"))
            # As version 1 left it.
            sql.execute("DELETE FROM facts WHERE key IN (?, 'departures-recounted')", (f"used:{miscounted}",))
            sql.execute("DELETE FROM departures")
            sql.execute("INSERT INTO departures VALUES (?, ?)", (miscounted, long_ago))
        async with serve(fake, database, env={"TOUBIB_RETENTION_DAYS": "0"}):
            await until(lambda: "Erased" in log())
    assert query("SELECT guild FROM tables ORDER BY guild") == [(active,), (miscounted,)]
    assert str(silent) not in str(query("SELECT * FROM facts"))


async def test_an_erased_name_leaves_the_log_once_the_reader_in_the_way_has_gone_even_after_a_crash(fake, database):
    def wal_size():
        return database.with_name(f"{database.name}-wal").stat().st_size

    async def erase_under_a_reader():
        await fake.slash("character create", ZORGLUB)
        confirm = (await fake.slash("privacy erase")).button("")
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM characters").fetchall()
        await fake.click(confirm)
        assert not (await fake.slash("roll", {"dice": "1d6"}, guild=1)).private
        # Not the file's bytes: closing a file that this process read would drop the reader's locks.
        assert wal_size()

    with closing(sqlite3.connect(database, isolation_level=None)) as reader:
        async with serve(fake, database) as bot:
            await erase_under_a_reader()
            reader.execute("ROLLBACK")
            await until(lambda: not wal_size())
            await erase_under_a_reader()
            bot.kill()
            await bot.wait()
        async with serve(fake, database):
            assert wal_size()
            reader.execute("ROLLBACK")
            await until(lambda: not wal_size())
            assert b"Zorglub" not in on_disk(database)


async def test_leftover_copies_expire_even_with_backups_off(fake, database, log):
    (database.parent / "backups").mkdir()
    going = {
        "backups/.toubib-20260101T000000Z.db.77.partial": 0,
        "backups/.toubib-20260101T000000Z.db.77.partial-journal": 0,
        ".toubib.db.format-1.bak.77.partial": 0,
        "backups/toubib-20250101T000000Z.db": 7.1,
        "toubib.db.format-1.bak": 7.1,
    }
    staying = {
        "backups/toubib-20250102T000000Z.db": 6.9,
        "toubib.db.format-2.bak": 6.9,
        "backups/toubib-mine.db": 400,
        "backups/.other-20260101T000000Z.db.77.partial": 400,
        # Written since the bot started, as a backup in progress is.
        "backups/.toubib-20260102T000000Z.db.78.partial": -1,
    }
    for name, days in (going | staying).items():
        (database.parent / name).touch()
        os.utime(database.parent / name, (time.time() - days * DAY,) * 2)
    async with serve(fake, database):
        await until(lambda: "Deleted the old copy" in log())
    assert {name for name in going | staying if (database.parent / name).exists()} == set(staying)
