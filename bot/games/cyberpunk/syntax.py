"""How Cyberpunk's sheets and weapons are written."""

from bot.parsing.fields.gear import stems
from bot.parsing.syntax import Syntax
from bot.rules.sheets.gear import Equipped, Weapon


def _with_skill(weapon: Weapon, sheet: Equipped, like: Weapon | None, spell: bool) -> Weapon:
    """A weapon with no skill takes the sheet's skill whose name its own holds (C24)."""
    own = (skill.name for skill in sheet.skills if skill.name not in sheet.RATED_BY_STAT)
    held = [name for name in own if stems(name).strip() and stems(name) in stems(weapon.name)]
    return weapon.model_copy(update={"skill": max(held, key=len)}) if held else weapon


def _untrained(weapon: Weapon, sheet: Equipped) -> str | None:
    skill = sheet.skill(weapon.skill or "attack") or sheet.skill("attack")
    return None if skill and skill.rating else skill.name if skill else "attack"


CYBERPUNK_SYNTAX = Syntax(
    everyday_words=("attack", "aim", "armor"), any_score=True, with_skill=_with_skill, untrained=_untrained
)
