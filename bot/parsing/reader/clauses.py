"""A cursor that goes through an entry once, a clause at a time: some words, their figure, and what comments on it."""

import re
from collections.abc import Callable

from bot.parsing.reader.findings import Place
from bot.parsing.reader.lexing import WINDOW, beginning, ending, ends_with
from bot.parsing.reader.tokens import FIGURES, Token, flattened, has_figure, has_kind, key_of, kinds_of, rates
from bot.parsing.words import number

# Above this, a number is more likely a model's, as in `Remington 990`, than a rating or a damage.
LIKELY_RATING = 15
# Too large for a damage, as in `Marlin 79S`.
MODEL = re.compile("([2-9][0-9]|[0-9]{3,})[a-zA-Z]")
_END = Token("end", "")


def value_of(token: Token) -> int | float:
    """One of more digits than can be read is simply too large."""
    text = token.word.replace(" ", "")
    found = number(text.lstrip("-" if token.gap else "-.") if token.kind == "number" else text)
    return 10**9 if found is None else found


def holds_damage(token: Token) -> bool:
    return has_kind(flattened([token]), "damage")


class Clauses:
    def __init__(self, place: Place, tokens: list[Token]) -> None:
        self.place, self.lexicon, self.tokens, self.at = place, place.lexicon, tokens, 0

    @property
    def done(self) -> bool:
        return self.at >= len(self.tokens)

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else _END

    def take(self, count: int = 1) -> list[Token]:
        self.at += count
        return self.tokens[self.at - count : self.at]

    def take_while(self, wanted: Callable[[Token], bool]) -> list[Token]:
        count = 0
        while self.peek(count) is not _END and wanted(self.peek(count)):
            count += 1
        return self.take(count)

    def take_brackets(self) -> list[Token]:
        """As far as one that holds a stat."""
        return self.take_while(lambda token: token.kind == "bracket" and not rates([token], self.lexicon.literal))

    @property
    def has_number(self) -> bool:
        """Next, bare or alone in a bracket."""
        return [one.kind for one in self.peek().inner or [self.peek()]] == ["number"]

    @property
    def has_rating(self) -> bool:
        """Next, as `has_number` has it, or first in a bracket: `(rank 3, urban)`."""
        inner = [one for one in self.peek().inner if one.key or one.has_figure]
        return self.has_number or (kinds_of(inner[:1]) == ["number"] and not has_figure(inner[1:]))

    def words_ahead(self, ahead: int = 0) -> list[Token]:
        """The next few, as far as a figure, a bracket or an `and`."""
        found: list[Token] = []
        while len(found) < WINDOW and (token := self.peek(ahead + len(found))).kind in ("word", "symbol"):
            if self.lexicon.is_a("and", token):
                break
            found.append(token)
        return found

    def is_rated(self, ahead: int) -> bool:
        """Whether a figure stands that far ahead, perhaps after a colon."""
        return self.peek(ahead + (self.peek(ahead).kind == "colon")).kind in FIGURES

    def stat_follows(self) -> bool:
        length = beginning(self.words_ahead(), self.lexicon.rated)
        return bool(length) and self.is_rated(length)

    def head(self) -> list[Token]:
        """The words before the next figure. A model's number is one of them, and so is a bracket before a figure."""
        start = self.at
        while not self.done:
            token, before = self.peek(), self.tokens[max(start, self.at - WINDOW) : self.at]
            if self.at_a_conjunction and (not before or self._is_whole(before)):
                break
            model = MODEL.fullmatch(token.text) and any(holds_damage(self.peek(at)) for at in range(1, WINDOW))
            if model or (token.kind == "number" and self._is_in_a_name(before)):
                self.tokens[self.at] = Token("word", token.text, token.gap, token.word, line=token.line)
            elif token.kind in FIGURES or holds_damage(token) or (token.has_figure and not self.is_rated(1)):
                break
            self.at += 1
        return self.tokens[start : self.at]

    @property
    def at_a_conjunction(self) -> bool:
        """`and`, though not `with`, which may go on to describe."""
        return self.lexicon.is_a("and", self.peek()) and not self.lexicon.is_a("carry", self.peek())

    def _is_whole(self, before: list[Token]) -> bool:
        """`A taser and 3 patches`, `STR and WIL 4`, though not `Smith and Wesson`."""
        lexicon, key = self.lexicon, key_of(before)
        shared = key in lexicon.literal and beginning(self.words_ahead(1), lexicon.rated)
        return bool(shared) or (lexicon.names_a_weapon(key) and key not in lexicon.group("maker"))

    def _is_in_a_name(self, before: list[Token]) -> bool:
        """`Hawk 12 7P`, `Glock 17`, `Type 7 shotgun`, `2 grenades`."""
        lexicon, listed = self.lexicon, self.place.section == "weapons"
        armed, following = lexicon.names_a_weapon(key_of(before)), self.words_ahead(1)
        counter = self.place.section == "counters" or key_of(before) in self.place.counters
        named = ending(before, lexicon.rated)
        literal = named is not None and key_of(before[named:]) in lexicon.literal
        if counter or literal or has_kind(before, "quoted") or ends_with(before, lexicon.group("damage")):
            return False
        next_one = self.peek(1 + (self.peek(1).kind == "colon"))
        if holds_damage(next_one) or (next_one.key in lexicon.group("damage") and self.is_rated(2)):
            return bool(key_of(before)) and (listed or named is None)
        counted = not before or lexicon.has_word(before[-1:], "carry", "and")
        large = value_of(self.peek()) > LIKELY_RATING
        calibre = self.peek().text[0] == "."
        if calibre or (armed and not counted):
            return large or calibre
        rating = (following[:1] and not following[0].key) or key_of(following) in lexicon.literal
        model = large and named is None and not ends_with(before, lexicon.group("figure"))
        if following and holds_damage(self.peek(1 + len(following))):
            return bool(listed or counted or model)
        return bool((listed or counted) and not rating and lexicon.names_a_weapon(key_of(following)))
