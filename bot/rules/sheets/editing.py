"""Changing a sheet, and the GM's overrides that all games share."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import RootModel, ValidationError

from bot.rules.folding import fold
from bot.rules.limits import Power
from bot.rules.refusal import Refusal
from bot.rules.resolution.referee import Referee
from bot.rules.sheets.body import MAX_NAMED_EFFECTS, Body, NamedEffect, Stats
from bot.rules.sheets.character import Character
from bot.rules.sheets.differences import change_event, differences
from bot.rules.sheets.gear import MAX_SAVED_ROLLS, Counter, Equipped, SavedRoll, Skill, Weapon
from bot.rules.system import System
from bot.rules.validation import checked

_GAUGES = RootModel[dict[str, Power]]
E = TypeVar("E", Skill, Weapon, Counter)


def new_sheet(
    system: System[Any],
    stats: Mapping[str, object],
    skills: Sequence[Skill] = (),
    weapons: Sequence[Weapon] = (),
    notes: Sequence[str] = (),
    rolls: Sequence[SavedRoll] = (),
    counters: Sequence[Counter] = (),
) -> Equipped:
    for name in system.body.GAUGES:
        if name in stats:
            raise Refusal("gauge-needs-gm-set", stat=name)
    sheet = checked(system.sheet, stats, field_word="stat").with_skills(skills).with_weapons(weapons).with_notes(notes)
    sheet, saved = sheet.with_counters(counters), {fold(one.label) for one in sheet.rolls}
    added = tuple(one for one in rolls if fold(one.label) not in saved)
    return sheet.model_copy(update={"rolls": (*sheet.rolls, *added)[:MAX_SAVED_ROLLS]}) if added else sheet


def suffice(system: System[Any], stats: Iterable[str]) -> bool:
    """Whether a sheet that gives these stats lacks none."""
    try:
        system.sheet.model_validate({name: 1 for name in stats if name in system.sheet.stat_names()})
    except ValidationError as error:
        return all(fault["type"] != "missing" for fault in error.errors())
    return True


def gauges(system: System[Any], stats: Stats) -> Stats:
    """The wounds among these stats, checked."""
    found = {name: stats[name] for name in system.body.GAUGES if name in stats}
    checked(_GAUGES, found, field_word="stat")
    return found


@contextmanager
def revising(referee: Referee, character: Character, *, by_the_gm: bool = False) -> Iterator[None]:
    """Wraps any change to a sheet, and tells each figure of it from old to new."""
    before = character.body.clone()
    with referee.changing(character, even_dead=by_the_gm):
        yield
        if character.body.is_dead and not by_the_gm:
            raise Refusal("edit-would-kill")
        kind = "sheet-overridden" if by_the_gm else "sheet-changed"
        # A change of counters alone, such as pay, is told without the character's health.
        if not character.npc and {one.kind for one in differences(before, character.body)} == {"counter"}:
            kind = "counters-changed"
        referee.events.append(change_event(character.id, before, character.body, kind))


def edit(
    referee: Referee,
    character: Character,
    stats: Stats,
    *,
    skills: Sequence[Skill] = (),
    weapons: Sequence[Weapon] = (),
    notes: Sequence[str] = (),
    rolls: Sequence[SavedRoll] = (),
    counters: Sequence[Counter] = (),
    signed: Container[str] = (),
) -> None:
    """Changes some entries of a sheet. A reserve is refilled, unless its change was `signed`, as in `edge +1`."""
    body = character.body
    with revising(referee, character):
        former = body.sheet
        sheet = new_sheet(referee.system, {**dict(former), **stats}, skills, weapons, notes, rolls, counters)
        referee.system.revise(body, sheet, {})
        _follow_reserves(body, former)
        body.refill(*(name for name in body.RESERVES if name in stats and name not in signed))


def replace_sheet(referee: Referee, character: Character, sheet: Equipped) -> None:
    """Puts a new sheet in place, and refills each reserve whose value has changed."""
    body, former = character.body, character.body.sheet
    with revising(referee, character):
        referee.system.revise(body, sheet, {})
        body.refill(*(name for name in body.RESERVES if getattr(sheet, name) != getattr(former, name)))


def updated(system: System[Any], body: Body, sheet: Equipped, wounds: Stats) -> Body:
    """A copy of the body with a newer copy of its sheet. What was spent of a reserve stays spent."""
    former, body = body.sheet, body.clone()
    system.revise(body, sheet, wounds)
    _follow_reserves(body, former)
    return body


def _follow_reserves(body: Body, former: Equipped) -> None:
    for name in body.RESERVES:
        left, full = getattr(body, name), getattr(body.sheet, name)
        if gain := full - getattr(former, name):
            setattr(body, name, min(full, left + max(0, gain)))


def merged(system: System[Any], opened: Equipped, typed: Equipped, now: Equipped) -> Equipped:
    """Applies to `now` the edits that turned `opened` into `typed`, so that a form keeps what changed meanwhile."""
    changed = {name: value for name, value in typed if name in now.stat_names() and value != getattr(opened, name)}
    were, are = opened.notes.split("\n"), typed.notes.split("\n")
    since = [line for line in now.notes.split("\n") if line not in were]
    notes = [*(line for line in are if line not in were or line in now.notes.split("\n")), *since]
    skills = _merged_entries(opened.skills, typed.skills, now.skills)
    weapons = _merged_entries(opened.weapons, typed.weapons, now.weapons)
    return new_sheet(
        system,
        {**dict(now), **changed, "skills": skills, "weapons": weapons, "notes": "", "counters": ()},
        notes=notes,
        rolls=typed.rolls,
        counters=_merged_entries(opened.counters, typed.counters, now.counters),
    )


def _merged_entries(opened: Sequence[E], typed: Sequence[E], now: Sequence[E]) -> list[E]:
    were, are, entries = ({fold(one.name): one for one in listed} for listed in (opened, typed, now))
    entries |= {key: one for key, one in are.items() if one != were.get(key)}
    return [one for key, one in entries.items() if key in are or key not in were]


def shifted(body: Body, changes: Mapping[str, int | float]) -> dict[str, int | float]:
    """The values that signed changes lead to.

    Reserves and wounds start from the body, and other stats from the sheet.
    """
    found = {}
    for name, change in changes.items():
        now = getattr(body, name) if hasattr(body, name) else getattr(body.sheet, name)
        value = round(change + (getattr(body.sheet, name.removeprefix("natural_")) if now is None else now), 6)
        found[name] = max(0, value) if name in body.GAUGES else value
    return found


def override(
    referee: Referee,
    character: Character,
    stats: Stats,
    skills: Sequence[Skill],
    weapons: Sequence[Weapon],
    notes: Sequence[str],
    rolls: Sequence[SavedRoll],
    counters: Sequence[Counter],
) -> None:
    """Sets stats and wounds for /gm set. A reserve's value is what is left, and the sheet only grows to hold it."""
    body = character.body
    with revising(referee, character, by_the_gm=True):
        former = dict(body.sheet)
        sheet = {name: value for name, value in stats.items() if name not in body.GAUGES}
        asked = new_sheet(referee.system, {**former, **sheet}, skills, weapons, notes, rolls, counters)
        reserves = {name: getattr(asked, name) for name in body.RESERVES if name in stats}
        full = {
            name: former[name] if name in body.UNCAPPED else max(former[name], left) for name, left in reserves.items()
        }
        referee.system.revise(body, asked.model_copy(update=full), gauges(referee.system, stats))
        for name, left in reserves.items():
            setattr(body, name, left)


def restore(referee: Referee, character: Character) -> None:
    character.body, character.offers = referee.system.new_body(character.body.sheet), character.waiting
    referee.emit("restored", character)


def refresh(referee: Referee, character: Character, *, armor: bool) -> None:
    """Fills their points back up to the sheet's values. Any that they have beyond those stay."""
    body = character.body
    names = (*body.POINTS, "armor") if armor and "armor" in body.RESERVES else body.POINTS
    with referee.changing(character) as context:
        body.refill(*(name for name in names if getattr(body, name) < getattr(body.sheet, name)))
        context.emit("refreshed")


def named_effect(character: Character, name: str) -> NamedEffect | None:
    return next((effect for effect in character.body.named if fold(effect.name) == fold(name)), None)


def set_named_effect(referee: Referee, character: Character, effect: NamedEffect) -> None:
    """Adds the effect, or replaces the one of the same name (T10)."""
    with referee.changing(character) as context:
        others = [one for one in character.body.named if one is not named_effect(character, effect.name)]
        if len(others) >= MAX_NAMED_EFFECTS:
            raise Refusal("too-many-effects", limit=MAX_NAMED_EFFECTS)
        character.body.named = [*others, effect]
        context.emit("named-set", named=effect.name)


def end_named_effect(referee: Referee, character: Character, effect: NamedEffect) -> None:
    with referee.changing(character) as context:
        character.body.named.remove(effect)
        context.tell_end(effect)


def set_effect(referee: Referee, character: Character, effect: str, power: int | None) -> None:
    with referee.changing(character) as context:
        referee.system.set_effect(character.body, effect, power, context)


def has_effect(character: Character, effect: str) -> bool:
    return effect in (*character.body.conditions, *(found.name for found in character.body.effects))


def end_effect(referee: Referee, character: Character, effect: str) -> None:
    with referee.changing(character) as context:
        if not has_effect(character, effect):
            raise Refusal("no-such-effect", effect=effect)
        referee.system.end_effect(character.body, effect, context)
