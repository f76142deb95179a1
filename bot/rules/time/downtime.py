"""What a game says of downtime: the care that the whole party gets before it rests, and where that leads (T23)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from bot.rules.dice.chance import Chance
from bot.rules.dice.rolls import Terms, total
from bot.rules.limits import DAY, HOUR
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import CareRoll
from bot.rules.sheets.body import Body, Goal

B = TypeVar("B", bound=Body)

Length = Literal["night", "day", "week", "healed"]
Healers = Literal["party", "street-doc", "clinic"]
# In seconds. A rest until healed may end sooner.
LENGTHS: dict[Length, int] = {"night": 8 * HOUR, "day": DAY, "week": 7 * DAY, "healed": 60 * DAY}
# What a body may have become, each with its chance.
Futures = Sequence[tuple[B, float]]
# How good a healer is at a kind of care.
Talent = tuple[float, ...]


class Need(NamedTuple):
    """A care test, as /heal or /stabilize would ask for it."""

    goal: Goal
    monitor: str | None = None


@dataclass(frozen=True)
class Convalescence:
    """Where a rest leads."""

    healed: Chance
    # Of those who are healed, half are after this many seconds.
    after: int | None
    # The chance that it ends with their life in danger.
    danger: Chance
    # Their typical body at the end, in the cases where they are neither healed nor in danger.
    left: Body | None


@dataclass(frozen=True)
class DowntimeRules(Generic[B]):
    # The care to try, stage by stage. A patient gets one test at most in each stage.
    stages: tuple[tuple[Need, ...], ...] = ((Need("heal"),),)
    # Ranks a possible care from the patient, the card and its roll. Greater is better, and None rules it out.
    merit: Callable[[B, Any, CareRoll], tuple[float, ...] | None] = lambda patient, care, roll: (
        total(roll.terms) - total(roll.difficulty),
    )
    # Rates a healer for a goal and a method, or refuses. One who has no lower figure than another must have no less
    # merit with any other patient. Without it, everyone is tried on everyone.
    talent: Callable[[B, Goal, Any], Talent] | None = None
    # The pool or the score of each healer whom the GM may bring in.
    hired: Mapping[Healers, int] = field(default_factory=dict)
    # The game's `setbacks` that do not stop a downtime.
    bears: tuple[str, ...] = ()
    # Whether more rest could do anything for them. By default, it can as long as it has a deadline for them.
    rest_helps: Callable[[B, Context], bool] | None = None

    # This field and the next are for the prognosis. The bodies that a care roll may lead to, with their chances.
    after_care: Callable[[B, CareRoll, Any], Iterable[tuple[B, float]]] | None = None
    # Where rest leads, from those bodies, the carer's pool, the seconds of rest and the settings.
    convalescence: Callable[[Futures[B], Terms, int, Any], Convalescence | None] | None = None
    # A carer or a healer as they will be after a little rest.
    once_rested: Callable[[B], B] = lambda body: body
    # The seconds after which one who is only dazed can act again, or 0.
    dazed_for: Callable[[B], int] = lambda body: 0


T = TypeVar("T")


def median(weighted: Iterable[tuple[T, float]]) -> T | None:
    """The median of values that come sorted, each with its weight."""
    found = list(weighted)
    left = sum(weight for _, weight in found) / 2 - 1e-12
    return next((value for value, weight in found if weight and (left := left - weight) <= 0), None)
