"""What a change did to a sheet, each figure from old to new. Every way of changing a sheet is told through here."""

from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from bot.rules.events import Event
from bot.rules.folding import fold
from bot.rules.sheets.body import Body

Kind = Literal["stat", "skill", "weapon", "counter", "text"]


class Difference(NamedTuple):
    kind: Kind
    key: str
    # In no language: a stat's value, or the JSON of an entry such as a skill. Empty where there was or is none.
    old: str
    new: str


DIFFERENCES = TypeAdapter(list[Difference])


def _stat(body: Body, name: str) -> str:
    """A stat as text. Wounds and monitors are read from the body, and a reserve that is not full is `left/full`."""
    value = getattr(body, name) if hasattr(body, name) else getattr(body.sheet, name)
    if name in body.RESERVES and value != (full := getattr(body.sheet, name)):
        return f"{value}/{full}"
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def _entries(body: Body) -> dict[tuple[Kind, str], str]:
    """All that a change can touch. A new part of a sheet is added here, and worded in `cards/sheets/differences.py`."""
    sheet = body.sheet
    stats = (name for name in (*sheet.stat_names(), *body.GAUGES) if name not in sheet.RATED_BY_STAT)
    return {
        **{("stat", name): _stat(body, name) for name in stats},
        **{("skill", fold(one.name)): one.model_dump_json(exclude_defaults=True) for one in sheet.trained},
        **{("weapon", fold(one.name)): one.model_dump_json(exclude_defaults=True) for one in sheet.weapons},
        **{("counter", fold(one.name)): one.model_dump_json() for one in sheet.counters},
        ("text", "notes"): sheet.notes,
        ("text", "rolls"): repr(sheet.rolls),
    }


def differences(before: Body, after: Body) -> list[Difference]:
    """Every entry that differs. Notes and saved rolls come without their old and new text."""
    old, new = _entries(before), _entries(after)
    for key in (key for key in old if key[0] == "stat" and key[1].startswith("natural_") and (old[key] or new[key])):
        # With no natural value of its own, an attribute is all natural.
        for entries in (old, new):
            entries[key] = entries[key] or entries["stat", key[1].removeprefix("natural_")]
    found = (Difference(*key, old.get(key, ""), new.get(key, "")) for key in old | new)
    return [one._replace(old="", new="") if one.kind == "text" else one for one in found if one.old != one.new]


def change_event(who: int, before: Body, after: Body, kind: str = "sheet-changed") -> Event:
    return Event(kind, who, {"changes": DIFFERENCES.dump_json(differences(before, after)).decode()})


def _afflictions(body: Body) -> set[str]:
    return {*(one.name for one in body.effects), *(one.name for one in body.named), *body.conditions}


def heals(before: Body, after: Body) -> bool:
    """Whether a wound or an effect is gone, or someone who was down is up."""
    lighter = any(getattr(after, gauge) < getattr(before, gauge) for gauge in before.GAUGES)
    was, now = _afflictions(before), _afflictions(after)
    return lighter or bool(was - now) or (after.can_act and not before.can_act)
