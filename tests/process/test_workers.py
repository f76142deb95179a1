"""Real worker processes, killed in every way. Each costs a start of Python, so a few tests each check much."""

import asyncio
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import psutil
import pytest

from bot.core.workers import pool
from bot.rules.refusal import Refusal
from tests.games.test_toy import TOY
from tests.process.test_faults import HIT, seat
from tests.support.extremes import A_YEAR, DYING_GIANTS
from tests.support.fake_discord import FakeDiscord, serve, until
from tests.support.journals import on_disk

SKIPS = "SELECT count(*) FROM journal WHERE command = 'time'"


def workers_of(bot):
    return [child for child in psutil.Process(bot.pid).children() if child.nice() > psutil.Process().nice()]


def gone(processes):
    def ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(ended, processes))


async def start_a_year(fake, bot, database, guild):
    """Returns the reply to come and the worker that is busy with it."""

    def busy():
        return [one for one in workers_of(bot) if any(file.path == str(database) for file in one.open_files())]

    for command in DYING_GIANTS:
        await fake.slash(*command, guild=guild)
    skip = asyncio.create_task(fake.slash(*A_YEAR, guild=guild))
    await until(busy)
    return skip, busy()[0]


async def test_a_long_skip_holds_up_nobody_and_its_workers_death_costs_one_refusal(database, query, log):
    async with FakeDiscord(guilds=3) as fake, serve(fake, database, env={"TOUBIB_WORKERS": "2"}) as bot:
        await seat(fake, "Zorglub")
        await fake.slash("damage", {**HIT, "target": "Zorglub"})
        skip, worker = await start_a_year(fake, bot, database, guild=1)
        # Frozen in mid-job, it is as slow as the test needs.
        worker.suspend()
        for command in (("status",), ("time", {"duration": "1h"}), ("odds", {"target": "Zorglub"})):
            assert "Not done" not in await fake.answer_to(await fake.slash(*command))
        await until(lambda: any(one.get("attachments") for one in fake.followups), 60)
        assert not any("matplotlib" in part.path for part in psutil.Process(bot.pid).memory_maps())
        worker.resume()

        await fake.click((await fake.slash("gm erase")).button(""))
        await until(lambda: not database.with_name("toubib.db-wal").stat().st_size)
        assert [path.name for path in database.parent.rglob("*.*") if b"Zorglub" in on_disk(path)] == []

        worker.kill()
        assert "interrupted while working" in await fake.answer_to(await skip)
        assert query(SKIPS) == [(0,)]
        assert "Not done" not in await fake.answer_to(await fake.slash("time", {"duration": "1min"}, guild=1))
        assert query(SKIPS) == [(1,)]

        await until(lambda: len(workers_of(bot)) == 2, 60)
        skip, worker = await start_a_year(fake, bot, database, guild=2)
        worker.suspend()
        children = psutil.Process(bot.pid).children()
        bot.terminate()
        async with asyncio.timeout(10):
            assert await bot.wait() == 0
            await until(lambda: gone(children))
        assert "restarting" in await fake.answer_to(await skip)
    assert (query(SKIPS), "Traceback" in log()) == ([(1,)], False)


async def test_no_worker_outlives_a_killed_bot(fake, database, query):
    async with serve(fake, database, env={"TOUBIB_WORKERS": "1"}) as bot:
        skip, _ = await start_a_year(fake, bot, database, guild=0)
        children = psutil.Process(bot.pid).children()
        bot.kill()
        await until(lambda: gone(children), 10)
        skip.cancel()
    assert query(SKIPS) == [(0,)]


async def test_a_job_is_stopped_at_its_limit_even_if_it_cannot_be_interrupted(monkeypatch):
    monkeypatch.setattr(pool, "LIMIT", 0.1)
    await (workers := pool.Workers(1)).start()
    try:
        pid = await workers.run(1, os.getpid)
        with pytest.raises(Refusal, match="too-much-work"):
            await workers.run(1, partial(exec, "while True: pass"))
        # The worker has survived that, and ignores the Ctrl-C that the bot is sent.
        os.kill(pid, signal.SIGINT)
        assert await workers.run(1, os.getpid) == pid
        # A loop in C.
        with pytest.raises(Refusal, match="too-much-work"):
            await workers.run(1, partial(sum, range(10**15)))
        await until(lambda: not psutil.pid_exists(pid))
    finally:
        workers.stop()


# As a host would write it: with no guard against being imported again.
PROGRAM = """
import asyncio, sys
from pathlib import Path
sys.path.append(sys.argv[1])

from bot.cogs.hosting.workers import started_workers
from bot.core.origin import Origin
from bot.core.service import Core
from bot.game import register
from bot.requests import COMMANDS
from bot.storage.database import Database
from brawl import GAME

async def main():
    async with Database.open(Path("t.db")) as database, started_workers(1) as workers:
        request = COMMANDS["character create"].build({"name": "Jo", "stats": "Guts 5" + " " * 2000 + "Punch 2"})
        outcome = await Core(database, workers=workers).submit(Origin(1, "jo", system="brawl"), request)
        print(bool(workers), outcome.view.shown[0].character.body.sheet.punch)

register(GAME)
asyncio.run(main())
"""


def test_a_game_that_a_program_registers_plays_in_the_workers():
    Path("host.py").write_text(PROGRAM)
    done = subprocess.run([sys.executable, "host.py", TOY], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("True 2\n", "")
