"""The parts of a weapon: its damage (`STR/2+3P/AA`), its ranges (`0/-2/x`) and what else may follow it."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, get_args

from bot.parsing.fields.skills import attribute_names, bounded, skill_name, skill_names
from bot.parsing.names import clean_entry
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import LETTER, QUOTED, SPACE, Cursor, unquoted
from bot.parsing.words import loose, phrase, vocabulary
from bot.rules.dice.expressions import DiceTerm, Expression
from bot.rules.limits import MAX_DAMAGE, MAX_DICE, MAX_SIDES, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Defense, Ranges
from bot.rules.systems import SYSTEMS
from bot.rules.words import PLAIN_DAMAGE, declared

Fields = dict[str, Any]

_HALF = re.compile(rf"(\()? *(?:({LETTER}+) */ *2(?![0-9])|H(?=[PSE]?(?!{LETTER})))(?(1) *\))", re.IGNORECASE)
_AMOUNT = r"(?:([0-9]{0,9})[dD]([0-9]{1,9})|([0-9]{1,9}))(?![0-9]|[.,][0-9])"
_FIRST = re.compile(rf"(-?){_AMOUNT}")
# In `6P -4/-2/0` and `6P -4 -2 OK`, the ranges have begun.
_NEXT = re.compile(rf" *([+-]) *{_AMOUNT}(?! */ *(?:[0-9+-]|x|ok)| +(?:ok|[+-]?[0-9]|-(?: |$)))", re.IGNORECASE)
_AVOIDS_ARMOR = re.compile(rf" *(?:/ *)?(?:AA|CA|\((?:AA|CA)\))(?!{LETTER})", re.IGNORECASE)
_REACH = r"([+-]?[0-9]{1,9}(?![0-9])|ok\b|x\b|-++(?![0-9]))"
RANGES = re.compile(r"(?: *[/|] *| +)".join([_REACH] * 3), re.IGNORECASE)
_MODIFIER = re.compile(r"([+-][0-9]{1,9})(?![0-9/])")
_BETWEEN = re.compile(r"[][\s,;()|]*+(?:\.\s*$)?")
_LABELLED = re.compile(rf"\.? *:? *(?P<text>{QUOTED.pattern}|[^][,;()|]+)")
_WITHIN_DETAIL = re.compile(r"[ :_-]*+")


def class_names() -> Mapping[str, str]:
    return vocabulary("weapon", tuple(model for system in SYSTEMS.values() for model in system.weapon_classes))


def read_damage(system: SystemName, cursor: Cursor) -> Fields | None:
    """The monitor is left out when it was not typed."""
    half, found = None, None
    if halved := cursor.take(_HALF):
        # A bare `H` is half of the first attribute. A game with none reads another's, to refuse it by name.
        attributes = next(filter(None, map(attribute_names, (system, *SYSTEMS))), dict[str, str]())
        if (half := attributes.get(phrase(halved[2])) if halved[2] else next(iter(attributes.values()), None)) is None:
            return None
    elif not (found := cursor.take(_FIRST)):
        return None
    amounts, fields = [found] if found else [], Fields(half=half)
    while True:
        if found := cursor.take(_NEXT):
            amounts.append(found)
        elif "kind" in fields or not (kind := _kind(cursor)):
            break
        else:
            fields["kind"] = kind
            # `6P+2` adds to the damage, while `6P +2` may go on to something else.
            if not cursor.text.startswith(("+", "-"), cursor.at):
                break
    signed = [(-1 if one[1] == "-" else 1, one) for one in amounts]
    dice = tuple(DiceTerm(int(one[2] or 1), int(one[3]), sign) for sign, one in signed if one[3])
    damage = Expression(dice, sum(sign * int(one[4]) for sign, one in signed if one[4]))
    return fields | {"damage": damage, "avoids_armor": bool(cursor.take(_AVOIDS_ARMOR))}


def _kind(cursor: Cursor) -> str | None:
    start = cursor.at
    cursor.take(SPACE)
    if not (kind := cursor.take_word(vocabulary("kind", declared("kind")))):
        cursor.at = start
    return kind


def check_damage(system: SystemName, fields: Fields, text: str) -> None:
    damage: Expression = fields["damage"]
    if any(not term.count or not 2 <= term.sides <= MAX_SIDES for term in damage.dice):
        raise Refusal("bad-die", limit=MAX_SIDES)
    if damage.count > MAX_DICE:
        raise Refusal("too-many-dice", limit=MAX_DICE)
    if max(damage.highest, abs(damage.bonus)) > MAX_DAMAGE:
        raise Refusal("too-much-damage", limit=MAX_DAMAGE)
    details = (one for one in ("half", "avoids_armor") if one not in SYNTAX[system].weapon_details)
    kinds = SYSTEMS[system].choices.get("kind", (PLAIN_DAMAGE,))
    foreign = fields.get("kind", PLAIN_DAMAGE) not in kinds or any(fields[one] for one in details)
    if foreign or (damage.highest < 0 and not fields["half"]):
        raise Refusal("bad-weapon-damage", text=text, example=("example-weapon-damage", system))


def parse_weapon_damage(system: SystemName, text: str) -> Fields:
    cursor = Cursor(" ".join(text.split()))
    if (fields := read_damage(system, cursor)) is None or not cursor.done:
        raise Refusal("bad-weapon-damage", text=text, example=("example-weapon-damage", system))
    check_damage(system, fields, text)
    return fields


def parse_ranges(text: str) -> Ranges:
    if not (found := RANGES.fullmatch(loose(text))):
        raise Refusal("bad-ranges", text=text)
    close, near, far = (
        0 if one == "ok" else bounded(int(one), -MAX_STAT, MAX_STAT, text) if one[-1].isdigit() else None
        for one in found.groups()
    )
    if close is near is far is None:
        raise Refusal("bad-ranges", text=text)
    return close, near, far


@cache
def _detail_words(system: SystemName) -> tuple[dict[str, str], dict[str, tuple[str, object]]]:
    """Words that stand alone, as a vocabulary, and the field and value that each of its entries sets."""
    meanings: dict[str, tuple[str, object]] = {}
    for field, names in (
        ("element", vocabulary("element", SYSTEMS[system].choices.get("element", ()))),
        ("skill", skill_names(system)),
    ):
        meanings |= {word: (field, value) for word, value in names.items()}
    classes = vocabulary("weapon", tuple(SYSTEMS[system].weapon_classes))
    meanings |= {word: ("model", value) for word, value in classes.items()}
    for key, meaning in (("area", ("area", True)), ("no-area", ("area", False)), ("no-class", ("model", None))):
        meanings |= dict.fromkeys(vocabulary("gear", (key,)), meaning)
    for label in vocabulary("gear", ("defense",)):
        for word, value in vocabulary("gear-defense", get_args(Defense)).items():
            meanings[f"{label} {word}"] = meanings[f"{word} {label}"] = ("defense", value)
    return {word: word for word in meanings}, meanings


def read_details(system: SystemName, cursor: Cursor) -> Fields:
    """To the end of the text, in any order: `[Sorcery, 0/0/x, astral defence, fire, +1, area]`."""
    fields, (words, meanings) = Fields(), _detail_words(system)
    while cursor.take(_BETWEEN) and not cursor.done:
        start, field, value = cursor.at, "", object()
        if found := cursor.take(RANGES):
            field, value = "ranges", parse_ranges(found[0])
        elif found := cursor.take(_MODIFIER):
            field, value = "modifier", bounded(int(found[1]), -MAX_STAT, MAX_STAT, cursor.typed)
        elif word := cursor.take_word(words, _WITHIN_DETAIL):
            field, value = meanings[word]
        elif (label := cursor.take_word(vocabulary("gear", ("skill", "specialization")))) and (
            found := cursor.take(_LABELLED)
        ):
            text = unquoted(cursor.as_typed(found, "text"))
            field, value = label, skill_name(system, text) if label == "skill" else clean_entry(text)
        if not field or fields.setdefault(field, value) != value:
            raise Refusal("bad-weapon", text=cursor.typed[start:].strip("[] "), example=("example-weapons", system))
    return fields
