"""A stat or a skill whose name is known, and what follows it: `FOR 3(5)`, `Firearms 5+A (Pistols) [+1]`."""

import re
from dataclasses import replace
from typing import Any

from bot.parsing.fields.weapon_fields import bounded
from bot.parsing.names import clean_entry
from bot.parsing.reader.clauses import Clauses, holds_damage, value_of
from bot.parsing.reader.findings import Finding, Meaning, noted, unsure
from bot.parsing.reader.lexing import WINDOW, beginning, ending
from bot.parsing.reader.naming import Named
from bot.parsing.reader.results import Value
from bot.parsing.reader.tokens import Token, flattened, has_figure, key_of, split_at, text_of
from bot.parsing.words import unambiguous_number, unquoted
from bot.rules.limits import MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import MAX_REROLLS, Skill

# No monitor is smaller, so a figure below it is a wound.
SMALLEST_MONITOR = 7


class Rating:
    """Reads from the figure on."""

    def __init__(self, clauses: Clauses, named: Named) -> None:
        self.clauses, self.place, self.lexicon = clauses, clauses.place, clauses.lexicon
        self.stat, self.name, self.start = named.stat, named.name, clauses.at
        self.is_skill = named.own or self.stat in self.lexicon.skills
        # The figure as it may be read, the likeliest first, and the lower one of `3(5)`.
        self.values: list[int | float] = []
        self.natural: int | float | None = None
        self.fields: dict[str, Any] = {}
        self.flags: dict[str, Value] = {}
        self.doubt: Refusal | None = None
        # Whether it says more than the rules have a use for, so that it is a note too.
        self.says_more = False

    @property
    def text(self) -> str:
        return text_of([*self.name, *self.clauses.tokens[self.start : self.clauses.at]])

    def read(self) -> Finding:
        (token,) = self.clauses.take()
        figure = next((one for one in token.inner if one.has_figure), token)
        rest = [one for one in token.inner if one is not figure and (one.key or one.kind == "comma")]
        self.values = [value_of(figure)]
        if self._has_a_sign(figure) and self.is_skill and (base := self.place.base) and not self._is_a_field():
            had = (base.skill(self.stat) or Skill(name=self.stat)).rating
            if (rating := had + value_of(Token("signed", figure.text))) < 0:
                raise Refusal("below-zero", text=self.text, value=had)
            self.values, figure = [rating], Token("number", str(rating))
        try:
            for bracket in (*self.name, replace(token, inner=rest)):
                self._bracket(bracket)
            while self._comment():
                pass
            return self._finding(figure)
        except Refusal as cause:
            return noted(self.text, cause)

    def _finding(self, figure: Token) -> Finding:
        if self.stat not in self.lexicon.syntax.lowered:
            unambiguous_number(figure.text)
        edited = self.place.base and self.stat not in self.lexicon.rules.body.GAUGES
        if self._has_a_sign(figure) and (self.place.signed or edited) and self._is_a_field():
            return Finding(self.text, [Meaning(changes={self.stat: value_of(Token("signed", figure.text))})])
        if self.place.signed and self.name[-1].kind == "dash" and self._is_a_field():
            self.doubt = Refusal("sign-unclear", stat=self.stat)
        if figure.kind == "signed":
            self.doubt = Refusal("signed", text=self.text)
        if self.stat in self.lexicon.rules.body.GAUGES and not self.place.signed:
            return self._wounds()
        if figure.kind == "signed" and self.values[0] < 0:
            return noted(self.text, self.doubt)
        found = Finding(self.text, [self._meaning(value) for value in dict.fromkeys(self.values)])
        found.weak = figure.kind == "signed" or bool(self.doubt and self.doubt.reason == "pool-or-rating")
        return found.doubted(self.doubt) if self.doubt else found

    def _has_a_sign(self, figure: Token) -> bool:
        """The hyphen of `armor-4` is one only for the GM."""
        return figure.kind == "signed" or (self.place.signed and figure.text[0] == "-")

    def _is_a_field(self) -> bool:
        return self.stat in (*self.lexicon.rules.sheet.stat_names(), *self.lexicon.rules.body.GAUGES)

    def _wounds(self) -> Finding:
        """A new sheet has none, so the figure may be the size of the monitor."""
        cause, monitor, size = Refusal("gauge-needs-gm-set", stat=self.stat), f"{self.stat}_max", max(self.values)
        if monitor in self.lexicon.syntax.monitor_sizes and size >= SMALLEST_MONITOR:
            return Finding(self.text, [Meaning(sizes={monitor: int(size)})]).doubted(cause)
        return noted(self.text, cause)

    def _meaning(self, value: int | float) -> Meaning:
        note, system = self.text * self.says_more, self.lexicon.system
        if not self.is_skill:
            stats = {self.stat: value, **self.flags}
            if f"natural_{self.stat}" in self.lexicon.rules.sheet.model_fields and (self.natural or value) < value:
                stats[f"natural_{self.stat}"] = self.natural or value
            return Meaning(stats, note=note)
        if not isinstance(value, int):
            raise Refusal("bad-skill", text=self.text, example=("example-skills", system))
        known = self.stat in self.lexicon.skills or self.lexicon.key(self.stat) in self.place.own
        if self._is_pooled() and value and not (known or "attribute" in self.fields):
            raise Refusal("skill-needs-attribute", text=self.stat)
        skill = Skill(name=self.stat, rating=bounded(value, 0, MAX_STAT, self.text), **self.fields)
        return Meaning(self.flags, skill, note=note)

    def _comment(self) -> bool:
        """Takes the next thing that comments on the figure, if there is one."""
        clauses, lexicon = self.clauses, self.lexicon
        token, following, rest = clauses.peek(), clauses.peek(1), clauses.tokens[clauses.at : clauses.at + WINDOW]
        if token.kind == "bracket" and not self._is_apart(token.inner):
            self._bracket(clauses.take()[0])
        elif token.kind == "signed" and not (token.gap and following.kind == "word" and not clauses.is_rated(2)):
            self._second(self.values[0] + value_of(clauses.take()[0]), sure=not self._is_pooled())
        elif token.kind == "number" and following.kind in ("number", "end"):
            # A row of a table that has lost its cells.
            self._second(value_of(clauses.take()[0]), sure=False)
        elif token.kind == "slash" and following.kind == "number":
            self._out_of(value_of(clauses.take(2)[1]))
        elif token.kind == "colon" and token.text not in ":?" and following.kind == "number":
            self._becomes(token, value_of(clauses.take(2)[1]))
        elif token.word == "+" and self.is_skill and (attribute := self._attribute([following])):
            clauses.take(2)
            self._goes_with(attribute)
            # The attribute's own figure may follow, as in `5 + AGI 4 = 9`.
            self.says_more |= bool(clauses.take(clauses.peek().kind == "number"))
        elif lexicon.is_a("unit", token) and not clauses.stat_follows():
            clauses.take()
            if lexicon.is_a("dice", token) and self._is_pooled():
                self.doubt = Refusal("pool-or-rating", text=self.text)
        elif self.is_skill and token.key in lexicon.group("specialization"):
            named = clauses.take() + clauses.take_while(lambda one: one.kind in ("colon", "word", "quoted"))
            self._specialization(named)
        elif self.is_skill and rest[1:] and rest[-1].key in lexicon.group("specialization") and not has_figure(rest):
            # `Firearms 5 + Pistols spec`.
            self._specialization([one for one in clauses.take(len(rest)) if not lexicon.is_a("and", one)])
        else:
            return False
        return True

    def _is_apart(self, tokens: list[Token]) -> bool:
        """What the brackets hold in `Attack 6 (Uzi 3d6)` or `CHA 5 (Edge 2)`, though not in `Con 4 (CHA 5)`."""
        other = self.lexicon.literal.get(key_of(tokens), self.stat)
        own = other.endswith(self.stat) or (self.is_skill and other in self.lexicon.attributes.values())
        return (self.is_skill and any(map(holds_damage, tokens))) or (has_figure(tokens) and not own)

    def _is_pooled(self) -> bool:
        """After a skill that goes with an attribute, a second figure is their sum."""
        return self.is_skill and bool(self.lexicon.rules.skills)

    def _second(self, value: int | float, *, sure: bool, likely: bool = True) -> None:
        """What implants cost goes down, and all else that they change goes up."""
        first = self.values[0]
        if self._is_pooled():
            self.says_more = True
        else:
            chosen = (min if self.stat in self.lexicon.syntax.lowered else max)(first, value)
            self.natural = min(first, value, self.natural or first)
            self.values = [chosen] if sure else [chosen, first, value] if likely else [first, value]
        if not sure:
            self.doubt = unsure(self.text)

    def _becomes(self, sign: Token, value: int | float) -> None:
        """`3 → 5` or `3 + 2 = 5`, where `3 → 2 pts` is what it cost. A skill's arrow may lead to its pool."""
        first, lowered = self.values[0], self.stat in self.lexicon.syntax.lowered
        if self.clauses.take(self.lexicon.is_a("cost", self.clauses.peek())):
            self.says_more = True
        elif sign.text != "=" and (value <= first + 1 if self._is_pooled() else value < first and not lowered):
            self.values, self.doubt = [value, first], unsure(self.text)
        else:
            self._second(value, sure=True)

    def _out_of(self, whole: int | float) -> None:
        """A card shows what is left of a reserve, then the sheet's value: `Armour 6/9`."""
        body = self.lexicon.rules.body
        if self.stat in (*body.RESERVES, *body.GAUGES) and not self.place.signed:
            self.values = [whole]
        elif self.stat not in (*self.lexicon.syntax.lowered, *body.RESERVES, *body.GAUGES):
            self._second(whole, sure=False, likely=False)

    def _bracket(self, bracket: Token) -> None:
        for part in split_at(bracket.inner, ("comma",)):
            stat, figures = self.lexicon.stats.get(key_of(part), ""), [one for one in flattened(part) if one.has_figure]
            if self.is_skill and self._amp(part, square=bracket.word[0] == "["):
                continue
            if self.is_skill and part[0].kind == "quoted":
                self._specialization(part)
            elif self.stat in self.lexicon.skills and (whole := self._completed(part)):
                self.stat = whole
            elif not figures and stat in self.lexicon.flags and key_of(part) in self.lexicon.literal:
                self.flags[stat] = True
            elif self.is_skill and (attribute := self._attribute(part)):
                self._goes_with(attribute)
            elif not figures and stat == self.stat and key_of(part) in self.lexicon.literal:
                continue
            elif self.is_skill and self._is_specialization(part, figures):
                self._specialization(part)
            elif figures:
                self._figures(part, figures)
            else:
                self.says_more = True

    def _completed(self, part: list[Token]) -> str | None:
        """The other skill that `Piloting 4 (drones)` names."""
        whole = self.lexicon.stats.get(key_of([*self.name, *part])) if key_of(part) else None
        return whole if whole in self.lexicon.skills and whole != self.stat else None

    def _is_specialization(self, part: list[Token], figures: list[Token]) -> bool:
        """Stat blocks repeat the two dice that any specialisation gives. `REF + 3` and `9 dice` are figures."""
        named = [one for one in part if one.key and one.key not in self.lexicon.group("dice")]
        plain = not figures or ([one.word.replace(" ", "") for one in figures] == ["+2"] and self._is_pooled())
        return bool(named or part[0].kind == "quoted") and plain and "specialization" not in self.fields

    def _figures(self, part: list[Token], figures: list[Token]) -> None:
        """`(5)` or `(+2)` is the value with implants. With words or a sum, it may be anything."""
        figure, alone = figures[0], len(part) == 1
        self.says_more |= not alone
        if self._is_pooled():
            self._second(0, sure=not self._is_apart(part) and (figure.kind != "signed" or not alone))
        elif text_of(part[-2:-1]) == "=" and part[-1].kind == "number" and not self.is_skill:
            self._second(value_of(part[-1]), sure=False)
        elif len(figures) > 1 or figure.kind not in ("number", "signed"):
            self.doubt = None if self.is_skill else unsure(self.text)
        elif not self.lexicon.has_word(part, "cost"):
            value = value_of(figure) + (self.values[0] if figure.kind == "signed" else 0)
            counted = self.lexicon.holds("kind", key_of(part)) or self.lexicon.holds("included", key_of(part))
            likely = not counted and (value > self.values[0] or figure.kind == "number")
            self._second(value, sure=alone and likely, likely=likely)

    def _amp(self, part: list[Token], *, square: bool) -> bool:
        """`[+1]`, `[2 rerolls]`."""
        figures = [one for one in part if one.kind in ("number", "signed")]
        rerolls = key_of(part) in self.lexicon.group("reroll")
        if len(figures) != 1 or not (rerolls or (square and key_of(part) in ("", *self.lexicon.group("dice")))):
            return False
        if not rerolls and figures[0].kind == "number" and not self.lexicon.holds("bonus", key_of(part)):
            return False
        field, limit = ("rerolls", MAX_REROLLS) if rerolls else ("bonus", MAX_STAT)
        self.fields[field] = bounded(int(value_of(figures[0])), 0, limit, self.text)
        return True

    def _attribute(self, tokens: list[Token]) -> str | None:
        named = [one for one in tokens if one.word != "+"]
        initial = self.lexicon.initials.get(text_of(named).lower(), [""])[0]
        found = initial if initial in self.lexicon.attributes.values() else self.lexicon.stats.get(key_of(named))
        return found if found in self.lexicon.attributes.values() and not has_figure(named) else None

    def _goes_with(self, attribute: str) -> None:
        usual, stored = self.lexicon.rules.skills.get(self.stat), self.place.own.get(self.lexicon.key(self.stat))
        if attribute != usual:
            self.fields["attribute"] = attribute
            if usual and not (stored and stored.attribute == attribute):
                self.doubt = Refusal("skill-has-attribute", stat=self.stat, field=("stat", usual))

    def _specialization(self, tokens: list[Token]) -> None:
        named = [one for one in tokens if not one.has_figure and one.kind not in ("colon", "stop")]
        label = self.lexicon.group("specialization")
        named = named[beginning(named, label) : ending(named, label) or None] or named
        quoted = len(named) == 1 and named[0].kind == "quoted"
        text = unquoted(named[0].text) if quoted else re.sub(r" d(?:ice|és?)$", "", text_of(named))
        self.fields["specialization"] = clean_entry(text)
