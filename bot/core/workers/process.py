"""One worker process, as the bot sees it.

loky starts it: unlike multiprocessing, it does not run the host program's main module again. Each worker has an
executor of its own, because an executor that loses one process fails the jobs of all.
"""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Self

import psutil
from loky import BrokenProcessPool, ProcessPoolExecutor  # type: ignore[import-untyped]

from bot.core.workers import inside

# CPU seconds past its limit after which a job that could not be interrupted is killed, with its worker.
GRACE = 1.0
_ENVIRONMENT = {
    # A worker has no use for the token, and reads strangers' files.
    "DISCORD_TOKEN": "",
    # Or numpy, which matplotlib loads, starts a thread for each core.
    "OPENBLAS_NUM_THREADS": "1",
    # Or loky would replace a worker that has grown, unknown to us.
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e18",
}


class Lost(Exception):
    """The worker's process has died."""


class Worker:
    def __init__(self, equip: Callable[[], None]) -> None:
        self._lifeline = multiprocessing.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(
            1, initializer=inside.begin, initargs=(self._lifeline[0], equip), env=_ENVIRONMENT
        )
        self._process: psutil.Process | None = None

    async def start(self) -> Self:
        try:
            started = self._executor.submit(os.getpid)
            # While we too hold this end open, loky waits for ever on a worker that dies halfway through its answer.
            self._executor._result_queue._writer.close()
            self._process = psutil.Process(await asyncio.wrap_future(started))
        except BaseException:
            self.kill()
            raise
        return self

    @property
    def alive(self) -> bool:
        with suppress(psutil.Error):
            return self._process is not None and self._process.status() != psutil.STATUS_ZOMBIE
        return False

    async def run(self, job: bytes, seconds: float) -> bytes | None:
        """The job's result, or None if it needs more CPU time than that. Cancelling it kills the worker."""
        try:
            latest = self._cpu_time() + seconds + GRACE
            answer = asyncio.wrap_future(self._executor.submit(inside.work, job, seconds))
            # Once the worker is killed, nobody is left to hear that the job failed.
            answer.add_done_callback(lambda done: done.cancelled() or done.exception())
            while not (await asyncio.wait([answer], timeout=GRACE))[0]:
                if self._cpu_time() > latest:
                    self.kill()
                    return None
            result: bytes | None = answer.result()
            return result
        except (BrokenProcessPool, psutil.Error) as error:
            self.kill()
            raise Lost from error
        except asyncio.CancelledError:
            self.kill()
            raise

    def kill(self) -> None:
        self._process = None
        self._executor.shutdown(wait=False, kill_workers=True)
        self._lifeline[1].close()

    def _cpu_time(self) -> float:
        assert self._process
        times = self._process.cpu_times()
        return times.user + times.system
