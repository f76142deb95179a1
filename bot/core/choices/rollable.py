"""What a character can roll, from a menu or by typing it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bot.core.session import Session
from bot.locales import catalog
from bot.parsing.rolls.dice import TypedRoll, parse_roll
from bot.parsing.rolls.labels import split_label
from bot.parsing.words import loose, phrase, vocabulary
from bot.rules.dice.expressions import Expression
from bot.rules.dice.rolls import NAMED, Term
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import SavedRoll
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
    return TypedRoll(Expression(), (Term(picked.term, 1),), "") if picked.term else read_roll(session, key, character)


def is_known_skill(system: System[Any], name: str) -> bool:
    return name in system.skills or name in system.sheet.RATED_BY_STAT


def named_test(system: System[Any], name: str) -> str | None:
    """A54: the game's test that has this name, in either language."""
    return vocabulary("stat", system.tests).get(phrase(name))


def parse_for(session: Session, text: str, characters: Iterable[Character]) -> TypedRoll:
    """Reads a roll that may name the skills and specialisations of these sheets."""
    skills = [skill for character in characters for skill in character.body.sheet.trained]
    words = ((word, skill.name) for skill in reversed(skills) for word in (skill.specialization, skill.name))
    own = {word: skill for word, skill in words if word and not is_known_skill(session.referee.system, word)}
    return parse_roll(session.table.system, text, own, partial(_is_character, session))


def _is_character(session: Session, text: str) -> bool:
    """By their whole name, since `contre la` must not find Lana. To a player, an unseen NPC is nobody."""
    with suppress(Refusal):
        return [loose(one.name) for one in session.find_anywhere(text)] == [loose(text)]
    return False


def read_roll(session: Session, text: str, character: Character | None) -> TypedRoll:
    """What /roll takes, with this character's saved rolls. More may follow a label: `boum secret`."""
    rolls = character.body.sheet.rolls if character else ()
    parse = partial(parse_for, session, characters=[character] if character else [])
    if saved := next((one for one in rolls if loose(one.label) == loose(text)), None):
        return _labelled(parse(saved.dice), saved)
    try:
        return parse(text)
    except Refusal:
        words = text.split()
        for saved in sorted(rolls, key=lambda one: -len(one.label)):
            if loose(" ".join(words[: (count := len(saved.label.split()))])) == loose(saved.label):
                dice, free = split_label(saved.dice)
                return _labelled(parse(" ".join([dice, *words[count:], *["#", free] * bool(free)])), saved)
        raise


def _labelled(typed: TypedRoll, saved: SavedRoll) -> TypedRoll:
    return replace(typed, label=typed.label or saved.label)
