"""The figures of an Anarchy prognosis."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.rules.dice.chance import Chance


@dataclass(frozen=True)
class AgonyCurve:
    dead_within: dict[int, Chance]
    median: int


@dataclass(frozen=True)
class AgonyOdds:
    now: AgonyCurve
    # None when a patch is already on.
    patched: AgonyCurve | None
    paused: bool
    hazards: bool


@dataclass(frozen=True)
class Timing:
    """How likely something is and, if it happens, after how many seconds: one time in two, and nine in ten."""

    chance: Chance
    median: int | None
    late: int | None


@dataclass(frozen=True)
class RestFigures:
    agony: Chance
    heals: Timing
    wakes: Timing | None
    # Neither healed nor dying after a year.
    unsettled: Chance
    # By second from now, the chance of being fully healed then.
    healed_at: Mapping[int, float] = field(default_factory=dict)

    @property
    def likeliest(self) -> tuple[str, Chance]:
        """How the rest most often ends: `heals`, `agony` or `stalls`, with its chance."""
        ends = {"heals": self.heals.chance, "agony": self.agony, "stalls": self.unsettled}
        return max(ends.items(), key=lambda end: end[1].yes)


@dataclass(frozen=True)
class RestOdds:
    alone: RestFigures
    cared: RestFigures
    carer: str | None
    carer_dice: int
    hazards: bool
