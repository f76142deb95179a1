"""Dice, and expressions such as 2d6+4."""

from dataclasses import dataclass, replace
from typing import Protocol, Self


class Dice(Protocol):
    def roll(self, count: int, sides: int = 6) -> list[int]: ...


@dataclass(frozen=True, slots=True)
class DiceTerm:
    count: int
    sides: int
    sign: int = 1

    @property
    def die(self) -> int:
        """The die really thrown: a D3 is a d6."""
        return 6 if self.sides == 3 else self.sides

    def with_more(self, dice: int) -> Self:
        return replace(self, count=max(0, self.count + dice))

    def value(self, face: int) -> int:
        return (face + 1) // 2 if self.sides == 3 else face


@dataclass(frozen=True, slots=True)
class Expression:
    """Dice and a constant, added up; with `at_least`, the dice that reach it are counted instead."""

    dice: tuple[DiceTerm, ...] = ()
    bonus: int = 0
    at_least: int | None = None

    @property
    def count(self) -> int:
        return sum(term.count for term in self.dice)

    @property
    def highest(self) -> int:
        return self.bonus + sum(term.count * (term.sides if term.sign > 0 else -1) for term in self.dice)

    def modified(self, by: int) -> Self:
        """The modifier adds to a total, or to the dice that are counted."""
        if self.at_least is None:
            return replace(self, bonus=self.bonus + by)
        return replace(self, dice=(self.dice[0].with_more(by),))

    def throw(self, dice: Dice) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(dice.roll(term.count, term.die)) for term in self.dice)

    def total(self, faces: tuple[tuple[int, ...], ...]) -> int:
        total = self.bonus
        for term, thrown in zip(self.dice, faces, strict=True):
            values = map(term.value, thrown)
            total += term.sign * (sum(values) if self.at_least is None else sum(v >= self.at_least for v in values))
        return total

    def __str__(self) -> str:
        text = "".join(f"{'+' if term.sign > 0 else '-'}{term.count}D{term.sides}" for term in self.dice)
        if self.at_least is not None:
            text += f">={self.at_least}"
        if self.bonus or not text:
            text += f"{self.bonus:+}"
        return text.removeprefix("+")


def d3(bonus: int = 0) -> Expression:
    return Expression((DiceTerm(1, 3),), bonus)
