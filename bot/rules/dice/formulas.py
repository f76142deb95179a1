"""Dice that are more than a sum: kept, dropped, exploded or rerolled, in brackets, multiplied or divided."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from bot.rules.dice.expressions import Dice, DiceTerm
from bot.rules.limits import MAX_COUNT
from bot.rules.refusal import Refusal

# Explosions and rerolls stop once a roll has thrown this many dice.
MAX_THROWN = 1000
EXPLODE = "!"
REROLLS = ("ro", "rr")
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
_RANK = {"+": 1, "-": 1, "*": 2, "/": 2}


class Operator(NamedTuple):
    name: Literal["kh", "kl", "dh", "dl", "!", "ro", "rr"]
    # How many dice it keeps or drops, or else the values that it rerolls.
    numbers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return "".join(f"{self.name}{number}" for number in self.numbers) or self.name


@dataclass(frozen=True, slots=True)
class Handful:
    """Dice of one kind, and what is done to them, in the order written."""

    term: DiceTerm
    operators: tuple[Operator, ...]

    def checked(self) -> Self:
        """Refuses operators that make no sense for these dice, or that would never stop."""
        term, text, numbers = self.term, str(self), dict[str, tuple[int, ...]](self.operators)
        if len(numbers) < len(self.operators) or {"kh", "kl"} <= numbers.keys():
            raise Refusal("operator-twice", text=text)
        rerolled = {value for name in REROLLS for value in numbers.get(name, ())}
        if not all(1 <= value <= term.sides for value in rerolled):
            raise Refusal("no-such-value", text=text, sides=term.sides)
        always_explodes = EXPLODE in numbers and len({*numbers.get("rr", ()), term.sides}) == term.sides
        if always_explodes or len(rerolled) == term.sides:
            raise Refusal("endless-dice", text=text)
        dropped = sum((*numbers.get("dh", ()), *numbers.get("dl", ())))
        if (0,) in (numbers.get("kh"), numbers.get("kl")) or dropped >= term.count:
            raise Refusal("keeps-no-die", text=text)
        return self

    def throw(self, dice: Dice, spare: int) -> tuple[int, ...]:
        """Every face in the order thrown, negated if it was dropped or rerolled. At most `spare` dice are added."""
        term = self.term
        faces, most = dice.roll(term.count, term.die), term.count + spare
        for name, numbers in self.operators:
            live = [place for place, face in enumerate(faces) if face > 0]
            if name not in (EXPLODE, *REROLLS):
                ranked = sorted(live, key=faces.__getitem__, reverse=name[1] == "h")
                for place in ranked[numbers[0] :] if name[0] == "k" else ranked[: numbers[0]]:
                    faces[place] *= -1
                continue
            values = numbers or (term.sides,)
            while due := [place for place in live if term.value(faces[place]) in values][: most - len(faces)]:
                for place in due if name in REROLLS else ():
                    faces[place] *= -1
                live = [] if name == "ro" else list(range(len(faces), len(faces) + len(due)))
                faces += dice.roll(len(due), term.die)
        return tuple(faces)

    def values(self, faces: tuple[int, ...]) -> list[int]:
        return [self.term.value(face) for face in faces if face > 0]

    def __str__(self) -> str:
        return f"{self.term.count}D{self.term.sides}{''.join(map(str, self.operators))}"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Part"
    sign: Literal["+", "-", "*", "/"]
    right: "Part"

    def __str__(self) -> str:
        rank = _RANK[self.sign]
        return f"{_bracketed(self.left, rank)}{self.sign.replace('*', '×')}{_bracketed(self.right, rank + 1)}"


Part = int | Handful | Operation


def _bracketed(part: Part, rank: int) -> str:
    return f"({part})" if isinstance(part, Operation) and _RANK[part.sign] < rank else str(part)


def _handfuls(part: Part) -> list[Handful]:
    if isinstance(part, Operation):
        return _handfuls(part.left) + _handfuls(part.right)
    return [part] if isinstance(part, Handful) else []


def _worth(part: Part, totals: Iterator[int]) -> int:
    if not isinstance(part, Operation):
        return next(totals) if isinstance(part, Handful) else part
    left, right = _worth(part.left, totals), _worth(part.right, totals)
    if part.sign == "/" and not right:
        raise Refusal("divides-by-zero")
    if abs(result := int(_ARITHMETIC[part.sign](left, right))) > MAX_COUNT:
        raise Refusal("result-too-large", limit=MAX_COUNT)
    return result


@dataclass(frozen=True, slots=True)
class Formula:
    """A roll with operators or arithmetic, usable wherever an `Expression` is rolled.

    With `at_least` it is a single handful, and the dice that reach that value are counted.
    """

    whole: Part
    at_least: int | None = None

    @property
    def handfuls(self) -> list[Handful]:
        return _handfuls(self.whole)

    @property
    def dice(self) -> tuple[DiceTerm, ...]:
        return tuple(handful.term for handful in self.handfuls)

    @property
    def count(self) -> int:
        return sum(term.count for term in self.dice)

    def modified(self, by: int) -> Self:
        """The modifier adds to a total, or to the dice that are counted."""
        whole = self.whole
        if self.at_least is not None and isinstance(whole, Handful):
            return replace(self, whole=replace(whole, term=whole.term.with_more(by)))
        return replace(self, whole=Operation(whole, "+" if by > 0 else "-", abs(by))) if by else self

    def throw(self, dice: Dice) -> tuple[tuple[int, ...], ...]:
        thrown, spare = [], MAX_THROWN - self.count
        for handful in self.handfuls:
            thrown.append(faces := handful.throw(dice, spare))
            spare -= len(faces) - handful.term.count
        return tuple(thrown)

    def total(self, faces: tuple[tuple[int, ...], ...]) -> int:
        values = [handful.values(thrown) for handful, thrown in zip(self.handfuls, faces, strict=True)]
        if self.at_least is not None:
            return sum(value >= self.at_least for kept in values for value in kept)
        return _worth(self.whole, map(sum, values))

    def __str__(self) -> str:
        # After `!`, other bots read `>=` as the faces that explode.
        return str(self.whole) if self.at_least is None else f"{self.whole} t{self.at_least}"
