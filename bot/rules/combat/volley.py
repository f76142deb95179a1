"""An attack as it was ordered: who shoots with what, and at whom."""

from typing import Annotated

from pydantic import Field

from bot.rules.limits import MAX_CHARACTERS, MAX_GROUP, Count, Modifier, Stat
from bot.rules.models import Frozen
from bot.rules.sheets.gear import MAX_SKILLS, Defense, Name, Range, Weapon
from bot.rules.words import Location


class Shot(Frozen):
    attacker: int | None
    weapon: Weapon
    # Whether the specialisation of the weapon's skill applies to it (A45).
    specialized: bool = False
    # For a companion, the skills of its master whose specialisation does.
    master_specialized: Annotated[tuple[Name, ...], Field(max_length=MAX_SKILLS)] = ()
    range: Range | None = None
    defense: Defense | None = None
    modifier: Modifier = 0
    edge: bool = False
    location: Location | None = None
    difficulty: Stat | None = None


class Volley(Frozen):
    shots: Annotated[tuple[Shot, ...], Field(max_length=MAX_GROUP)]
    targets: Annotated[tuple[int, ...], Field(min_length=1, max_length=MAX_CHARACTERS)]
    # Whether each shot goes to one target in turn (T9). Otherwise a single shot is rolled against them all.
    dealt: bool = False
    # How many of the shots have been taken.
    done: Count = 0
