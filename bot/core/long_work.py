"""Long commands, such as a year's skip: they run on a reader's thread, give way to the others, and can be cancelled.

Python runs one thread at a time, so each busy thread slows all the others. A command that has worked for LONG_SECONDS
therefore takes turns with the other long ones. It is paused, or cancelled, when it next rolls dice.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from bot.rules.dice.expressions import Dice
from bot.storage.store import Store

T = TypeVar("T")

LONG_SECONDS = 0.1
MOST_LONG = 8
# A long command works for one slice, then pauses: briefly, or for longer while a short command is being played.
SLICE, PAUSE, LONG_PAUSE = 0.01, 0.001, 0.04


class Stopping(Exception):
    """The process is ending, so the command was given up before it wrote anything."""


class Crowded(Exception):
    """MOST_LONG long commands are under way already."""


class LongWork:
    def __init__(self, commands_in_play: Callable[[], int]) -> None:
        self.commands_in_play = commands_in_play
        self.stopping = False
        self.long: list[_Pacing] = []
        # Held by the one long command that is running.
        self.turn = threading.Lock()

    def require_running(self) -> None:
        if self.stopping:
            raise Stopping

    def run(self, work: Callable[[Store, Dice], T], dice: Dice, store: Store) -> tuple[T, bool]:
        """Calls `work` in this thread, and returns its result and whether it took long."""
        self.require_running()
        pacing = _Pacing(self, store, dice, time.thread_time())
        try:
            with store.interrupted_when(lambda: self.stopping):
                return work(store, pacing), time.thread_time() - pacing.began > LONG_SECONDS
        finally:
            if pacing in self.long:
                self.long.remove(pacing)
                self.turn.release()
            # In place of whatever error an interrupted query has raised.
            self.require_running()


@dataclass(eq=False)
class _Pacing:
    """One command's dice, which make it wait for its turn once it is long."""

    work: LongWork
    store: Store
    dice: Dice
    began: float
    slice_end: float = LONG_SECONDS

    def roll(self, count: int, sides: int = 6) -> list[int]:
        self.work.require_running()
        if (spent := time.thread_time() - self.began) > self.slice_end:
            self.slice_end = spent + SLICE
            self._wait_for_turn()
        return self.dice.roll(count, sides)

    def _wait_for_turn(self) -> None:
        work = self.work
        # An open snapshot would keep erased data in the write-ahead log for as long as this command lasts.
        self.store.renew_snapshot()
        if self in work.long:
            work.turn.release()
            time.sleep(PAUSE)
        elif len(work.long) < MOST_LONG:
            work.long.append(self)
        else:
            raise Crowded
        work.turn.acquire()
        if work.commands_in_play() > len(work.long):
            time.sleep(LONG_PAUSE)
