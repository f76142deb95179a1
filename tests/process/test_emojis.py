"""The pictures and the commands' ids, which the bot gets from Discord."""

import asyncio
import base64

from bot.cogs.sending.emojis import artwork
from tests.support.fake_discord import FakeDiscord, serve, until

NAMES = {
    *(f"die_{face}" for face in (1, 2, 3, 4, 5, 6, "one")),
    *(f"hit_{face}" for face in (4, 5, 6)),
    *(f"box_{kind}" for kind in ("empty", "filled", "fresh", "healed", "over")),
}


def uploads(fake):
    return [one["body"] for one in fake.requests if one["method"] == "POST" and one["path"].endswith("/emojis")]


async def test_a_failed_upload_stops_nothing_and_the_next_start_sends_what_is_missing(fake, database, log):
    fake.faults["upload"] += [None, None, (400, {"message": "Maximum number of emojis reached", "code": 30008})]
    async with serve(fake, database):
        await until(lambda: "Maximum number of emojis reached" in log())
        assert "<:" not in (await fake.slash("roll", {"dice": "6"})).text
    assert len(fake.emojis) == 2
    async with serve(fake, database):
        await until(lambda: "15 emojis are ready" in log())
    assert len(uploads(fake)) == len(NAMES) + 1
    sent = {one["name"]: base64.b64decode(one["image"].removeprefix("data:image/png;base64,")) for one in uploads(fake)}
    assert sent == artwork() and set(sent) == NAMES
    assert "Traceback" not in log()


async def test_two_processes_that_race_both_end_with_the_whole_set(database, log):
    async with FakeDiscord(guilds=2, shards=2) as fake:
        # Both find the list empty, whichever is first.
        fake.faults["emojis"] += [(200, {"items": []})] * 2

        async def run(shard):
            env = {"TOUBIB_SHARD_COUNT": "2", "TOUBIB_SHARD_IDS": f"[{shard}]"}
            async with serve(fake, database, shards=[shard], env=env):
                await until(lambda: log().count("15 emojis are ready") == 2)

        await asyncio.gather(run(0), run(1))
    assert sorted(emoji["name"] for emoji in fake.emojis) == sorted(NAMES)
    assert len(uploads(fake)) > len(NAMES)


async def test_commands_are_mentioned_by_their_ids_whether_the_list_was_sent_read_or_out_of_reach(fake, database):
    for syncs, fault in ((1, None), (1, None), (2, (403, 0))):
        fake.outages["commands"] = fault
        async with serve(fake, database):
            number = [one["name"] for one in fake.commands].index("undo")
            assert f"</undo:{1400000000000000001 + number}>" in (await fake.slash("help")).text
        assert fake.syncs == syncs
