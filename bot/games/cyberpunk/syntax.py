"""How Cyberpunk's sheets and weapons are written."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from bot.games.cyberpunk.rules.punk import Sheet
from bot.parsing.fields.lexicon import held, lexicon
from bot.parsing.fields.stats import skill_called
from bot.parsing.syntax import Arm, Syntax
from bot.parsing.words import listed, vocabulary
from bot.rules.sheets.gear import Equipped, Weapon

_COMMON_SKILLS = (
    "stealth", "perception", "handgun", "rifle", "shotgun", "smg", "firearms", "heavy", "archery", "throwing",
    "melee", "brawling", "martial", "dodge", "reflexes", "athletics", "acrobatics", "climbing", "swimming", "driving",
    "piloting", "hacking", "computers", "electronics", "mechanics", "demolitions", "lockpicking", "pickpocket",
    "disguise", "tracking", "survival", "persuasion", "bluff", "negotiation", "intimidation", "seduction",
    "interrogation", "streetwise",
)  # fmt: skip


# By kind of weapon, the skills that may wield it, the most fitting first.
_HAND = ("melee", "combat", "martial", "brawling")
_GUNS = ("firearms", "combat")
_WIELDERS = {
    "unarmed": ("brawling", "martial", "melee", "combat"),
    **dict.fromkeys(("knife", "sword"), ("blades", *_HAND)),
    **dict.fromkeys(("club", "stun-baton", "melee"), _HAND),
    **dict.fromkeys(("taser", "light-pistol", "heavy-pistol"), ("handgun", *_GUNS)),
    "smg": ("smg", *_GUNS, "handgun", "rifle"),
    **dict.fromkeys(("assault-rifle", "sniper-rifle"), ("rifle", *_GUNS)),
    "shotgun": ("shotgun", "rifle", *_GUNS),
    **dict.fromkeys(("machine-gun", "launcher", "mounted"), ("heavy", *_GUNS)),
    "bow": ("archery", *_GUNS),
    **dict.fromkeys(("thrown", "grenade", "stun-grenade"), ("throwing", "athletics", "combat")),
}
_FIGHTING = tuple(dict.fromkeys(one for skills in _WIELDERS.values() for one in skills if one != "athletics"))


@cache
def _names(skill: str) -> frozenset[str]:
    """Every name that a sheet may give this skill, as keys of the lexicon."""
    names = (*vocabulary("common-skill", (skill,)), *listed(f"written-{skill}-skill-cyberpunk"))
    return frozenset(map(lexicon("cyberpunk").key, names))


def _wielders(arm: Arm, trained: Sequence[str]) -> list[Weapon]:
    """The weapon with the skill that its name mentions (C24), or else one for its kind of weapon (C26).

    Failing both it attacks with `attack`, unless the sheet lacks that and has skills that could wield it.
    """
    key = lexicon("cyberpunk").key
    own = {key(name): name for name in trained if name not in Sheet.RATED_BY_STAT}
    fitting = (own[name] for skill in _WIELDERS.get(arm.kind or "", ()) for name in own if name in _names(skill))
    named = sorted(held(arm.about, own), key=len)[-1:]
    if skills := [own[name] for name in named] or [*islice(fitting, 1)]:
        return [arm.weapon.model_copy(update={"skill": skills[0]})]
    unknown = not (arm.kind or "attack" in trained)
    fighting = [own[name] for name in own if unknown and any(name in _names(skill) for skill in _FIGHTING)]
    return [arm.weapon.model_copy(update={"skill": skill}) for skill in fighting] or [arm.weapon]


def _untrained(weapon: Weapon, sheet: Equipped) -> str | None:
    skill = skill_called("cyberpunk", sheet, weapon.skill or "attack") or sheet.skill("attack")
    return None if skill and skill.rating else skill.name if skill else "attack"


CYBERPUNK_SYNTAX = Syntax(
    everyday_words=("attack", "aim", "armor"),
    any_score=True,
    common_skills=_COMMON_SKILLS,
    weapon_kinds=dict.fromkeys(_WIELDERS),
    wielders=_wielders,
    attack_skill="attack",
    untrained=_untrained,
)
