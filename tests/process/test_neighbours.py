"""No server holds up another. These go by the order of events; the benchmark has the times."""

import asyncio
from dataclasses import replace

from bot.core.long_work import MOST_LONG
from bot.requests import COMMANDS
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
            assert "Not done" not in await fake.answer_to(await fake.slash(*command))
        # Nor do they keep an erasure in the log.
        await fake.click((await fake.slash("privacy erase")).button(""))
        await until(lambda: not database.with_name("toubib.db-wal").stat().st_size)
        assert (query(SKIPS, fake.guild_ids[0]), refusals()) == ([(0,)], 1)
        await asyncio.gather(*skips)
        bot.kill()


async def test_others_write_between_the_steps_of_an_erasure(database, query, monkeypatch):
    left = lambda: query("SELECT count(*) FROM journal WHERE actor = 'gm'")[0][0]  # noqa: E731
    async with sitting(path=database) as table:
        await table.do("/character create Zorglub STR 3 WIL 3", "/damage Zorglub 1")
        fill_journals(database, tables=2, entries=150)
        await table.do(":as bob", "/privacy erase", ":click confirm", ":as gm", "/privacy erase")
        read, seen, neighbour = table.core.database.read, [], replace(table.origin, guild=1, user="cy")

        async def after_a_neighbours_roll(work):
            assert (await table.core.submit(neighbour, COMMANDS["roll"].build({"dice": "1d6"}))).entry
            seen.append(left())
            return await read(work)

        monkeypatch.setattr(table.core.database, "read", after_a_neighbours_roll)
        await table.do(":click confirm")
    assert seen[:4] == [300, 200, 100, 0]
    assert query("SELECT * FROM journal WHERE instr(story || ifnull(former, ''), 'Zorglub')") == []
