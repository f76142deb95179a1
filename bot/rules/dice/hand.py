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
        """The faces for one roll of these dice. The count is checked at the last, when it is known."""
        start, self._needed, self.rolls = self._needed, self._needed + len(sides), self.rolls - 1
        if not self.rolls and self._needed != len(self.faces):
            raise Refusal("faces-count", count=self._needed, given=len(self.faces))
        faces = [*self.faces[start : self._needed], *[1] * len(sides)][: len(sides)]
        for face, most in zip(faces, sides, strict=True):
            if not 1 <= face <= most:
                raise Refusal("no-such-face", face=face, sides=most)
        return faces
