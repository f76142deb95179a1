"""Finding what a sheet says, in one pass: entry by entry under its heading, and in each from left to right."""

from collections.abc import Iterable
from dataclasses import replace

from bot.parsing.fields.lexicon import Section
from bot.parsing.reader.clauses import Clauses, holds_damage
from bot.parsing.reader.entries import Entry
from bot.parsing.reader.figures import Taken, take_bare_attributes, take_counter, take_measure, take_monitors
from bot.parsing.reader.findings import Finding, Place, noted, unsure
from bot.parsing.reader.lexing import beginning
from bot.parsing.reader.naming import Named, known_name, leads_up, unlisted_names
from bot.parsing.reader.plain_words import read_words
from bot.parsing.reader.ratings import Rating
from bot.parsing.reader.results import Remark
from bot.parsing.reader.tokens import Token, has_kind, key_of, text_of
from bot.parsing.reader.weapon_finder import WeaponFinder
from bot.parsing.reader.weapons import take_details
from bot.rules.refusal import Refusal

_ITEM_STARTS = ("blank", "line", "comma", "heading", "slash")
# The separators that end a list which began on its heading's line. An amp's description may hold full stops.
_LIST_ENDS: dict[Section, tuple[str, ...]] = {"others": (), "skills": (), "amps": ("cell",), "spells": ("cell",)}


class Finder:
    """`place.section` is the heading that the text stands under, for lack of any other."""

    def __init__(self, place: Place) -> None:
        self.place, self.lexicon, self.outer = place, place.lexicon, place.section
        self.found: list[Finding] = []
        self.weapons = WeaponFinder(place, self.found)
        # Whether the heading has entries on its own line, or any yet, and whether an item is being described.
        self._inline = self._begun = self._described = False
        # The separator before the next finding, and the clauses since the last one that nothing was made of.
        self._after, self._loose = "blank", list[Token]()

    def read(self, entries: Iterable[Entry]) -> list[Finding]:
        for entry in entries:
            self._leave_section(entry)
            self._after = entry.after
            self._described = not entry.opens_a_line and (self._described or entry.after not in _ITEM_STARTS)
            if entry.heads:
                self._enter(entry.heads, entry.tokens)
            elif (row := entry.tokens[0]).kind == "mismatch":
                self._add(noted(row.text, Refusal("row-mismatch", text=row.text, count=int(row.key))), entry.tokens)
            elif not self.weapons.carries_on(entry):
                self._inline |= not self._begun and not entry.opens_a_line and entry.after != "comma"
                self._entry(Clauses(self.place, entry.tokens))
        return self.found

    def _entry(self, clauses: Clauses) -> None:
        while not clauses.done:
            head = self._unheaded(clauses.head(), clauses)
            if clauses.at_a_conjunction:
                self._words(head)
                self._loose += clauses.take()
            elif clauses.done or not self._clause(clauses, head):
                self._loose += [*head, *clauses.take(not clauses.done), *clauses.take_brackets()]
        last = self.found[-1] if self.found and not self._after else None
        text = text_of(self._loose)
        if not self._words([]) and last and not last.plain and not self.found[-1].doubt:
            # Words straight after a figure may change what it means: `Armor 3 while sustained`, `Owes 3 favours`.
            last.weak |= last.meaning.arm is None
            likely = not last.meaning.skill or (last.name in self.lexicon.rated and not self.place.aside)
            last.doubted(unsure(f"{last.text} {text}"), likely=likely)

    def _clause(self, clauses: Clauses, head: list[Token]) -> bool:
        """Each form in turn takes the next figure with the words before it, or leaves both. Those left are words."""
        return (
            self._figure(head, take_counter(clauses, head) or take_monitors(clauses, head))
            or self._weapon(clauses, head)
            or self._rating(clauses, head)
            or self._figure(head, take_measure(clauses, head) or take_bare_attributes(clauses, head))
            or self._number_first(clauses, head)
            or self._unlisted(clauses, head)
        )

    def _enter(self, section: Section, label: list[Token]) -> None:
        self.place.section, self.place.heading = section, key_of(label)
        if section not in ("attributes", "skills", "weapons"):
            self._add(replace(noted(text_of(label)), name="heading"), label)
        self._inline = self._begun = self._described = False

    def _leave_section(self, entry: Entry) -> None:
        """A list ends with its paragraph or, if it began on its heading's line, with that line or its sentence."""
        ends = ("line", *_LIST_ENDS.get(self.place.section, ("stop", "cell"))) if self._inline else ()
        if self._begun and (self.place.section in ("trait", "name") or entry.after in ("blank", *ends)):
            self.place.lingering = self.place.aside
            self.place.section, self.place.heading = self.outer, ""
        self.place.lingering &= not (entry.after == "blank" or entry.heads)

    def _unheaded(self, head: list[Token], clauses: Clauses) -> list[Token]:
        """Without a heading that has lost its colon: `Skills Firearms 5`, though not `Armes blanches 3`."""
        lexicon, length = self.lexicon, beginning(head, self.lexicon.headings)
        section, rest = lexicon.headings.get(key_of(head[:length])), head[length:]
        if not (section and rest and rest[0].key) or beginning(head, lexicon.rated) > length or self.place.aside:
            return head
        # `Attaque élémentaire` is one name.
        apart = head[0].text.islower() or not rest[0].text.islower()
        armed = (holds_damage(clauses.peek()) and apart) or lexicon.names_a_weapon(key_of(rest))
        rated = key_of(rest) in lexicon.rated and section in ("attributes", "skills")
        if not (rated or (armed and section in ("weapons", "spells") and not beginning(head, lexicon.weapons))):
            return head
        self._words([])
        self._enter(section, head[:length])
        self._inline = True
        return rest

    def _add(self, finding: Finding, tokens: list[Token]) -> None:
        finding.tokens, finding.section, finding.after = finding.tokens or tokens, self.place.section, self._after
        self.found.append(finding)
        self._after, self._begun = "", True

    def _words(self, tokens: list[Token]) -> bool:
        """For the words that lead up to something, or end an entry. Returns whether they leave it as it is."""
        tokens, self._loose, lexicon = [*self._loose, *tokens], [], self.lexicon
        empty = lexicon.consists_of(key_of(tokens), "and", "carry")
        if empty and not any(token.has_figure or token.inner for token in tokens):
            return True
        found = read_words(self.place, tokens, listed=not self._described)
        self._described |= has_kind(tokens, "colon")
        for finding in found:
            self._add(finding, tokens)
        return leads_up(self.place, tokens) or not any(one.meaning.note for one in found)

    def _figure(self, head: list[Token], taken: Taken | None) -> bool:
        if taken:
            before, found = taken
            self._words(before)
            self._add(self._placed(found, ends_list=True) if found.meaning.sizes else found, head)
        return bool(taken)

    def _weapon(self, clauses: Clauses, head: list[Token]) -> bool:
        if not (split := self.weapons.split_head(clauses, head)):
            return False
        self._words(split[0])
        details = take_details(clauses)
        later = self.weapons.name_after(clauses, split[1])
        found = self.weapons.weapon(later or split[1], details, self._after)
        if later or self.place.section in ("prose", "others"):
            found.doubted(likely=self.place.section != "others")
        self._after = found.after or self._after
        self._add(found, [*split[1], *details])
        return True

    def _rating(self, clauses: Clauses, head: list[Token]) -> bool:
        """A figure after a name that is known. Under a heading, one with a sign is what an amp does."""
        key, signed = key_of(head), clauses.peek().kind == "signed"
        weapon = self.place.section == "weapons" and key not in self.lexicon.literal and key in self.lexicon.weapons
        rated = clauses.has_rating if key in self.lexicon.literal else clauses.has_number
        if weapon or not (signed or rated) or (signed and self.place.aside):
            return False
        named = known_name(self.place, head)
        return named is not None and not (signed and named.weak) and self._rate(clauses, named)

    def _is_a_change(self, clauses: Clauses) -> bool:
        return clauses.peek().kind == "signed" and self.place.base is not None

    def _unlisted(self, clauses: Clauses, head: list[Token]) -> bool:
        """A number after a name that the game does not know."""
        figure = (clauses.has_number or self._is_a_change(clauses)) and self.place.section not in ("trait", "name")
        names = [one for one in unlisted_names(clauses, head) if clauses.has_number or not one.own] if figure else []
        start, others = clauses.at, [Rating(clauses, one).read().meaning for one in names[1:]]
        clauses.at = start
        if rated := bool(names) and self._rate(clauses, names[0]):
            self.found[-1].meanings[1:1] = others
        return rated

    def _rate(self, clauses: Clauses, named: Named) -> bool:
        lexicon, start, key, name = self.lexicon, clauses.at, key_of(named.name), named.name
        found, literal = Rating(clauses, named).read(), key_of(named.name) in lexicon.literal
        if found.weak and key in lexicon.weapons and key in lexicon.stats and not (literal or self.place.base):
            # `Katana: 9 dice` and `Pistol +8` give an attack's pool.
            found.doubted(likely=False)
        tokens, meaning = [*name, *clauses.tokens[start : clauses.at]], found.meaning
        studied = meaning.skill and not literal and (self.place.section == "knowledge" or key not in lexicon.rated)
        if self.place.aside and (studied or not meaning.rated):
            clauses.at = start
            return False
        # A label, or a stat that another follows, stands by itself even in a line that was flattened.
        apart = clauses.stat_follows() or (literal and name[-1].kind == "colon")
        understood = self._words(named.before) or not named.before or apart
        found.name, found.weak = key, found.weak or named.weak or not understood
        if named.guess or not understood:
            found.doubted(named.guess or unsure(text_of([*named.before, *tokens])), likely=not named.unlikely)
        elif not (literal or named.own):
            found.remarks.append(Remark("stat", text_of(name).rstrip(" :="), {"stat": named.stat}))
        if named.stat == "armor" and not literal and meaning.stats:
            found.meanings[0] = replace(meaning, note=found.text)
        if meaning.skill and not literal and self.place.section != "skills" and name[0].kind != "quoted":
            found.or_weapon = self.weapons.instead(name, tokens[len(name) :])
        opens = apart or self._after in ("line", "blank", "stop", "cell")
        self._add(self._placed(found, ends_list=literal and opens and not meaning.skill), tokens)
        return True

    def _placed(self, found: Finding, *, ends_list: bool) -> Finding:
        """A stat under a heading either shows that the list is over, or is an item of it, or somebody else's."""
        section, is_armor = self.place.section, "armor" in found.meaning.stats
        is_item = section == "others" or (is_armor and section in ("amps", "spells") and ":" not in found.text)
        if section == "amps" and not self._begun and found.meaning.stats.keys() & self.lexicon.syntax.lowered:
            # A printed sheet gives what is left of Essence beside that heading.
            self._inline = False
        elif section in ("trait", "name", "weapons") or (ends_list and self.place.aside and not is_item):
            self.place.section = "attributes"
        elif self.place.aside:
            found.weak = True
            if not (is_armor and section == "gear"):
                found.doubted()
        return found

    def _number_first(self, clauses: Clauses, head: list[Token]) -> bool:
        """`5 STR`, `3 en tir`."""
        if self.place.aside or not (clauses.peek().kind == "number" or (self._is_a_change(clauses) and not head)):
            return False
        name = clauses.words_ahead(1)
        name = name[: beginning(name, self.lexicon.rated)]
        linked = bool(name) and not name[0].key
        reversed_ = linked or (clauses.tokens[0].kind, clauses.tokens[-1].kind) == ("number", "word")
        if not (named := name and known_name(self.place, name)) or (clauses.is_rated(1 + len(name)) and not reversed_):
            return False
        taken = clauses.take(1 + len(name))
        if not (self._words(head) or linked):
            named = named._replace(weak=True, guess=unsure(text_of([*head, *taken])))
        self._rate(Clauses(self.place, taken[:1]), named)
        self.found[-1].tokens, self.found[-1].text = taken, text_of(taken)
        return True
