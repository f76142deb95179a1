"""The common names of a skill that sheets name freely: Stealth, Sneaking and Discrétion are one skill (C26)."""

from functools import cache

from bot.parsing.syntax import SYNTAX
from bot.parsing.words import phrase, vocabulary
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Equipped, Skill


@cache
def _skills_by_name(system: SystemName) -> dict[str, str]:
    names = vocabulary("common-skill", SYNTAX[system].common_skills)
    return {form: skill for name, skill in names.items() for form in (name.removesuffix("s"), f"{name}s")} | names


def other_names(system: SystemName, name: str) -> list[str]:
    """Every name of that skill, each as a `phrase`, if it is a common one."""
    names = _skills_by_name(system)
    return [one for one in names if names[one] == skill] if (skill := names.get(phrase(name))) else []


def skill_called(system: SystemName, sheet: Equipped, name: str) -> Skill | None:
    """The sheet's skill of that very name, or else the best that it has under another."""
    names = other_names(system, name)
    alike = (skill for skill in sheet.skills if phrase(skill.name) in names)
    return sheet.skill(name) or max(alike, key=lambda skill: skill.rating, default=None)
