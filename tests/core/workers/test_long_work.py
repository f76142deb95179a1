"""Long commands run aside and can be cancelled. Nothing here depends on the machine's speed."""

import asyncio
import contextlib
import threading
from dataclasses import replace
from math import inf

from bot.core import service
from bot.core.service import ATTEMPTS
from bot.core.workers.crossing import pack, unpack
from bot.core.workers.effort import SHORT_WORK, PortableDice, ReplayedDice
from bot.requests import COMMANDS
from bot.rules.time import clock
from bot.storage.queries.tables import Tables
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


async def test_a_skip_that_starts_again_as_long_work_keeps_the_dice_that_it_had_rolled(monkeypatch):
    """Or a skip would be rolled twice, and the attempt that ends early would be favoured."""
    again, rows = await played("/time 2min")
    monkeypatch.setattr(service, "SHORT_WORK", inf)
    once, same_rows = await played("/time 2min")
    assert (again.rolled, again.messages, rows) == (once.rolled, once.messages, same_rows)


def test_dice_sent_to_a_worker_are_fair_and_the_same_each_time():
    dice = ReplayedDice([6, 6], PortableDice(SeededDice(1)))
    first, second = ([*copy.roll(2), *copy.roll(6000)] for copy in (unpack(pack(dice)), unpack(pack(dice))))
    assert (first, first[:2]) == (second, [6, 6])
    assert all(900 < first.count(face) < 1100 for face in range(1, 7))


class Counted:
    """Stands for the workers, and runs their jobs here."""

    jobs = 0

    async def run(self, guild, job):
        self.jobs += 1
        return unpack(pack(unpack(pack(job))()))


async def test_only_long_work_goes_to_a_worker(tmp_path):
    (tmp_path / "crowd.csv").write_text("name,str,wil\n" + "".join(f"Extra {n}x,3,3\n" for n in range(SHORT_WORK)))
    async with sitting(path=tmp_path / "t.db") as table:
        table.core._workers = workers = Counted()

        async def jobs(*lines):
            before = workers.jobs
            await table.do(*lines)
            return workers.jobs - before

        for name in ("Ana", "Bob", "Cy", "Dee"):
            await table.do(f"/character create {name} STR 6 WIL 6", f"/damage {name} 4P", f"/damage {name} 5S")
        assert await jobs("/odds Ana") == 1
        assert await jobs("/time 1h", "/combat start", "/combat end", "/gm export", "/privacy export") == 0
        assert await jobs("/gm assign Ana ana", ":as ana", "/rest 1 week", ":as gm", ":click confirm") == 0
        assert await jobs(*CROWD, "/time 1min") == 1
        assert await jobs("/gm import crowd.csv npc:true") == await jobs("/gm export") == 1
        assert await jobs(f"/character create Zed stats:STR 3{' ' * 2000}WIL 3") == 1
        # So is any command that loads a crowd, but not one that leaves it alone, nor an erasure.
        assert await jobs("/damage Ana 1S") == 0
        assert await jobs("/combat start") == 1
        assert await jobs("/privacy erase", ":click confirm", "/gm erase", ":click confirm") == 0


async def test_a_worker_whose_table_changes_as_it_reads_starts_again(tmp_path, monkeypatch):
    async with sitting(path=tmp_path / "t.db") as table:
        await table.do("/character create Ana STR 3 WIL 3", "/damage Ana 4P")
        table.core._workers = workers = Counted()
        seen = iter([{}, {1: 1}, {1: 1}, {1: 1}])
        monkeypatch.setattr(Tables, "last_entries", lambda *_: next(seen))
        await table.do("/odds Ana")
    assert workers.jobs == 2


async def test_a_long_command_that_another_process_overtakes_starts_again_on_a_snapshot(tmp_path, monkeypatch):
    monkeypatch.setattr(service, "SHORT_WORK", 0)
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
