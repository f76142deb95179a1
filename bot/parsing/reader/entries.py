"""One entry of a sheet, such as `FOR 3(5)`, `Tir 4` or a row of attributes, at a given place in a line."""

import re
from collections.abc import Mapping

from bot.parsing.fields.skills import bounded, needs_attributes, read_skill, skill_keys
from bot.parsing.fields.stats import Value, is_flag
from bot.parsing.reader.draft import Entry
from bot.parsing.reader.glossary import common_names, words
from bot.parsing.reader.layouts import read_row
from bot.parsing.reader.remarks import Fault, Remark
from bot.parsing.reader.sheet_lines import SheetReader
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import LETTER, WORD
from bot.parsing.words import number, phrase, yes_or_no
from bot.rules.limits import MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import Skill
from bot.rules.systems import SYSTEMS

_AUGMENTED = re.compile(
    r" *[(\[] *(?P<plus>\+)? *(?P<value>[0-9]{1,2}(?:[.,][0-9]+)?)(?![0-9])(?P<why>[^][()0-9]{0,60})[)\]]"
    r"| *\+ *(?P<added>[0-9]{1,2})(?![\w.,]\w|\w)| *(?:->|=>|→) *(?P<then>[0-9]{1,2})(?![0-9])"
)
# In `STR-4` the dash is no sign.
_HYPHENED = re.compile(rf"(?:{LETTER}|[ '])*{LETTER}-[0-9]")
_BEFORE_VALUE = re.compile(
    rf"-(?=[0-9])|[ :]*\+(?=[0-9])| *[(\[] *(?=[0-9]+ *[)\]])| +(?P<link>{WORD.pattern}) +(?=[0-9])|"
)
_CLOSING = re.compile(r" *[)\]]")
_DAMAGE_FOLLOWS = re.compile(rf"(?:[PSE](?!{LETTER}|[ :]*[0-9])|d[0-9])", re.IGNORECASE)
_BEFORE_ANOTHER = re.compile(r" *[:/] *")
_ORDINAL = re.compile(rf"1{LETTER}{{2,3}} {WORD.pattern}")
_IN_A_NAME = re.compile(r"[ _-]*+")


class EntryReader(SheetReader):
    """`own` holds the skills of the sheet that is being changed, by name."""

    def __init__(self, system: SystemName, text: str, own: Mapping[str, Skill]) -> None:
        super().__init__(system, text)
        self.own = own
        # Why the last entry that was looked for was not found.
        self.refusal: Refusal | None = None
        self._entry = Entry()

    def entry_at(self, start: int) -> Entry | None:
        self.refusal = None
        for form in (self._literal, self._named, self._named_twice):
            try:
                self._begin(start)
                if form() and not self.sees(_DAMAGE_FOLLOWS):
                    return self._finished(start)
            except Refusal as refusal:
                self.refusal = self.refusal or refusal
        return None

    def entry_for(self, key: str, start: int, after_name: int) -> Entry | None:
        """As if the words from `start` to `after_name` were the name of `key`."""
        try:
            self._begin(after_name)
            return self._finished(start) if self._value(key, start) else None
        except Refusal as refusal:
            self.refusal = refusal
            return None

    def name_at(self, start: int) -> tuple[str, int] | None:
        """The stat or skill whose name starts there, and where that ends."""
        self.at = start
        if (ordinal := self.sees(_ORDINAL)) and (key := common_names(self.system).get(phrase(ordinal[0]))):
            return key, ordinal.end()
        own = {name: skill.name for name, skill in self.own.items()}
        found = [
            (own.get(one) or self.names.get(one) or common_names(self.system).get(one), end)
            for one, end in self.phrases(_IN_A_NAME)
        ]
        return next(((key, end) for key, end in reversed(found) if key), None)

    def _begin(self, start: int) -> None:
        self.at, self._entry = start, Entry()
        self.stats, self.skills, self.monitors, self.ignored = {}, {}, {}, []

    def _finished(self, start: int) -> Entry:
        entry = self._entry
        entry.stats, entry.skills, entry.monitors = self.stats, list(self.skills.values()), self.monitors
        self._augment(entry, start)
        entry.text, entry.end = self.since(start).rstrip(" ,;|/·"), self.at
        entry.remarks += [Remark("wounds", text) for text in self.ignored]
        return entry

    def _literal(self) -> bool:
        start = self.at
        for form in () if self.sees(_HYPHENED) else (self._monitors, self._row, self._own_skill, self._known):
            self.at = start
            if form():
                return True
        return False

    def _row(self) -> bool:
        row = read_row(self.system, self, augmented=True)
        for stat, value in row or ():
            cell = EntryReader(self.system, f"{stat} {value}", {})
            if (entry := cell.entry_at(0)) is None:
                raise cell.refusal or self.malformed()
            self.merge(cell)
            self._entry.remarks += [Remark(one.kind, value, one.values) for one in entry.remarks]
        return row is not None

    def _named(self) -> bool:
        """A common name, one of the sheet's own, or any name with something between it and its value."""
        start = self.at
        if (found := self.name_at(start)) is None:
            return False
        key, self.at = found
        name = self.since(start)
        if not self._value(key, start):
            return False
        if phrase(name) not in self.names and phrase(name) not in self.own:
            self._entry.remarks.append(Remark("stat", name, {"stat": key}))
            self._entry.weak = key not in skill_keys(self.system)
        return True

    def _named_twice(self) -> bool:
        """`Armor: lined coat 9`, `Firearms/Pistols 4`, and `Armor: none`."""
        first = self.name_at(self.at)
        if not first or not (gap := _BEFORE_ANOTHER.match(self.text, first[1])):
            return False
        second, self.at = self.name_at(gap.end()), gap.end()
        if second and second[0] == first[0]:
            return self._named()
        if (word := self.take(WORD)) and yes_or_no(word[0]) is False and first[0] not in skill_keys(self.system):
            self.keep(first[0], 0)
        return bool(self.stats)

    def _value(self, key: str, start: int) -> bool:
        before = self.take(_BEFORE_VALUE)
        assert before
        if before["link"] and phrase(before["link"]) not in words(self.system, "link"):
            return False
        if key in self.names.values() and key not in skill_keys(self.system):
            self.read_value(key)
        elif skill := read_skill(self.system, self, key, start, any_attribute=True):
            self._check_attribute(skill, self.since(start))
            self.keep_skill(skill)
        else:
            return False
        if before[0].strip() in ("(", "["):
            self.take(_CLOSING)
        elif before[0].endswith("+"):
            values = {"stat": key, "value": self.since(before.end())}
            cause = Refusal("bad-stats", text=self.since(start), system=self.system)
            self._entry.doubt = Fault(cause, Remark("signed", self.since(start), values))
        return True

    def _check_attribute(self, skill: Skill, text: str) -> None:
        usual, known = SYSTEMS[self.system].skills.get(skill.name), self.own.get(phrase(skill.name))
        if usual and skill.attribute and not (known and known.attribute == skill.attribute):
            cause = Refusal("skill-has-attribute", stat=skill.name, field=("stat", usual))
            values = {"stat": skill.name, "field": ("stat", skill.attribute)}
            self._entry.doubt = Fault(cause, Remark("attribute", text, values))

    def _augment(self, entry: Entry, start: int) -> None:
        """`FOR 3(5)`, `FOR 3 (+2)`, `FOR 3+2`. After a skill that has an attribute, such a figure is its pool."""
        key, pooled = entry.keys[0] if len(entry.keys) == 1 else "", needs_attributes(self.system)
        if not key or is_flag(self.system, key) or (pooled and (entry.skills or key in skill_keys(self.system))):
            return
        if not (found := self.take(_AUGMENTED)):
            return
        first, second = entry.value, number(found["value"] or found["added"] or found["then"]) or 0
        second += first if found["plus"] or found["added"] else 0
        # What implants cost goes down; all else that they change goes up.
        value = (min if key in SYNTAX[self.system].lowered else max)(first, second)
        entry.says_more = bool((found["why"] or "").strip())
        if entry.skills:
            rating = bounded(int(value), 0, MAX_STAT, self.since(start))
            entry.skills = [entry.skills[0].model_copy(update={"rating": rating})]
            entry.remarks.append(Remark("value", self.since(start), {"stat": key, "value": rating}))
            return
        entry.stats[key] = value
        if f"natural_{key}" in SYSTEMS[self.system].sheet.model_fields and first != second:
            entry.stats[f"natural_{key}"] = min(first, second)
        entry.remarks.append(stats_remark(self.since(start), entry.stats))


def stats_remark(text: str, stats: Mapping[str, Value]) -> Remark:
    return Remark("stats", text, {"stats": " ".join(f"{name}={value}" for name, value in stats.items())})
