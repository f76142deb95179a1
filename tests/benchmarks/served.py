"""Measures of the real `toubib serve`, through the loopback Discord."""

import asyncio
import contextlib
import itertools
import re
import time
from pathlib import Path

from tests.benchmarks.figures import Figure, side_by_side
from tests.support.evening import control
from tests.support.fake_discord import FakeDiscord, serve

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
        yield Figure("`/damage`, against an empty discord.py command", *medians, "ms", bar=7)

        async def many_hits():
            found = await rate(lambda n=n, g=g: hit(fake, n, g) for n in range(50) for g in range(guilds))
            for guild in range(guilds):
                await restore(fake, guild)
            return found

        rates = await side_by_side(many_hits, lambda: rate([lambda: bare.slash("ping")] * 50 * guilds), 3 // shrink + 1)
        yield Figure("Commands a second with 50 in flight, against the same", *rates, "/s")


async def table_size(folder, shrink):
    async with toubib(folder / "size.db", 2) as (fake, _):
        await seat(fake, 0, [*NAMES, *OTHERS[:495]])
        await seat(fake, 1, NAMES[:1])

        async def hits_on_one(guild):
            times = []
            for _ in range(10):
                times += [await hit(fake, 5 * number, guild) for number in range(5)]
                await fake.slash("gm restore", {"target": NAMES[0]}, guild=guild)
            return times

        medians = await side_by_side(lambda: hits_on_one(0), lambda: hits_on_one(1), 30 // shrink)
        yield Figure("`/damage` at 500 characters, against 1", *medians, "ms", bar=1.3)


class Fight:
    """Five runners in a fight, in a `guild` and perhaps a `thread`."""

    def __init__(self, fake, **where):
        self.fake, self.where, self.card = fake, where, None

    async def start(self, names=NAMES):
        await self.fake.slash("combat start", {"target": ", ".join(names)}, **self.where)
        self.card = (await self.fake.slash("combat show", **self.where)).message
        return self

    async def turns(self):
        """Ten rounds. Each turn is timed until the next one's card is in the chat."""
        times = []
        for _ in range(50):
            start, posted = time.perf_counter(), self.fake.next_message(lambda message: control(message, "next"))
            await self.fake.press(self.card, control(self.card, "next"), **self.where)
            self.card = await posted
            times.append((time.perf_counter() - start) * 1000)
        return times


async def turns(folder, shrink):
    async with toubib(folder / "turns.db", 2) as (fake, _):
        for guild in (0, 1):
            await seat(fake, guild, weapons="Heavy pistol")
        alone, watched = [await Fight(fake, guild=guild).start() for guild in (0, 1)]
        await seat(fake, 1, OTHERS)
        medians = await side_by_side(watched.turns, alone.turns, 20 // shrink)
        yield Figure("A turn with 500 bystanders, against none", *medians, "ms", bar=1.3)


async def fight_in_a_thread(fake, guild, thread):
    names = [f"{name}{thread}x" for name in NAMES]
    await seat(fake, guild, names, weapons="Heavy pistol")
    opened = await fake.slash("scene open", {"target": ", ".join(names)}, guild=guild, thread=thread)
    assert "Not done" not in opened.text, opened.text
    return await Fight(fake, guild=guild, thread=thread).start(names)


async def scenes(folder, shrink):
    async with toubib(folder / "scenes.db", 2) as (fake, _):
        alone = await fight_in_a_thread(fake, 0, 0)
        among, *_ = [await fight_in_a_thread(fake, 1, thread) for thread in range(21)]
        medians = await side_by_side(among.turns, alone.turns, 20 // shrink)
        yield Figure("A turn with 20 other scenes fighting, against none", *medians, "ms", bar=1.3)


async def round_end(folder, shrink):
    async with toubib(folder / "round.db", 2) as (fake, _):
        for guild, count in enumerate((100, 10)):
            await seat(fake, guild, OTHERS[:count])
            await fake.slash("damage", {"target": "party", "amount": "11P"}, guild=guild)

        async def end(guild):
            reply = await fake.slash("round end", guild=guild)
            assert "dying" in reply.text
            await fake.slash("undo", guild=guild)
            return [reply.seconds * 1000]

        medians = await side_by_side(lambda: end(0), lambda: end(1), 20 // shrink)
        yield Figure("`/round end` with 100 dying characters, against 10", *medians, "ms")


def resident_mib(process, kind="VmRSS"):
    """Or with VmHWM, the most that it has ever been."""
    return int(re.search(rf"{kind}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


async def memory(folder, shrink):
    guilds, commands = 2500, 20_000 // shrink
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
        await rate(itertools.islice(jobs, commands))
        end = resident_mib(process)
    yield Figure("Memory at 2,500 servers, against the empty bot", end, empty, "MiB", bar=2)
