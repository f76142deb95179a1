"""Making one sheet of the items found: of two values for one thing, which stands."""

import re
from collections.abc import Iterable, Sequence

from bot.parsing.fields.gear import keep_weapon
from bot.parsing.fields.skills import skill_keys
from bot.parsing.names import printable
from bot.parsing.reader.draft import Arm, Entry, Item, Note, Unreadable, doubted
from bot.parsing.reader.remarks import Fault, Remark
from bot.parsing.reader.sheet_lines import SheetReader
from bot.parsing.words import phrase
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

_NAME = re.compile(r"[^0-9(:=]*")


def _name(entry: Entry) -> str:
    found = _NAME.match(entry.text)
    return phrase(found[0] if found and found[0] else entry.text.lstrip("0123456789 "))


def _by_key(items: Iterable[Item]) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in (item for item in items if isinstance(item, Entry)):
        for key in entry.keys:
            found.setdefault(fold(key), []).append(entry)
    return found


def given_way(items: Sequence[Item]) -> list[Item]:
    """With each weak entry that has a better rival turned into what it is otherwise."""
    rivals, kept = _by_key(items), list[Item]()
    best = {key: min(found, key=lambda one: (one.weak, bool(one.doubt))) for key, found in rivals.items()}
    for item in items:
        if not (isinstance(item, Entry) and item.weak and item.keys) or item is best[fold(item.keys[0])]:
            kept.append(item)
        elif item.after and not item.otherwise and kept[-1] is item.after:
            kept[-1] = Note(f"{item.after.text} {item.text}")
        elif (other := item.otherwise or Note(item.text)).text:
            kept.append(other)
    return kept


class Weighed:
    """Every suggestion is applied: `faults` says which have to be accepted. `pasted`: the text has several lines."""

    def __init__(self, system: SystemName, items: Sequence[Item], *, pasted: bool) -> None:
        self.system, self.pasted = system, pasted
        self.sheet, self.arms = SheetReader(system, ""), list[Arm]()
        self.notes, self.remarks, self.faults = list[str](), list[Remark](), list[Fault]()
        items = given_way(items)
        self._rivals = _by_key(items)
        for item in items:
            try:
                self._take(item)
            except Refusal as cause:
                listed = cause.reason == "skill-twice" and cause.values["text"] in skill_keys(system)
                self.faults.append(Fault(Refusal("stat-twice", stat=cause.values["text"]) if listed else cause))

    def _take(self, item: Item) -> None:
        match item:
            case Entry():
                self._entry(item)
            case Arm():
                known = fold(item.weapon.name) in self.sheet.weapons
                keep_weapon(self.sheet.weapons, item.weapon)
                self.arms += [item] * (not known)
                self._say(item.doubt, *item.remarks)
            case Note():
                self.notes.append(text := printable(item.text))
                self._say(item.doubt, *[Remark("note", text)] * (not item.doubt and not item.literal))
            case Unreadable() if self.pasted:
                self._take(doubted(item.text, item.cause, "unreadable", cause=item.cause))
            case Unreadable():
                raise item.cause

    def _say(self, doubt: Fault | None, *remarks: Remark) -> None:
        if doubt and doubt.suggestion:
            self.faults.append(doubt)
            self.remarks.append(doubt.suggestion)
        self.remarks += remarks

    def _entry(self, entry: Entry) -> None:
        if gauge := next((key for key in entry.keys if key in SYSTEMS[self.system].body.GAUGES), None):
            self._take(Unreadable(entry.text, Refusal("gauge-needs-gm-set", stat=gauge)))
        elif self._outdone(entry):
            self._say(entry.doubt, Remark("lower", entry.text, {"stat": entry.keys[0]}))
            if entry.skills and entry.skills[0].specialization:
                self._take(Note(entry.text))
        else:
            for stat, value in entry.stats.items():
                self.sheet.keep(stat, value)
            for skill in entry.skills:
                self.sheet.keep_skill(skill)
            self.sheet.keep_monitors(entry.monitors)
            self._say(entry.doubt, *entry.remarks)
            if entry.says_more:
                self._take(Note(entry.text))

    def _outdone(self, entry: Entry) -> bool:
        """Of two names for one skill, the higher rating stands. One name with two ratings is a fault."""
        if len(entry.keys) != 1 or entry.keys[0] not in skill_keys(self.system):
            return False
        best = max((one for one in self._rivals[entry.keys[0]] if len(one.keys) == 1), key=lambda one: one.value)
        return _name(best) != _name(entry)
