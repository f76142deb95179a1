"""A command is answered or not applied. Where Discord forbids both, it is posted, or its user is told later."""

import asyncio
import time

from tests.process.test_faults import HIT, WOUNDS, seat
from tests.support import payloads
from tests.support.extremes import A_YEAR, DYING_GIANTS
from tests.support.fake_discord import FakeDiscord, controls, serve, text_of, until

DAMAGE = payloads.command("damage", HIT)
EXPIRED = (404, 10062)


def told(fake):
    return [one for one in fake.followups if "though you got no answer" in text_of(one)]


async def test_a_replayed_command_is_dropped_whatever_the_hosts_clock_says(fake, database, query, log):
    fake.clock_error = 3600
    async with serve(fake, database):
        await seat(fake, "Rico")
        await fake.drop_gateway()
        await until(lambda: fake.resumes)
        await fake.deliver(fake.snowflake(20), 2, DAMAGE)
        await until(lambda: "Dropped" in log())
        assert "takes 1 point" in (await fake.slash("damage", HIT)).text
        assert (query(WOUNDS), fake.posts) == ([(1,)], [])

        # One that only seems old is played, and the next is no longer doubted.
        fake.clock_error += 600
        assert (await fake.slash("damage", HIT)).deferred
        await until(lambda: "takes 1 point" in "".join(map(text_of, fake.followups)))
        assert "takes 1 point" in (await fake.slash("damage", HIT)).text
        assert query(WOUNDS) == [(3,)]


async def test_a_lost_answer_is_posted_or_else_told_at_the_next_command(fake, database, query, log):
    unseen = lambda: query("SELECT count(*) FROM journal WHERE unseen")[0][0]  # noqa: E731

    async def lose(data, type_=2, **where):
        fake.faults["callback"].append(EXPIRED)
        await fake.deliver(fake.snowflake(), type_, data, **where)

    async with serve(fake, database):
        await seat(fake, "Rico")
        hit = await fake.slash("damage", HIT)
        await lose(DAMAGE)
        await until(lambda: fake.posts)
        assert "takes 1 point" in text_of(fake.posts[0]) and "<@42>" in fake.posts[0]["content"]
        assert fake.posts[0]["allowed_mentions"] == {"parse": []}

        undo = {"component_type": 2, "custom_id": controls(fake.posts[0])[-1]["custom_id"]}
        await lose(undo, 3, on=hit.message)
        await until(lambda: len(fake.posts) == 2)
        assert (query(WOUNDS), unseen()) == ([(1,)], 0)

        # Private; out of reach; and refused by the channel too.
        await lose(payloads.command("roll", {"dice": "1d6 listening", "secret": True}))
        await lose(DAMAGE, app_permissions=0)
        await until(lambda: unseen() == 2)
        fake.faults["post"].append((403, 50013))
        await lose(DAMAGE)
        await until(lambda: unseen() == 3)
        assert len(fake.posts) == 2

    async with serve(fake, database):
        await fake.slash("status", user_id=7)
        await fake.slash("status")
        await until(lambda: not unseen())
        await fake.slash("status")

        await lose({"component_type": 2, "custom_id": (await fake.slash("gm erase")).button("")}, 3)
        await until(lambda: not query("SELECT * FROM tables"))
        await until(lambda: log().count("did not take") == 6)
        await fake.slash("help")
        await until(lambda: "are gone" in text_of(fake.followups[-1]))
    (notice,) = told(fake)
    assert notice["flags"] & payloads.EPHEMERAL and "listening" in text_of(notice)
    assert len(notice["embeds"][0]["fields"]) == 3
    assert "Traceback" not in log()


async def test_sigterm_during_long_skips_and_presses_answers_all_or_commits_nothing(database, query, log):
    async with FakeDiscord(guilds=5) as fake, serve(fake, database) as bot:
        for guild in range(1, 5):
            for command in DYING_GIANTS:
                await fake.slash(*command, guild=guild)
        await seat(fake, "Rico", "Pat")
        await fake.slash("combat start")
        skips = [asyncio.create_task(fake.slash(*A_YEAR, guild=guild)) for guild in range(1, 5)]
        waiting = asyncio.create_task(fake.slash("roll", {"dice": "1d6"}, guild=1))
        pressed = await fake.click((await fake.slash("combat show")).button("End my turn"))
        bot.terminate()
        start = time.monotonic()
        while bot.returncode is None and time.monotonic() - start < 10:
            # Others go on typing to the very end.
            await asyncio.gather(fake.deliver(fake.snowflake(), 2, DAMAGE), asyncio.sleep(0.01), return_exceptions=True)
        assert bot.returncode == 0
        replies = await asyncio.gather(*skips, waiting)
    ends = [*(reply.text for reply in replies if not reply.deferred), *map(text_of, fake.followups)]
    assert sum("restarting" in end for end in ends) == 5
    assert query("SELECT * FROM journal WHERE command IN ('time', 'roll') OR unseen") == []
    assert not pressed.private and len(query("SELECT * FROM journal WHERE command = 'press next'")) == 1
    assert [word for word in ("Traceback", "Session is closed", "ERROR", "Unclosed") if word in log()] == []
