"""Keeping one server's long work out of the others' way. Times are those of a thread's own work."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from itertools import count

from bot.rules.dice.expressions import Dice
from bot.rules.pace import breathe, paced
from bot.storage.store import Store

# Work is long from here on: it must leave the writer, and counts towards MOST_LONG.
LONG_SECONDS = 0.1
MOST_LONG = 8
_SLICE = 0.005
# After each slice, long work waits up to this many more for short work to end.
_GIVE_WAY = 4
# Whichever job has had the least time goes first. Beyond this they go in order, so that few hold much memory.
_FAIR_SECONDS = 0.5
_DICE_KEPT = 100_000


class TooLong(Exception):
    """The work has outstayed its welcome on the writer's thread, and must start again on a snapshot."""


class Stopping(Exception):
    """The process is ending, and the work is given up before it has written anything."""


class Crowded(Exception):
    """MOST_LONG long jobs are under way already."""


@dataclass(eq=False)
class Job:
    """One command's work, which may take several snapshots."""

    number: int = field(default_factory=count().__next__)
    # It has written something already, and may not be given up.
    to_the_end: bool = False
    # Seconds of work on its former snapshots.
    carried: float = 0
    # Seconds of work in all, as of its last turn.
    spent: float = 0

    @property
    def long(self) -> bool:
        return self.spent > LONG_SECONDS


class Pacer:
    def __init__(self, writing: Callable[[], bool]) -> None:
        self._writing = writing
        # Every job on a snapshot. Those that have spent a slice take turns.
        self._jobs: list[Job] = []
        self._changed = threading.Condition()
        self._stopping = False

    def stop(self) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify_all()

    def _require_running(self, job: Job | None = None) -> None:
        if self._stopping and not (job and job.to_the_end):
            raise Stopping

    def on_writer(self) -> AbstractContextManager[None]:
        self._require_running()
        # The thread's clock is a system call, which most commands end too soon to need.
        soon, deadline = time.monotonic() + _SLICE, None

        def pace() -> None:
            nonlocal deadline
            if time.monotonic() > soon:
                deadline = deadline or time.thread_time() + LONG_SECONDS - _SLICE
                if time.thread_time() > deadline:
                    raise TooLong

        return paced(pace)

    @contextmanager
    def on_snapshot(self, store: Store, job: Job) -> Iterator[None]:
        """Of the jobs that outlast a slice, one runs at a time: each more would halve the event loop's share."""
        self._require_running(job)
        began = time.thread_time() - job.carried

        def pace() -> None:
            if (spent := time.thread_time() - began) > job.spent + _SLICE:
                if spent > LONG_SECONDS:
                    # Or an erasure would stay in the log for as long as this lasts.
                    store.renew_snapshot()
                self._take_turn(job, spent)

        with self._changed:
            self._jobs.append(job)
        try:
            with paced(pace):
                yield
        finally:
            job.carried = time.thread_time() - began
            with self._changed:
                self._jobs.remove(job)
                self._changed.notify_all()

    def _take_turn(self, job: Job, spent: float) -> None:
        for _ in range(_GIVE_WAY if job.long else 0):
            if not self._writing() and all(one.spent for one in self._jobs):
                break
            time.sleep(_SLICE)
        with self._changed:
            joins = spent > LONG_SECONDS and not (job.long or job.to_the_end)
            if joins and sum(one.long for one in self._jobs) >= MOST_LONG:
                raise Crowded
            job.spent = spent
            if self._next() is not job:
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._stopping or self._next() is job)
        self._require_running(job)

    def _next(self) -> Job:
        taking_turns = (job for job in self._jobs if job.spent)
        return min(taking_turns, key=lambda job: (min(job.spent, _FAIR_SECONDS), job.number))


class SameDice:
    """A command that starts again gets the faces it had. Otherwise, short outcomes would get a second chance."""

    def __init__(self, dice: Dice) -> None:
        self._dice, self._room, self._next = dice, _DICE_KEPT, 0
        self._thrown: list[tuple[int, tuple[int, ...]]] = []

    def rewind(self) -> None:
        self._next = 0

    def roll(self, count: int, sides: int = 6) -> list[int]:
        breathe()
        if self._next < len(self._thrown):
            former_sides, former = self._thrown[self._next]
            if (len(former), former_sides) == (count, sides):
                self._next += 1
                return list(former)
            del self._thrown[self._next :]
        faces = self._dice.roll(count, sides)
        if self._room > 0:
            self._room -= count + 10
            self._thrown.append((sides, tuple(faces)))
            self._next += 1
        return faces
