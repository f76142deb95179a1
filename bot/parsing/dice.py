"""What /roll and /damage take: `8`, `FOR+VOL-2`, `2d6+4 label`, `8d6>=5`, `9 jambe gauche`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import cast, get_args

from bot.parsing.names import printable
from bot.parsing.sheets import sheet_names
from bot.parsing.stats import unknown_stat
from bot.parsing.words import fold, phrase, vocabulary
from bot.rules.dice import DiceTerm, Expression
from bot.rules.limits import MAX_DAMAGE, MAX_DICE, MAX_EXPRESSION, MAX_SIDES
from bot.rules.refusal import Refusal
from bot.rules.rolls import Term
from bot.rules.settings import SystemName
from bot.rules.steps import DamageKind, Location

_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1}
_ATOM = re.compile(r"\s*(?:([0-9]*)\s*[dD]\s*([0-9]+)|([0-9]+))")
_WORDS = re.compile(r"\s*([^\W\d]+(?:['’\s-]+[^\W\d]+){0,3})")
_NAME_END = re.compile(r"(?<=[^\s_-])(?!\w)")
_OPENING, _CLOSING, _NOTHING = re.compile(r"\s*\(|\s+"), re.compile(r"\s*\)"), re.compile("")
_SIGN = re.compile(r"\s*([+−–-])")
_COUNTING = re.compile(r"\s*(>=|≥|>)\s*([0-9]+)")
# A label that starts like more arithmetic is a notation we do not read, and must not be dropped in silence.
_NOT_A_LABEL = re.compile(r"\S|\s+(?:[0-9*/×÷<>=!^%]|[x.,]\s*[0-9]|(?:k|kh|kl|dl|dh)[0-9])", re.IGNORECASE)
_FILLERS = {"a", "au", "aux", "la", "le", "dans", "en", "to", "the", "in", "on", "de", "of", "degats", "damage"}
MAX_CONSTANT = 9999
MAX_REPEAT = 20
_REPEAT = re.compile(r"\s*([0-9]{1,9})\s*#(?=\S)")
_SECRET = re.compile(r"(?<!\S)secret(?!\S)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class TypedRoll:
    """Either dice, or the terms of a test: numbers, and stat names with their sign."""

    expression: Expression
    terms: tuple[Term, ...]
    label: str
    repeat: int = 1
    secret: bool = False


@dataclass(frozen=True, slots=True)
class TypedDamage:
    expression: Expression
    kind: DamageKind | None
    location: Location | None


@cache
def _rollable(system: SystemName) -> Mapping[str, str]:
    return {**sheet_names(system), **(vocabulary("stat", ("defense",)) if system == "anarchy" else {})}


def _name_at(text: str, position: int, names: Mapping[str, str]) -> tuple[str, int] | None:
    ends = [end.start() for end in _NAME_END.finditer(text, position)]
    return next(((names[key], end) for end in reversed(ends) if (key := phrase(text[position:end])) in names), None)


def _stat_at(text: str, position: int, names: Mapping[str, str]) -> tuple[str, int] | None:
    """`Firearms (Pistols)` is the specialisation."""
    found = _name_at(text, position, names)
    if found and (opening := _OPENING.match(text, found[1])):
        special = _name_at(text, opening.end(), {key: name for key, name in names.items() if name.startswith("=")})
        if special and (closing := (_CLOSING if "(" in opening[0] else _NOTHING).match(text, special[1])):
            return special[0], closing.end()
    return found


def _scan(
    text: str, system: SystemName | None, names: Mapping[str, str], fault: Refusal
) -> tuple[list[DiceTerm], list[Term], int]:
    """Reads a sum from the start of the text, and says where it ends."""
    if len(text) > MAX_EXPRESSION:
        raise Refusal("expression-too-long", limit=MAX_EXPRESSION)
    dice: list[DiceTerm] = []
    terms: list[Term] = []
    position, sign = 0, 1
    while True:
        if atom := _ATOM.match(text, position):
            position = atom.end()
            if atom[2]:
                dice.append(_dice_term(int(atom[1] or 1), int(atom[2]), sign))
            else:
                terms.append(Term("constant", sign * int(atom[3])))
        elif system and (stat := _stat_at(text, position, names)):
            terms.append(Term(stat[0], sign))
            position = stat[1]
        elif system and (words := _WORDS.match(text, position)) and not dice:
            raise unknown_stat(system, phrase(words[1]).split() or [words[1]], _rollable(system))
        else:
            raise fault
        if not (following := _SIGN.match(text, position)):
            break
        position, sign = following.end(), _SIGNS[following[1]]
    if sum(term.count for term in dice) > MAX_DICE:
        raise Refusal("too-many-dice", limit=MAX_DICE)
    return dice, terms, position


def _dice_term(count: int, sides: int, sign: int) -> DiceTerm:
    if not count or not 2 <= sides <= MAX_SIDES:
        raise Refusal("bad-die", limit=MAX_SIDES)
    return DiceTerm(count, sides, sign)


def parse_roll(system: SystemName, text: str, own: Iterable[str] = ()) -> TypedRoll:
    """`own` holds the sheet's own skills and specialisations. The term for one is labelled `=` and its name."""
    fault, repeat = Refusal("bad-roll", text=text, example=("example-roll", system)), 1
    if found := _REPEAT.match(text):
        repeat, text = int(found[1]), text[found.end() :]
        if not 1 <= repeat <= MAX_REPEAT:
            raise Refusal("bad-repeat", limit=MAX_REPEAT)
    names = {**{phrase(name): f"={name}" for name in own}, **_rollable(system)}
    dice, terms, position = _scan(text, system, names, fault)
    at_least = None
    if counting := _COUNTING.match(text, position):
        at_least, position = int(counting[2]) + (counting[1] == ">"), counting.end()
    label = text[position:]
    named = any(term.label != "constant" for term in terms)
    if (label and _NOT_A_LABEL.match(label)) or (dice and named) or (counting and (terms or len(dice) != 1)):
        raise fault
    if label and named and phrase(label) in names:
        raise fault
    if any(abs(term.value) > MAX_CONSTANT for term in terms) or (at_least or 0) > MAX_CONSTANT:
        raise Refusal("number-too-large", limit=MAX_CONSTANT, dice=MAX_DICE)
    label, secret = _SECRET.subn("", label)
    if dice:
        return TypedRoll(
            Expression(tuple(dice), sum(term.value for term in terms), at_least),
            (),
            printable(label),
            repeat,
            bool(secret),
        )
    return TypedRoll(Expression(), tuple(terms), printable(label), repeat, bool(secret))


@lru_cache(maxsize=256)
def parse_damage(text: str, system: SystemName | None = None) -> TypedDamage:
    fault = Refusal("bad-damage", text=text, example=("example-damage", system or "any"))
    dice, terms, position = _scan(text, None, {}, fault)
    expression = Expression(tuple(dice), sum(term.value for term in terms))
    if expression.highest > MAX_DAMAGE or any(abs(term.value) > MAX_DAMAGE for term in terms):
        raise Refusal("too-much-damage", limit=MAX_DAMAGE)
    if expression.highest < 1:
        raise fault
    found = _qualifiers(text[position:], fault) if text[position:].strip() else {}
    return TypedDamage(
        expression, cast(DamageKind | None, found.get("kind")), cast(Location | None, found.get("location"))
    )


@cache
def _qualifier_words() -> dict[str, dict[str, str]]:
    return {"kind": vocabulary("kind", get_args(DamageKind)), "location": vocabulary("location", get_args(Location))}


def _qualifiers(rest: str, fault: Refusal) -> dict[str, str]:
    groups = _qualifier_words()
    words = [word for word in re.split(r"[\s,()_-]+", fold(rest)) if word and word not in _FILLERS]
    found: dict[str, str] = {}
    while words:
        candidates = ((group, " ".join(words[:length]), length) for length in (2, 1) for group in groups)
        group, word, length = next((one for one in candidates if one[1] in groups[one[0]]), ("", "", 0))
        if not group or found.setdefault(group, groups[group][word]) != groups[group][word]:
            raise fault
        words = words[length:]
    return found
