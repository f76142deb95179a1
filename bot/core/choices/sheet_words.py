"""What autocomplete offers from a sheet: its skills, weapons and effects, if the user may read it."""

from collections.abc import Iterator
from contextlib import suppress

from bot.core.handlers.fight.fighters import acting_or_own
from bot.core.session import Session
from bot.locales import catalog
from bot.parsing.syntax import SYNTAX
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.rules.table import Language

SHEET_SOURCES = ("roll", "skill", "weapon", "new-weapon")


def _character(session: Session, source: str, name: str | None) -> Character | None:
    with suppress(Refusal):
        if name:
            found = session.find_all(name)[0]
            return found if session.gm or not found.npc else None
        return acting_or_own(session, None)[0] if source == "weapon" else session.default_character()
    return None


def from_sheet(session: Session, source: str, name: str | None, language: Language) -> Iterator[str]:
    system, say, character = session.referee.system, catalog(language).text, _character(session, source, name)
    known = dict.fromkeys((*system.skills, *system.sheet.RATED_BY_STAT))
    if source == "ending-effect":
        yield from (effect.name for effect in (character.body.named if character else ()))
    elif source in ("weapon", "new-weapon"):
        yield from (weapon.name for weapon in (character.body.sheet.weapons if character else ()))
        classes = system.weapon_classes if source == "new-weapon" else [system.unarmed.name] if system.unarmed else []
        yield from (say(f"weapon-{model}") for model in classes)
    else:
        if source == "roll":
            yield from (saved.label for saved in (character.body.sheet.rolls if character else ()))
        for skill in character.body.sheet.trained if character else ():
            yield say(f"stat-{skill.name}") if skill.name in known else skill.name
            yield from [skill.specialization] if skill.specialization and source == "roll" else []
        if source == "roll":
            yield from (say(f"stat-{name}") for name in SYNTAX[system.name].tests)
        yield from (say(f"stat-{skill}") for skill in known)
        if source == "roll":
            yield from (say(f"stat-{name}") for name in system.tests)
