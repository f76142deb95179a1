"""The figures of a weapon: its damage (`STR/2+3P/AA`) and its ranges (`0/-2/x`)."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from bot.parsing.fields.skills import attribute_names, bounded
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import LETTER
from bot.parsing.words import loose, phrase, vocabulary
from bot.rules.dice.expressions import DiceTerm, Expression
from bot.rules.limits import MAX_DAMAGE, MAX_DICE, MAX_SIDES, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Ranges
from bot.rules.systems import SYSTEMS
from bot.rules.words import PLAIN_DAMAGE, declared

Fields = dict[str, Any]

_REACH = r"[+-][0-9]{1,9}(?![0-9])|0(?![0-9])|ok\b|x\b|-{1,3}+(?![0-9])"
_TERM = re.compile(r"([+-]?) ?(?:([0-9]*)d([0-9]*)|([0-9]+))")
_DAMAGE = re.compile(
    r"\(?(?:(?P<half>[a-z]+) ?/ ?2|(?P<h>h))?(?P<terms>(?:[0-9 ()+-]|(?<![a-z])d(?![a-z]{2}))*)(?P<rest>.*)"
)


def class_names() -> Mapping[str, str]:
    return vocabulary("weapon", tuple(model for system in SYSTEMS.values() for model in system.weapon_classes))


@cache
def _halves() -> Mapping[str, str]:
    """Of every game, so that one with no attributes refuses another's by name."""
    return {name: stat for system in SYSTEMS for name, stat in attribute_names(system).items()}


def damage_pattern(system: SystemName) -> str:
    """What can only be a damage: it has dice, half an attribute, or a letter. Where dice are counted, `3D` is none."""
    sides = "{1,9}" if SYNTAX[system].lettered_damage else "{0,9}"
    dice = rf"(?:[0-9]{{1,9}}d[0-9]{sides}|d[0-9]{{1,9}})"
    term = rf"(?:{dice}|[0-9]{{1,9}})(?![0-9]|[.,][0-9]|/[-+0-9x])"
    half = rf"(?:(?:{'|'.join(_halves())}|volonté|agilité) ?/ ?2(?![0-9/])|H(?=[+-][0-9]))"
    added, letter = rf"(?: ?\+ ?{term}|-{term}){{0,9}}", rf"[PSE](?:[+-]{term}){{0,9}}"
    summed = rf"(?:\({half}\){added}|\({half}{added}\)|{half}{added}|{dice}{added})"
    whole = rf"{summed}(?:{letter}| [PSE](?![ :]*[0-9]))?|[0-9]{{1,9}}{added}{letter}"
    return rf"(?:{whole})(?: ?/ ?(?:AA|CA))?(?!{LETTER}|[0-9])"


def ranges_pattern(labels: Iterable[str] = ()) -> str:
    """`OK -2 —`, `0/-2/x`, or with these labels `close OK, near -2, far -`. Three dashes alone are none."""
    plain = r"(?![-\s|/]{5,20}+(?![0-9ox]))" + r"(?: ?[/|\t\n,] ?| )".join([f"(?:{_REACH})"] * 3)
    labelled = r"[ ,;/|\t]{1,3}".join([rf"(?:{'|'.join(map(re.escape, labels)) or '$^'}) ?:? ?(?:{_REACH})"] * 3)
    return f"(?:{plain}|{labelled})"


def damage_fields(system: SystemName, text: str) -> Fields:
    """The monitor is left out when it was not typed."""
    refusal = Refusal("bad-weapon-damage", text=text, example=("example-weapon-damage", system))
    folded, fields = loose(text), Fields()
    if avoids := re.search(r" ?[/(]? ?(?<![a-z])[ac]a\)?$", folded):
        folded, fields["avoids_armor"] = folded[: avoids.start()], True
    parts = _DAMAGE.fullmatch(folded[:200])
    assert parts
    kind, sign, more = re.split(r"([+-](?=[0-9])|$)", parts["rest"], maxsplit=1)
    terms = re.sub("[() ]", "", re.sub(r"(?<=[0-9]) (?=[0-9])", "?", parts["terms"])) + sign + more
    half = (
        _halves().get(parts["half"] or "", "?")
        if parts["half"]
        else next(iter(_halves().values()))
        if parts["h"]
        else None
    )
    if kind:
        fields["kind"] = vocabulary("kind", declared("kind")).get(phrase(kind))
    if _TERM.sub("", terms) or not (terms or half) or half == "?" or len(terms) > 60:
        raise refusal
    signed = [(-1 if one[1] == "-" else 1, one) for one in _TERM.finditer(terms)]
    dice = tuple(DiceTerm(int(one[2] or 1), int(one[3] or 6), sign) for sign, one in signed if not one[4])
    damage = Expression(dice, sum(sign * int(one[4]) for sign, one in signed if one[4]))
    _check_bounds(damage)
    foreign = any(
        one and field not in SYNTAX[system].weapon_details for field, one in (("half", half), ("avoids_armor", avoids))
    )
    if foreign or not has_kind(system, fields) or (damage.highest < 0 and not half):
        raise refusal
    return {"half": half, "damage": damage, **fields}


def has_kind(system: SystemName, fields: Fields) -> bool:
    """Whether the game has that kind of damage."""
    return fields.get("kind", PLAIN_DAMAGE) in SYSTEMS[system].choices.get("kind", (PLAIN_DAMAGE,))


def _check_bounds(damage: Expression) -> None:
    if any(not term.count or not 2 <= term.sides <= MAX_SIDES for term in damage.dice):
        raise Refusal("bad-die", limit=MAX_SIDES)
    if damage.count > MAX_DICE:
        raise Refusal("too-many-dice", limit=MAX_DICE)
    if max(damage.highest, abs(damage.bonus)) > MAX_DAMAGE:
        raise Refusal("too-much-damage", limit=MAX_DAMAGE)


def parse_ranges(text: str) -> Ranges:
    reaches = re.findall(r"[+-]?[0-9]{1,9}|\bok\b|\bx\b|-+", loose(text))
    if len(reaches) != 3:
        raise Refusal("bad-ranges", text=text)
    close, near, far = (
        0 if one == "ok" else bounded(int(one), -MAX_STAT, MAX_STAT, text) if one[-1].isdigit() else None
        for one in reaches
    )
    if close is near is far is None:
        raise Refusal("bad-ranges", text=text)
    return close, near, far
