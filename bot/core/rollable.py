"""What a character can roll from a menu."""

from typing import NamedTuple

from bot.core.session import Session
from bot.locales import catalog
from bot.parsing.dice import TypedRoll
from bot.rules.dice.expressions import Expression
from bot.rules.dice.rolls import NAMED, Term
from bot.rules.sheets.character import Character


class Rollable(NamedTuple):
    # The English key of a skill that the game knows, or else the sheet's own words.
    key: str
    # In the table's language, and not escaped. It holds no figure.
    label: str
    typed: TypedRoll


def rollable(session: Session, character: Character) -> list[Rollable]:
    """Their skills, the best first, each followed by its specialisation."""
    system, texts = session.referee.system, catalog(session.table.language, session.table.system)
    known, found = (*system.skills, *system.sheet.RATED_BY_STAT), list[Rollable]()
    for skill in sorted(character.body.sheet.trained, key=lambda skill: -skill.rating):
        label = texts.text(f"stat-{skill.name}") if skill.name in known else skill.name
        found.append(_test(skill.name, label, skill.name if skill.name in known else NAMED + skill.name))
        if special := skill.specialization:
            found.append(_test(special, f"{label} ({special})", NAMED + special))
    return list({one.key: one for one in found}.values())


def _test(key: str, label: str, term: str) -> Rollable:
    return Rollable(key, label, TypedRoll(Expression(), (Term(term, 1),), ""))
