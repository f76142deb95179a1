"""A roll is data: its faces and each labelled number that went into it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from bot.rules.dice import Dice, Expression

Face = Annotated[int, Field(ge=1, le=6)]


class Term(NamedTuple):
    label: Annotated[str, Field(pattern=r"^[a-z_-]{1,32}$")]
    value: Annotated[int, Field(ge=-9999, le=9999)]


Terms = Annotated[tuple[Term, ...], Field(max_length=200)]


def total(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def nonzero(*terms: Term) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.value)


def size(pool: Iterable[Term]) -> int:
    """How many dice a pool throws."""
    return max(0, total(pool))


def lowest_hit(edge_before: bool) -> int:
    """A1, A3."""
    return 4 if edge_before else 5


def ones_for_complication(hits: int) -> int:
    """A2."""
    return max(hits, 1)


@dataclass(frozen=True, slots=True)
class PoolRoll:
    """A pool of d6 whose hits are counted. With no threshold, every hit matters."""

    test: str
    terms: Terms
    faces: tuple[Face, ...]
    threshold: int | None = None
    edge: Literal["before", "after"] | None = None
    first_faces: tuple[Face, ...] = ()
    # False for dice that are nobody's effort, such as a material's or a machine's.
    personal: bool = True
    style: Literal["pool"] = "pool"

    @property
    def lowest_hit(self) -> int:
        return lowest_hit(self.edge == "before")

    @property
    def hits(self) -> int:
        lowest = self.lowest_hit
        return sum(face >= lowest for face in self.faces)

    @property
    def failed(self) -> bool:
        return not self.faces or self.hits < (1 if self.threshold is None else self.threshold)

    @property
    def complication(self) -> bool:
        return self.faces.count(1) >= ones_for_complication(self.hits)

    @property
    def spent(self) -> bool:
        return self.edge is not None

    @property
    def improvable(self) -> bool:
        if self.spent or not self.personal or self.hits == len(self.faces):
            return False
        return self.threshold is None or self.failed or self.complication

    def improved(self, dice: Dice) -> Self:
        """A3: Edge rerolls the dice that did not hit."""
        fresh = iter(dice.roll(len(self.faces) - self.hits))
        faces = tuple(face if face >= self.lowest_hit else next(fresh) for face in self.faces)
        return replace(self, faces=faces, first_faces=self.faces, edge="after")


@dataclass(frozen=True, slots=True)
class ScoreRoll:
    """A score plus 1D6, against a difficulty."""

    test: str
    terms: Terms
    face: Face
    difficulty: Terms
    destiny: bool = False
    style: Literal["score"] = "score"

    @property
    def result(self) -> int:
        return total(self.terms) + self.face

    @property
    def failed(self) -> bool:
        return not self.destiny and self.result < total(self.difficulty)

    @property
    def spent(self) -> bool:
        return self.destiny

    @property
    def improvable(self) -> bool:
        return self.test == "death-save" and self.failed

    def improved(self, dice: Dice) -> Self:
        """C10: a destiny point makes it a success."""
        return replace(self, destiny=True)


@dataclass(frozen=True, slots=True)
class PlainRoll:
    """An expression and what it gave."""

    test: str
    expression: Expression
    faces: tuple[tuple[int, ...], ...]
    threshold: int | None = None
    style: Literal["plain"] = "plain"

    def __post_init__(self) -> None:
        if [len(thrown) for thrown in self.faces] != [term.count for term in self.expression.dice]:
            raise ValueError("the faces do not match the dice")

    @property
    def result(self) -> int:
        return self.expression.total(self.faces)


Roll = Annotated[PoolRoll | ScoreRoll | PlainRoll, Field(discriminator="style")]
