"""What a character can roll, from a menu or by typing it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from bot.core.session import Session
from bot.locales import catalog
from bot.parsing.fields.gear import specializes
from bot.parsing.name_lists import mentioned_user
from bot.parsing.rolls.dice import TypedRoll, parse_roll
from bot.parsing.rolls.roll_words import given_once
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import loose, phrase, vocabulary
from bot.rules.dice.expressions import Expression
from bot.rules.dice.rolls import NAMED, Term
from bot.rules.limits import MAX_EXPRESSION
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Equipped, Weapon
from bot.rules.system import System
from bot.rules.systems import SYSTEMS
from bot.rules.table import Table


class Rollable(NamedTuple):
    # The English key of a skill or a test that the game knows, or else the sheet's own words.
    key: str
    # In the table's language, and not escaped. It holds no figure.
    label: str
    # The term that it rolls, or None for a saved roll.
    term: str | None = None


def rollable(table: Table, character: Character) -> list[Rollable]:
    """Their skills, the best first and each with its specialisation, then their saved rolls and the game's tests."""
    system, sheet = SYSTEMS[table.system], character.body.sheet
    texts, found = catalog(table.language, system.name), list[Rollable]()
    for skill in sorted(sheet.trained, key=lambda skill: -skill.rating):
        known = is_known_skill(system, skill.name)
        label = texts.text(f"stat-{skill.name}") if known else skill.name
        found.append(Rollable(skill.name, label, skill.name if known else NAMED + skill.name))
        if special := skill.specialization:
            found.append(Rollable(special, f"{label} ({special})", NAMED + special))
    found += (Rollable(saved.label, saved.label) for saved in sheet.rolls)
    replaced = {named_test(system, skill.name) for skill in sheet.trained}
    found += (Rollable(name, texts.text(f"stat-{name}"), name) for name in system.tests if name not in replaced)
    return list({one.key: one for one in found}.values())


def read_picked(session: Session, key: str, character: Character) -> TypedRoll:
    picked = next((one for one in rollable(session.table, character) if one.key == key), None)
    if picked is None:
        raise Refusal("stale-button")
    return TypedRoll(Expression(), (Term(picked.term, 1),)) if picked.term else read_roll(session, key, character)


def is_known_skill(system: System[Any], name: str) -> bool:
    return name in system.skills or name in system.sheet.RATED_BY_STAT


def is_specialized(sheet: Equipped, weapon: Weapon) -> bool:
    """Whether the specialisation of the weapon's skill applies to that weapon."""
    skill = sheet.skill(weapon.skill) if weapon.skill else None
    return bool(skill and skill.specialization and specializes(skill.specialization, weapon))


def named_test(system: System[Any], name: str) -> str | None:
    """The game's own test of that name, in either language (A54)."""
    return vocabulary("stat", system.tests).get(phrase(name))


def parse_for(session: Session, text: str, characters: Iterable[Character], *, called: bool = False) -> TypedRoll:
    """Reads a roll that may name the skills and specialisations of these sheets, or if `called`, any common skill."""
    skills = [skill for character in characters for skill in character.body.sheet.trained]
    words = ((word, skill.name) for skill in reversed(skills) for word in (skill.specialization, skill.name))
    own = {word: skill for word, skill in words if word and not is_known_skill(session.referee.system, word)}
    if called:
        texts, keys = catalog(session.table.language), SYNTAX[session.table.system].common_skills
        # These come last, so that a name that no sheet uses is shown as the table's language has it.
        own |= {name: own.pop(name, name) for key in keys if (name := texts.text(f"common-skill-{key}"))}
    return parse_roll(session.table.system, text, own, _knows(session))


def _knows(session: Session) -> Callable[[str], bool]:
    """A check that some words are a whole name that the user knows, so that `contre la` is not taken for Lana."""

    @cache
    def names() -> set[str]:
        return {loose(row.key) for row in session.lookup.names()}

    return lambda text: loose(text) in names() or mentioned_user(text) is not None


def read_roll(session: Session, text: str, character: Character | None) -> TypedRoll:
    """Reads a roll, which may start with the label of one of the character's saved rolls."""
    rolls, words = character.body.sheet.rolls if character else (), text.split()
    parse = partial(parse_for, session, characters=[character] if character else [])
    for saved in sorted(rolls, key=lambda one: -len(one.label)):
        count = len(saved.label.split())
        if loose(" ".join(words[:count])) != loose(saved.label):
            continue
        # A roll saved as `first` does not take the place of `first aid`.
        with suppress(Refusal):
            if words[count:] and len((typed := parse(text)).dice.split()) > count:
                return typed
        kept = parse(saved.dice)
        return _joined(kept, parse(" ".join([kept.dice, *words[count:]])), saved.label)
    return parse(text)


def _joined(saved: TypedRoll, typed: TypedRoll, name: str) -> TypedRoll:
    """Merges a saved roll's words with those typed after its label."""
    return replace(
        typed,
        label=f"{saved.label} {typed.label}".strip()[:MAX_EXPRESSION] or name,
        against=given_once("against", saved.against, typed.against),
        threshold=given_once("threshold", saved.threshold, typed.threshold),
        modifier=saved.modifier + typed.modifier,
        edge=saved.edge or typed.edge,
        secret=saved.secret or typed.secret,
        stranger=saved.stranger or typed.stranger,
    )
