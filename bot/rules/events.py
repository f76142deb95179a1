"""What happened, as facts. The sentences live in the locales."""

from dataclasses import dataclass, field

from bot.rules.dice.rolls import Roll

Value = int | float | str


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    who: int | None = None
    values: dict[str, Value] = field(default_factory=dict)
    roll: Roll | None = None
    # A second character whose figures the event would give away.
    other: int | None = None
    # Seconds into a time skip.
    at: int = 0


@dataclass(frozen=True, slots=True)
class Effect:
    """Something that lasts, with what is left of it."""

    name: str
    power: int | None = None
    rounds: int | None = None
    seconds: int | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    """What comes next for a character, if nobody steps in."""

    kind: str
    values: dict[str, Value] = field(default_factory=dict)
