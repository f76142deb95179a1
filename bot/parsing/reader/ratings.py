"""A stat or a skill whose name is known, and what follows it: `FOR 3(5)`, `Firearms 5+A (Pistols) [+1]`."""

from typing import Any

from bot.parsing.fields.stats import skill_name
from bot.parsing.fields.weapon_fields import bounded
from bot.parsing.names import clean_entry
from bot.parsing.reader.findings import Finding, Meaning, unsure
from bot.parsing.reader.places import Clause
from bot.parsing.reader.tokens import Run
from bot.parsing.words import unambiguous_number, unquoted
from bot.rules.limits import MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import MAX_REROLLS, Skill

# No monitor is smaller, so a figure below it is a wound.
SMALLEST_MONITOR = 7
_COMMENT = """(
    (!blank line|cell)? !rates !hurts bracket | signed (&glued | !word | (?=. colon? figure))
  | (slash|arrow) number (?!link* rated (end|word)) cost? | cell? !large number &end | unit (?!colon? figure)
  | plus (attribute|initial) (number (&end|&colon))? | (comma|dash|line)? specialization colon? (word|quoted)+
  | and? word+ specialization | (comma|cell|dash)? pool colon? number
)"""


class Rating:
    """With no `stat`, it is a skill of the sheet's own, whatever stat it is spelt like."""

    def __init__(self, clause: Clause, name: Run, stat: str | None = None) -> None:
        self.clause, self.place, self.lexicon, self.rules = clause, clause.place, clause.lexicon, clause.lexicon.rules
        self.stored, self.is_skill = self.place.own.get(name.key), not stat or stat in self.lexicon.skills
        self.stat = stat or (self.stored.name if self.stored else skill_name(self.lexicon.system, unquoted(name.text)))
        # After a skill that goes with an attribute, a second figure is their sum.
        self.pooled = self.is_skill and bool(self.rules.skills)
        self.comments, tail = list[Run](), clause.rest[:1]
        while comment := clause.rest[len(tail) :].start(_COMMENT):
            self.comments.append(comment)
            tail += comment
        self.found, self.figure = clause.finding(name, tail), tail.flat.having("figure")[0]
        # The figure as it may be read, the likeliest first, and the lower one of `3(5)`.
        self.values, self.natural = [self.figure.value], self.figure.value
        self.fields, self.flags = dict[str, Any](), dict[str, bool]()
        # What says more than the rules have a use for is a note too, as a garment's name does.
        self.note = self.found.text * (stat == "armor" and not name.fits("literal"))

    def read(self) -> Finding:
        found, place, gauges = self.found, self.place, self.rules.body.GAUGES
        # The hyphen of `armor-4` is a sign only for the GM.
        hyphen = place.signed and self.figure.has("number") and self.figure.text[0] == "-"
        signed, change = hyphen or self.figure.has("signed"), -self.figure.value if hyphen else self.figure.value
        is_field = self.stat in (*self.rules.sheet.stat_names(), *gauges)
        if signed and is_field and (place.signed or (place.base and self.stat not in gauges)):
            found.meanings = [Meaning(changes={self.stat: change})]
            return found
        if signed and place.base and not is_field:
            self.values = [(had := (place.base.skill(self.stat) or Skill(name=self.stat)).rating) + change]
            if had + change < 0:
                raise Refusal("below-zero", text=found.text, value=had)
        elif signed:
            found.doubt, found.weak = Refusal("signed", text=found.text), True
        elif place.signed and is_field and self.clause.between.find("dash $"):
            found.doubt = Refusal("sign-unclear", stat=self.stat)
        try:
            found.meanings = self._meanings() or found.meanings
        except Refusal as cause:
            found.doubt = cause
        return found.doubted() if found.doubt else found

    def _meanings(self) -> list[Meaning]:
        found, brackets = self.found, self.clause.between.having("bracket")
        if self.stat not in self.lexicon.syntax.lowered:
            unambiguous_number(self.figure.text)
        # In `Essence (6 max): 4`, the first figure is a form's.
        before, inside = brackets if self.is_skill else brackets.without("figure"), self.clause.figure.inner
        for comment in (*before.find_all("."), inside.past("link* number"), *self.comments):
            for part in comment.flat.find_all("(!comma !line !cell .)+"):
                self._comment(part, comment)
        if self.pooled and ((dice := self.clause.rest.start(". dice")) or self.place.heading.has("pool")):
            found.doubt, found.weak = found.doubt or Refusal("pool-or-rating", text=found.text), bool(dice)
        if self.stat in self.rules.body.GAUGES and not self.place.signed:
            # A new sheet has no wounds, so the figure may be the size of the monitor.
            found.doubt, monitor = Refusal("gauge-needs-gm-set", stat=self.stat), f"{self.stat}_max"
            sized = monitor in self.lexicon.syntax.monitor_sizes and self.values[0] >= SMALLEST_MONITOR
            return [Meaning(sizes={monitor: int(self.values[0])})] * sized
        return [self._meaning(value) for value in dict.fromkeys(self.values) if value >= 0]

    def _meaning(self, value: int | float) -> Meaning:
        if not self.is_skill:
            naturals = {f"natural_{self.stat}"} & self.rules.sheet.model_fields.keys() if self.natural < value else ()
            return Meaning({self.stat: value, **dict.fromkeys(naturals, self.natural), **self.flags}, note=self.note)
        if not isinstance(value, int):
            raise Refusal("bad-skill", text=self.found.text, example=("example-skills", self.lexicon.system))
        linked = self.stat in self.lexicon.skills or self.stored or "attribute" in self.fields
        if self.pooled and value and not linked:
            raise Refusal("skill-needs-attribute", text=self.stat)
        skill = Skill(name=self.stat, rating=bounded(value, 0, MAX_STAT, self.found.text), **self.fields)
        return Meaning(self.flags, skill, note=self.note)

    def _comment(self, part: Run, comment: Run) -> None:
        stats, figures = self.lexicon.stats, part.having("figure")
        amp = part.has("reroll") or (comment.has("square") and part.has("signed", "bonus"))
        # Stat blocks repeat the two dice that any specialisation gives.
        plain = not figures or (self.pooled and figures.fits("signed") and figures[0].value == 2)
        if self.is_skill and amp and part.without("dice", "bonus", "reroll", "colon").fits("number|signed"):
            field, limit = ("rerolls", MAX_REROLLS) if part.has("reroll") else ("bonus", MAX_STAT)
            self.fields[field] = bounded(int(figures[0].value), 0, limit, self.found.text)
        elif part.fits("&literal flag"):
            self.flags[stats[part.key]] = True
        elif self.is_skill and part.fits("plus? (attribute|initial) number?"):
            self._goes_with(part.having("word"))
        elif (other := stats.get(f"{self.found.name} {part.key}")) in self.lexicon.skills and self.is_skill:
            # `Piloting 4 (drones)`.
            self.stat = other or self.stat
        elif part.fits("(unit|link)*") or (part.fits("literal") and stats[part.key] == self.stat):
            return
        elif self.is_skill and plain and part.find("!dice word | quoted") and "specialization" not in self.fields:
            named = part.without("figure", "colon", "specialization", "dice", "dash", "plus", "stop")
            self.fields["specialization"] = clean_entry(unquoted((named or part).text))
        elif figures and not part.has("cost", "pool"):
            self._second(part, in_brackets=comment.has("bracket"))
        else:
            self.note = self.found.text

    def _goes_with(self, name: Run) -> None:
        attribute = self.lexicon.stats.get(name.key) or self.lexicon.initials[name.text.lower()][0]
        if attribute != (usual := self.rules.skills.get(self.stat)) and attribute in self.lexicon.attributes:
            self.fields["attribute"] = attribute
            stored = self.place.base and self.place.base.skill(self.stat)
            if usual and not (stored and stored.attribute == attribute):
                self.found.doubt = Refusal("skill-has-attribute", stat=self.stat, field=("stat", usual))

    def _second(self, part: Run, *, in_brackets: bool) -> None:
        """`3 (5)`, `3 + 2` and `3 → 5` are the value with implants. Any other second figure may be anything."""
        first, last, body = self.values[0], part.having("figure")[-1], self.rules.body
        value, lowered = last.value + first * last.has("signed"), self.stat in self.lexicon.syntax.lowered
        chosen, bare = (min if lowered else max)(first, value), part.fits("number") and (in_brackets or value == first)
        if part.fits("slash number") and (lowered or self.stat in (*body.RESERVES, *body.GAUGES)):
            # A card shows what is left of a reserve, then the sheet's value: `Armour 6/9`.
            self.values = [first if lowered or self.place.signed else value]
        elif self.pooled and last.has("number") and (in_brackets or part[0].text == "="):
            self.note = self.found.text
        elif self.pooled:
            # The rating is likeliest the lowest figure, but for `3 → 4`.
            self.values = sorted([*self.values, value], reverse=part.has("arrow") and value == first + 1)
            self.found.doubt = unsure(self.found.text)
        elif bare or (part.fits("signed | arrow number") and chosen == value):
            self.values, self.natural = [chosen], min(self.natural, value)
        else:
            counted = part.find("kind|included|slash | figure .* figure") or self.place.heading.has("cost")
            self.values = [value if part.has("arrow") else first if counted else chosen, first, value]
            self.natural = min(first, value) if in_brackets else first
            self.found.doubt, self.note = unsure(self.found.text), self.found.text * part.has("word")
