"""How a character's chances move with time: what the prognosis chart draws."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from bot.rules.dice.chance import Chance
from bot.rules.limits import DAY, HOUR

FEWEST_STEPS, MOST_DAYS = 5, 60
# By second from now, the chance that something happens then.
Moments = Mapping[int, Fraction] | Mapping[int, float]


@dataclass(frozen=True)
class Curve:
    # What it assumes, as the end of a locale key: `curve-<kind>`.
    kind: str
    # Now, and after each round, hour or day.
    chances: tuple[Chance, ...]
    # The character whose care it counts on. None for no care, or for an ordinary carer when the party has none.
    carer: str | None = None
    # The carer's pool, where the curve hangs on one roll of it.
    dice: int = 0


@dataclass(frozen=True)
class Outlook:
    subject: Literal["alive", "healed"]
    unit: Literal["round", "hour", "day"]
    # With no care first, and with the best carer last.
    curves: tuple[Curve, ...]


def reached_by(moments: Moments, period: int, steps: int) -> tuple[Chance, ...]:
    """The chance that the event has happened by now, and by the end of each period."""
    never = max(0, 1 - sum(moments.values()))

    def by(now: int) -> Chance:
        done = sum(chance for moment, chance in moments.items() if moment <= now)
        return Chance(done, never + sum(chance for moment, chance in moments.items() if moment > now))

    return tuple(by(step * period) for step in range(steps + 1))


def healing_outlook(healed: Iterable[tuple[str, str | None, Moments]]) -> Outlook:
    """One curve for each (kind, carer, moments of healing), drawn until nine recoveries in ten have happened."""
    healed = list(healed)
    longest = max(_nearly_all(moments) for _, _, moments in healed)
    period = HOUR if 0 < longest < DAY else DAY
    steps = max(FEWEST_STEPS, min(-(-longest // period) + 1, MOST_DAYS))
    curves = tuple(Curve(kind, reached_by(moments, period, steps), carer) for kind, carer, moments in healed)
    return Outlook("healed", "hour" if period == HOUR else "day", curves)


def _nearly_all(moments: Moments) -> int:
    left = 0.9 * float(sum(moments.values()))
    for moment in sorted(moments):
        if (left := left - float(moments[moment])) <= 0:
            return moment
    return 0
