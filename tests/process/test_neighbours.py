"""No server holds up another. These go by the order of events; the benchmark has the times."""

import asyncio
import sqlite3
from contextlib import closing

from bot.core.pacing import MOST_LONG
from tests.process.test_faults import HIT, seat
from tests.support.extremes import A_YEAR, DYING_GIANTS
from tests.support.fake_discord import FakeDiscord, serve, text_of, until
from tests.support.journals import fill_journals
from tests.support.tables import sitting

SKIPS = "SELECT count(*) FROM journal JOIN tables ON id = table_id WHERE command = 'time' AND guild != ?"


async def test_long_skips_hold_up_nobody_and_one_too_many_is_refused(database, query):
    async with FakeDiscord(guilds=MOST_LONG + 2) as fake, serve(fake, database) as bot:
        await seat(fake, "Rico")
        busy = range(1, MOST_LONG + 2)
        for guild in busy:
            for command in DYING_GIANTS:
                await fake.slash(*command, guild=guild)
        skips = [asyncio.create_task(fake.slash(*A_YEAR, guild=guild)) for guild in busy]

        def refusals():
            ends = [*(skip.result().text for skip in skips if skip.done()), *map(text_of, fake.followups)]
            return sum(f"{MOST_LONG} long commands" in end for end in ends)

        await until(refusals)
        for command in (
            ("damage", HIT),
            ("status",),
            ("history",),
            ("odds", {"target": "Rico"}),
            ("time", {"duration": "1h"}),
        ):
            reply = await fake.slash(*command)
            assert not reply.deferred and "Not done" not in reply.text
        # Nor do they keep an erasure in the log.
        await fake.click((await fake.slash("privacy erase")).button(""))
        await until(lambda: not database.with_name("toubib.db-wal").stat().st_size)
        assert (query(SKIPS, fake.guild_ids[0]), refusals()) == ([(0,)], 1)
        await asyncio.gather(*skips)
        bot.kill()


async def test_a_skip_that_the_terminal_overtakes_is_not_played_under_the_write_lock(fake, database, query):
    async with serve(fake, database), sitting(path=database, guild=fake.guild_ids[1]) as terminal:
        await seat(fake, "Rico")
        for command in DYING_GIANTS:
            await fake.slash(*command, guild=1)
        skip = asyncio.create_task(fake.slash("time", {"duration": "20min"}, guild=1))
        # Sent after the skip, so answered once that is under way, whatever the machine's speed.
        await fake.slash("status")
        await terminal.do("/roll 1d6")
        assert query(SKIPS, 0) == [(0,)]
        with closing(sqlite3.connect(database, isolation_level=None, timeout=0)) as other:
            free = []
            while query(SKIPS, 0) == [(0,)]:
                try:
                    other.executescript("BEGIN IMMEDIATE; ROLLBACK")
                    free.append(True)
                except sqlite3.OperationalError:
                    free.append(False)
                await asyncio.sleep(0.01)
        await skip
    assert free.count(False) < len(free) / 5
    assert query("SELECT command FROM journal WHERE table_id = 2 ORDER BY seq")[-2:] == [("roll",), ("time",)]


async def test_others_write_during_an_erasure_of_five_full_journals(fake, database, query):
    left = lambda: query("SELECT count(*) FROM journal WHERE actor = '7'")[0][0]  # noqa: E731
    async with serve(fake, database):
        await fake.slash("character create", {"name": "Zorglub", "stats": "STR 3 WIL 3"}, user_id=7)
        await fake.slash("damage", {"target": "Zorglub", "amount": "1"}, user_id=7)
        fill_journals(database, tables=5)
        await seat(fake, "Rico", guild=1)

        # For one with no data, there is nothing to rewrite.
        await fake.click((await fake.slash("privacy erase", user_id=8)).button(""), user_id=8)
        assert left() == 5000

        erased, seen = (
            asyncio.create_task(fake.click((await fake.slash("privacy erase", user_id=7)).button(""), user_id=7)),
            set(),
        )
        while left():
            assert not (await fake.slash("roll", {"dice": "1d6"}, guild=1)).private
            seen.add(left())
        await erased
    assert len(seen - {0, 5000}) > 2
    assert query("SELECT * FROM journal WHERE instr(story || ifnull(former, ''), 'Zorglub')") == []
