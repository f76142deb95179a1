"""The one pass through a sheet: entry by entry under its heading, and in each entry from left to right."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bot.parsing.fields.lexicon import Section
from bot.parsing.fields.stats import is_flag
from bot.parsing.reader.clauses import LIKELY_RATING, Clauses, holds_damage, value_of
from bot.parsing.reader.entries import Entry
from bot.parsing.reader.figures import bare_attributes, monitors, take_tally
from bot.parsing.reader.findings import Finding, Meaning, Place, noted, unsure
from bot.parsing.reader.glossary import words
from bot.parsing.reader.lexing import Token, beginning, flattened, key_of, text_of
from bot.parsing.reader.naming import LONGEST_SCORE, Named, guessed_name, last_name, own_name, whole_name, worn
from bot.parsing.reader.notes import read_words
from bot.parsing.reader.ratings import Rating
from bot.parsing.reader.remarks import Remark
from bot.parsing.reader.weapon_runs import Arsenal
from bot.parsing.reader.weapons import take_details
from bot.rules.refusal import Refusal

_ITEM_STARTS = ("blank", "line", "comma", "heading", "slash")


class Pass:
    """`place.section` is the heading that the text stands under, for lack of any other."""

    def __init__(self, place: Place) -> None:
        self.place, self.lexicon, self.outer = place, place.lexicon, place.section
        self.found: list[Finding] = []
        self.arsenal = Arsenal(place, self.found)
        # Whether the heading has entries on its own line, and whether it has any yet.
        self._inline = self._begun = False
        # The separator before the next finding, and the clauses since the last one that nothing was made of.
        self._after, self._loose = "blank", list[Token]()
        self._described = False

    def read(self, entries: Iterable[Entry]) -> list[Finding]:
        for entry in entries:
            self._leave_section(entry)
            self._after = entry.after
            self._described = not entry.opens_a_line and (self._described or entry.after not in _ITEM_STARTS)
            if entry.heads:
                self._enter(entry.heads, entry.tokens)
            elif entry.tokens[0].kind == "mismatch":
                row = entry.tokens[0]
                self._add(noted(row.text, Refusal("row-mismatch", text=row.text, count=int(row.key))), entry.tokens)
            elif not self.arsenal.carries_on(entry):
                self._inline |= not self._begun and not entry.opens_a_line and entry.after != "comma"
                self._entry(Clauses(self.place, entry.tokens))
        return self.found

    def _enter(self, section: Section, label: list[Token]) -> None:
        self.place.section, self.place.heading = section, key_of(label)
        self._inline = self._begun = self._described = False
        if section not in ("attributes", "skills", "weapons"):
            self._add(replace(noted(text_of(label)), name="heading"), label)
            self._begun = False

    def _leave_section(self, entry: Entry) -> None:
        """A list ends with its paragraph or, if it began on its heading's line, with that line or its sentence."""
        section = self.place.section
        sentence = entry.after == "stop" and section in ("gear", "weapons", "knowledge")
        over = (
            section in ("trait", "name")
            or entry.after == "blank"
            or (self._inline and (entry.opens_a_line or sentence))
        )
        if self._begun and over:
            self.place.section, self.place.heading = self.outer, ""

    def _add(self, finding: Finding, tokens: list[Token]) -> None:
        finding.tokens, finding.section, finding.after = finding.tokens or tokens, self.place.section, self._after
        self.found.append(finding)
        self._after, self._begun = "", True

    def _entry(self, clauses: Clauses) -> None:
        while not clauses.done:
            start, head = clauses.at, self._unheaded(clauses.head(), clauses)
            forms = (self._monitors, self._weapon, self._rating, self._tally, self._number_first, self._unlisted)
            if clauses.done or not any(form(clauses, head) for form in forms):
                clauses.take(not clauses.done)
                clauses.take_while(lambda token: token.kind == "bracket")
                self._loose += [*head, *clauses.tokens[start + self._head_length : clauses.at]]
        trailing, self._loose = self._loose, []
        self._words(trailing, trailing=True)

    def _unheaded(self, head: list[Token], clauses: Clauses) -> list[Token]:
        """Without a heading that has lost its colon: `Skills Firearms 5`, though not `Armes blanches 3`."""
        lexicon, self._head_length = self.lexicon, len(head)
        length = beginning(head, lexicon.headings)
        section, rest = lexicon.headings.get(key_of(head[:length])), head[length:]
        if not (section and rest and rest[0].key) or beginning(head, lexicon.rated) > length or self.place.aside:
            return head
        armed = holds_damage(clauses.peek()) or lexicon.names_a_weapon(key_of(rest))
        rated = key_of(rest) in lexicon.rated and section in ("attributes", "skills")
        if rated or (armed and section in ("weapons", "spells") and not beginning(head, lexicon.weapons)):
            self._words([])
            self._enter(section, head[:length])
            self._inline = True
            return rest
        return head

    def _words(self, tokens: list[Token], *, trailing: bool = False) -> bool:
        """For the words that lead up to something, or end an entry. Returns whether they were understood."""
        tokens, self._loose, lexicon = [*self._loose, *tokens], [], self.lexicon
        if not any(token.key or token.has_figure or token.inner for token in tokens) or (
            lexicon.consists_of(key_of(tokens), lexicon.group("and"), lexicon.group("carry"))
            and not any(token.has_figure or token.inner for token in tokens)
        ):
            return True
        last = self.found[-1] if trailing and not self._after and self.found else None
        found = self._worn(tokens) or read_words(self.place, tokens, listed=not self._described)
        self._described |= any(token.kind == "colon" for token in tokens)
        known = lexicon.consists_of(key_of(tokens), lexicon.group("kind")) or all(
            not one.meanings[0].note for one in found
        )
        if last and not (known or last.plain or any(one.doubt for one in found)):
            # Words straight after a figure may change what it means: `Armor 3 while sustained`.
            last.weak |= last.meanings[0].arm is None
            last.doubted(unsure(f"{last.text} {text_of(tokens)}"))
        for finding in found:
            self._add(finding, tokens)
        return known or tokens[-1].word in words(lexicon.system, "and") | words(lexicon.system, "carry")

    def _worn(self, tokens: list[Token]) -> list[Finding]:
        """`Long coat (Armor 9)`. In the brackets of anything but a garment, it may be a drone's."""
        lexicon, text, key = self.lexicon, text_of(tokens), key_of(tokens)
        if self.place.section == "others" or lexicon.holds("others", key) or lexicon.holds("not-worn", key):
            return []
        for inner in (token.inner for token in tokens):
            at = next((at for at, one in enumerate(inner) if lexicon.stats.get(one.key) == "armor"), None)
            figures = [] if at is None else [one for one in inner[at + 1 : at + 4] + inner[:at][-2:] if one.has_figure]
            if figures and figures[0].kind == "number":
                found = Finding(text, [Meaning({"armor": value_of(figures[0])}, note=text)], weak=True)
                if lexicon.holds("worn", key):
                    return [found]
                found.doubted(unsure(text))
                if sum(one.has_figure for one in inner) > 1 or self.place.section in ("prose", "spells"):
                    found.meanings.reverse()
                return [found]
        return []

    def _monitors(self, clauses: Clauses, head: list[Token]) -> bool:
        if not (found := monitors(clauses, head)):
            return False
        self._words(found[0])
        self._add(self._placed(found[1], ends_list=True), head)
        return True

    def _weapon(self, clauses: Clauses, head: list[Token]) -> bool:
        if self.place.section in ("prose", "others", "knowledge", "name") and clauses.peek().kind != "damage":
            return False
        if not (split := self.arsenal.split_head(clauses, head)):
            return False
        self._words(split[0])
        details = take_details(clauses)
        found = self.arsenal.weapon(split[1], details, self._after)
        if self.place.section in ("prose", "others"):
            found.doubted(unsure(found.text))
            found.meanings[:] = found.meanings[:: -1 if self.place.section == "others" else 1]
        self._after = found.after or self._after
        self._add(found, [*split[1], *details])
        return True

    def _rating(self, clauses: Clauses, head: list[Token]) -> bool:
        """A figure after a name that is known."""
        figure = clauses.peek()
        if figure.kind not in ("number", "signed") and [one.kind for one in figure.inner] != ["number"]:
            return False
        named, key = whole_name(self.place, head), key_of(head)
        if self.place.section == "weapons" and key not in self.lexicon.literal and key in self.lexicon.weapons:
            return False
        if not named and (named := last_name(self.place, head)) and self._is_longer_name(named, clauses):
            named = None
        if not (named := named or (worn(self.place, head) if figure.kind != "signed" else None)):
            return False
        if (is_flag(self.lexicon.system, named.stat) and not named.own) or (
            self.place.aside and figure.kind == "signed"
        ):
            return False
        return self._rate(clauses, named)

    def _is_longer_name(self, named: Named, clauses: Clauses) -> bool:
        """`Dermal Armor 2`, `Sneak attack 5`. A stat that more stats follow begins a line that was flattened."""
        lexicon, before = self.lexicon, key_of(named.before)
        leads = lexicon.consists_of(before, lexicon.group("kind")) or named.before[-1].word in words(
            lexicon.system, "and"
        )
        if leads or named.stat in lexicon.rules.required_stats:
            return False
        if lexicon.syntax.any_score and not self.place.aside and len(before.split()) < LONGEST_SCORE:
            return not lexicon.consists_of(before, lexicon.group("carry"))
        garment = (
            named.stat == "armor" and named.name[-1].kind != "colon" and worn(self.place, [*named.before, *named.name])
        )
        return (bool(garment) and not lexicon.names_a_weapon(before)) or (
            self.place.aside and named.name[-1].kind != "colon" and named.stat != "armor"
        )

    def _rate(self, clauses: Clauses, named: Named) -> bool:
        lexicon, start, key = self.lexicon, clauses.at, key_of(named.name)
        found, section = Rating(clauses, named).read(), self.place.section
        literal, is_skill = key in lexicon.literal, found.meanings[0].skill is not None
        lost = is_skill and (section == "knowledge" or (self.place.aside and key not in lexicon.rated)) and not literal
        if lost or (self.place.aside and not found.meanings[0].rated):
            clauses.at = start
            return False
        followed = clauses.stat_follows()
        understood = (
            self._words(named.before)
            or not named.before
            or followed
            or (literal and named.name[-1].kind == "colon" and named.name[0].text[0].isupper())
        )
        found.name, found.weak = key, found.weak or named.weak or not understood
        if named.guess or not understood:
            found.doubted(
                named.guess or unsure(text_of([*named.before, *named.name, *clauses.tokens[start : clauses.at]]))
            )
        elif not literal and named.stat in lexicon.literal.values() and key not in self.place.own:
            found.remarks.append(Remark("stat", text_of(named.name).rstrip(" :="), {"stat": named.stat}))
        if named.stat == "armor" and not literal and found.meanings[0].stats:
            found.meanings[0] = replace(found.meanings[0], note=found.text)
        if is_skill and not literal and section != "skills" and named.name[0].kind != "quoted":
            found.or_weapon = self.arsenal.instead(named.name, clauses.tokens[start : clauses.at])
        opens = self._after in ("line", "blank", "stop", "cell") or named.name[-1].kind == "colon" or followed
        self._add(
            self._placed(found, ends_list=literal and not is_skill and opens),
            [*named.name, *clauses.tokens[start : clauses.at]],
        )
        return True

    def _placed(self, found: Finding, *, ends_list: bool) -> Finding:
        """A stat under a heading either shows that the list is over, or is an item of it, or somebody else's."""
        section, rated = self.place.section, found.meanings[0].rated
        is_armor = rated is not None and rated[0] == "armor"
        if section in ("trait", "name", "weapons") or (
            ends_list
            and self.place.aside
            and section != "others"
            and not (is_armor and section in ("amps", "spells") and ":" not in found.text)
        ):
            self.place.section = "attributes"
        elif self.place.aside:
            found.weak = True
            if not (is_armor and section == "gear"):
                found.doubted(unsure(found.text))
        return found

    def _tally(self, clauses: Clauses, head: list[Token]) -> bool:
        """A figure that the rules have no use for, such as karma, money or an age. Counters belong here."""
        if self.place.aside or not (found := take_tally(clauses, head)):
            return False
        self._words(found[0])
        self._add(replace(noted(text_of(found[1])), plain=False), found[1])
        return True

    def _number_first(self, clauses: Clauses, head: list[Token]) -> bool:
        """`5 STR`, `3 en tir`, and attributes with no names at all."""
        if self.place.aside or clauses.peek().kind != "number":
            return False
        if not key_of(head) and (bare := bare_attributes(clauses)):
            self._words(head)
            self._add(bare, head)
            return True
        name = clauses.words_ahead(1)
        length = beginning(name, self.lexicon.rated)
        linked = bool(name) and not name[0].key
        reversed_ = linked or (clauses.tokens[0].kind, clauses.tokens[-1].kind) == ("number", "word")
        named = whole_name(self.place, name[:length]) if length else None
        if not named or is_flag(self.lexicon.system, named.stat) or (clauses.is_rated(1 + length) and not reversed_):
            return False
        taken = clauses.take(1 + length)
        understood = self._words(head) or not name[0].key
        self._rate(
            Clauses(self.place, taken[:1]),
            named._replace(weak=not understood, guess=named.guess if understood else unsure(text_of([*head, *taken]))),
        )
        self.found[-1].tokens, self.found[-1].text = taken, text_of(taken)
        return True

    def _unlisted(self, clauses: Clauses, head: list[Token]) -> bool:
        """A number after a name that the game does not know: a skill of the sheet's own, or a typo."""
        lexicon, figure, key = self.lexicon, clauses.peek(), key_of(head)
        if (figure.kind != "number" and [one.kind for one in figure.inner] != ["number"]) or not key:
            return False
        if self.place.section in ("trait", "name") or (
            self.place.aside and (self._inline or not lexicon.syntax.any_score)
        ):
            return False
        if lexicon.holds("reroll", key) or any(
            key_of(one.inner) in lexicon.group("knowledge-tag") for one in (*head, clauses.peek(1))
        ):
            return False
        kinds = max(
            (
                at
                for at in range(1, min(len(head), 5))
                if lexicon.consists_of(key_of(head[:at]), lexicon.group("kind"))
                and key_of(head[:at])
                and key_of(head[at:])
            ),
            default=0,
        )
        own, guess = own_name(self.place, head[kinds:]), guessed_name(self.place, head)
        with_attribute = clauses.peek(1).word == "+" or any(
            key_of(one.inner) in lexicon.attributes for one in (*head, clauses.peek(1))
        )
        if own and lexicon.syntax.any_score and not self.place.aside:
            return self._score(clauses, own._replace(before=head[:kinds]), guess)
        if (
            guess
            and not self.place.aside
            and not (with_attribute and own and lexicon.stats.get(key_of(head[:1])) and len(key.split()) > 1)
        ):
            return self._rate(clauses, guess)
        return (
            bool(own and with_attribute) and own is not None and self._rate(clauses, own._replace(before=head[:kinds]))
        )

    def _score(self, clauses: Clauses, named: Named, guess: Named | None) -> bool:
        """In a game that takes any name for a score, what is too long or too large for one is asked about."""
        lexicon, key, start = self.lexicon, key_of(named.name), clauses.at
        value = value_of(flattened([clauses.peek()])[bool(clauses.peek().inner)])
        if guess:
            score = Rating(clauses, named).read().meanings[0]
            clauses.at = start
            self._rate(clauses, guess)
            self.found[-1].meanings.insert(1, score)
            return True
        sentence = (
            len(key.split()) > LONGEST_SCORE
            or (not named.name[-1].key and named.name[-1].kind == "word")
            or re.search("[0-9]", key)
        )
        thing = (
            lexicon.holds("accessory", key)
            or lexicon.holds("not-worn", key)
            or any(word.startswith(tuple(lexicon.group("prefix"))) for word in key.split())
        )
        self._rate(clauses, named)
        if (
            (sentence or thing or value > LIKELY_RATING)
            and self.found[-1].meanings[0].skill
            and (self.place.section != "skills" or sentence)
        ):
            self.found[-1].doubted(unsure(self.found[-1].text)).meanings.reverse()
        return True
