"""What must hold when the process, Discord or the disk fails. `--full` runs the long form."""

import asyncio
import json
import random
import re
import sqlite3
import sys
from collections import Counter
from contextlib import closing, suppress

import pytest

from tests.support import payloads
from tests.support.fake_discord import serve, text_of, until

HIT = {"target": "Rico", "amount": "1"}
WOUNDS = "SELECT json_extract(data, '$.body.wounds') FROM characters ORDER BY table_id, id"


async def seat(fake, *names, guild=0):
    """Cyberpunk characters who count every point and never fail a save."""
    await fake.slash("gm setup", {"system": "cyberpunk"}, guild=guild)
    for name in names:
        await fake.slash("character create", {"name": name, "stats": "body 99 surgery 9"}, guild=guild)


async def test_kill_9_under_load_loses_nothing_and_applies_nothing_twice_or_by_half(fake, database, query, full):
    """Rico and Pat take a point each together. Vi shoots Zed for one, by command or on the turn card."""
    both = payloads.command("damage", {"target": "Rico, Pat", "amount": "1"})
    shot = payloads.command("attack", {"target": "Zed", "attacker": "Vi"})
    done, unanswered, chance = Counter(), {}, random.Random(6)

    async def send(id_, kind, type_, data):
        unanswered[id_] = kind, type_, data
        reply = await fake.interact(type_, data, id_=id_)
        assert not reply.private or "Already done" in reply.text, reply.text
        del unanswered[id_]
        done[kind] += 1

    def table():
        return json.loads(query("SELECT data FROM tables")[0][0])

    def press():
        ((picks,),) = query("SELECT json_extract(data, '$.picks') FROM characters WHERE name = 'Vi'")
        turn = table()["combat"]["turn"]
        if table()["combat"]["acting"] == 4 and chance.random() < 0.5:
            return "shot", 3, {"component_type": 3, "custom_id": f"toubib:strike:1:{turn}:0:{picks}", "values": ["3"]}
        return "next", 3, {"component_type": 2, "custom_id": f"toubib:next:1:{turn}:0:0"}

    async def keep_sending(what):
        with suppress(ConnectionError):
            while True:
                await send(fake.snowflake(), *what())

    def applied():
        (rico,), (pat,), (zed,), _ = query(WOUNDS)
        assert rico == pat
        return Counter(hit=rico, shot=zed, next=2 * (table()["round"] - 1) + (table()["combat"]["acting"] == 3))

    for round_ in range(100 if full else 3):
        async with serve(fake, database) as bot:
            if not round_:
                await seat(fake, "Rico", "Pat")
                for name, stats, score in (("Zed", "body 99", 1), ("Vi", "body 9 attack 99 weapons: Pin 1", 9)):
                    await fake.slash("character create", {"name": name, "stats": stats})
                    await fake.slash("combat join", {"character": name, "initiative": score})
                ((since,),), turns = query("SELECT max(seq) FROM journal"), 0
            # Delivered again, what was in flight must apply once, whether or not it had been committed.
            await asyncio.gather(*(send(id_, *what) for id_, what in list(unanswered.items())))
            assert applied() == done
            entries = query("SELECT count(*) FROM journal WHERE seq > ?", since)
            assert entries == [(done.total() - turns,)]
            # Or they would come to bleed, and die.
            await fake.slash("gm restore", {"target": "party"})
            done["hit"] = done["shot"] = 0
            ((since,),), turns = query("SELECT max(seq) FROM journal"), done["next"]
            kinds = [*[lambda: ("hit", 2, both)] * 8, *[lambda: ("shot", 2, shot)] * 4, press]
            load, start = [asyncio.create_task(keep_sending(what)) for what in kinds], done["next"]
            await until(lambda: done["next"] > start or any(task.done() for task in load))  # noqa: B023
            await asyncio.sleep(chance.uniform(0, 0.2))
            bot.kill()
            await bot.wait()
            for task in load:
                task.cancel()
            ends = await asyncio.gather(*load, return_exceptions=True)
            assert [end for end in ends if isinstance(end, Exception)] == []
        assert done <= applied() <= done + Counter(kind for kind, _, _ in unanswered.values())
        assert query("PRAGMA integrity_check") == [("ok",)]


async def test_simultaneous_and_repeated_interactions(fake, database, query):
    async with serve(fake, database):
        await seat(fake, "Rico")
        replies = await asyncio.gather(*(fake.slash("damage", HIT) for _ in range(100)))
        await asyncio.gather(*map(fake.answer_to, replies))
        assert query(WOUNDS) == [(100,)]

        id_, command = fake.snowflake(), payloads.command("damage", HIT)
        await asyncio.gather(fake.interact(2, command, id_=id_), fake.deliver(id_, 2, command))
        await until(lambda: query(WOUNDS) == [(101,)])
        assert "Already done" in (await fake.interact(2, command, id_=id_)).text
        assert query(WOUNDS) == [(101,)]

        roll = (await fake.slash("heal", {"target": "Rico"})).button("Roll")
        clicks = await asyncio.gather(fake.click(roll), fake.click(roll))
        assert sorted(click.private for click in clicks) == [False, True]
        assert query("SELECT count(*) FROM journal WHERE command = 'press care'") == [(1,)]


async def test_whatever_discord_answers_the_command_counts_once_and_is_in_the_history(fake, database, query, log):
    async with serve(fake, database):
        await seat(fake, "Rico")
        faults = {(429, 0): True, (500, 0): True, (503, 0): False, (403, 50013): False, (404, 10062): False}
        for number, (fault, retried) in enumerate(faults.items(), 1):
            fake.faults["callback"].append(fault)
            command, failures = payloads.command("roll", {"dice": f"1d1000 try{number}"}), log().count("did not take")
            if retried:
                shown = re.search(r"🎲 (\d+)", (await fake.interact(2, command)).text)[0]
            else:
                await fake.deliver(fake.snowflake(), 2, command)
                await until(lambda: log().count("did not take") > failures)  # noqa: B023
                shown = "🎲"
            newest = (await fake.slash("history")).data["embeds"][0]["fields"][0]["value"]
            assert f"try{number}" in newest and shown in newest
            assert query("SELECT count(*) FROM journal WHERE command = 'roll'") == [(number,)]

        await fake.drop_gateway()
        await until(lambda: fake.resumes)
        assert "1 point" in (await fake.slash("damage", HIT)).text
    assert "Traceback" not in log()


async def test_a_locked_database_refuses_plainly_and_a_slow_answer_is_deferred(fake, database, query):
    async with serve(fake, database):
        await seat(fake, "Rico")
        with closing(sqlite3.connect(database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            # A skip keeps its server's next command waiting, which so outlasts the 2 seconds.
            refused = asyncio.create_task(fake.slash("time", {"duration": "1h"}))
            waiting = asyncio.create_task(fake.slash("damage", HIT))
            # The refusal is deferred too if a scheduled job met the lock first.
            assert "locked" in await fake.answer_to(await refused) and (await refused).private
            hit = await waiting
            assert hit.deferred and hit.private
        await fake.answer_to(hit)
        placeholder, answer = (one for one in fake.followups if one["token"] == f"t{hit.id}")
        assert placeholder["message"] == "@original"
        assert "takes 1 point" in text_of(answer) and not answer.get("flags")
        assert query(WOUNDS) == [(1,)]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
async def test_a_full_disk_refuses_plainly_and_changes_nothing(fake, database, query):
    import resource

    async with serve(fake, database) as bot:
        await seat(fake, "Rico")
        room = database.with_name(f"{database.name}-wal").stat().st_size
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        refused = await fake.slash("damage", HIT)
        assert refused.private and "full" in refused.text
        assert "unhurt" in (await fake.slash("status")).text
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert not (await fake.slash("damage", HIT)).private
        assert query(WOUNDS) == [(1,)]


async def test_an_unexpected_error_gives_a_reference_that_is_in_the_log(fake, database, log):
    async with serve(fake, database):
        await seat(fake, "Rico")
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute("UPDATE journal SET story = ?", (json.dumps([]),))
        reply = await fake.slash("history")
        assert reply.private
        assert re.search(r"reference: (\w+)", reply.text)[1] in log()
        assert not (await fake.slash("damage", HIT)).private


async def test_a_flood_on_one_server_does_not_hold_up_another(fake, database, query, full):
    """By order, not by the clock: the other server is served while the flood is still queued."""
    async with serve(fake, database) as bot:
        await seat(fake, "Rico", guild=1)
        await fake.slash("gm setup", {"system": "cyberpunk"})
        await fake.slash("gm npc", {"name": "Ganger", "stats": "body 9", "count": 50, "major": True})
        await fake.slash("gm set", {"target": "Ganger", "stats": "wounds 40 resistance 9"})
        skips = [("time", {"duration": "1 year"})] * 5
        rolls = [("roll", {"dice": "100d6"})] * (2000 if full else 200)
        flood = [asyncio.create_task(fake.slash(*command, timeout=30)) for command in (*skips, *rolls)]
        await asyncio.sleep(0)
        for count in range(1, 50 if full else 5):
            await fake.slash("damage", HIT, guild=1)
            await until(lambda: query(f"{WOUNDS} LIMIT 1") == [(count,)])  # noqa: B023
            assert (await fake.autocomplete("damage", "target", "r", guild=1)).data["choices"]
        assert query("SELECT count(*) FROM journal WHERE command = 'roll'") < [(len(rolls),)]
        assert all(reply.deferred or reply.data["embeds"] for reply in await asyncio.gather(*flood))
        bot.kill()
