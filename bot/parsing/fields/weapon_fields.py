"""The figures of a weapon: its damage (`STR/2+3P/AA`) and its ranges (`0/-2/x`)."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from bot.locales import LANGUAGES, catalog
from bot.parsing.rolls.notation import Cursor
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import LETTER, loose, phrase, vocabulary
from bot.rules.limits import MAX_DAMAGE, MAX_EXPRESSION, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Ranges, Weapon
from bot.rules.systems import SYSTEMS
from bot.rules.words import PLAIN_DAMAGE, declared

Fields = dict[str, Any]

_REACH = r"[+-][0-9]{1,9}(?![0-9])|0(?![0-9])|ok\b|x\b|-{1,3}+(?![0-9])"
_DAMAGE = re.compile(
    r"(?:(?P<half>[a-z]+) ?/ ?2|(?P<h>h))?(?P<terms>(?:[0-9 +-]|(?<![a-z])d(?![a-z]{2}))*+)"
    r"(?P<kind>[^+/-]*?)(?P<more>[+-][0-9][0-9d+-]*+)? ?/? ?(?P<avoids_armor>(?<![a-z])[ac]a)?"
)


def bounded(value: int, low: int, high: int, text: str) -> int:
    if not low <= value <= high:
        raise Refusal("gear-out-of-bounds", text=text, low=low, high=high)
    return value


def checked_modifier(value: int) -> int:
    return bounded(value, -MAX_STAT, MAX_STAT, f"{value:+}")


@cache
def _halves() -> Mapping[str, str]:
    """The attributes and their initials. Of every game, so that one with none refuses another's by name."""
    names = tuple(name for system in SYSTEMS.values() for name in system.choices.get("attribute", ()))
    initials = {catalog(one).text(f"stat-{name}")[0].lower(): name for one in LANGUAGES for name in names}
    return vocabulary("stat", names) | initials


def damage_pattern(system: SystemName) -> str:
    """What can only be a damage: it has dice, half an attribute, or a letter. Where dice are counted, `3D` is none."""
    sides = "{1,9}" if SYNTAX[system].lettered_damage else "{0,9}"
    dice = rf"(?:[0-9]{{1,9}}d[0-9]{sides}|(?:[1-9] )?d[0-9]{{1,9}})"
    term = rf"(?:{dice}|[0-9]{{1,9}})(?![0-9]|[.,][0-9]|/[-+0-9x])"
    half = rf"(?:(?:{'|'.join(_halves())}|volonté|agilité) ?/ ?2(?![0-9/])|H(?=\+[0-9]|-[0-9][PSE]))"
    added, letter = rf"(?: ?\+ ?{term}|-{term}){{0,9}}", rf"[PSE](?:[+-]{term}){{0,9}}"
    summed = rf"(?:\({half}\){added}|\({half}{added}\)|{half}{added}|{dice}{added})"
    whole = rf"{summed}(?:{letter}| [PSE](?![ :]*[0-9]))?|[0-9]{{1,9}}{added}{letter}"
    return rf"(?:{whole})(?: ?/ ?(?:AA|CA))?(?!{LETTER}|[0-9])"


def ranges_pattern(labels: Iterable[str] = ()) -> str:
    """`OK -2 —`, `0/-2/x`, or with these labels `close OK, near -2, far -`. A dash may also be a rule, or lead them."""
    plain, led = (rf"(?: ?[/|\t,{end}] ?| )".join([f"(?:{_REACH})"] * 3) for end in ("\n", ""))
    labelled = r"[ ,;/|\t]{1,3}".join([rf"(?:{'|'.join(map(re.escape, labels)) or '$^'}) ?:? ?(?:{_REACH})"] * 3)
    return rf"(?:(?![-\s|/]{{5,20}}+(?![0-9ox])|- {led}){plain}|{labelled})"


def damage_fields(system: SystemName, text: str) -> Fields:
    """The monitor is left out when it was not typed."""
    refusal = Refusal("bad-weapon-damage", text=text, example=("example-weapon-damage", system))
    if not (parts := _DAMAGE.fullmatch(" ".join(re.split("[() ]+", loose(text)[:MAX_EXPRESSION])).strip())):
        raise refusal
    half = _halves().get(parts["half"]) if parts["half"] else parts["h"] and next(iter(_halves().values()))
    cursor = Cursor(re.sub("d(?![0-9])", "d6", parts["terms"] + (parts["more"] or "")).strip())
    while not cursor.done:
        if not (sign := cursor.take_sign() or int(cursor.at == 0)) or cursor.take_amount(sign) is None:
            raise refusal
    damage = cursor.sum
    if max(damage.highest, abs(damage.bonus)) > MAX_DAMAGE:
        raise Refusal("too-much-damage", limit=MAX_DAMAGE)
    fields: Fields = {"half": half, "damage": damage}
    fields |= {"kind": vocabulary("kind", declared("kind")).get(phrase(parts["kind"]))} if parts["kind"] else {}
    fields |= {"avoids_armor": True} if parts["avoids_armor"] else {}
    if not (half or (cursor.text and damage.highest >= 0 and not parts["half"])) or is_foreign(system, fields):
        raise refusal
    return fields


def is_foreign(system: SystemName, fields: Fields) -> bool:
    """Whether they give a weapon a detail or a kind of damage that the game does not have."""
    lacking = {"half", "ranges", "defense", "element", "avoids_armor"} - {*SYNTAX[system].weapon_details}
    known = fields.get("kind", PLAIN_DAMAGE) in SYSTEMS[system].choices.get("kind", (PLAIN_DAMAGE,))
    return not known or any(fields[one] != Weapon.model_fields[one].default for one in lacking & fields.keys())


def parse_ranges(text: str) -> Ranges:
    reaches = re.findall(r"[+-]?[0-9]{1,9}|\bok\b|\bx\b|-+", loose(text))
    found = [0 if one == "ok" else checked_modifier(int(one)) if one[-1].isdigit() else None for one in reaches]
    if len(found) != 3 or {*found} == {None}:
        raise Refusal("bad-ranges", text=text)
    return found[0], found[1], found[2]
