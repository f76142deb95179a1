"""The queue of writes.

Each job is all or nothing, and is answered only once it is on disk. Jobs that were waiting together share one flush to
disk, each in its own savepoint. Servers take turns, so that one with a long queue delays the others by a single job.
"""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from bot.storage.connection import Connection, transaction
from bot.storage.errors import is_outage
from bot.storage.lock import WriteLock
from bot.storage.store import Store

T = TypeVar("T")

MOST_JOBS = 64
# No job is started once the others have waited this long for their flush.
MOST_SECONDS = 0.03
# Between two flushes: the answers to the first leave, and commands that have just come in join the second.
_LOOP_PASSES = 8


@dataclass(slots=True)
class _Job:
    server: int
    work: Callable[[Store], Any]
    answer: asyncio.Future[Any]
    meanwhile: Callable[[Any], None] | None = None
    result: Any = None
    error: Exception | None = None


def _run(jobs: list[_Job], lock: WriteLock, staged: SimpleQueue[int], connection: sqlite3.Connection) -> int:
    """Returns how many of the jobs it ran, and tells `staged` as much before the flush."""
    done = 0
    with lock.held(), transaction(connection, "BEGIN IMMEDIATE"):
        try:
            done = _stage(jobs, connection)
        finally:
            staged.put(done)
    return done


def _stage(jobs: list[_Job], connection: sqlite3.Connection) -> int:
    store = Store(connection)
    if len(jobs) == 1:
        jobs[0].result = jobs[0].work(store)
        return 1
    deadline = time.monotonic() + MOST_SECONDS
    for done, job in enumerate(jobs, 1):
        connection.execute("SAVEPOINT job")
        try:
            job.result = job.work(store)
        except Exception as error:
            if is_outage(error):
                raise
            job.error = error
            connection.execute("ROLLBACK TO job")
        connection.execute("RELEASE job")
        if time.monotonic() > deadline:
            return done
    return len(jobs)


class Writer:
    def __init__(self, connection: Connection, lock: WriteLock | None = None) -> None:
        self._connection, self._lock = connection, lock or WriteLock(None)
        self._queues: dict[int, deque[_Job]] = {}
        self._pump: asyncio.Task[None] | None = None

    def submit(
        self, work: Callable[[Store], T], server: int, meanwhile: Callable[[T], None] | None = None
    ) -> asyncio.Future[T]:
        """The job is queued at once, behind its server's others, and runs even if nobody waits for it.

        `meanwhile` may get its result during the flush, when the event loop would be idle.
        """
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queues.setdefault(server, deque()).append(_Job(server, work, answer, meanwhile))
        self._pump = self._pump or asyncio.create_task(self._drain())
        return answer

    @property
    def busy(self) -> bool:
        return self._pump is not None

    async def settled(self, server: int) -> None:
        if queue := self._queues.get(server):
            await asyncio.wait([queue[-1].answer])

    async def finish(self) -> None:
        if self._pump:
            await asyncio.shield(self._pump)

    def _next_jobs(self) -> list[_Job]:
        queues, jobs, depth = list(self._queues.values())[:MOST_JOBS], list[_Job](), 0
        while queues and len(jobs) < MOST_JOBS:
            jobs += (queue[depth] for queue in queues)
            depth += 1
            queues = [queue for queue in queues if len(queue) > depth]
        return jobs

    async def _drain(self) -> None:
        try:
            while jobs := self._next_jobs():
                failure = None
                try:
                    jobs = jobs[: await self._start(jobs)]
                except Exception as error:
                    failure = error
                for job in jobs:
                    self._close(job, failure or job.error)
                for _ in range(_LOOP_PASSES if self._queues else 0):
                    await asyncio.sleep(0)
        finally:
            self._pump = None

    def _start(self, jobs: list[_Job]) -> asyncio.Future[int]:
        """The event loop stands still until the flush, or for MOST_SECONDS if the disk or a lock is slow.

        Only one thread runs Python at a time, and they would otherwise trade places at every column of every query.
        """
        staged = SimpleQueue[int]()
        flushed = self._connection.run(partial(_run, jobs, self._lock, staged))
        with suppress(Empty):
            for job in jobs[: staged.get(timeout=MOST_SECONDS)]:
                if job.meanwhile and not job.error:
                    flushed.get_loop().call_soon(job.meanwhile, job.result)
        return flushed

    def _close(self, job: _Job, error: Exception | None) -> None:
        queue = self._queues.pop(job.server)
        queue.popleft()
        if queue:
            self._queues[job.server] = queue
        if job.answer.cancelled():
            return
        if error:
            job.answer.set_exception(error)
        else:
            job.answer.set_result(job.result)
