"""Measures of the real `toubib serve`, through the loopback Discord."""

import asyncio
import contextlib
import itertools
import re
import sqlite3
import time
from pathlib import Path

from tests.benchmarks.figures import Figure, side_by_side
from tests.support.fake_discord import FakeDiscord, serve

NAMES = [f"Runner {letter}" for letter in "ABCDE"]
OTHERS = [f"Runner {number}x" for number in range(500)]
# discord.py waits 2 seconds for more guilds before it is ready.
SETTLING = 2.5
_CHARISMA = itertools.cycle(range(1, 98))


@contextlib.asynccontextmanager
async def toubib(database, guilds):
    async with FakeDiscord(guilds, record=False) as fake, serve(fake, database) as process:
        await fake.slash("help", timeout=60)
        await asyncio.sleep(SETTLING)
        yield fake, process


@contextlib.asynccontextmanager
async def empty_bot(guilds, *database):
    async with FakeDiscord(guilds, record=False) as fake, fake.spawn("bare", *map(str, database)) as process:
        await fake.slash("ping", timeout=60)
        await asyncio.sleep(SETTLING)
        yield fake, process


async def seat(fake, guild, names=NAMES, **more):
    for name in names:
        await fake.slash("character create", {"name": name, "stats": "STR 5 WIL 4 edge 2 armor 9", **more}, guild=guild)


async def hit(fake, number, guild):
    reply = await fake.slash(
        "damage", {"target": NAMES[number % 5], "amount": f"{1 + number % 2}{'PS'[number % 3 == 0]}"}, guild=guild
    )
    assert not reply.private, reply.text
    return reply.seconds * 1000


async def restore(fake, guild):
    """And changes their sheets: the bot keeps the rows it has just parsed, but in play a row seldom comes back."""
    await fake.slash("gm restore", {"target": ", ".join(NAMES)}, guild=guild)
    reply = await fake.slash("gm set", {"target": ", ".join(NAMES), "stats": f"CHA {next(_CHARISMA)}"}, guild=guild)
    assert "Not done" not in reply.text, reply.text


async def hits(fake, guild=0):
    """Fifty hits, which leave nobody dead. Healing them again is not timed."""
    times = [await hit(fake, number, guild) for number in range(50)]
    await restore(fake, guild)
    return times


async def rate(jobs):
    jobs = list(jobs)
    queue, start = iter(jobs), time.perf_counter()

    async def work():
        for job in queue:
            await job()

    await asyncio.gather(*(work() for _ in range(50)))
    return [len(jobs) / (time.perf_counter() - start)]


async def round_trip(folder, shrink):
    guilds = 20
    async with toubib(folder / "trip.db", guilds) as (fake, _), empty_bot(guilds) as (bare, _):
        for guild in range(guilds):
            await seat(fake, guild)

        async def pings():
            return [(await bare.slash("ping")).seconds * 1000 for _ in range(50)]

        medians = await side_by_side(lambda: hits(fake), pings, 60 // shrink)
        yield Figure("Median `/damage` round trip, against an empty command", *medians, "ms", at_most=4, goal=2)

        async def many_hits():
            found = await rate(lambda n=n, g=g: hit(fake, n, g) for n in range(50) for g in range(guilds))
            for guild in range(guilds):
                await restore(fake, guild)
            return found

        rates = await side_by_side(
            many_hits, lambda: rate([lambda: bare.slash("ping")] * 50 * guilds), 10 // shrink + 1
        )
        yield Figure("Commands a second with 50 in flight, against the same", *rates, "/s", at_least=0.25, goal=0.5)


async def floor(folder, shrink):
    async with toubib(folder / "floor.db", 1) as (fake, _), empty_bot(1, folder / "bare.db") as (bare, _):
        await seat(fake, 0)

        async def bare_hits():
            return [await hit(bare, number, 0) for number in range(50)]

        medians = await side_by_side(lambda: hits(fake), bare_hits, 60 // shrink)
    yield Figure("`/damage`, against a bare durable transaction with an embed", *medians, "ms", at_most=1.3, goal=1.1)


async def table_size(folder, shrink):
    async with toubib(folder / "size.db", 4) as (fake, _):
        await seat(fake, 0, [*NAMES, *OTHERS[:495]])
        await seat(fake, 1)
        medians = await side_by_side(lambda: hits(fake, 0), lambda: hits(fake, 1), 30 // shrink)
        yield Figure("`/damage` at 500 characters, against 5", *medians, "ms", at_most=1.3, goal=1)

        async def suggestions(guild):
            return [(await fake.autocomplete("damage", "target", "run", guild=guild)).seconds * 1000 for _ in range(50)]

        medians = await side_by_side(lambda: suggestions(0), lambda: suggestions(1), 30 // shrink)
        yield Figure("Autocomplete at 500 characters, all matching, against 5", *medians, "ms", at_most=1.3, goal=1)

        for guild, count in ((2, 100), (3, 10)):
            await seat(fake, guild, [f"Runner {number}" for number in range(count)])
            for number in range(count):
                await fake.slash("damage", {"target": f"Runner {number}", "amount": "11P"}, guild=guild)

        async def round_end(guild):
            reply = await fake.slash("round end", guild=guild)
            assert "dying" in reply.text
            await fake.slash("undo", guild=guild)
            return [reply.seconds * 1000]

        medians = await side_by_side(lambda: round_end(2), lambda: round_end(3), 60 // shrink)
        yield Figure("`/round end` with 100 dying characters, against 10", *medians, "ms", at_most=10)


def fill_journal(database, rows):
    """A table keeps about 1,000 entries, so this many take a hundred tables, the measured one among them."""
    with contextlib.closing(sqlite3.connect(database)) as sql, sql:
        (newest,) = sql.execute("SELECT max(seq) FROM journal").fetchone()
        sample = sql.execute("SELECT * FROM journal WHERE command = 'damage' LIMIT 1").fetchone()
        sql.executemany(
            "INSERT INTO tables (guild, channel, data) SELECT 0, ?, data FROM tables WHERE id = 1",
            [(n,) for n in range(1, 100)],
        )
        entries = ((1 + number % 100, newest + 1 + number // 100, number + 1, *sample[3:]) for number in range(rows))
        sql.executemany(f"INSERT INTO journal VALUES ({', '.join('?' * len(sample))})", entries)


async def journal_size(folder, shrink):
    async with toubib(folder / "long.db", 1) as (long, _), toubib(folder / "short.db", 1) as (short, _):
        for fake in (long, short):
            await seat(fake, 0)
            await hits(fake)
        fill_journal(folder / "long.db", 100_000)
        medians = await side_by_side(lambda: hits(long), lambda: hits(short), 15)
        yield Figure("`/damage` at 100,000 journal rows, against a new journal", *medians, "ms", at_most=1.3, goal=1)


def resident_mib(process, kind="VmRSS"):
    """Or with VmHWM, the most that it has ever been."""
    return int(re.search(rf"{kind}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


async def memory(folder, shrink):
    guilds, commands = 2500, 100_000 // shrink
    async with empty_bot(guilds) as (bare, process):
        await rate(lambda g=g: bare.slash("ping", guild=g) for g in range(guilds))
        empty = resident_mib(process)
    async with toubib(folder / "memory.db", guilds) as (fake, process):
        await rate(lambda g=g: seat(fake, g, NAMES[:1]) for g in range(guilds))
        cycle = [
            ("damage", {"target": NAMES[0], "amount": "2d6"}),
            ("roll", {"dice": "8"}),
            ("round end", {}),
            ("gm restore", {"target": NAMES[0]}),
        ]
        jobs = (lambda c=c, g=g: fake.slash(*c, guild=g) for c in itertools.cycle(cycle) for g in range(guilds))
        await rate(itertools.islice(jobs, 4 * guilds))
        warm = resident_mib(process)
        await rate(itertools.islice(jobs, commands))
        end = resident_mib(process)
    yield Figure("Memory at 2,500 servers, against the empty bot", end, empty, "MiB", at_most=1.5, goal=1.2)
    yield Figure(f"Memory after {commands:,} more commands, against before", end, warm, "MiB", at_most=1.05)
