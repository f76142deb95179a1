"""How a character's chances move with time: what the prognosis chart draws."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.dice.chance import Chance

FEWEST_STEPS, MOST_DAYS = 5, 60


@dataclass(frozen=True)
class Curve:
    # What it assumes, as the end of a locale key: `curve-<kind>`.
    kind: str
    # Now, and after each round, hour or day.
    chances: tuple[Chance, ...]
    # The character whose care it counts on. None for no care, or for an ordinary carer when the party has none.
    carer: str | None = None


@dataclass(frozen=True)
class Outlook:
    subject: Literal["alive", "healed"]
    unit: Literal["round", "hour", "day"]
    # With no care first, and with the best carer last.
    curves: tuple[Curve, ...]
