"""A roll is data: its faces and each labelled number that went into it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from bot.rules.dice.expressions import Dice, Expression
from bot.rules.dice.formulas import Formula

Face = Annotated[int, Field(ge=1, le=6)]


NAMED, NOTED = "=", "~"
REROLLS = "rerolls-"


class Term(NamedTuple):
    # A key of the locales or, after `NAMED` for a skill or `NOTED` for a modifier, a user's own words.
    label: Annotated[str, Field(pattern=r"^(?:[a-z_-]{1,32}|rerolls-[1-3]|[=~].{1,64})$")]
    value: Annotated[int, Field(ge=-9999, le=9999)]


Terms = Annotated[tuple[Term, ...], Field(max_length=200)]


def total(terms: Iterable[Term]) -> int:
    return sum([term.value for term in terms])


def nonzero(*terms: Term) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.value)


def size(pool: Iterable[Term]) -> int:
    """How many dice a pool throws."""
    return max(0, total(pool))


def amp_rerolls(pool: Iterable[Term]) -> int:
    """How many misses an amp rolls again (A45). A pool holds that as a term worth no die."""
    return max((int(term.label[-1]) for term in pool if term.label.startswith(REROLLS)), default=0)


def worth(pool: Terms) -> int:
    """A pool's strength in dice, for comparing pools: each usable reroll counts as one more die."""
    return size(pool) + min(amp_rerolls(pool), size(pool))


def lowest_hit(edge_before: bool) -> int:
    """A 5 is a hit, and so is a 4 with Edge spent beforehand (A1, A3)."""
    return 4 if edge_before else 5


def _hits(faces: tuple[int, ...], lowest: int) -> int:
    return sum(map(faces.count, range(lowest, 7)))


def ones_for_complication(hits: int) -> int:
    """A complication needs as many 1s as hits, and at least one (A2)."""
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
    # The faces before an amp's rerolls (A45).
    unamped: tuple[Face, ...] = ()
    # How many of the last dice are granted, as by a carer: their hits count, and their 1s do not.
    granted: int = 0

    @property
    def lowest_hit(self) -> int:
        return lowest_hit(self.edge == "before")

    @property
    def hits(self) -> int:
        return _hits(self.faces, lowest_hit(self.edge == "before"))

    @property
    def failed(self) -> bool:
        return not self.faces or self.hits < (1 if self.threshold is None else self.threshold)

    @property
    def complication(self) -> bool:
        return self.ones >= ones_for_complication(_hits(self.judged_faces, self.lowest_hit))

    @property
    def ones(self) -> int:
        """How many 1s count towards a complication."""
        return self.ones_among(self.judged_faces)

    def ones_among(self, faces: tuple[int, ...]) -> int:
        return faces[: len(faces) - self.granted].count(1)

    @property
    def judged_faces(self) -> tuple[int, ...]:
        """A complication is judged before an amp's rerolls (A45), but after Edge's (A3)."""
        return self.unamped if self.unamped and self.edge != "after" else self.faces

    def amped(self, dice: Dice) -> Self:
        if not (rerolls := amp_rerolls(self.terms)):
            return self
        misses = [place for place, face in enumerate(self.faces) if face < self.lowest_hit][:rerolls]
        fresh = dict(zip(misses, dice.roll(len(misses)), strict=True))
        faces = tuple(fresh.get(place, face) for place, face in enumerate(self.faces))
        return replace(self, faces=faces, unamped=self.faces) if misses else self

    def resized(self, former_size: int) -> Self:
        """Keeps the faces before an amp's rerolls in step with a pool that has grown or shrunk."""
        if not self.unamped:
            return self
        return replace(self, unamped=(*self.unamped[: len(self.faces)], *self.faces[former_size:]))

    @property
    def spent(self) -> bool:
        return self.edge is not None

    @property
    def improvable(self) -> bool:
        if self.spent or not self.personal or self.hits == len(self.faces):
            return False
        # Past its threshold, a player's own test still gains by net hits.
        return self.threshold is None or self.test == "action" or self.failed or self.complication

    def improved(self, dice: Dice) -> Self:
        """Edge rerolls the dice that did not hit (A3)."""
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
        """A destiny point makes the roll a success (C10)."""
        return replace(self, destiny=True)


@dataclass(frozen=True, slots=True)
class PlainRoll:
    """An expression and what it gave."""

    test: str
    # An `Expression` needs no field, so any stored formula would pass for one.
    expression: Annotated[Formula | Expression, Field(union_mode="left_to_right")]
    faces: tuple[tuple[int, ...], ...]
    threshold: int | None = None
    style: Literal["plain"] = "plain"

    def __post_init__(self) -> None:
        added = [len(thrown) - term.count for thrown, term in zip(self.faces, self.expression.dice, strict=True)]
        if any(more < 0 or (more and isinstance(self.expression, Expression)) for more in added):
            raise ValueError("the faces do not match the dice")

    @property
    def result(self) -> int:
        return self.expression.total(self.faces)

    @property
    def hits(self) -> int | None:
        """What its dice would be worth as a pool, if they are all d6 and are not counted already."""
        if self.expression.at_least is not None or any(term.sides != 6 for term in self.expression.dice):
            return None
        return sum(_hits(thrown, lowest_hit(False)) for thrown in self.faces)


Roll = Annotated[PoolRoll | ScoreRoll | PlainRoll, Field(discriminator="style")]
TestRoll = Annotated[PoolRoll | ScoreRoll, Field(discriminator="style")]
