"""What the standard round asks of a table, and puts in its chat."""

from tests.benchmarks.figures import Figure
from tests.support.evening import GM, Evening, seeded
from tests.support.fake_discord import FakeDiscord

SEEDS = 2


async def play(database, system, language, seed):
    async with FakeDiscord() as fake, seeded(fake, database, seed):
        evening = Evening(fake, system, language)
        await evening.prepare()
        await evening.type(GM, "gm rule", name="quick_turns", value="on")
        await evening.start_fight()
        return await evening.quick_round()


async def screen(folder, shrink):
    rounds = [
        await play(folder / f"{system}-{seed}.db", system, ("fr", "en")[seed % 2], seed)
        for system in ("anarchy", "cyberpunk")
        for seed in range(max(1, SEEDS // shrink))
    ]
    inputs, messages, longest = map(max, zip(*rounds, strict=True))
    yield Figure("Inputs for a quick round", inputs, None, "taps", bar=7)
    yield Figure("New messages in it", messages, None, "messages", bar=8)
    yield Figure("Its longest message", longest, None, "lines", bar=22)
