"""Measures of the real `toubib serve`, through the loopback Discord."""

import asyncio
import contextlib
import re
import time
from pathlib import Path
from statistics import median

import psutil

from bot.storage.connection import connect
from tests.benchmarks.figures import Figure, side_by_side
from tests.support.evening import control
from tests.support.fake_discord import FakeDiscord, serve, until

NAMES = [f"Runner {letter}" for letter in "ABCDE"]
OTHERS = [f"Runner {number}x" for number in range(500)]
# discord.py waits 2 seconds for more guilds before it is ready.
SETTLING = 2.5


@contextlib.asynccontextmanager
async def toubib(database, guilds):
    async with FakeDiscord(guilds, record=False) as fake, serve(fake, database) as process:
        await fake.slash("help", timeout=60)
        await asyncio.sleep(SETTLING)
        yield fake, process


@contextlib.asynccontextmanager
async def empty_bot(guilds):
    async with FakeDiscord(guilds, record=False) as fake, fake.spawn("bare") as process:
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
    await fake.slash("gm restore", {"target": ", ".join(NAMES)}, guild=guild)


async def hits(fake, guild=0):
    """Twenty-five hits, which leave nobody dead. Healing them again is not timed."""
    times = [await hit(fake, number, guild) for number in range(25)]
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


def flush_ms(path):
    times = []
    with contextlib.closing(connect(path, writer=True)) as sql:
        sql.executescript("PRAGMA journal_mode = WAL; CREATE TABLE flushed (number)")
        for _ in range(200):
            start = time.perf_counter()
            sql.execute("INSERT INTO flushed VALUES (1)")
            times.append((time.perf_counter() - start) * 1000)
    return median(times)


async def damage(folder, shrink):
    guilds = 20
    async with toubib(folder / "trip.db", guilds) as (fake, _), empty_bot(guilds) as (bare, _):
        for guild in range(guilds):
            await seat(fake, guild)

        async def pings():
            return [(await bare.slash("ping")).seconds * 1000 for _ in range(25)]

        medians = await side_by_side(lambda: hits(fake), pings, 20 // shrink)
        yield Figure("`/damage`, against an empty discord.py command", *medians, "ms", bar=5)
        yield Figure("Of which, one commit flushed to this disk", flush_ms(folder / "flush.db"), None, "ms")

        async def many_hits():
            found = await rate(lambda n=n, g=g: hit(fake, n, g) for n in range(25) for g in range(guilds))
            for guild in range(guilds):
                await restore(fake, guild)
            return found

        rates = await side_by_side(many_hits, lambda: rate([lambda: bare.slash("ping")] * 25 * guilds), 1)
        yield Figure("Commands a second with 50 in flight, against the same", *rates, "/s")


class Fight:
    """Five runners in a fight, in a `guild` and perhaps a `thread`."""

    def __init__(self, fake, **where):
        self.fake, self.where, self.card = fake, where, None

    async def start(self, names=NAMES):
        await self.fake.slash("combat start", {"target": ", ".join(names)}, **self.where)
        self.card = (await self.fake.slash("combat show", **self.where)).message
        return self

    async def turns(self):
        """Two rounds. Each turn is timed until the next one's card is in the chat."""
        times = []
        for _ in range(10):
            start, posted = time.perf_counter(), self.fake.next_message(lambda message: control(message, "next"))
            await self.fake.press(self.card, control(self.card, "next"), **self.where)
            self.card = await posted
            times.append((time.perf_counter() - start) * 1000)
        return times


async def fight_in_a_thread(fake, guild, thread):
    names = [f"{name}{thread}x" for name in NAMES]
    await seat(fake, guild, names, weapons="Heavy pistol")
    opened = await fake.slash("scene open", {"target": ", ".join(names)}, guild=guild, thread=thread)
    assert "Not done" not in opened.text, opened.text
    return await Fight(fake, guild=guild, thread=thread).start(names)


async def crowds(folder, shrink):
    """What must cost the same however much else is at the table."""
    async with toubib(folder / "crowds.db", 4) as (fake, _):
        for guild in (0, 1):
            await seat(fake, guild, weapons="Heavy pistol")
        await seat(fake, 1, OTHERS[:495])
        medians = await side_by_side(lambda: hits(fake, 1), lambda: hits(fake, 0), 10 // shrink)
        yield Figure("`/damage` at 500 characters, against 5", *medians, "ms", bar=1.3)

        alone, watched = [await Fight(fake, guild=guild).start() for guild in (0, 1)]
        medians = await side_by_side(watched.turns, alone.turns, 10 // shrink)
        yield Figure("A turn with 495 bystanders, against none", *medians, "ms", bar=1.3)

        alone = await fight_in_a_thread(fake, 2, 0)
        among, *_ = [await fight_in_a_thread(fake, 3, thread) for thread in range(21)]
        medians = await side_by_side(among.turns, alone.turns, 10 // shrink)
        yield Figure("A turn with 20 other scenes fighting, against none", *medians, "ms", bar=1.3)


def resident_mib(process, kind="VmRSS"):
    """Or with VmHWM, the most that it has ever been."""
    return int(re.search(rf"{kind}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


async def chart_of(fake, reply):
    token = f"t{reply.id}"
    await until(lambda: any(one["token"] == token and one.get("attachments") for one in fake.followups), 120)


async def memory(folder, shrink):
    guilds = 2500
    async with empty_bot(guilds) as (bare, process):
        await rate(lambda g=g: bare.slash("ping", guild=g) for g in range(guilds))
        empty = resident_mib(process)
    async with toubib(folder / "memory.db", guilds) as (fake, process):
        playing = range(guilds // shrink)
        await rate(lambda g=g: seat(fake, g, NAMES[:1]) for g in playing)
        await rate(lambda g=g: fake.slash("damage", {"target": NAMES[0], "amount": "12P"}, guild=g) for g in playing)
        for guild in range(3):
            await chart_of(fake, await fake.slash("odds", {"target": NAMES[0]}, guild=guild))
        ours, worker = resident_mib(process), max(map(resident_mib, psutil.Process(process.pid).children()))
    yield Figure("Memory of the bot's process at 2,500 servers, against the empty bot", ours, empty, "MiB", bar=1.7)
    yield Figure("Memory of a worker that has drawn charts", worker, None, "MiB")
