"""What one server sees while others do their worst."""

import asyncio
import itertools
import sqlite3
from contextlib import closing

from tests.benchmarks.figures import Figure
from tests.benchmarks.served import NAMES, hits, resident_mib, seat, toubib
from tests.support.extremes import A_YEAR, DYING_GIANTS
from tests.support.journals import fill_journals

COMMANDS = [
    ("damage", {"target": NAMES[0], "amount": "3P"}),
    ("status", {}),
    ("history", {}),
    ("odds", {"target": NAMES[0]}),
    ("time", {"duration": "1h"}),
    ("gm restore", {"target": NAMES[0]}),
]


def count(database, condition):
    with closing(sqlite3.connect(database)) as sql:
        return sql.execute(f"SELECT count(*) FROM journal WHERE {condition}").fetchone()[0]


async def slowest_until(done, fake, guild):
    """In milliseconds, with twenty commands a second."""
    times, commands = [], itertools.cycle(COMMANDS)
    while not (times and done()):
        times.append((await fake.slash(*next(commands), guild=guild)).seconds * 1000)
        await asyncio.sleep(0.05)
    return max(times)


async def four_skips(folder, shrink):
    async with toubib(database := folder / "skips.db", 5) as (fake, process):
        idle = resident_mib(process)
        for guild, command in itertools.product(range(4), DYING_GIANTS):
            await fake.slash(*command, guild=guild)
        await seat(fake, 4)
        skips = [asyncio.create_task(fake.slash(*A_YEAR, guild=guild)) for guild in range(4)]
        slowest = await slowest_until(lambda: count(database, "command = 'time' AND table_id < 5") == 4, fake, 4)
        await asyncio.gather(*skips)
        await asyncio.sleep(1)
        peak, after = resident_mib(process, "VmHWM"), resident_mib(process)
    name = "Slowest command, reads included, while four other servers each skip a year, against half a second"
    yield Figure(name, slowest, 500, "ms", at_most=1)
    yield Figure("Most memory during those skips, against the idle process", peak, idle, "MiB", at_most=2)
    yield Figure("Memory a second after them, against the same", after, idle, "MiB", at_most=1.25)


async def erasure(folder, shrink):
    async with toubib(database := folder / "erasure.db", 2) as (fake, _):
        await seat(fake, 0)
        await fake.slash("damage", {"target": ", ".join(NAMES), "amount": "1"})
        fill_journals(database, tables=5)
        await seat(fake, 1)
        erased = asyncio.create_task(fake.click((await fake.slash("privacy erase")).button("")))
        slowest = await slowest_until(lambda: count(database, "command = 'privacy erase'"), fake, 1)
        await erased
    name = "Slowest command while another server erases the author of five full journals, against half a second"
    yield Figure(name, slowest, 500, "ms", at_most=1)


async def flood(folder, shrink):
    async with toubib(folder / "flood.db", 2) as (fake, process):
        await seat(fake, 1)
        await fake.slash("gm setup", {"system": "cyberpunk"})
        await fake.slash("gm npc", {"name": "Ganger", "stats": "body 9", "count": 50, "major": True})
        await fake.slash("gm set", {"target": "Ganger", "stats": "wounds 40 resistance 9"})
        commands = [("time", {"duration": "1 year"}), *[("damage", {"target": "Ganger", "amount": "1"})] * 50] * 10
        sent = [asyncio.create_task(fake.slash(*command, timeout=60)) for command in commands]
        times = [time for _ in range(10 // shrink + 1) for time in await hits(fake, 1)]
        await asyncio.gather(*sent)
        process.kill()
    name = "Slowest `/damage` while another server floods year-long skips and group hits, against 3 s"
    yield Figure(name, max(times), 3000, "ms", at_most=1)
