"""Real dice: the faces that a user has thrown for their own rolls."""

from dataclasses import dataclass

from bot.rules.refusal import Refusal


@dataclass
class Hand:
    faces: tuple[int, ...]
    # How many rolls they are for: the first that the command makes.
    rolls: int = 1
    _needed: int = 0

    @property
    def untouched(self) -> bool:
        return not self._needed

    def take(self, sides: list[int]) -> list[int]:
        """The faces for one roll of dice with these sides. The number typed is checked after the last roll."""
        start, self._needed = self._needed, self._needed + len(sides)
        self.end_roll()
        return _checked([*self.faces[start : self._needed], *[1] * len(sides)][: len(sides)], sides)

    def roll(self, count: int, sides: int = 6) -> list[int]:
        """The next faces, for a roll that may explode or reroll. Call `end_roll` once it is complete."""
        start, self._needed = self._needed, self._needed + count
        if self._needed > len(self.faces):
            raise Refusal("faces-run-out", count=self._needed, given=len(self.faces))
        return _checked(list(self.faces[start : self._needed]), [sides] * count)

    def end_roll(self) -> None:
        self.rolls -= 1
        if not self.rolls and self._needed != len(self.faces):
            raise Refusal("faces-count", count=self._needed, given=len(self.faces))


def _checked(faces: list[int], sides: list[int]) -> list[int]:
    for face, most in zip(faces, sides, strict=True):
        if not 1 <= face <= most:
            raise Refusal("no-such-face", face=face, sides=most)
    return faces
