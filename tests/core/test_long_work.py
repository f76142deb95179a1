"""Long commands run aside, give way and can be cancelled. Nothing here depends on the machine's speed."""

import asyncio
import contextlib
import itertools
import threading
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from bot.core import long_work
from bot.core.service import ATTEMPTS
from bot.requests import COMMANDS
from bot.rules.time import clock
from bot.storage.database import Database
from tests.support.fake_discord import until
from tests.support.tables import SeededDice, sitting

CROWD = ("/gm npc Troll stats:STR 9 WIL 9 count:30 major:true", "/gm set Troll physical 14")


async def played(line, path=None):
    async with sitting(seed=3, path=path) as table:
        answer = await table.do(*CROWD, line)
        return answer, [row.data for row in (await table.dump())[1]]


class HeldDice(SeededDice):
    """Their first roll waits until the test lets it go."""

    def __init__(self):
        super().__init__(0)
        self.reached, self.freed = threading.Event(), threading.Event()

    def roll(self, count, sides=6):
        if not self.reached.is_set():
            self.reached.set()
            assert self.freed.wait(20)
        return super().roll(count, sides)


@contextlib.asynccontextmanager
async def held_skip(path):
    """A table whose skip has begun to roll, and goes on when the block ends."""
    async with sitting(path=path) as table:
        await table.do(*CROWD)
        table.core._dice = dice = HeldDice()
        skip = asyncio.create_task(table.enter("/time 2min"))
        await until(dice.reached.is_set)
        try:
            yield table
        finally:
            dice.freed.set()
            await skip


async def test_a_long_command_holds_neither_the_writer_nor_the_write_lock(tmp_path):
    async with held_skip(tmp_path / "t.db") as table, sitting(path=tmp_path / "t.db", guild=2) as other_process:
        neighbour = replace(table.origin, guild=1)
        assert (await table.core.submit(neighbour, COMMANDS["roll"].build({"dice": "1d6"}))).entry
        await other_process.do("/roll 1d6")
    assert table.outcome.entry


async def test_a_long_command_is_cancelled_when_the_bot_stops(tmp_path):
    async with held_skip(tmp_path / "t.db") as table:
        table.core.stop()
    assert (table.reason, table.outcome.entry, table.outcome.table.clock) == ("stopping", None, 0)


async def test_a_long_query_is_cancelled_when_the_bot_stops():
    work = long_work.LongWork(lambda: 0)

    def endless(store, dice):
        work.stopping = True
        store.tables.sql.execute("WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n")

    async with Database.open(None) as database:
        with pytest.raises(long_work.Stopping):
            await database.read(partial(work.run, endless, None))


@pytest.mark.parametrize("others", [0, 1])
async def test_a_long_command_pauses_for_longer_while_a_short_one_is_played(others, monkeypatch):
    """On a clock that moves by a second at each look, so that the machine's speed plays no part."""
    pauses, work = [], long_work.LongWork(lambda: 1 + others)
    monkeypatch.setattr(long_work, "time", SimpleNamespace(thread_time=itertools.count().__next__, sleep=pauses.append))
    async with Database.open(None) as database:
        _, long = await database.read(partial(work.run, lambda store, dice: dice.roll(1) + dice.roll(1), SeededDice(0)))
    assert (long, pauses.count(long_work.LONG_PAUSE), work.long, work.turn.locked()) == (True, 2 * others, [], False)


async def test_a_long_command_that_another_process_overtakes_starts_again_on_a_snapshot(tmp_path, monkeypatch):
    monkeypatch.setattr(long_work, "LONG_SECONDS", 0)
    async with sitting(path=tmp_path / "t.db") as first, sitting(path=tmp_path / "t.db") as second:
        await first.do(*CROWD)
        read, intrusions = first.core.database.read, ["/roll 1d6"] * (1 + ATTEMPTS)

        async def overtaken(work):
            result = await read(work)
            if intrusions:
                await second.do(intrusions.pop())
            return result

        monkeypatch.setattr(first.core.database, "read", overtaken)
        await first.refused("/time 6s", "overtaken")
        await first.do("/time 6s")
        assert (intrusions, (await second.state()).clock) == ([], 6)


async def test_a_skip_too_long_to_tell_in_full_ends_the_same(monkeypatch):
    whole, rows = await played("/time 2min")
    monkeypatch.setattr(clock, "DICE_TOLD", 100)
    thinned, same_rows = await played("/time 2min")
    assert (thinned.rolled, thinned.messages[0], same_rows) == (whole.rolled, whole.messages[0], rows)
    told = [answer.details.file.data.decode() for answer in (whole, thinned)]
    assert ["only if they changed something" in text for text in told] == [False, True]
    assert len(told[1]) < len(told[0])
