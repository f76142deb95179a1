"""Making one sheet of the items found: of two values for one thing, which stands."""

import re
from collections.abc import Iterable

from bot.parsing.gear import keep_weapon
from bot.parsing.names import printable
from bot.parsing.sheet_lines import SheetReader
from bot.parsing.skills import skill_keys
from bot.parsing.words import phrase
from bot.parsing.written.draft import Arm, Item, Note, Unreadable, doubted
from bot.parsing.written.entries import Entry
from bot.parsing.written.remarks import Fault, Remark
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

_NAME = re.compile(r"[^0-9(:=]*")


def _name(entry: Entry) -> str:
    found = _NAME.match(entry.text)
    return phrase(found[0] if found and found[0] else entry.text.lstrip("0123456789 "))


def _rating(entry: Entry) -> float:
    return entry.skills[0].rating if entry.skills else next(iter(entry.stats.values()))


class Weighed:
    """Every suggestion is applied: `faults` says which have to be accepted. `pasted`: the text has several lines."""

    def __init__(self, system: SystemName, items: Iterable[Item], *, pasted: bool) -> None:
        self.system, self.pasted = system, pasted
        self.sheet, self.arms = SheetReader(system, ""), list[Arm]()
        self.notes, self.remarks, self.faults = list[str](), list[Remark](), list[Fault]()
        items = list(items)
        self._entries = [item for item in items if isinstance(item, Entry)]
        self._first: dict[str, list[Entry]] = {}
        for entry in self._entries:
            for key in entry.keys:
                self._first.setdefault(fold(key), []).append(entry)
        for item in items:
            try:
                self._take(item)
            except Refusal as cause:
                self.faults.append(Fault(cause))

    def _take(self, item: Item) -> None:
        match item:
            case Entry():
                self._entry(item)
            case Arm():
                keep_weapon(self.sheet.weapons, item.weapon)
                self.arms.append(item)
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
        rivals = self._first.get(fold(entry.keys[0]), []) if entry.keys else []
        best = min(rivals, key=lambda one: (one.weak, bool(one.doubt)), default=entry)
        if gauge := next((key for key in entry.keys if key in SYSTEMS[self.system].body.GAUGES), None):
            self._take(Unreadable(entry.text, Refusal("gauge-needs-gm-set", stat=gauge)))
        elif entry.weak and entry is not best and entry in rivals:
            self._take(entry.otherwise or Note(entry.text))
        elif self._outdone(entry, rivals):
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

    def _outdone(self, entry: Entry, rivals: list[Entry]) -> bool:
        """Of two names for one skill, the higher rating stands. One name with two ratings is a fault."""
        if len(entry.keys) != 1 or entry.keys[0] not in skill_keys(self.system):
            return False
        best = max((one for one in rivals if len(one.keys) == 1 and not one.weak), key=_rating, default=entry)
        return _name(best) != _name(entry)
