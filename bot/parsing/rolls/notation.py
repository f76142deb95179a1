"""The dice notation that rolls and damage share: `2d6 + 1d3 - 1`, `4d6kh3`, `3d6!`, `2d6ro1`, `(2d6+1)*2`."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from bot.parsing.words import plain, tidy
from bot.rules.dice.expressions import DiceTerm, Expression
from bot.rules.dice.formulas import EXPLODE, REROLLS, Formula, Handful, Operation, Operator, Part
from bot.rules.dice.rolls import Term, total
from bot.rules.limits import MAX_DICE, MAX_EXPRESSION, MAX_SIDES
from bot.rules.refusal import Refusal

MAX_CONSTANT = 9999
ATOM = re.compile(r"\s*(?:([0-9]*)\s*[dD](?:\s*([0-9]+)|(%))|([0-9]+))")
SIGN = re.compile(r"\s*([+-])")
# `!>5` and `!=5` mean something else to each bot.
_OPERATOR = re.compile(r"(!)(?![<>=≥0-9])|\s*([kd][hl]|r[or])([0-9]+)|([kd][hl])(?![^\W\d])", re.IGNORECASE)
_TIMES, _OPENING, CLOSING = re.compile(r"\s*([*×/÷])"), re.compile(r"\s*\("), re.compile(r"\s*\)")
_ONLY_ADDS = re.compile(r"[0-9dD%+\s-]*")


class Cursor:
    """It matches on the plain form of a text, which is as long as what was `typed`, so one position serves both."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_EXPRESSION:
            raise Refusal("expression-too-long", limit=MAX_EXPRESSION)
        self.typed, self.text, self.at = tidy(text), plain(tidy(text)), 0
        # Those that it has read.
        self.dice, self.terms = list[DiceTerm](), list[Term]()

    @property
    def done(self) -> bool:
        return self.at >= len(self.text)

    @property
    def sum(self) -> Expression:
        return Expression(tuple(self.dice), total(self.terms))

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.at = found.end()
        return found

    def take_sign(self) -> int:
        """1 or -1, and 0 if none comes next."""
        return int(f"{found[1]}1") if (found := self.take(SIGN)) else 0

    def take_amount(self, sign: int) -> DiceTerm | Term | None:
        """The dice or the number that come next, if any do."""
        if atom := self.take(ATOM):
            if not atom[4]:
                return self.add_dice(int(atom[1] or 1), 100 if atom[3] else int(atom[2]), sign)
            self.terms.append(Term("constant", sign * int(atom[4])))
        return atom and self.terms[-1]

    def add_dice(self, count: int, sides: int, sign: int) -> DiceTerm:
        if not count or not 2 <= sides <= MAX_SIDES:
            raise Refusal("bad-die", limit=MAX_SIDES)
        if count + self.sum.count > MAX_DICE:
            raise Refusal("too-many-dice", limit=MAX_DICE)
        self.dice.append(DiceTerm(count, sides, sign))
        return self.dice[-1]


def require_small(numbers: Iterable[int]) -> None:
    if any(abs(number) > MAX_CONSTANT for number in numbers):
        raise Refusal("number-too-large", limit=MAX_CONSTANT, dice=MAX_DICE)


def read_formula(cursor: Cursor, label_follows: Callable[[], bool]) -> Formula | None:
    """None, with nothing read, if what comes next has no dice, only adds up, or cannot be read."""

    def chain(signs: re.Pattern[str], operand: Callable[[], Part | None]) -> Part | None:
        part = operand()
        while part is not None and not label_follows() and (sign := cursor.take(signs)):
            name: Any = sign[1].replace("×", "*").replace("÷", "/")
            part = None if (right := operand()) is None else Operation(part, name, right)
        return part

    def whole() -> Part | None:
        return chain(SIGN, lambda: chain(_TIMES, single))

    def single() -> Part | None:
        if cursor.take(_OPENING):
            return part if (part := whole()) is not None and cursor.take(CLOSING) else None
        amount = cursor.take_amount(1)
        return _handful(cursor, amount) if isinstance(amount, DiceTerm) else None if amount is None else amount.value

    start, part = cursor.at, whole()
    if part is None or not cursor.dice or _ONLY_ADDS.fullmatch(cursor.text, start, cursor.at):
        cursor.at, cursor.dice, cursor.terms = start, [], []
        return None
    require_small(term.value for term in cursor.terms)
    # Tried on the lowest and the highest faces, it is refused now rather than on the day that it is rolled.
    formula = Formula(part)
    formula.total(tuple((1,) * term.count for term in formula.dice))
    formula.total(tuple((term.die,) * term.count for term in formula.dice))
    return formula


def _handful(cursor: Cursor, term: DiceTerm) -> Handful:
    operators: list[Operator] = []
    while found := cursor.take(_OPERATOR):
        name: Any = (found[1] or found[2] or found[4]).lower()
        numbers: tuple[int, ...] = () if name == EXPLODE else (int(found[3] or 1),)
        # `rr1rr2` rerolls until the die shows neither.
        if name in REROLLS and operators and operators[-1].name == name:
            numbers = (*operators.pop().numbers, *numbers)
        operators.append(Operator(name, numbers))
    return Handful(term, tuple(operators)).checked()
