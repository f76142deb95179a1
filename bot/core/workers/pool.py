"""The pool of workers, and whose job runs when.

Long jobs may occupy every worker but one. When they do, a new job gets a brief trial on that last worker, which is all
that most need. If it needs more, it waits its turn among the long ones, and starts again.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.core.workers.crossing import pack, unpack
from bot.core.workers.process import Lost, Worker
from bot.rules.refusal import Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")

# Seconds of CPU time, for a trial and for a long job.
TRIAL, LIMIT = 0.3, 20
# Seconds on the clock, waiting included. Discord takes an answer for 15 minutes.
PATIENCE = 600
MOST_LONG = 8
RESTART_SECONDS = 5


class Workers:
    def __init__(self, count: int, equip: Callable[[], None] = lambda: None) -> None:
        """`equip` is called in each worker as it starts."""
        self._count, self._equip = count, equip
        self._workers: set[Worker] = set()
        self._idle: asyncio.Queue[Worker] = asyncio.Queue()
        self._long_places, self._long = asyncio.Semaphore(max(1, count - 1)), 0
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._stopped = False

    async def start(self) -> None:
        """Starts the workers, and returns once all are ready."""
        await asyncio.gather(*(self._spawn(self._add()) for _ in range(self._count)))

    def stop(self) -> None:
        """Kills the workers. Their jobs, and any later ones, are refused."""
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        for worker in self._workers:
            worker.kill()

    async def run(self, guild: int, job: Callable[[], T]) -> T:
        """Calls `job` in a worker, or raises a Refusal. It may be called twice, so it must change nothing."""
        if self._stopped:
            raise Refusal("stopping")
        task = self._spawn(self._schedule(guild, pack(job)))
        try:
            await asyncio.wait([task], timeout=PATIENCE)
            if not task.done() or task.cancelled():
                raise Refusal("stopping" if self._stopped else "worker-lost")
        finally:
            task.cancel()
        result: T = await asyncio.to_thread(unpack, task.result())
        return result

    def _spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _schedule(self, guild: int, job: bytes) -> bytes:
        # One job at a time a server, so that none can fill the pool.
        async with self._turns.setdefault(guild, asyncio.Lock()):
            result = await self._attempt(job, TRIAL) if self._long_places.locked() else None
            return result or await self._at_length(job)

    async def _at_length(self, job: bytes) -> bytes:
        if self._long >= MOST_LONG:
            raise Refusal("crowded", limit=MOST_LONG)
        self._long += 1
        try:
            async with self._long_places:
                result = await self._attempt(job, LIMIT)
        finally:
            self._long -= 1
        if result is None:
            raise Refusal("too-much-work", limit=LIMIT)
        return result

    async def _attempt(self, job: bytes, seconds: float) -> bytes | None:
        # A worker that died while idle costs nobody a command.
        while not (worker := await self._idle.get()).alive:
            self._release(worker)
        try:
            return await worker.run(job, seconds)
        except Lost:
            log.warning("A worker died during a job, which was refused")
            raise Refusal("worker-lost") from None
        finally:
            self._release(worker)

    def _release(self, worker: Worker) -> None:
        if worker.alive:
            self._idle.put_nowait(worker)
        elif not self._stopped:
            worker.kill()
            self._workers.remove(worker)
            self._spawn(self._replace())

    async def _add(self) -> None:
        self._workers.add(worker := await Worker(self._equip).start())
        self._idle.put_nowait(worker)

    async def _replace(self) -> None:
        while True:
            try:
                return await self._add()
            except Exception as error:
                log.error("A worker could not be started: %s", error)
                await asyncio.sleep(RESTART_SECONDS)
