"""How a command is found to be long, and the dice with which it then starts again."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import inf
from random import Random

from bot.requests.base import Request, Upload
from bot.rules.dice.expressions import Dice

# The work that a command may do in the bot's own process. The unit is one character loaded, or updated in a skip: a
# party's week of rest takes about 60.
SHORT_WORK = 150
# A text of more characters than this is long work. A sheet is seldom half as long.
LONG_TEXT = 1500


class Long(Exception):
    """The command is too long for where it is running. It has written nothing, so it can start again elsewhere."""


@dataclass
class Effort:
    """How much work a command may still do where it is running."""

    left: float = inf
    # Called at each step. It raises to abandon the command.
    check: Callable[[], None] = lambda: None

    def step(self) -> None:
        """Spends one unit, at a point where the command may be abandoned."""
        self.check()
        self.spend()

    def spend(self, amount: float = 1) -> None:
        if amount > self.left:
            raise Long
        self.left -= amount

    def stay(self) -> None:
        """Keeps the command where it is running, when its result could not be sent back from a worker."""
        self.left = inf

    def expect_long_work(self) -> None:
        self.spend(SHORT_WORK + 1)

    def weigh(self, request: Request) -> None:
        """Counts a request that holds a file or a long text as long work."""
        for value in vars(request).values():
            for part in value if isinstance(value, tuple) else (value,):
                if isinstance(part, Upload | bytes) or (isinstance(part, str) and len(part) > LONG_TEXT):
                    self.expect_long_work()


class ReplayedDice:
    """The faces of an abandoned attempt, then new ones.

    Rolling afresh would skew the odds: a skip would get two chances to end early, as on a death.
    """

    def __init__(self, faces: Iterable[int], then: Dice) -> None:
        self._faces, self._then = deque(faces), then

    def roll(self, count: int, sides: int = 6) -> list[int]:
        if self._faces:
            faces = [self._faces.popleft() for _ in range(min(count, len(self._faces)))]
            if len(faces) == count and all(face <= sides for face in faces):
                return faces
            # The table has changed since, and other dice are being asked for.
            self._faces.clear()
        return self._then.roll(count, sides)


class PortableDice:
    """Dice that can be sent to a worker, and give the same faces each time that they are."""

    def __init__(self, source: Dice) -> None:
        self._random = Random(bytes(source.roll(100)))

    def roll(self, count: int, sides: int = 6) -> list[int]:
        return self._random.choices(range(1, sides + 1), k=count)
