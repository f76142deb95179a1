"""Going through a sheet's lines, under their headings, and sorting out what each holds."""

import re
from bisect import bisect_right
from collections.abc import Mapping

from bot.parsing.fields.skills import skill_keys
from bot.parsing.fields.stats import is_flag
from bot.parsing.fields.weapon_lists import read_weapon_header
from bot.parsing.reader.draft import Entry, Item, Note
from bot.parsing.reader.entries import EntryReader
from bot.parsing.reader.headings import Heading, Section, heading_names, headings_in
from bot.parsing.reader.loose import LooseReader
from bot.parsing.reader.remarks import Remark
from bot.parsing.reader.spans import ends_weapons, stray_weapon, weapons_end
from bot.parsing.reader.weapons import read_listed
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import ENCLOSED, LETTER, WORD
from bot.parsing.words import phrase
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Skill
from bot.rules.systems import SYSTEMS

# A weapon's three ranges, in which a dash parts nothing. In a flattened table, the next row starts after them.
_RANGE = "(?:ok|[-+][0-9]|-)"
_RANGES = rf"(?<= ){_RANGE} {_RANGE} {_RANGE}(?:(?P<row> )(?={LETTER}[^,;\d]{{0,40}}\d)|(?= ))"
_SEPARATOR = re.compile(
    rf"{ENCLOSED.pattern}|{_RANGES}|(?<=[0-9]),(?=[0-9])|(?P<cut>[,;·•]|\.(?= |$)|"
    rf"\|(?! *(?:[-+0-9]|ok\b|x\b|\w+/2))| [/-] (?={LETTER}{{3}}(?!/2)))",
    re.IGNORECASE,
)
_GAP = re.compile(r"(?:(?![-+][0-9])[^\w\"(\[]|_|[(\[](?=\W*$))*+")
_OPENING = re.compile(r" *[(\[] *")
_UNIT = re.compile(rf" {WORD.pattern}(?![ :]*[0-9])")
_TRAILER = re.compile(rf" *(?:\([^()]*+\)|\[[^][]*+\]|[+/] ?[0-9]+)|{LETTER}(?![\w]| *[:=]? *[0-9])")
_ARMOR = re.compile(r"\( *([^()]{1,40}?) *\)")
_IN_A_NAME = re.compile(r"[ -]*+")
_NOTES: tuple[Section, ...] = ("list", "trait", "name", "notes")


class LineReader:
    """Adds to `items` what one line holds. `section` is the heading that it stands under."""

    def __init__(self, system: SystemName, line: str, own: Mapping[str, Skill], section: Section) -> None:
        self.system, self.section, self.items = system, section, list[Item]()
        self.reader = EntryReader(system, line, own)
        self.loose, self.text, self.typed = LooseReader(self.reader), self.reader.text, self.reader.typed
        self.headings = {one.start: one for one in headings_in(system, self.text)}
        cuts = (found.start(found.lastgroup) for found in _SEPARATOR.finditer(self.text) if found.lastgroup)
        self.cuts = sorted({*cuts, *self.headings, len(self.text)})
        # Whether a heading was met, and whether anything followed it.
        self.headed, self.begun = False, False
        # The last item, if it is a note that the next may carry on, with where it starts and ends.
        self._open: tuple[Note, int, int] | None = None

    def read(self) -> list[Item]:
        at = 0
        while (start := self._skip(at)) < len(self.text):
            end = self.cuts[bisect_right(self.cuts, start)]
            at = max(start + 1, self._heading(start, end) or self._next(start, end))
        return self.items

    def _skip(self, at: int) -> int:
        gap = _GAP.match(self.text, at)
        at = gap.end() if gap else at
        # Brackets may just set stats apart: `Biotech 3 (awakened)`.
        opening = _OPENING.match(self.text, at)
        if opening and self.section not in _NOTES and self.reader.entry_at(opening.end()):
            return opening.end()
        word = WORD.match(self.text, at)
        if word and not self._open and self.loose.is_word("and", word[0]):
            gap = _GAP.match(self.text, word.end())
            return gap.end() if gap else at
        return at

    def _heading(self, start: int, end: int) -> int:
        if (heading := self._table_header(start) or self.headings.get(start) or self._bare_heading(start, end)) is None:
            return 0
        self.section, self.headed, self.begun, self._open = heading.section, True, False, None
        if heading.section == "notes" and start == 0:
            self.items.append(Note(self.typed[heading.end :].strip(), literal=True))
            self.begun = True
            return len(self.text)
        if heading.section in _NOTES:
            self._note(Note(self.typed[start : heading.end].strip()), start, heading.end)
        return heading.end

    def _table_header(self, start: int) -> Heading | None:
        self.reader.at = start
        return Heading("weapons", start, self.reader.at) if read_weapon_header(self.reader) else None

    def _bare_heading(self, start: int, end: int) -> Heading | None:
        """One that has lost its colon. `Armes blanches 3` and `Contacts 4` are no headings."""
        self.reader.at = start
        section = self.reader.take_word(heading_names(self.system), _IN_A_NAME)
        after, following = self.reader.at, WORD.match(self.text, self._skip(self.reader.at), end)
        if not section or not following or self.section in _NOTES or self.loose.is_word("link", following[0]):
            return None
        if (named := self.reader.name_at(start)) and named[1] > after:
            return None
        rated = self.loose.has_rating(self.loose.head_end(start, end), end)
        if self.reader.entry_at(start) or (rated and SYNTAX[self.system].any_score and section in _NOTES):
            return None
        if rated and section == "weapons" and not self.reader.name_at(following.start()):
            return None
        return Heading(heading_names(self.system)[phrase(self.text[start:after])], start, after)

    def _next(self, start: int, end: int) -> int:
        begun, self.begun = self.begun, True
        entry = self.reader.entry_at(start)
        if self.section in _NOTES:
            return self._noted(start, end, entry, begun)
        if self.section in ("weapons", "spells") and not ends_weapons(self.loose, start, end, entry):
            return self._weapons(start, end)
        if entry and not self.reader.weapon_row_at(start):
            return self._entry(entry, start, end)
        if not entry and self.text[start].isdigit():
            return self._add(*self.loose.numbers(start, end), start)
        if arm := stray_weapon(self.loose, start, end):
            return self._add(arm, start + len(arm.text), start)
        return self._add(*self.loose.words(start, end, among_skills=self.section == "skills"), start)

    def _add(self, item: Item, end: int, start: int) -> int:
        if isinstance(item, Entry):
            return self._entry(item, start, end)
        if isinstance(item, Note) and not item.doubt:
            self._note(item, start, end)
        else:
            self.items.append(item)
            self._open = None
        return end

    def _note(self, note: Note, start: int, end: int) -> None:
        """Under a heading, or with only spaces between them, words make one note."""
        self._join(note, start, end)
        # What is worn gives its armour in brackets: `Long coat (Armor 9)`.
        for found in _ARMOR.finditer(self.text, start, end):
            if (entry := self.reader.entry_at(found.start(1))) and (entry.keys, entry.end) == (["armor"], found.end(1)):
                entry.otherwise = Note("", literal=True)
                self.items.append(_found_in_a_note(entry))

    def _join(self, note: Note, start: int, end: int) -> None:
        if self._open and (self.section in _NOTES or not self.text[self._open[2] : start].strip(" :")):
            former, first, _ = self._open
            if self.section in _NOTES or not former.text[-1].isdigit():
                former.text, self._open = self.typed[first:end].strip(), (former, first, end)
                return
        if any(map(str.isalnum, note.text)):
            self.items.append(note)
            self._open = note, start, end

    def _entry(self, entry: Entry, start: int, end: int) -> int:
        self._extend(entry, start)
        # Among words, as in `Dermal armor 2` or `Armor 3 while sustained`, it may be part of a note.
        words, rest = self._open, self.text[entry.end : end].lstrip()
        if len(entry.keys) == 1 and words and words[0].text[-1].isalpha() and not self.text[words[2] : start].strip():
            entry.weak, entry.after = True, words[0]
        elif len(entry.keys) == 1 and rest[:1].islower() and not re.search("[0-9]", rest):
            entry.weak |= not self.reader.entry_at(end - len(rest))
        self.items.append(entry)
        self._open = None
        if self.section != "skills" or entry.monitors or entry.stats.keys() - set(skill_keys(self.system)):
            self.section = "attributes"
        return entry.end

    def _extend(self, entry: Entry, start: int) -> None:
        """Over what comments on it, as in `Armor 9 (jacket)` or `Stealth 8 dice`."""
        inside, unit = _OPENING.match(self.text, entry.end), _UNIT.match(self.text, entry.end)
        if inside and self.reader.entry_at(inside.end()):
            return
        if trailer := (unit if unit and self.loose.is_word("unit", unit[0]) else _TRAILER.match(self.text, entry.end)):
            entry.text, entry.end, entry.says_more = self.typed[start : trailer.end()], trailer.end(), True

    def _noted(self, start: int, end: int, entry: Entry | None, begun: bool) -> int:
        """Under `Gear`, `Armor 3` may be an item, and `Medicine 3` under `Knowledge` is no Biotech."""
        if entry and self._ends_notes(entry, start):
            return self._entry(entry, start, end)
        if entry and self.section == "list" and not self.text[entry.end : end].strip():
            unrated = begun and self._open and not self._open[0].text[-1].isdigit()
            if not self._is_skill(entry) or (unrated and not entry.remarks):
                self.items.append(_found_in_a_note(entry))
                self._open = None
                return entry.end
        if self.section == "list" and (arm := stray_weapon(self.loose, start, end)):
            return self._add(arm, start + len(arm.text), start)
        starts = ((at, self.reader.entry_at(at)) for at in self.loose.word_starts(start, end))
        stop = next((at for at, found in starts if found and self._ends_notes(found, at)), end)
        self._note(Note(self.typed[start:stop].strip()), start, stop)
        if self.section in ("trait", "name"):
            self.section, self._open = "attributes", None
        return stop

    def _is_skill(self, entry: Entry) -> bool:
        return bool(entry.skills) or set(entry.keys) <= set(skill_keys(self.system))

    def _ends_notes(self, entry: Entry, start: int) -> bool:
        """A stat with a colon, or after a full stop or a figure, or the first of several."""
        before = self.text[max(0, start - 2) : start].strip()[-1:]
        if entry.monitors or len(entry.keys) > 1 or before in (".", "|", ";"):
            return True
        if self._is_skill(entry) or is_flag(self.system, entry.keys[0]):
            return False
        if ":" in entry.text or before.isdigit():
            return True
        following = self._skip(entry.end)
        required = self.section != "list" and not SYSTEMS[self.system].required_stats.isdisjoint(entry.keys)
        return required or following in self.headings or bool(self.reader.entry_at(following))

    def _weapons(self, start: int, end: int) -> int:
        stop, spells = weapons_end(self.loose, start, end), self.section == "spells"
        for item in read_listed(self.system, self.typed[start:stop].strip(" |"), spell=spells):
            # A spell that does no damage is a note, and no fault.
            self.items.append(Note(item.text) if spells and isinstance(item, Note) else item)
        self._open = None
        return stop


def _found_in_a_note(entry: Entry) -> Entry:
    entry.weak = True
    entry.remarks = entry.remarks or [Remark("stat", entry.text, {"stat": entry.keys[0]})]
    return entry
