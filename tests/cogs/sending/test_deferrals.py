import asyncio
from collections import Counter
from types import SimpleNamespace

from bot.cogs.sending.deadline import DEFER_AFTER, Deadline
from tests.support.fake_discord import until


async def test_a_servers_backlog_is_deferred_a_few_at_a_time_and_holds_up_no_other():
    sent, answered = Counter(), asyncio.Event()

    async def late(guild):
        async def defer(**options):
            sent[guild] += 1
            await answered.wait()

        interaction = SimpleNamespace(guild_id=guild, message=None, response=SimpleNamespace(defer=defer))
        async with Deadline(interaction, DEFER_AFTER) as deadline:
            return await deadline.can_be_met()

    everything = asyncio.gather(*map(late, [1] * 100 + [2]))
    await until(lambda: sent[2])
    assert sent == {1: 10, 2: 1}
    answered.set()
    assert all(await everything) and sent == {1: 100, 2: 1}
