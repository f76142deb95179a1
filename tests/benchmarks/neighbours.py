"""What one server sees while others do their worst."""

import asyncio
from statistics import median

from tests.benchmarks.figures import Figure
from tests.benchmarks.served import NAMES, chart_of, seat, toubib
from tests.support.extremes import A_YEAR, DYING_GIANTS, WORST_PROGNOSIS

HIT = ("damage", {"target": NAMES[0], "amount": "3P"})
PLAIN = [HIT, ("status", {})]
# The first of these needs a worker too.
OTHERS = [("odds", {"target": NAMES[0]}), ("time", {"duration": "1h"}), ("gm restore", {"target": NAMES[0]})]

ROSTER = b"name,str,wil\n" + b"".join(b"Extra %dx,3,3\n" % number for number in range(900))
SKIP = DYING_GIANTS, A_YEAR
IMPORT = [], ("gm import", {"file": ROSTER, "npc": True, "replace": True})
ODDS = WORST_PROGNOSIS, ("odds", {"target": "Max"})
CHART = (
    [("character create", {"name": "Max", "stats": "STR 5 WIL 5"}), ("damage", {"target": "Max", "amount": "12P"})],
    ("odds", {"target": "Max"}),
)
SHEET = [], ("character create", {"name": "Max", "stats": "a:1|" * 1000})
# What each busy server does.
LOADS = {
    "four servers skip a year": [SKIP] * 4,
    "four import": [IMPORT] * 4,
    "four ask for the worst `/odds`": [ODDS] * 4,
    "four draw chart after chart": [CHART] * 4,
    "four send the worst sheet": [SHEET] * 4,
}


async def again_and_again(fake, guild, name, options):
    options = {key: fake.attach("roster.csv", value) if key == "file" else value for key, value in options.items()}
    while True:
        reply = await fake.slash(name, options, guild=guild)
        assert "Not done" not in (text := await fake.answer_to(reply)) or name == "character create", text
        if name == "odds":
            await chart_of(fake, reply)


async def timed(fake, rounds):
    """In milliseconds: the plain commands, and the others."""
    plain, others = [], []
    for command in (PLAIN * 3 + OTHERS) * rounds:
        (plain if command in PLAIN else others).append((await fake.slash(*command)).seconds * 1000)
        await asyncio.sleep(0.03)
    return plain, others


async def neighbours(folder, shrink):
    slowest, slowest_of_the_others = [], []
    for number, (name, loads) in enumerate(LOADS.items()):
        async with toubib(folder / f"busy-{number}.db", 1 + len(loads)) as (fake, process):
            await seat(fake, 0)
            for guild, (setup, _) in enumerate(loads, 1):
                for command in setup:
                    await fake.slash(*command, guild=guild)
            idle, _ = await timed(fake, rounds := max(3, 5 // shrink))
            busy = [asyncio.create_task(again_and_again(fake, guild, *load[1])) for guild, load in enumerate(loads, 1)]
            plain, others = await timed(fake, rounds)
            for task in busy:
                # One that has ended has failed.
                assert task.cancel(), task.exception()
            process.kill()
        slowest, slowest_of_the_others = [*slowest, *plain], [*slowest_of_the_others, *others]
        yield Figure(f"`/damage` and `/status` while {name}, against idle", median(plain), median(idle), "ms", 1.5)
    yield Figure("The slowest of all those", max(slowest), None, "ms", 250)
    yield Figure("The slowest `/odds` or short skip meanwhile", max(slowest_of_the_others), None, "ms")
