"""What stands on a sheet and is no plain entry: notes, typos, named scores, numbers without names."""

import re
from itertools import pairwise

from bot.parsing.fields.skills import sheet_names, skill_keys, skill_name
from bot.parsing.fields.stats import is_flag, unknown_stat
from bot.parsing.reader.draft import Entry, Item, Note, Unreadable, doubted
from bot.parsing.reader.entries import EntryReader, stats_remark
from bot.parsing.reader.glossary import common_names, near_miss, words
from bot.parsing.reader.remarks import Fault, Remark
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import ENCLOSED, LETTER, WORD
from bot.parsing.words import phrase
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.rules.systems import SYSTEMS

# Words up to the first figure. Those of `AK-97` and `M16` belong to the name.
_HEAD = re.compile(rf"(?:{ENCLOSED.pattern}|{LETTER}-?[0-9]{{2,}}+|[^0-9])*+")
_FIGURE = re.compile(rf"[0-9]++(?:[.,/][0-9]++| [0-9]{{3}}(?![0-9]))*+[^\s()]*+(?: *(?:{ENCLOSED.pattern}))*+")
_RATING = re.compile(r"[0-9]{1,2}(?![0-9]|[.,][0-9]| [0-9]{3}|[¥€$%]|\w)")
_WORDS = re.compile(rf"{ENCLOSED.pattern}|(?<!\w)(?P<word>{WORD.pattern})")
_NAME = re.compile(rf"(?P<name>.*?(?:{LETTER}|'))[ :=.-]*(?:\([^()]*\))?[ :=(\[-]*")
_NUMBERS = re.compile(r"[0-9]{1,2}(?:(?: *[/,;|.-] *| +)[0-9]{1,2}(?!\w)){2,}")
_NUMBER_FIRST = re.compile(rf"(?P<value>[0-9]{{1,2}}(?:[.,][0-9]+)?) +(?:d'|(?P<link>{WORD.pattern}) +)?")
# What only the writer can mend.
_MISTAKES = ("gear-out-of-bounds", "ambiguous-number", "row-mismatch", "bad-skill", "name-too-long", "stat-twice")

Found = tuple[Item, int]


class LooseReader:
    """Each method reads from `start`, no further than `end`, and says where it stopped."""

    def __init__(self, reader: EntryReader) -> None:
        self.reader, self.system = reader, reader.system
        self.text, self.typed = reader.text, reader.typed

    def is_word(self, group: str, text: str) -> bool:
        return phrase(text.strip(" :=.")) in words(self.system, group)

    def word_starts(self, start: int, end: int) -> list[int]:
        """Of the words after the first, but for those that a link ties on, as in `Focus de Force`."""
        found = [word for word in _WORDS.finditer(self.text, start, end) if word["word"]]
        tied = {after.start() for word, after in pairwise(found) if self.is_word("link", word[0])}
        return [word.start() for word in found if word.start() > start and word.start() not in tied]

    def head_end(self, start: int, end: int) -> int:
        found = _HEAD.match(self.text, start, end)
        return found.end() if found else start

    def has_rating(self, at: int, end: int) -> bool:
        return _RATING.match(self.text, at, end) is not None

    def numbers(self, start: int, end: int) -> Found:
        """Bare attributes, `4 STR`, or a figure that belongs to nothing."""
        order = SYNTAX[self.system].bare_order
        if found := _NUMBERS.match(self.text, start):
            text, values = self.reader.as_typed(found), re.findall("[0-9]+", found[0])
            cause = Refusal("bad-stats", text=text, system=self.system)
            if not 0 <= len(order) - len(values) <= 1:
                return doubted(text, cause), found.end()
            stats = dict[str, int | float | bool](zip(order, map(int, values), strict=False))
            return Entry(text, found.end(), stats, doubt=Fault(cause, stats_remark(text, stats))), found.end()
        if entry := self.number_first(start, end):
            return entry, entry.end
        figure = _FIGURE.match(self.text, start, end)
        stop = self.next_entry(figure.end() if figure else start + 1, end)
        text = self.typed[start:stop].strip()
        if self.has_rating(start, end) and not WORD.search(text):
            return doubted(text, Refusal("bad-stats", text=text, system=self.system)), stop
        return Note(text), stop

    def number_first(self, start: int, end: int) -> Entry | None:
        found = _NUMBER_FIRST.match(self.text, start, end)
        if not found or self.text[start:end].rstrip(" .")[-1:].isdigit():
            return None
        linked = not found["link"] or self.is_word("link", found["link"])
        if not (named := self.reader.name_at(found.end() if linked else found.start("link"))):
            return None
        name = self.typed[found.end() if linked else found.start("link") : named[1]]
        if is_flag(self.system, named[0]) or not self._ends_name(named[1], end):
            return None
        if entry := EntryReader(self.system, f"{name} {found['value']}", self.reader.own).entry_at(0):
            entry.text, entry.end = self.typed[start : named[1]], named[1]
        return entry

    def _ends_name(self, at: int, end: int) -> bool:
        following = self.text[at:end].split()[:1]
        return not following or not following[0][0].isalpha() or self.is_word("and", following[0])

    def next_entry(self, start: int, end: int) -> int:
        """Where the words that start here give way to an entry."""
        for at in self.word_starts(start - 1, end):
            entry = self.reader.entry_at(at)
            if entry and self._stands_apart(entry, at):
                return at
        return end

    def _stands_apart(self, entry: Entry, at: int) -> bool:
        """A flag, or the `a` of `a 3`, may be a word of some sentence. `Sneak attack 5` may be a score."""
        if not entry.monitors and all(is_flag(self.system, key) for key in entry.keys):
            return any(self.is_word("kind", word) for word in self.text[max(0, at - 30) : at].split()[-1:])
        if SYNTAX[self.system].any_score:
            return not SYSTEMS[self.system].required_stats.isdisjoint(entry.keys)
        return self.text[at].isupper() or self.text[at + 1 : at + 2].isalpha()

    def words(self, start: int, end: int, *, among_skills: bool) -> Found:
        """Words that begin no entry, and the figure after them."""
        self.reader.entry_at(start)
        refusal, stopped = self.reader.refusal, self.reader.at
        head = self.head_end(start, end)
        figure = _FIGURE.match(self.text, head, end)
        stop = figure.end() if figure else end
        if refusal and refusal.reason == "row-mismatch":
            stop = max(stop, stopped, start + len(str(refusal.values["text"])))
        text = self.typed[start:stop].strip()
        if refusal and refusal.reason in _MISTAKES and (self.reader.name_at(start) or self.has_rating(head, end)):
            return Unreadable(text, refusal), stop
        scored = among_skills and SYNTAX[self.system].any_score and self.has_rating(head, end)
        if self.is_word("figure", self.text[start:head]) and not scored:
            # Its unit goes with it, as in `Age 29 years`.
            stop = stop if self.head_end(stop, end) < end else self.next_entry(stop + 1, end)
            return Note(self.typed[start:stop].strip()), stop
        if (split := self._split(start, head, end)) < head:
            return self._bare(start, split), split
        name = _NAME.fullmatch(self.text, start, head)
        if not (name and self.has_rating(head, end)):
            stop = self.next_entry(stop, end) if figure else stop
            return self._bare(start, stop), stop
        found = self._rated(start, name.end("name"), text, refusal)
        return found, found.end if isinstance(found, Entry) else stop

    def _split(self, start: int, head: int, end: int) -> int:
        """Where a note ends, if the last of these words are something else."""
        starts = self.word_starts(start, head)
        if (found := self.next_entry(start + 1, head)) < head:
            return found
        if starts and self.number_first(head, end):
            return head - 1
        for at in starts[-4:] if self.has_rating(head, end) else ():
            rest = self.text[at:head]
            slip = not SYNTAX[self.system].any_score and self._meant(rest) and not self._meant(self.text[start:head])
            if slip or self.is_word("figure", rest) or self.is_word("kind", self.text[start:at]):
                return at
        return head

    def _bare(self, start: int, stop: int) -> Note:
        text, named = self.typed[start:stop].strip(), self.reader.name_at(start)
        if (
            named
            and not WORD.search(self.text, named[1], stop)
            and phrase(self.text[start : named[1]]) in self.reader.names
        ):
            return doubted(text, Refusal("stat-needs-value", stat=named[0]), "no-value", stat=named[0])
        return Note(text)

    def _meant(self, name: str) -> str | None:
        return near_miss(phrase(name.strip(" :=.")), {**common_names(self.system), **sheet_names(self.system)})

    def _rated(self, start: int, after: int, text: str, refusal: Refusal | None) -> Item:
        """An unknown name, and its rating."""
        name, score = self.typed[start:after], None
        if SYNTAX[self.system].any_score and len(name) <= MAX_NAME:
            score = self.reader.entry_for(skill_name(self.system, name), start, after)
        key, named = self._meant(name), self.reader.name_at(start)
        # `Armure de cuir 4` begins with what it is.
        if not (key or score) and named and named[1] < after:
            key = named[0]
        if key and not is_flag(self.system, key) and (entry := self.reader.entry_for(key, start, after)):
            cause = Refusal("unknown-stat-near", text=name, stat=key)
            entry.doubt, entry.otherwise = Fault(cause, Remark("stat", name, {"stat": key})), score
            entry.weak = bool(score) or key not in skill_keys(self.system)
            return entry
        if score:
            return score
        if named and named[1] == after:
            return doubted(text, refusal or Refusal("stat-needs-value", stat=named[0]), "no-value", stat=named[0])
        return doubted(text, self._unknown(name))

    def _unknown(self, name: str) -> Refusal:
        cause = unknown_stat(self.system, phrase(name).split() or [""])
        if cause.reason == "stat-of-other-system":
            return cause
        return Refusal("unknown-stat-or-skill", text=name, system=self.system, field=("example-skills", self.system))
