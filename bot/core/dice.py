"""Where faces come from."""

import re
from collections import deque
from collections.abc import Iterable
from secrets import randbelow

from bot.parsing.words import plain
from bot.rules.dice.expressions import Dice
from bot.rules.refusal import Refusal


class SystemDice:
    """The operating system's generator."""

    def roll(self, count: int, sides: int = 6) -> list[int]:
        # One uniform number, read as `count` digits in base `sides`: one call to the system instead of one a die.
        number, faces = randbelow(sides**count), []
        for _ in range(count):
            number, digit = divmod(number, sides)
            faces.append(digit + 1)
        return faces


class TableDice:
    """Faces that someone has thrown by hand, then other dice once those run out. Remembers what it rolled."""

    def __init__(self, fallback: Dice | None = None) -> None:
        self._fallback = fallback or SystemDice()
        self._waiting: deque[int] = deque()
        self._used: list[int] = []
        self._rolled: list[int] = []

    def load(self, faces: Iterable[int]) -> None:
        self._waiting = deque(faces)

    def roll(self, count: int, sides: int = 6) -> list[int]:
        faces: list[int] = []
        while self._waiting and len(faces) < count:
            if self._waiting[0] > sides:
                raise Refusal("impossible-face", face=self._waiting[0], sides=sides)
            faces.append(self._waiting.popleft())
            self._used.append(faces[-1])
        faces += self._fallback.roll(count - len(faces), sides)
        self._rolled += faces
        return faces

    def collect(self, *, refused: bool = False) -> list[int]:
        """The faces rolled since the last call. A refusal changes nothing, so it gives the thrown faces back."""
        rolled, used, self._rolled, self._used = self._rolled, self._used, [], []
        if refused:
            self._waiting.extendleft(reversed(used))
        return [] if refused else rolled


def parse_faces(text: str) -> tuple[int, ...]:
    words = re.split(r"[\s,;]+", plain(text).strip())
    if not all(word.isascii() and word.isdigit() and len(word) < 5 for word in words if word):
        raise Refusal("not-faces", text=text)
    return tuple(int(word) for word in words if word)
