"""Changing a sheet, and the GM's overrides that all games share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import RootModel, ValidationError

from bot.rules.folding import fold
from bot.rules.limits import Power
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.resolution.referee import Referee
from bot.rules.sheets.body import MAX_NAMED_EFFECTS, NamedEffect, Stats
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Equipped, Skill, Weapon
from bot.rules.system import System
from bot.rules.validation import checked

_GAUGES = RootModel[dict[str, Power]]


def stat_line(stats: Mapping[str, object]) -> str:
    """Stats as one value of an event, in no language."""
    return " ".join(f"{name}={value}" for name, value in stats.items())


def new_sheet(
    system: System[Any],
    stats: Mapping[str, object],
    skills: Sequence[Skill] = (),
    weapons: Sequence[Weapon] = (),
    notes: Sequence[str] = (),
) -> Equipped:
    for name in system.body.GAUGES:
        if name in stats:
            raise Refusal("gauge-needs-gm-set", stat=name)
    return checked(system.sheet, stats, field_word="stat").with_skills(skills).with_weapons(weapons).with_notes(notes)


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


def edit(
    referee: Referee,
    character: Character,
    stats: Stats,
    *,
    whole: bool = False,
    skills: Sequence[Skill] = (),
    weapons: Sequence[Weapon] = (),
    notes: Sequence[str] = (),
) -> None:
    """A reserve that is given a value is refilled. With `whole`, whatever is left out goes back to its default."""
    body, former = character.body, character.body.sheet
    with referee.changing(character) as context:
        kept = {"rolls": former.rolls} if whole else dict(former)
        sheet = new_sheet(referee.system, {**kept, **stats}, skills, weapons, notes)
        referee.system.revise(body, sheet, {})
        changed = {
            name: getattr(sheet, name) for name in sheet.stat_names() if getattr(sheet, name) != getattr(former, name)
        }
        body.refill(*(name for name in body.RESERVES if name in (changed if whole else stats)))
        if body.is_dead:
            raise Refusal("edit-would-kill")
        if not _tell_gear(former, sheet, context) or (changed if whole else stats):
            context.emit("edited", stats=stat_line(changed if whole else stats))


def _tell_gear(former: Equipped, sheet: Equipped, context: Context) -> bool:
    """Emits an event for each change to the skills, weapons or notes, and returns whether there was one."""
    first = len(context.events)
    for skill in sheet.trained:
        if skill != former.skill(skill.name):
            context.emit("skill-set", skill=skill.model_dump_json(exclude_defaults=True))
    for skill in former.trained:
        if not sheet.skill(skill.name):
            context.emit("skill-dropped", skill=skill.model_dump_json(exclude_defaults=True))
    for weapon in sheet.weapons:
        if weapon not in former.weapons:
            context.emit("weapon-set", arm=weapon.model_dump_json(exclude_defaults=True))
    for weapon in former.weapons:
        if not sheet.weapon(weapon.name):
            context.emit("weapon-dropped", text=weapon.name)
    if sheet.notes != former.notes:
        context.emit("notes-set")
    return len(context.events) > first


def drop_weapon(referee: Referee, character: Character, weapon: Weapon) -> None:
    with referee.changing(character) as context:
        referee.system.revise(character.body, character.body.sheet.without_weapon(weapon), {})
        context.emit("weapon-dropped", text=weapon.name)


def shifted(character: Character, changes: Mapping[str, int | float]) -> dict[str, int | float]:
    """What signed changes come to: from what is left of a reserve, from the wounds, or else from the sheet."""
    body, found = character.body, {}
    for name, change in changes.items():
        now = getattr(body, name) if hasattr(body, name) else getattr(body.sheet, name)
        value = round(change + (getattr(body.sheet, name.removeprefix("natural_")) if now is None else now), 6)
        found[name] = max(0, value) if name in body.GAUGES else value
    return found


def override(
    referee: Referee, character: Character, stats: Stats, skills: Sequence[Skill] = (), weapons: Sequence[Weapon] = ()
) -> None:
    """/gm set. A reserve's value is what is left now; the sheet only ever grows to hold it."""
    body = character.body
    with referee.changing(character, even_dead=True) as context:
        kept, former = body.sheet, dict(body.sheet)
        sheet = {name: value for name, value in stats.items() if name not in body.GAUGES}
        asked = (
            checked(referee.system.sheet, {**former, **sheet}, field_word="stat")
            .with_skills(skills)
            .with_weapons(weapons)
        )
        reserves = {name: getattr(asked, name) for name in body.RESERVES if name in stats}
        full = {
            name: former[name] if name in body.UNCAPPED else max(former[name], left) for name, left in reserves.items()
        }
        referee.system.revise(body, asked.model_copy(update=full), gauges(referee.system, stats))
        for name, left in reserves.items():
            setattr(body, name, left)
        if (skills or weapons) and _tell_gear(kept, body.sheet, context) and not stats:
            return
        context.emit("overridden", stats=stat_line(stats))


def restore(referee: Referee, character: Character) -> None:
    character.body, character.offers = referee.system.new_body(character.body.sheet), character.waiting
    referee.emit("restored", character)


def refresh(referee: Referee, character: Character, *, armor: bool = False) -> None:
    """Fills their points back up to the sheet's values. Any that they have beyond those stay."""
    body = character.body
    names = (*body.POINTS, "armor") if armor and "armor" in body.RESERVES else body.POINTS
    with referee.changing(character) as context:
        body.refill(*(name for name in names if getattr(body, name) < getattr(body.sheet, name)))
        context.emit("refreshed")


def named_effect(character: Character, name: str) -> NamedEffect | None:
    return next((effect for effect in character.body.named if fold(effect.name) == fold(name)), None)


def set_named_effect(referee: Referee, character: Character, effect: NamedEffect) -> None:
    """T10. It takes the place of its namesake."""
    with referee.changing(character) as context:
        others = [one for one in character.body.named if one is not named_effect(character, effect.name)]
        if len(others) >= MAX_NAMED_EFFECTS:
            raise Refusal("too-many-effects", limit=MAX_NAMED_EFFECTS)
        character.body.named = [*others, effect]
        context.emit("named-set", named=effect.name)


def end_named_effect(referee: Referee, character: Character, effect: NamedEffect) -> None:
    with referee.changing(character) as context:
        character.body.named.remove(effect)
        context.emit("named-ends", named=effect.name)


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
