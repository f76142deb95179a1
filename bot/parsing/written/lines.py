"""Going through a sheet's lines, under their headings, and sorting out what each holds."""

import re
from bisect import bisect_right
from collections.abc import Mapping

from bot.parsing.gear import stems
from bot.parsing.skills import skill_keys
from bot.parsing.stats import is_flag
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import ENCLOSED, LETTER, WORD
from bot.parsing.weapon_lists import read_weapon_header
from bot.parsing.words import phrase
from bot.parsing.written.draft import Arm, Item, Note
from bot.parsing.written.entries import Entry, EntryReader
from bot.parsing.written.glossary import weapon_names
from bot.parsing.written.headings import Heading, Section, heading_names, headings_in
from bot.parsing.written.loose import LooseReader
from bot.parsing.written.remarks import Remark
from bot.parsing.written.weapons import leading_weapon, read_listed
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Skill
from bot.rules.systems import SYSTEMS

_SEPARATOR = re.compile(
    rf"{ENCLOSED.pattern}|(?<=[0-9]),(?=[0-9])|(?P<cut>[,;·•]|\.(?= |$)|"
    rf"\|(?! *(?:[-+0-9]|ok\b|x\b|\w+/2))| [/-] (?={LETTER}{{3}}(?!/2)))",
    re.IGNORECASE,
)
_GAP = re.compile(r"(?:(?![-+][0-9])[^\w\"(\[]|_|[(\[](?=\W*$))*+")
_OPENING = re.compile(r"[(\[] *")
_TRAILER = re.compile(rf" *(?:\([^()]*+\)|\[[^][]*+\]|[+/] ?[0-9]+)|{LETTER}(?![\w]| *[:=]? *[0-9])")
_DAMAGE = re.compile(
    rf"[0-9]+ ?[PSE](?!{LETTER}|[ :]*[0-9](?![ /]))|[0-9]*d[0-9]|(?<=/)2|(?<=\bH\+)[0-9]", re.IGNORECASE
)
_IN_A_NAME = re.compile(r"[ -]*+")
_NOTES: tuple[Section, ...] = ("list", "trait", "name", "notes")


class LineReader:
    """Adds to `items` what one line holds. `section` is the heading that it stands under."""

    def __init__(self, system: SystemName, line: str, own: Mapping[str, Skill], section: Section) -> None:
        self.system, self.section, self.items = system, section, list[Item]()
        self.reader = EntryReader(system, line, own)
        self.loose, self.text, self.typed = LooseReader(self.reader), self.reader.text, self.reader.typed
        self.headings = {one.start: one for one in headings_in(system, self.text)}
        cuts = (found.start() for found in _SEPARATOR.finditer(self.text) if found["cut"])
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
        return self._skip(word.end()) if word and self.loose.is_word("and", word[0]) and not self._open else at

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
        if self.section in ("weapons", "spells") and not self._ends_weapons(start, end, entry):
            return self._weapons(start, end)
        if entry and not self.reader.weapon_row_at(start):
            return self._entry(entry, start, end)
        if not entry and self.text[start].isdigit():
            return self._add(*self.loose.numbers(start, end), start)
        if arm := self._stray_weapon(start, end):
            return self._add(arm, start + len(arm.text), start)
        return self._add(*self.loose.words(start, end), start)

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
        if self._open and (self.section in _NOTES or not self.text[self._open[2] : start].strip(" :")):
            former, first, _ = self._open
            if self.section in _NOTES or not former.text[-1].isdigit():
                former.text, self._open = self.typed[first:end].strip(), (former, first, end)
                return
        if any(map(str.isalnum, note.text)):
            self.items.append(note)
            self._open = note, start, end

    def _entry(self, entry: Entry, start: int, end: int) -> int:
        inside = _OPENING.match(self.text, self._spaces(entry.end))
        if (trailer := _TRAILER.match(self.text, entry.end)) and not (inside and self.reader.entry_at(inside.end())):
            entry.end, entry.says_more = trailer.end(), True
            entry.text = self.typed[start : entry.end]
        after_words = (
            self._open and not self.text[self._open[2] : start].strip() and not self._open[0].text[-1].isdigit()
        )
        rest = self.text[entry.end : end].strip()
        before_words = (
            rest[:1].islower() and not re.search("[0-9]", rest) and not self.reader.entry_at(self._spaces(entry.end))
        )
        entry.weak |= len(entry.keys) == 1 and bool(after_words or before_words)
        self.items.append(entry)
        self._open = None
        if self.section != "skills" or entry.monitors or entry.stats.keys() - set(skill_keys(self.system)):
            self.section = "attributes"
        return entry.end

    def _spaces(self, at: int) -> int:
        return at + len(self.text[at : at + 3]) - len(self.text[at : at + 3].lstrip())

    def _noted(self, start: int, end: int, entry: Entry | None, begun: bool) -> int:
        """Under `Gear`, `Armor 3` may be an item, and `Medicine 3` under `Knowledge` is no Biotech."""
        if entry and self._ends_notes(entry, start):
            return self._entry(entry, start, end)
        if entry and entry.end >= len(self.text[:end].rstrip()) and self.section == "list":
            skill = set(entry.keys) <= set(skill_keys(self.system)) or bool(entry.skills)
            if not skill or (begun and self._open and not self._open[0].text[-1].isdigit()):
                entry.weak = True
                if not entry.remarks and len(entry.keys) == 1:
                    entry.remarks.append(_read_as(entry))
                self.items.append(entry)
                self._open = None
                return entry.end
        if self.section == "list" and (arm := self._stray_weapon(start, end)):
            return self._add(arm, start + len(arm.text), start)
        starts = ((at, self.reader.entry_at(at)) for at in self.loose.word_starts(start, end))
        stop = next((at for at, found in starts if found and self._ends_notes(found, at)), end)
        self._note(Note(self.typed[start:stop].strip()), start, stop)
        if self.section in ("trait", "name"):
            self.section, self._open = "attributes", None
        return stop

    def _ends_notes(self, entry: Entry, start: int) -> bool:
        """A stat with a colon, or after a full stop, or the first of several."""
        if entry.monitors or len(entry.keys) > 2 or self.text[:start].rstrip()[-1:] in (".", "|", ";"):
            return True
        if entry.skills or set(entry.keys) <= set(skill_keys(self.system)) or is_flag(self.system, entry.keys[0]):
            return False
        following = self._skip(entry.end)
        required = self.section != "list" and not SYSTEMS[self.system].required_stats.isdisjoint(entry.keys)
        return ":" in entry.text or required or following in self.headings or bool(self.reader.entry_at(following))

    def _ends_weapons(self, start: int, end: int, entry: Entry | None) -> bool:
        """In `Knife, Armour 9` the armour is no weapon, while `Pistol 6` is one."""
        head = self.text[start : self.loose.head_end(start, end)]
        if entry is None:
            return self.loose.is_word("figure", head)
        if self.reader.weapon_row_at(start) or _DAMAGE.match(self.text, start + len(head)):
            return False
        if all(is_flag(self.system, key) for key in entry.keys) and not entry.monitors:
            return not self.text[entry.end : end].strip()
        gauge = any(key in SYSTEMS[self.system].body.GAUGES for key in entry.keys)
        return not gauge and len(head.strip()) > 1 and stems(head) not in weapon_names(self.system)

    def _weapons(self, start: int, end: int) -> int:
        starts = self.loose.word_starts(start, min(end, start + 2000))
        stop = next((at for at in starts if self._ends_weapons(at, end, self.reader.entry_at(at))), end)
        for item in read_listed(self.system, self.typed[start:stop].strip(" |"), spell=self.section == "spells"):
            # A spell that does no damage is a note, and no fault.
            self.items.append(Note(item.text) if self.section == "spells" and isinstance(item, Note) else item)
        self._open = None
        return stop

    def _stray_weapon(self, start: int, end: int) -> Arm | None:
        """Away from its heading, a weapon is known by its damage, or by a name that is a weapon's and no more."""
        head = self.loose.head_end(start, end)
        if _DAMAGE.match(self.text, head, end) or self.reader.weapon_row_at(start):
            starts = self.loose.word_starts(head, end)
            stop = next((at for at in starts if self._ends_weapons(at, end, self.reader.entry_at(at))), end)
        else:
            stop = self.loose.next_entry(start + 1, end)
            name = self.typed[start:stop]
            if stems(name) not in weapon_names(self.system) or self.loose.is_word("kind", name):
                return None
        return leading_weapon(self.system, self.typed[start:stop].rstrip(" |"))


def _read_as(entry: Entry) -> Remark:
    return Remark("stat", entry.text, {"stat": entry.keys[0]})
