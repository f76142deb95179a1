"""A whole sheet as it is typed or pasted: stats, skills and weapons."""

from dataclasses import dataclass, field

from bot.parsing.fields.stats import Value
from bot.parsing.reader.blocks import BlockReader
from bot.parsing.reader.pasted import without_markup
from bot.parsing.reader.sheet_lines import SheetReader
from bot.parsing.syntax import SYNTAX
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Skill, Weapon

# Room for the longest sheet that can be printed.
MAX_SHEET = 20_000
MAX_LINES = 300


@dataclass(frozen=True, slots=True)
class TypedSheet:
    stats: dict[str, Value] = field(default_factory=dict)
    # Each has only the fields that were typed set.
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    # What a block of several lines held that was not understood, and the wounds on a pasted card.
    ignored: tuple[str, ...] = ()
    changes: dict[str, int | float] = field(default_factory=dict)


def parse_sheet(system: SystemName, text: str, *, signed: bool = False) -> TypedSheet:
    """With `signed`, `armor +1` is a change."""
    cleaned = without_markup(text[:MAX_SHEET]).strip()
    if len(text) > MAX_SHEET or cleaned.count("\n") >= MAX_LINES:
        raise Refusal("sheet-too-long", limit=MAX_SHEET, lines=MAX_LINES)
    found = BlockReader(system, signed=signed).read(cleaned) if "\n" in cleaned else None
    if found is None or found.empty:
        # Where a block gave nothing, this says why.
        found = SheetReader(system, cleaned, signed=signed).read()
    if found.empty:
        raise Refusal("bad-stats", text=text, system=system)
    for stat, size in found.monitors.items():
        # A size that the attribute gives anyway is left to follow it.
        if stat in found.stats or size != SYNTAX[system].monitor_sizes[stat](found.stats):
            found.keep(stat, size)
    skills, weapons = tuple(found.skills.values()), tuple(found.weapons.values())
    return TypedSheet(found.stats, skills, weapons, tuple(found.ignored), found.changes)
