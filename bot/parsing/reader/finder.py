"""Finding what a sheet says, in one pass from left to right: each figure is offered to each form in turn."""

from bot.parsing.reader.figures import bare_attributes, counter, measure, monitors
from bot.parsing.reader.findings import Finding, finding, unsure
from bot.parsing.reader.naming import known_name, number_first, unlisted_name
from bot.parsing.reader.places import Clause, Place
from bot.parsing.reader.plain_words import read_words
from bot.parsing.reader.tokens import FURTHEST, Run, Token
from bot.parsing.reader.weapon_clauses import armed

# A figure that none of them takes is one more word, as a model's number is.
_FORMS = (counter, monitors, armed, known_name, measure, bare_attributes, number_first, unlisted_name)


class Finder:
    def __init__(self, place: Place) -> None:
        self.place, self.found = place, list[Finding]()

    def read(self, tokens: Run) -> list[Finding]:
        start = 0
        for at, token in enumerate(tokens):
            if at >= start and token.has("end"):
                self._end(tokens[start:at], token)
                start = at + 1
            elif at >= start and token.has("figure"):
                start = self._clause(tokens, start, at)
        return self.found

    def _end(self, words: Run, end: Token) -> None:
        """Words straight after a figure may change what it means: `Armor 3 while sustained`, `Owes 3 favours`."""
        place, last = self.place, None if self.place.after else self.found[-1]
        if self._words(words) and last and not (last.meaning.only_a_note or self.found[-1].doubt):
            last.weak |= last.meaning.arm is None
            likely = not last.meaning.skill or (last.name in place.lexicon.rated and not place.aside)
            last.doubted(unsure(f"{last.text} {words.text}"), likely=likely)
        if not end.has("opening"):
            place.passes(end)
        elif place.opens(end) not in ("attributes", "skills", "weapons"):
            self.found.append(finding(end.inner, name="heading", section=place.section))

    def _clause(self, tokens: Run, start: int, at: int) -> int:
        """Returns where the words that are still unread start."""
        clause = Clause(self.place, tokens[max(start, at - FURTHEST) : at], tokens[at : at + FURTHEST], self.found)
        if not (found := next(filter(None, (form(clause) for form in _FORMS)), None)):
            return start
        begins = at - found.tokens.index(clause.figure)
        before, end = tokens[start : max(start, begins)], begins + len(found.tokens)
        unread = before if self._words(before) else Run()
        if found.meaning.rated and not found.meaning.tally:
            self._weigh(found, unread, tokens[end : end + 3])
        self._add(found)
        return end

    def _weigh(self, found: Finding, before: Run, after: Run) -> None:
        """A stat stands by itself after a label or before another. Under a heading, it may end the list or be on it."""
        place, section, worn = self.place, self.place.section, "armor" in found.meaning.stats
        anothers = before.has("others", "negation") and not before.has("worn")
        apart = after.start("&literal rated colon? number") or found.tokens.start("&literal rated !dash colon")
        if before and not (apart or (before.find("(colon|symbol) link* $") and not anothers)):
            found.weak, first = True, not any(one.meaning.rated for one in self.found[-FURTHEST:])
            found.doubted(unsure((before + found.tokens).text), likely=first or not anothers)
        opens = apart or (place.after in ("line", "blank", "stop", "cell") and not before)
        sheets_own = found.tokens.start("!skill literal | monitors")
        is_item = section == "others" or (worn and section in ("amps", "spells") and not apart)
        if section == "amps" and not place.begun and found.tokens.has("lowered"):
            # A printed sheet gives what is left of Essence beside that heading.
            place.begun = "line"
        elif section in ("trait", "name", "weapons") or (place.aside and opens and sheets_own and not is_item):
            place.enter("attributes")
        elif place.aside:
            found.weak = True
            if not (worn and section == "gear"):
                found.doubted()

    def _words(self, words: Run) -> bool:
        """Returns whether they say something that the rules have no use for, as `Ork adept` and `she has a` do not."""
        found = read_words(self.place, words) if words.without("link", "and", "carry", "symbol", "colon") else []
        for one in found:
            self._add(one)
        return any(one.meaning.note for one in found) and not words.fits("(link|and|carry|symbol|colon|kind)*")

    def _add(self, found: Finding) -> None:
        found.section, found.after = self.place.section, found.after or self.place.after
        self.place.after, self.place.begun = "", self.place.begun or self.place.after or "line"
        self.found.append(found)
