"""What runs inside a worker process: its start, and each job under a limit of CPU time."""

import _thread
import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from math import inf
from multiprocessing.connection import Connection

import psutil

from bot.core.workers.crossing import pack, unpack
from bot.threads import run_job

WATCH_SECONDS = 0.05
# The process's CPU time at which the current job is interrupted.
_deadline = inf


class _Interrupted(BaseException):
    """Ends a job that is out of time. It is no Exception, or the job might catch it."""


def begin(lifeline: Connection, equip: Callable[[], None]) -> None:
    """Starts a worker. `equip` loads what jobs need, and the worker exits once the other end of `lifeline` closes."""
    signal.signal(signal.SIGINT, _interrupt_if_late)
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()
    equip()
    gc.freeze()
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)


def work(job: bytes, seconds: float) -> bytes | None:
    """Calls the packed job, and returns its packed result, or None if it needs more CPU time than that."""
    global _deadline
    try:
        try:
            _deadline = time.process_time() + seconds
            return pack(run_job(unpack(job)))
        finally:
            _deadline = inf
    except _Interrupted:
        _deadline = inf
        return None


def _watch(lifeline: Connection) -> None:
    """Interrupts a late job, and exits when the bot's end of the pipe closes, so that no worker outlives it."""
    try:
        while not lifeline.poll(WATCH_SECONDS):
            if time.process_time() > _deadline:
                _thread.interrupt_main()
    finally:
        os._exit(0)


def _interrupt_if_late(*_: object) -> None:
    """Handles SIGINT from `_watch`. A real Ctrl-C is ignored: the bot gets it too, and stops its workers."""
    if time.process_time() > _deadline:
        raise _Interrupted
