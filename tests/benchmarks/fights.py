"""Attacks and turns, on the real process."""

import time

from tests.benchmarks.figures import Figure, side_by_side
from tests.benchmarks.served import NAMES, OTHERS, hits, restore, seat, toubib
from tests.support.evening import control

# One box more than the best shot can fill, since each target is the next to shoot.
SHOOTER = "STR 5 WIL 4 edge 2 armor 9 Firearms 3 physical_max 13"


async def shots(fake, guild):
    """Fifty, healed before anyone can fall. About half of them land."""
    times = []
    for number in range(50):
        reply = await fake.slash(
            "attack", {"attacker": NAMES[number % 5], "target": NAMES[(number + 1) % 5]}, guild=guild
        )
        assert not reply.private, reply.text
        times.append(reply.seconds * 1000)
        if number % 5 == 4:
            await restore(fake, guild)
    return times


async def attacks(folder, shrink):
    async with toubib(folder / "attacks.db", 2) as (fake, _):
        for guild in (0, 1):
            await seat(fake, guild, stats=SHOOTER, weapons="Heavy pistol")
        await seat(fake, 1, OTHERS[:495])
        medians = await side_by_side(lambda: shots(fake, 0), lambda: hits(fake, 0), 30 // shrink)
        yield Figure("A one-on-one `/attack`, against `/damage`", *medians, "ms", at_most=1.5)
        medians = await side_by_side(lambda: shots(fake, 1), lambda: shots(fake, 0), 30 // shrink)
        yield Figure("`/attack` at 500 characters, against 5", *medians, "ms", at_most=1.3)


async def turns(folder, shrink):
    async with toubib(folder / "turns.db", 2) as (fake, _):
        cards = {}
        for guild in (0, 1):
            await seat(fake, guild, weapons="Heavy pistol")
            await fake.slash("combat start", guild=guild)
            cards[guild] = (await fake.slash("combat show", guild=guild)).message
        await seat(fake, 1, OTHERS)

        async def presses(guild):
            """Ten rounds. Each is timed until the next turn's card is in the chat."""
            times = []
            for _ in range(50):
                start, posted = time.perf_counter(), fake.next_message(lambda message: control(message, "next"))
                await fake.press(cards[guild], control(cards[guild], "next"), guild=guild)
                cards[guild] = await posted
                times.append((time.perf_counter() - start) * 1000)
            return times

        medians = await side_by_side(lambda: presses(1), lambda: presses(0), 30 // shrink)
        yield Figure("A turn with 500 bystanders, against none", *medians, "ms", at_most=1.3, goal=1)
