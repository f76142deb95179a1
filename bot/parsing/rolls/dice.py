"""What /roll takes: `8`, `FOR+VOL-2`, `Firearms (Pistols)`, `2d6+4 label`, `4d6kh3`, `8d6 t5`, `3#8 secret`."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.parsing.fields.stats import (
    LONGEST_NAME,
    common_names,
    is_flag,
    other_names,
    sheet_names,
    skill_keys,
    stat_names,
    unknown_stat,
)
from bot.parsing.rolls.formulas import read_formula
from bot.parsing.rolls.labels import holds_more_roll, shown_label, split_exclaimed, split_label, starts_with_operator
from bot.parsing.rolls.roll_words import RollWords, read_words
from bot.parsing.rolls.sums import ATOM, SIGN, Cursor, Sum, require_small, sign_of
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import LETTER, loose, phrase, vocabulary
from bot.rules.dice.expressions import Expression
from bot.rules.dice.formulas import Formula, Handful
from bot.rules.dice.rolls import Term, total
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

MAX_REPEAT = 20
_SECRET = re.compile(r"\s*secret\s+(?=[^\s+#-])", re.IGNORECASE)
_REPEAT = re.compile(r"\s*([0-9]+)#(?=\S)")
_SPACED_REPEAT = re.compile(r"\s*[0-9]+\s+#[0-9]")
_COUNTING = re.compile(r"\s*(?:(?:[cC][sS])?(>=|≥|>)|[tT](?=[0-9]+(?!\w)))\s*([0-9]+)")
# `8d`, and `sr8` as other bots write it.
_UNSIDED = re.compile(r"\s*([0-9]+)[dD](?![\w'%]|\s*[0-9%])")
_POOL = re.compile(r"\s*[sS][rR] ?([0-9]+)(?!\w)")
_SPACES, _WORDS = re.compile(r"\s*"), re.compile(rf"{LETTER}(?:[\s'_-]*+{LETTER})*+")
_NAME_END = re.compile(r"(?<=[^\s_-])(?![\w\u0300-\u036f])")
_OPENING, _CLOSING = re.compile(r"\s*\(|\s+"), re.compile(r"\s*\)")
_ADDED = re.compile(r"\+|\s-(?=\S)")
_LONG_DASH = re.compile(r"\s+[—―]\s+(?=[^\s0-9])")


@dataclass(frozen=True, slots=True)
class TypedRoll:
    """Either dice, or the terms of a test: numbers, and stat names with their sign."""

    expression: Expression | Formula
    terms: tuple[Term, ...]
    label: str
    repeat: int = 1
    secret: bool = False
    # What its words ask for, as the options of the same names would.
    against: str | None = None
    threshold: int | None = None
    edge: bool = False
    modifier: int = 0
    # `vs Thug`, when that is no opposition. It stays in the label.
    stranger: str | None = None
    # As typed, up to its words.
    dice: str = field(default="", compare=False)

    @property
    def named(self) -> bool:
        return any(term.label != "constant" for term in self.terms)


def _nearest(words: str, names: Collection[str]) -> tuple[float, str] | None:
    """How near the nearest name is, and that name. The start of a name comes after any slip."""
    if found := process.extractOne(words, list(names), scorer=OSA.normalized_similarity, score_cutoff=0.7):
        return found[1], found[0]
    return next(((0, name) for name in names if len(words) > 2 and name.startswith(words)), None)


@cache
def _rollable(system: SystemName) -> Mapping[str, str]:
    return {**sheet_names(system), **vocabulary("stat", (*SYNTAX[system].tests, *SYSTEMS[system].tests))}


def _phrases(text: str, position: int) -> list[tuple[str, int]]:
    """The word that starts there, the first two and so on, each with where it ends."""
    return [(phrase(text[position : end.start()]), end.start()) for end in _NAME_END.finditer(text, position + 1)]


def _name_at(text: str, position: int, *vocabularies: Mapping[str, str]) -> tuple[str, int] | None:
    """The longest name that starts there, and where it ends."""
    phrases = [] if text[position:].lstrip().startswith("-") else reversed(_phrases(text, position))
    return next(((names[key], end) for key, end in phrases for names in vocabularies if key in names), None)


class _RollReader:
    def __init__(self, system: SystemName, text: str, own: Collection[str]) -> None:
        self.system, self.cursor, self.sum = system, Cursor(text), Sum()
        self.fault = Refusal("bad-roll", text=text, example=("example-roll", system))
        self.typed = text
        self.own = {word: f"={name}" for name in own for word in other_names(system, name)}
        self.own |= {phrase(loose(name)): f"={name}" for name in own}
        self.owners: Mapping[str, str] = own if isinstance(own, Mapping) else {}
        self.pools = bool((contest := SYSTEMS[system].contest) and contest.pools)
        self.names = _rollable(system)
        # A flag is not rolled, so a specialisation such as Cybertechnology takes its name. So does a skill a test's.
        known = {key: self.names.get(key, "") for key in self.own}
        tests = {key for key, name in known.items() if name in SYSTEMS[system].tests and self._is_skill(self.own[key])}
        self.first = {key: self.own[key] for key, name in known.items() if is_flag(system, name) or key in tests}

    def _is_skill(self, label: str) -> bool:
        return self.owners.get(label[1:], label[1:]) == label[1:]

    @property
    def named(self) -> bool:
        return any(term.label != "constant" for term in self.sum.terms)

    def name_at(self, position: int) -> tuple[str, int] | None:
        return _name_at(self.cursor.text, position, self.first, self.names, self.own, common_names(self.system))

    def read_sum(self) -> None:
        cursor, sign = self.cursor, 1
        while True:
            atom = cursor.sees(ATOM)
            found = self.name_at(cursor.at) if self.own or not atom else None
            if found and not (atom and atom.end() >= found[1]):
                cursor.at = found[1]
                self.sum.terms.append(Term(self._specialized(found[0]), sign))
            elif not (self._read_short_form(sign) or self.sum.read(cursor, sign)):
                raise self._unknown()
            if self.dash_opens_label() or not (following := cursor.take(SIGN)):
                return
            sign = sign_of(following)

    def _read_short_form(self, sign: int) -> bool:
        """Where tests are pools, `sr8` and a lone `8d` are one. Otherwise a D with no sides is a d6."""
        cursor = self.cursor
        if self.pools and (found := cursor.take(_POOL)):
            self.sum.terms.append(Term("constant", sign * int(found[1])))
        elif not (found := cursor.take(_UNSIDED)):
            return False
        elif self.pools and not self.sum.dice and (self.sum.terms or not (cursor.sees(SIGN) or cursor.sees(_COUNTING))):
            self.sum.terms.append(Term("constant", sign * int(found[1])))
        else:
            self.sum.read(Cursor(f"{found[1]}d6"), sign)
        return True

    def read_label(self, meant: set[str], is_character: Callable[[str], bool]) -> tuple[RollWords, str]:
        """The words after the dice, and the free text after `#` or `!`."""
        rest = self.cursor.typed[self.cursor.at :]
        # A bare pool does not say what an opponent would roll, and needs none: `3 contre Ganger 2` is a label.
        opposable = self.named or not self.pools
        read = partial(read_words, meant=meant, is_opponent=lambda text: opposable and is_character(text))
        # Inside a label, a `!` is only punctuation.
        label, free = split_exclaimed(rest)
        if not free or read(label).label:
            label, free = split_label(rest)
        if starts_with_operator((words := read(label)).label):
            raise Refusal("other-bots-operator", text=words.label.strip(), example=("example-roll", self.system))
        self.check_label(words.label, typed_length=len(label))
        return words, free

    def _unknown(self) -> Refusal:
        self.cursor.take(_SPACES)
        start, text = self.cursor.at, self.cursor.typed
        if self.sum.dice or not (typed := _WORDS.match(self.cursor.text, start)):
            return self.fault
        phrases = _phrases(self.cursor.text[: typed.end()], start)[:LONGEST_NAME]
        if end := next((end for words, end in reversed(phrases) if other_names(self.system, words)), None):
            return Refusal("skill-not-on-sheet", text=text[start:end])
        refusal = unknown_stat(self.system, phrases[-1][0].split(), self.names)
        names = {**common_names(self.system), **self.own, **self.names}
        near = [(found, end) for words, end in phrases if (found := _nearest(words, names))]
        if refusal.reason == "stat-of-other-system" or not near:
            return refusal
        (_, name), end = max(near)
        meant, corrected = names[name].removeprefix("="), f"{text[:start]}{name}{text[end:]}"
        return Refusal("unknown-skill-near", text=text[start:end], stat=meant, typed=self.typed, corrected=corrected)

    def _specialized(self, name: str) -> str:
        """`Firearms (Pistols)` is the specialisation."""
        cursor = self.cursor
        opening = cursor.sees(_OPENING) if name.startswith("=") or name in skill_keys(self.system) else None
        if not opening or not (special := _name_at(cursor.text, opening.end(), self.own)):
            return name
        if self.owners.get(special[0][1:], name.removeprefix("=")) != name.removeprefix("="):
            return name
        closing = (_CLOSING if "(" in opening[0] else re.compile("")).match(cursor.text, special[1])
        if not closing:
            return name
        cursor.at = closing.end()
        return special[0]

    def dash_opens_label(self) -> bool:
        """As in `2d6 — the door`."""
        dash = _LONG_DASH.match(self.cursor.typed, self.cursor.at)
        return bool(
            dash and not ATOM.match(self.cursor.text, dash.end()) and not (self.named and self.name_at(dash.end()))
        )

    def check_label(self, label: str, typed_length: int) -> None:
        start, stat = self.cursor.at, stat_names(self.system).get(phrase(label))
        added = _ADDED.finditer(self.cursor.text, start, start + typed_length)
        if holds_more_roll(label) or any(self.name_at(sign.end()) for sign in added):
            raise Refusal("label-holds-roll", text=label.strip(), example=("example-roll", self.system))
        # After a stat, another stat is a forgotten sign, as in `FOR VOL`.
        if self.named and stat and stat not in SYNTAX[self.system].everyday_words:
            raise self.fault


def parse_roll(
    system: SystemName, text: str, own: Collection[str] = (), is_character: Callable[[str], bool] = lambda text: False
) -> TypedRoll:
    """`own` holds the sheet's own skills and specialisations: the term for one is labelled `=` and its name.

    As a mapping, it gives the skill of each, so that `Stealth (Pistols)` is not taken for a shot.
    `is_character` says whether the words after `vs` name someone.
    """
    reader = _RollReader(system, text, own)
    cursor, dice, terms = reader.cursor, reader.sum.dice, reader.sum.terms
    hidden = not reader.name_at(0) and cursor.take(_SECRET) is not None
    repeat = int(found[1]) if (found := cursor.take(_REPEAT)) else 1
    if not 1 <= repeat <= MAX_REPEAT or cursor.sees(_SPACED_REPEAT):
        raise Refusal("bad-repeat", limit=MAX_REPEAT)
    if not (formula := read_formula(cursor, reader.dash_opens_label)):
        reader.read_sum()
    counting = cursor.take(_COUNTING)
    at_least = int(counting[2]) + (counting[1] == ">") if counting else None
    one_kind = isinstance(formula.whole, Handful) if formula else len(dice) == 1 and not terms
    if (dice and reader.named) or (counting and not one_kind):
        raise reader.fault
    spelled, is_test = cursor.typed[: cursor.at], not (dice or formula)
    words, free = reader.read_label(_meant(system, is_test=is_test, counts=bool(counting)), is_character)
    require_small((at_least or 0, *(term.value for term in terms)))
    words.label, secret = shown_label(words.label, free)
    words.secret |= hidden or secret
    summed = Expression(tuple(dice), total(terms), at_least) if dice else Expression()
    return TypedRoll(
        replace(formula, at_least=at_least) if formula else summed,
        tuple(terms) if is_test else (),
        repeat=repeat,
        dice=spelled,
        **vars(words),
    )


def _meant(system: SystemName, *, is_test: bool, counts: bool) -> set[str]:
    """The words that are options after these dice."""
    meant = {"secret", "bonus", "malus", "with-edge", *["threshold"] * (is_test or counts)}
    if is_test:
        meant |= {*SYSTEMS[system].options & {"edge"}, *["against"] * bool(SYSTEMS[system].contest)}
    return meant
