"""What follows from a sheet as a whole: the flags that its skills imply, and the skills of its weapons."""

from collections.abc import Container, Iterable, Iterator

from bot.parsing.reader.draft import Arm
from bot.parsing.reader.glossary import class_named, is_spell
from bot.parsing.reader.remarks import Remark
from bot.parsing.syntax import SYNTAX
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Equipped, Weapon
from bot.rules.systems import SYSTEMS


def implied_flags(system: SystemName, sheet: Equipped, given: Container[str]) -> dict[str, Remark]:
    """Of those that are not `given`, each with why."""
    return {
        flag: Remark("implied", "", {"field": ("stat", skill), "stat": flag})
        for skill, flag in reversed([*SYNTAX[system].implies.items()])
        if sheet.skill(skill) and flag not in given
    }


def fit_weapons(
    system: SystemName, arms: Iterable[Arm], sheet: Equipped, stored: Container[Weapon] = ()
) -> list[Remark]:
    """Gives each its skill. One that is `stored` stays as it is."""
    remarks: list[Remark] = []
    for arm in arms:
        remarks += () if arm.weapon in stored else _choose_skill(system, arm, sheet)
        if skill := SYNTAX[system].untrained(arm.weapon, sheet):
            remarks.append(Remark("untrained", arm.weapon.name, {"stat": skill}))
    return remarks


def _choose_skill(system: SystemName, arm: Arm, sheet: Equipped) -> Iterator[Remark]:
    """For a weapon of no class that was written with none."""
    if arm.skill_from == "text":
        return
    name, default = arm.weapon.name, arm.weapon.skill
    spell = arm.skill_from == "spells" or is_spell(system, name)
    like = None if spell else SYSTEMS[system].weapon_classes.get(class_named(system, name) or "")
    arm.weapon = SYNTAX[system].with_skill(arm.weapon, sheet, like, spell)
    if arm.weapon.skill != default:
        yield Remark("weapon-skill", name, {"stat": arm.weapon.skill})
    elif like and like.skill != default:
        yield Remark("usual-skill", name, {"stat": default, "field": ("stat", like.skill)})
