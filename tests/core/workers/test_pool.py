"""Whose job runs when, with workers that only pretend. tests/process has the real ones."""

import asyncio
from functools import partial

import pytest

from bot.core.workers import pool
from bot.core.workers.crossing import pack, unpack
from bot.rules.refusal import Refusal
from tests.support.fake_discord import until


class Pretender:
    """A job's result is the CPU time that it needs. One that outlasts a trial ends when the test lets it."""

    alive = True

    def __init__(self, running, equip):
        self.running = running

    async def start(self):
        return self

    async def run(self, job, seconds):
        if (needed := unpack(job)()) > seconds:
            return None
        if needed > pool.TRIAL:
            self.running.append(ended := asyncio.Event())
            await ended.wait()
        return pack(needed)

    def kill(self):
        self.alive = False


@pytest.fixture
def running():
    return []


@pytest.fixture
async def workers(monkeypatch, running):
    monkeypatch.setattr(pool, "Worker", partial(Pretender, running))
    await (workers := pool.Workers(3)).start()
    yield workers
    workers.stop()


def job(workers, guild, seconds):
    async def result():
        try:
            return await workers.run(guild, partial(float, seconds))
        except Refusal as refusal:
            return refusal.reason

    return asyncio.create_task(result())


async def test_a_short_job_passes_the_long_ones_and_one_long_job_too_many_is_refused(workers, running):
    long = [job(workers, guild, 5) for guild in range(pool.MOST_LONG + 1)]
    assert (await long.pop(), await job(workers, 99, 0.1), len(running)) == ("crowded", 0.1, 2)
    for count in range(pool.MOST_LONG):
        await until(lambda count=count: len(running) > count)
        running[count].set()
    assert await asyncio.gather(*long) == [5] * pool.MOST_LONG


async def test_one_server_has_one_worker_however_much_it_asks(workers, running):
    theirs, other = [job(workers, 1, 5) for _ in range(20)], job(workers, 2, 6)
    await until(lambda: len(running) == 2)
    running[1].set()
    assert (await other, len(running)) == (6, 2)
    workers.stop()
    assert {*await asyncio.gather(*theirs), await job(workers, 3, 0)} == {"stopping"}


async def test_a_job_beyond_the_limit_is_refused(workers):
    assert await job(workers, 1, pool.LIMIT + 1) == "too-much-work"
