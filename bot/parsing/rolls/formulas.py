"""The notation that other bots share: `4d6kh3`, `3d6!`, `2d6ro1`, `(2d6+1)*2`."""

import re
from collections.abc import Callable
from typing import Any

from bot.parsing.rolls.sums import SIGN, Cursor, Sum, require_small
from bot.rules.dice.expressions import DiceTerm
from bot.rules.dice.formulas import EXPLODE, REROLLS, Formula, Handful, Operation, Operator, Part

# `!>5` and `!=5` mean something else to each bot.
_OPERATOR = re.compile(r"(!)(?![<>=≥0-9])|\s*([kd][hl]|r[or])([0-9]+)|([kd][hl])(?![^\W\d])", re.IGNORECASE)
_TIMES = re.compile(r"\s*([*×/÷])")
_OPENING, _CLOSING = re.compile(r"\s*\("), re.compile(r"\s*\)")


class _NoFormula(Exception):
    pass


class _FormulaReader:
    def __init__(self, cursor: Cursor, label_follows: Callable[[], bool]) -> None:
        self.cursor, self.label_follows, self.atoms = cursor, label_follows, Sum()
        self.only_adds = True

    def sum(self) -> Part:
        part = self._product()
        while not self.label_follows() and (sign := self.cursor.take(SIGN)):
            part = Operation(part, "+" if sign[1] == "+" else "-", self._product())
        return part

    def _product(self) -> Part:
        part = self._operand()
        while sign := self.cursor.take(_TIMES):
            part, self.only_adds = Operation(part, "*" if sign[1] in "*×" else "/", self._operand()), False
        return part

    def _operand(self) -> Part:
        if self.cursor.take(_OPENING):
            part, self.only_adds = self.sum(), False
            if not self.cursor.take(_CLOSING):
                raise _NoFormula
            return part
        numbers = len(self.atoms.terms)
        if not self.atoms.read(self.cursor, 1):
            raise _NoFormula
        return self.atoms.terms[-1].value if len(self.atoms.terms) > numbers else self._handful(self.atoms.dice[-1])

    def _handful(self, term: DiceTerm) -> Handful:
        operators: list[Operator] = []
        while found := self.cursor.take(_OPERATOR):
            name: Any = (found[1] or found[2] or found[4]).lower()
            numbers: tuple[int, ...] = () if name == EXPLODE else (int(found[3] or 1),)
            # `rr1rr2` rerolls until the die shows neither.
            if name in REROLLS and operators and operators[-1].name == name:
                numbers = (*operators.pop().numbers, *numbers)
            operators.append(Operator(name, numbers))
            self.only_adds = False
        return Handful(term, tuple(operators)).checked()


def read_formula(cursor: Cursor, label_follows: Callable[[], bool]) -> Formula | None:
    """None, with the cursor where it was, if what comes next has no dice, only adds up, or cannot be read."""
    start, reader = cursor.at, _FormulaReader(cursor, label_follows)
    try:
        formula = Formula(reader.sum())
    except _NoFormula:
        reader.only_adds = True
    if reader.only_adds or not reader.atoms.dice:
        cursor.at = start
        return None
    require_small(term.value for term in reader.atoms.terms)
    # Tried on the lowest and the highest faces, it is refused now rather than on the day that it is rolled.
    formula.total(tuple((1,) * term.count for term in formula.dice))
    formula.total(tuple((term.die,) * term.count for term in formula.dice))
    return formula
