"""Measures against other libraries, and of the worst inputs."""

import asyncio
import time
import tracemalloc

import d20

from bot.cogs.tuning import keep_pauses_short
from bot.core.dice import SystemDice
from bot.games.anarchy.rules.odds import agony
from bot.games.anarchy.rules.runner import Runner, Sheet
from bot.parsing.dice import parse_roll
from bot.rules.dice import chance
from bot.rules.settings import Settings
from tests.benchmarks.figures import Figure, side_by_side
from tests.support import oracles
from tests.support.extremes import OVERSIZED_FILES, OVERSIZED_LINES, WORST_CHARACTERS
from tests.support.tables import sitting


def timed(work, times):
    async def measure():
        start = time.perf_counter()
        for _ in range(times):
            work()
        return [times / (time.perf_counter() - start)]

    return measure


async def dice(folder, shrink):
    source, roller = SystemDice(), d20.Roller()
    for text in ("12d6", "1d20+5"):

        def ours(text=text):
            expression = parse_roll("anarchy", text).expression
            return expression.total(expression.throw(source))

        def theirs(text=text):
            # Comments allowed is d20's own way round its cache, and ours reads a label too.
            return roller.roll(roller.parse(text, allow_comments=True)).total

        rates = await side_by_side(timed(ours, 500), timed(theirs, 500), 20 // shrink)
        yield Figure(f"Parsing and rolling `{text}`, against d20, both uncached", *rates, "/s", at_least=1)


async def agony_curve(folder, shrink):
    runner = Runner(sheet=Sheet(strength=5, willpower=5), physical=11)

    def ours():
        agony.slip_risk.cache_clear()
        chance.outcomes.cache_clear()
        return agony.death_curve(runner, Settings(), 20)

    def theirs():
        return oracles.death_curve(strength=5, willpower=5, boxes_left=11, rounds=20)

    assert ours() == theirs()
    rates = await side_by_side(timed(ours, 20), timed(theirs, 2), 20 // shrink)
    yield Figure("The 20-round agony curve with our cache cold, against icepool", *rates, "/s", at_least=20)


async def worst_prognosis(folder, shrink):
    longest = 0

    async def watch():
        nonlocal longest
        while True:
            start = time.perf_counter()
            await asyncio.sleep(0.001)
            longest = max(longest, time.perf_counter() - start)

    for number, (system, lines) in enumerate(WORST_CHARACTERS):
        async with sitting(system, path=folder / f"worst-{number}.db") as table:
            await table.do(*lines[:-1], "/help")
            keep_pauses_short()
            watcher = asyncio.create_task(watch())
            await table.do(lines[-1])
            watcher.cancel()
    yield Figure(
        "Longest stall of the event loop during the worst prognoses, against 50 ms", longest * 1000, 50, "ms", at_most=1
    )


async def limits(folder, shrink):
    for name, data in OVERSIZED_FILES.items():
        (folder / name).write_bytes(data())
    lines = [*OVERSIZED_LINES, *(f"/gm import {folder / name}" for name in OVERSIZED_FILES)]
    slowest = largest = 0
    async with sitting() as table:
        await table.do("/character create Léa STR 3 WIL 3", "/help")
        for line in lines:
            start = time.perf_counter()
            await table.refused(line)
            slowest = max(slowest, time.perf_counter() - start)
            tracemalloc.start()
            await table.refused(line)
            largest = max(largest, tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    yield Figure("Slowest refusal of an input over a limit, against a second", slowest * 1000, 1000, "ms", at_most=1)
    yield Figure("Most memory for such a refusal, against 100 MiB", largest / 2**20, 100, "MiB", at_most=1)
