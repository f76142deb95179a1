"""Dice and numbers added up, as rolls and damage share them: `2d6 + 1d3 - 1`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.parsing.words import plain, tidy
from bot.rules.dice.expressions import DiceTerm
from bot.rules.dice.rolls import Term
from bot.rules.limits import MAX_DICE, MAX_EXPRESSION, MAX_SIDES
from bot.rules.refusal import Refusal

MAX_CONSTANT = 9999
ATOM = re.compile(r"\s*(?:([0-9]*)\s*[dD](?:\s*([0-9]+)|(%))|([0-9]+))")
SIGN = re.compile(r"\s*([+-])")


class Cursor:
    """It matches on the plain form of a text, which is as long as what was `typed`, so one position serves both."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_EXPRESSION:
            raise Refusal("expression-too-long", limit=MAX_EXPRESSION)
        self.typed, self.at = tidy(text), 0
        self.text = plain(self.typed)

    @property
    def done(self) -> bool:
        return self.at >= len(self.text)

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found


def sign_of(found: re.Match[str]) -> int:
    return -1 if found[1] == "-" else 1


def require_small(numbers: Iterable[int]) -> None:
    if any(abs(number) > MAX_CONSTANT for number in numbers):
        raise Refusal("number-too-large", limit=MAX_CONSTANT, dice=MAX_DICE)


@dataclass
class Sum:
    dice: list[DiceTerm] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)

    def read(self, cursor: Cursor, sign: int) -> bool:
        """Adds the dice or the number that come next, if any do."""
        if not (atom := cursor.take(ATOM)):
            return False
        if atom[4]:
            self.terms.append(Term("constant", sign * int(atom[4])))
            return True
        count, sides = int(atom[1] or 1), 100 if atom[3] else int(atom[2])
        if not count or not 2 <= sides <= MAX_SIDES:
            raise Refusal("bad-die", limit=MAX_SIDES)
        self.dice.append(DiceTerm(count, sides, sign))
        if sum(term.count for term in self.dice) > MAX_DICE:
            raise Refusal("too-many-dice", limit=MAX_DICE)
        return True
