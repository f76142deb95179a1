"""How Cyberpunk's sheets and weapons are written."""

from bot.parsing.fields.gear import stems
from bot.parsing.rolls.skill_names import other_names, skill_called
from bot.parsing.syntax import Syntax
from bot.rules.sheets.gear import Equipped, Weapon

_COMMON_SKILLS = (
    "stealth", "perception", "handgun", "rifle", "shotgun", "smg", "firearms", "heavy", "archery", "throwing",
    "melee", "brawling", "martial", "dodge", "reflexes", "athletics", "acrobatics", "climbing", "swimming", "driving",
    "piloting", "hacking", "computers", "electronics", "mechanics", "demolitions", "lockpicking", "pickpocket",
    "disguise", "tracking", "survival", "persuasion", "bluff", "negotiation", "intimidation", "seduction",
    "interrogation", "streetwise",
)  # fmt: skip


def _with_skill(weapon: Weapon, sheet: Equipped, like: Weapon | None, spell: bool) -> Weapon:
    """A weapon with no skill takes the sheet's skill whose name, or common name, its own holds (C24, C26)."""
    own = (skill.name for skill in sheet.skills if skill.name not in sheet.RATED_BY_STAT)
    names = ((stems(word), name) for name in own for word in (name, *other_names("cyberpunk", name)))
    held = [
        (len(word), word == stems(name), name) for word, name in names if word.strip() and word in stems(weapon.name)
    ]
    return weapon.model_copy(update={"skill": max(held)[2]}) if held else weapon


def _untrained(weapon: Weapon, sheet: Equipped) -> str | None:
    skill = skill_called("cyberpunk", sheet, weapon.skill or "attack") or sheet.skill("attack")
    return None if skill and skill.rating else skill.name if skill else "attack"


CYBERPUNK_SYNTAX = Syntax(
    everyday_words=("attack", "aim", "armor"),
    any_score=True,
    common_skills=_COMMON_SKILLS,
    with_skill=_with_skill,
    untrained=_untrained,
)
