"""A stat block of several lines. What is not understood is listed, and the rest is kept."""

import re

from bot.parsing.fields.gear import class_for, class_in, is_class, split_weapon
from bot.parsing.fields.skills import skill_keys
from bot.parsing.fields.stats import is_flag
from bot.parsing.fields.weapon_lists import read_weapon_header
from bot.parsing.reader.layouts import short_names
from bot.parsing.reader.pasted import logical_lines
from bot.parsing.reader.sheet_lines import SheetReader, labels
from bot.parsing.tokens import ENCLOSED, LETTER, Cursor, split_list
from bot.parsing.words import phrase, plain, vocabulary
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

# Keeping either of two values would be a guess.
_FATAL = ("stat-twice", "skill-twice", "weapon-twice", "too-many-skills", "too-many-weapons", "sign-unclear")
# The fields that a number alone gives.
_BARE = {"damage", "half", "avoids_armor"}
_AFTER_LABEL = re.compile(r"[ |]*+(?::[ |]*+|$)")
_UNKNOWN_LABEL = re.compile(r"(?P<label>[^:0-9\n]{1,40}):\s*[^\s0-9]")
# A name, its number, and the brackets that follow.
_PAIR = re.compile(
    rf"[\s|/]*+((?:{LETTER}|['’ :=-])++[0-9]++(?:[.,/][0-9]++)?+(?: ?\+ ?{LETTER}++)?+)"
    rf"((?: *+(?:{ENCLOSED.pattern}))*+)(?=[\s|/]|$)"
)


class BlockReader:
    def __init__(self, system: SystemName, *, signed: bool) -> None:
        self.system, self.signed = system, signed
        self.sheet = SheetReader(system, "")
        self.section = ""
        # Whether the section has an entry yet: until then, a blank line does not end it.
        self._begun = False

    def read(self, text: str) -> SheetReader:
        if whole := self._attempt(text):
            return whole
        for line in logical_lines(self.system, text):
            if any(map(str.isalnum, line)):
                self._line(line)
            elif self._begun:
                self.section = ""
        return self.sheet

    def _attempt(self, text: str) -> SheetReader | None:
        try:
            found = SheetReader(self.system, text, signed=self.signed, own_skills=self.section == "skills").read()
        except Refusal as refusal:
            if refusal.reason in _FATAL and "\n" not in text:
                raise
            return None
        # In a block, `Physical 10` may be a monitor's size as well as its wounds.
        wounds = not self.signed and any(gauge in found.stats for gauge in SYSTEMS[self.system].body.GAUGES)
        return None if wounds or found.empty else found

    def _line(self, line: str) -> None:
        cursor = Cursor(line.strip("| "))
        label = (
            "weapons"
            if read_weapon_header(cursor)
            else cursor.take_word({**vocabulary("block", ("other",)), **labels()})
        )
        if label and (cursor.take(_AFTER_LABEL) or cursor.done):
            rest, self.section, self._begun = cursor.typed[cursor.at :], label, False
            if label == "other":
                self.sheet.ignored.append(line)
            elif rest:
                self._entries(rest)
            # A list that starts on its label's line ends with it, unless a comma says that more follows.
            if rest and not rest.endswith(","):
                self.section = ""
            self._begun = bool(rest)
            return
        self._begun = True
        self._entries(cursor.typed)

    def _entries(self, line: str) -> None:
        if self.section == "other" and not self._ends_other(line):
            self.sheet.ignored.append(line)
            return
        if found := self._piece(line):
            self._keep(found)
            return
        labelled = _UNKNOWN_LABEL.match(plain(line))
        if labelled and not labelled["label"].count(",") and phrase(labelled["label"]) not in short_names(self.system):
            self.sheet.ignored.append(line)
            return
        pieces = [
            piece for chunk in split_list(re.sub(r"(?<=[0-9]),(?=[0-9])", ".", line)) for piece in self._pieces(chunk)
        ]
        # A flag alone, in a line that is otherwise not understood, is a word of some sentence.
        if not any(found and not self._only_flags(found) for _, found in pieces):
            self.sheet.ignored.append(line)
            return
        for text, found in pieces:
            if found:
                self._keep(found)
            else:
                self.sheet.ignored.append(text)

    def _ends_other(self, line: str) -> bool:
        """Under `Gear` or `Shadow amps`, `Armor 3` may be an item. `Armor: 9` and a row of stats are not."""
        if ":" in line and phrase(line.partition(":")[0]) in short_names(self.system):
            return True
        found = self._attempt(line)
        return bool(found and (found.weapons or found.monitors or len(found.stats) > 1))

    def _only_flags(self, found: SheetReader) -> bool:
        return bool(found.stats) and not found.skills and all(is_flag(self.system, stat) for stat in found.stats)

    def _piece(self, text: str) -> SheetReader | None:
        if self.section != "weapons":
            return self._attempt(text) or (self._attempt(f"weapons: {text}") if self._is_weapon(text) else None)
        if self._begun and SYSTEMS[self.system].weapon_classes and not all(map(self._is_weapon, split_list(text))):
            return self._attempt(text)
        return self._attempt(f"weapons: {text}") or self._attempt(text)

    def _is_weapon(self, text: str) -> bool:
        """Away from its label's line, `Age 34` and `Carries a knife at all times` are not taken for weapons."""
        try:
            name, fields = split_weapon(self.system, text)
        except Refusal:
            return False
        if self.section == "weapons":
            return bool(fields.keys() - _BARE or fields.get("half") or (class_in(name) and len(name.split()) <= 4))
        return bool("kind" in fields and class_for(self.system, name)) if fields else is_class(self.system, name)

    def _pieces(self, chunk: str) -> list[tuple[str, SheetReader | None]]:
        if found := self._piece(chunk):
            return [(chunk, found)]
        pieces, position = list[tuple[str, SheetReader | None]](), 0
        while pair := _PAIR.match(chunk, position):
            position, text = pair.end(), pair[0].strip(" |/")
            # `Armor 9 (jacket)` is 9 all the same. `Strength 4 (6)` has two readings.
            if (
                not (found := self._attempt(text))
                and pair[2]
                and not re.search("[0-9]", pair[2])
                and (found := self._attempt(pair[1]))
            ):
                pieces += [(pair[1], found), (pair[2].strip(), None)]
            else:
                pieces.append((text, found))
        rest = chunk[position:].strip(" |.")
        # Words after a single stat make a sentence of it: `Armor 3 while sustained`.
        sentence = rest and self.section != "skills" and sum(bool(found) for _, found in pieces) < 2
        return [(chunk, None)] if sentence or self.section == "weapons" else pieces + [(rest, None)] * bool(rest)

    def _keep(self, found: SheetReader) -> None:
        self.sheet.merge(found)
        if self.section == "other" or found.monitors or found.stats.keys() - set(skill_keys(self.system)):
            self.section = ""
