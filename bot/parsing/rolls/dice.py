"""What /roll takes: `8`, `FOR+VOL-2`, `Firearms (Pistols)`, `2d6+4 label`, `4d6kh3`, `8d6 t5`, `3#8 secret`."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.parsing.fields import stats
from bot.parsing.rolls.labels import check_label, shown_label, split_label
from bot.parsing.rolls.notation import ATOM, CLOSING, SIGN, Cursor, read_formula, require_small
from bot.parsing.rolls.roll_words import RollWords, read_words
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import LETTER, loose, phrase, vocabulary
from bot.rules.dice.expressions import Expression
from bot.rules.dice.formulas import Formula, Handful
from bot.rules.dice.rolls import Term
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
_OPENING = re.compile(r"\s*\(|\s+")
_ADDED = re.compile(r"\+|\s-(?=\S)")
_LONG_DASH = re.compile(r"\s+[—―]\s+(?=[^\s0-9])")


@dataclass
class TypedRoll(RollWords):
    """Either dice, or the terms of a test: numbers, and stat names with their sign."""

    expression: Expression | Formula
    terms: tuple[Term, ...]
    repeat: int = 1
    # As typed, up to its words.
    dice: str = field(default="", compare=False)

    @property
    def named(self) -> bool:
        return any(term.label != "constant" for term in self.terms)


def _nearest(words: str, names: Collection[str]) -> tuple[float, str] | None:
    """How near the nearest name is, and that name. The start of a name comes after any slip."""
    if found := process.extractOne(words, list(names), scorer=OSA.normalized_similarity, score_cutoff=0.66):
        return found[1], found[0]
    return next(((0, name) for name in names if len(words) > 2 and name.startswith(words)), None)


@cache
def _rollable(system: SystemName) -> Mapping[str, str]:
    return {**stats.sheet_names(system), **vocabulary("stat", (*SYNTAX[system].tests, *SYSTEMS[system].tests))}


def _phrases(text: str, position: int) -> list[tuple[str, int]]:
    """The word that starts there, the first two and so on, each with where it ends."""
    return [(phrase(text[position : end.start()]), end.start()) for end in _NAME_END.finditer(text, position + 1)]


def _name_at(text: str, position: int, *vocabularies: Mapping[str, str]) -> tuple[str, int] | None:
    """The longest name that starts there, and where it ends."""
    phrases = [] if text[position:].lstrip().startswith("-") else reversed(_phrases(text, position))
    return next(((names[key], end) for key, end in phrases for names in vocabularies if key in names), None)


class _RollReader(Cursor):
    def __init__(self, system: SystemName, text: str, own: Collection[str]) -> None:
        super().__init__(text)
        self.system, self.names, self.whole = system, _rollable(system), text
        self.fault = Refusal("bad-roll", text=text, example=("example-roll", system))
        self.own = {word: f"={name}" for name in own for word in stats.other_names(system, name)}
        self.own |= {phrase(loose(name)): f"={name}" for name in own}
        self.owners: Mapping[str, str] = own if isinstance(own, Mapping) else {}
        self.pools = bool((contest := SYSTEMS[system].contest) and contest.pools)
        # A flag is not rolled, so a specialisation such as Cybertechnology takes its name. So does a skill a test's.
        self.first = {key: label for key, label in self.own.items() if self._displaces(label[1:], key)}

    def _displaces(self, own: str, key: str) -> bool:
        name, is_skill = self.names.get(key, ""), self.owners.get(own, own) == own
        return stats.is_flag(self.system, name) or (is_skill and name in SYSTEMS[self.system].tests)

    @property
    def named(self) -> bool:
        return any(term.label != "constant" for term in self.terms)

    def name_at(self, position: int) -> tuple[str, int] | None:
        return _name_at(self.text, position, self.first, self.names, self.own, stats.common_names(self.system))

    def read_sum(self) -> None:
        sign = 1
        while sign:
            atom = self.sees(ATOM)
            found = self.name_at(self.at) if self.own or not atom else None
            if found and not (atom and atom.end() >= found[1]):
                self.at = found[1]
                self.terms.append(Term(self._specialized(found[0]), sign))
            elif short := (self.pools and self.take(_POOL)) or self.take(_UNSIDED):
                # Where tests are pools, `sr8` and a lone `8d` are one. Otherwise a D with no sides is a d6.
                lone = not self.dice and (self.terms or not (self.sees(SIGN) or self.sees(_COUNTING)))
                if short.re is _POOL or (self.pools and lone):
                    self.terms.append(Term("constant", sign * int(short[1])))
                else:
                    self.add_dice(int(short[1]), 6, sign)
            elif self.take_amount(sign) is None:
                raise self._unknown()
            sign = 0 if self.dash_opens_label() else self.take_sign()

    def read_label(self, meant: set[str], is_character: Callable[[str], bool]) -> RollWords:
        """The words after the dice, and the free text after `#` or `!`."""
        # A bare pool does not say what an opponent would roll, and needs none: `3 contre Ganger 2` is a label.
        opposable, rest = self.named or not self.pools, self.typed[self.at :]
        read = partial(read_words, meant=meant, is_opponent=lambda text: opposable and is_character(text))
        # Inside a label, a `!` is only punctuation.
        label, free = split_label(rest, "!")
        if not free or read(label).label:
            label, free = split_label(rest, "#")
        words, added = read(label), _ADDED.finditer(self.text, self.at, self.at + len(label))
        check_label(self.system, words.label, adds_a_stat=any(self.name_at(sign.end()) for sign in added))
        # After a stat, another stat is a forgotten sign, as in `FOR VOL`.
        stat = stats.stat_names(self.system).get(phrase(words.label))
        if self.named and stat and stat not in SYNTAX[self.system].everyday_words:
            raise self.fault
        words.label, secret = shown_label(words.label, free)
        return replace(words, secret=words.secret or secret)

    def _unknown(self) -> Refusal:
        self.take(_SPACES)
        start, text = self.at, self.typed
        if self.dice or not (typed := self.sees(_WORDS)):
            return self.fault
        phrases = _phrases(self.text[: typed.end()], start)[: stats.LONGEST_NAME]
        if end := next((end for words, end in reversed(phrases) if stats.other_names(self.system, words)), None):
            return Refusal("skill-not-on-sheet", text=text[start:end])
        if foreign := stats.of_another_game(self.system, (words := phrases[-1][0]).split()):
            return foreign
        names = {**stats.common_names(self.system), **self.own, **self.names}
        if not (near := [(found, end) for words, end in phrases if (found := _nearest(words, names))]):
            return Refusal("unknown-stat", text=words.split()[0], system=self.system)
        (_, name), end = max(near)
        meant, corrected = names[name].removeprefix("="), f"{text[:start]}{name}{text[end:]}"
        return Refusal("unknown-skill-near", text=text[start:end], stat=meant, typed=self.whole, corrected=corrected)

    def _specialized(self, name: str) -> str:
        """`Firearms (Pistols)` is the specialisation."""
        opening = self.sees(_OPENING) if name.startswith("=") or name in stats.skill_keys(self.system) else None
        special, skill = opening and _name_at(self.text, opening.end(), self.own), name.removeprefix("=")
        if not (opening and special) or self.owners.get(special[0][1:], skill) != skill:
            return name
        closing = (CLOSING if "(" in opening[0] else re.compile("")).match(self.text, special[1])
        self.at = closing.end() if closing else self.at
        return special[0] if closing else name

    def dash_opens_label(self) -> bool:
        """As in `2d6 — the door`."""
        end = dash.end() if (dash := _LONG_DASH.match(self.typed, self.at)) else 0
        return bool(end and not ATOM.match(self.text, end) and not (self.named and self.name_at(end)))


def parse_roll(
    system: SystemName, text: str, own: Collection[str] = (), is_character: Callable[[str], bool] = lambda text: False
) -> TypedRoll:
    """`own` holds the sheet's own skills and specialisations: the term for one is labelled `=` and its name.

    As a mapping, it gives the skill of each, so that `Stealth (Pistols)` is not taken for a shot.
    `is_character` says whether the words after `vs` name someone.
    """
    reader = _RollReader(system, text, own)
    hidden = not reader.name_at(0) and reader.take(_SECRET) is not None
    repeat = int(found[1]) if (found := reader.take(_REPEAT)) else 1
    if not 1 <= repeat <= MAX_REPEAT or reader.sees(_SPACED_REPEAT):
        raise Refusal("bad-repeat", limit=MAX_REPEAT)
    if not (formula := read_formula(reader, reader.dash_opens_label)):
        reader.read_sum()
    counting, dice, terms = reader.take(_COUNTING), reader.dice, tuple(reader.terms)
    at_least = int(counting[2]) + (counting[1] == ">") if counting else None
    one_kind = isinstance(formula.whole, Handful) if formula else len(dice) == 1 and not terms
    if (dice and reader.named) or (counting and not one_kind):
        raise reader.fault
    words = reader.read_label(_meant(system, is_test=not dice, counts=bool(counting)), is_character)
    require_small((at_least or 0, *(term.value for term in terms)))
    words.secret |= hidden
    rolled = replace(formula or reader.sum, at_least=at_least) if dice else Expression()
    return TypedRoll(rolled, () if dice else terms, repeat, reader.typed[: reader.at], **vars(words))


def _meant(system: SystemName, *, is_test: bool, counts: bool) -> set[str]:
    """The words that are options after these dice."""
    meant = {"secret", "bonus", "malus", "with-edge", *["threshold"] * (is_test or counts)}
    of_a_test = {*SYSTEMS[system].options & {"edge"}, *["against"] * bool(SYSTEMS[system].contest)}
    return meant | of_a_test if is_test else meant
