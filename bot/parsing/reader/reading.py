"""A sheet as it was written, and what must be said of how it was read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.parsing.fields.stats import Value
from bot.parsing.reader.draft import Item
from bot.parsing.reader.fitting import fit_weapons, implied_flags
from bot.parsing.reader.remarks import Fault, Remark, SheetFaults
from bot.parsing.reader.scanning import scan
from bot.parsing.reader.weighing import Weighed
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import phrase
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.editing import new_sheet
from bot.rules.sheets.gear import MAX_NOTES, Equipped, Skill, Weapon
from bot.rules.systems import SYSTEMS


@dataclass(frozen=True, slots=True)
class ReadSheet:
    stats: dict[str, Value] = field(default_factory=dict)
    # Each has only the fields that were typed set.
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    notes: tuple[str, ...] = ()
    remarks: tuple[Remark, ...] = ()
    # The faults whose suggestions were taken.
    accepted: tuple[Fault, ...] = ()


def read_sheet(
    system: SystemName,
    stats: str | None,
    weapons: str | None = None,
    *,
    skills: str | None = None,
    base: Equipped | None = None,
    whole: bool = False,
    accepting: bool = False,
) -> ReadSheet:
    """`base` is the sheet that it changes, or with `whole` replaces. `accepting` takes every suggestion."""
    own = {phrase(skill.name): skill for skill in (base.skills if base else ())}
    items = [
        *scan(system, stats or "", own),
        *scan(system, skills or "", own, "skills"),
        *scan(system, weapons or "", own, "weapons"),
    ]
    if stats and not items:
        raise SheetFaults([Fault(Refusal("bad-stats", text=stats, system=system))])
    pasted = "\n" in (stats or "").strip()
    if stats is None and base is None:
        return _judged(Weighed(system, items, pasted=False), accepting)
    return sheet_from(system, items, base=base, whole=whole, pasted=pasted, accepting=accepting)


def sheet_from(
    system: SystemName,
    items: Sequence[Item],
    *,
    base: Equipped | None = None,
    whole: bool = False,
    pasted: bool = False,
    accepting: bool = False,
) -> ReadSheet:
    found, kept = Weighed(system, items, pasted=pasted), None if whole else base
    _size_monitors(found)
    _fit_notes(found, kept.notes if kept else "")
    if sheet := _checked(found, kept):
        implied = {} if base else implied_flags(system, sheet, found.sheet.stats)
        found.sheet.stats |= dict.fromkeys(implied, True)
        found.remarks += (*implied.values(), *fit_weapons(system, found.arms, sheet, base.weapons if base else ()))
    return _judged(found, accepting)


def _checked(found: Weighed, kept: Equipped | None) -> Equipped | None:
    """Each stat that is missing or out of bounds is a fault, and is then stood in for, so that the next one shows."""
    stats, sheet = {**(dict(kept) if kept else {}), **found.sheet.stats}, found.sheet
    unread = any(not fault.suggestion for fault in found.faults)
    while True:
        try:
            return new_sheet(SYSTEMS[found.system], stats, [*sheet.skills.values()], [*sheet.weapons.values()])
        except Refusal as cause:
            # A stat that could not be read is not missing too.
            found.faults += [] if unread and cause.reason == "missing-stat" else [Fault(cause)]
            match cause.values.get("field"):
                case (_, str(stat)) if stats.get(stat) != 1:
                    stats[stat] = 1
                case _:
                    return None


def _judged(found: Weighed, accepting: bool) -> ReadSheet:
    waiting = tuple(fault for fault in found.faults if not (fault.mild and found.pasted))
    if any(not (accepting and fault.suggestion) for fault in waiting):
        raise SheetFaults(found.faults)
    skills, weapons = tuple(found.sheet.skills.values()), tuple(arm.weapon for arm in found.arms)
    return ReadSheet(found.sheet.stats, skills, weapons, tuple(found.notes), tuple(found.remarks), waiting)


def _size_monitors(found: Weighed) -> None:
    """A size that the attribute gives anyway is left to follow it."""
    sheet = found.sheet
    for stat, size in sheet.monitors.items():
        if sheet.stats.get(stat, size) != size:
            found.faults.append(Fault(Refusal("stat-twice", stat=stat)))
        elif size != SYNTAX[found.system].monitor_sizes[stat](sheet.stats):
            sheet.stats[stat] = size


def _fit_notes(found: Weighed, former: str) -> None:
    kept, room = [], MAX_NOTES + 1 - (len(former) + 1 if former else 0)
    for note in dict.fromkeys(filter(None, found.notes)):
        if note in former.split("\n"):
            continue
        if len(note) < room:
            kept.append(note)
            room -= len(note) + 1
        else:
            found.remarks = [one for one in found.remarks if one != Remark("note", note)]
            found.remarks.append(Remark("no-room", note, {"limit": MAX_NOTES}))
    found.notes = kept
