"""What a reading gives: the parts of a sheet, and what is said of how they were read."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.rules.sheets.gear import Counter, SavedRoll, Skill, Weapon

Value = int | float | bool


@dataclass(frozen=True, slots=True)
class Remark:
    """`kind` names the sentence `remark-<kind>`, and `text` is what was typed."""

    kind: str
    text: str
    values: Mapping[str, object] = field(default_factory=dict)
    # Whose sheet it is about, in a file of several.
    owner: str = ""


@dataclass
class ReadSheet:
    stats: dict[str, Value] = field(default_factory=dict)
    # Each has only the fields that were typed set.
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    notes: tuple[str, ...] = ()
    rolls: tuple[SavedRoll, ...] = ()
    changes: dict[str, int | float] = field(default_factory=dict)
    remarks: tuple[Remark, ...] = ()
    counters: tuple[Counter, ...] = ()

    @property
    def ignored(self) -> tuple[str, ...]:
        """What is no stat, skill or weapon, under the name that `parse_sheet` gives it."""
        return self.notes
