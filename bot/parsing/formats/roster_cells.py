"""The character that one row of a roster's cells gives."""

import re

from bot.parsing.fields.gear import keep_weapon
from bot.parsing.fields.skills import bad_skill, skill_keys
from bot.parsing.fields.stats import is_flag
from bot.parsing.formats.contents import FileContents
from bot.parsing.formats.roster_columns import Column
from bot.parsing.names import clean_entry, printable
from bot.parsing.reader.draft import Arm, Entry
from bot.parsing.reader.entries import EntryReader
from bot.parsing.reader.fitting import fit_weapons, implied_flags
from bot.parsing.reader.remarks import Remark
from bot.parsing.reader.scanning import scan
from bot.parsing.reader.sheet_lines import SheetReader
from bot.parsing.reader.weapons import read_listed
from bot.parsing.rolls.dice import parse_roll
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import quoted, split_list, tidy
from bot.parsing.words import number, yes_or_no
from bot.rules.folding import fold
from bot.rules.limits import MAX_EXPRESSION, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import MAX_NOTES, MAX_SAVED_ROLLS, MAX_SKILLS, SavedRoll, Skill
from bot.rules.systems import SYSTEMS

MAX_ENTRIES = 100
LONGEST_ENTRY = 600
_LISTS = ("skills", "weapons", "spells", "rolls")
_SAVED_ROLL = re.compile(r"([^:=]+)[:=](.+)")

Values = list[tuple[Column, str]]


def bare(cell: str) -> str:
    """A leading apostrophe, or ="4", is how a spreadsheet keeps a cell as text."""
    return re.sub(r"""^'|^="(.*)"$""", r"\1", cell)


def cell_of(values: Values, key: str) -> str:
    return next((cell for column, cell in values if column.key == key), "")


class _Row:
    def __init__(self, system: SystemName, name: str, contents: FileContents) -> None:
        self.system, self.name, self.contents = system, name, contents
        self.sheet, self.major = SheetReader(system, ""), False
        self.arms, self.notes, self.remarks = list[Arm](), list[str](), list[Remark]()
        self.rolls: dict[str, SavedRoll] = {}

    def read(self, column: Column, cell: str) -> None:
        entries = [cell]
        if column.key in (*_LISTS, "notes"):
            text = tidy(cell[: MAX_ENTRIES * LONGEST_ENTRY])
            entries = split_list(text) if column.key in _LISTS else text.split("\n")
        for index, entry in enumerate(entries[: MAX_ENTRIES + 1]):
            try:
                if index == MAX_ENTRIES or (len(entry) > MAX_NOTES and not column.strict):
                    raise Refusal("file-too-complex")
                self._entry(column, entry)
            except Refusal:
                if column.strict:
                    raise
                self._leave_out(entry)

    def _leave_out(self, text: str) -> None:
        self.contents.note("cell", f"{text[:40]} ({self.name})")

    def _entry(self, column: Column, cell: str) -> None:
        match column.key:
            case "weapons" | "spells":
                self._weapons(cell, spell=column.key == "spells")
            case "skills":
                self._skills(cell)
            case "rolls":
                self._roll(cell)
            case "notes" | "note":
                self._note(cell if column.key == "notes" else f"{column.heading} {cell}")
            case "damage":
                self._leave_out(cell)
            case "score":
                self._skills(f"{quoted(column.heading)} {cell}")
            case key if key == "major" or is_flag(self.system, key):
                self._flag(key, cell)
            case _:
                self._rating(column, cell)

    def _flag(self, key: str, cell: str) -> None:
        if len(cell) >= 64 or (answer := yes_or_no(cell)) is None:
            raise Refusal("not-yes-or-no", field=("stat", key), text=cell)
        if key == "major":
            self.major = answer
        else:
            self.sheet.keep(key, answer)

    def _note(self, text: str) -> None:
        if len("\n".join((*self.notes, note := printable(text)))) > MAX_NOTES:
            raise Refusal("notes-too-long", limit=MAX_NOTES)
        self.notes.append(note)

    def _roll(self, text: str) -> None:
        """`Shot: firearms+2`. Its columns come last, as a roll may name a skill of the sheet's own."""
        found = _SAVED_ROLL.fullmatch(printable(text))
        if not found or len(found[2]) > MAX_EXPRESSION or len(self.rolls) >= MAX_SAVED_ROLLS:
            raise Refusal("bad-roll", text=text)
        own = [name for skill in self.sheet.skills.values() for name in (skill.name, skill.specialization) if name]
        parse_roll(self.system, dice := found[2].strip(), own)
        saved = SavedRoll(label=clean_entry(found[1]), dice=dice)
        if self.rolls.setdefault(fold(saved.label), saved) != saved:
            raise Refusal("name-twice", name=saved.label)

    def _weapons(self, text: str, *, spell: bool) -> None:
        for item in read_listed(self.system, text, spell=spell):
            if isinstance(item, Arm) and not item.doubt:
                keep_weapon(weapons := dict(self.sheet.weapons), item.weapon)
                self.arms += [item] * (len(weapons) - len(self.sheet.weapons))
                self.sheet.weapons = weapons
                self.remarks += item.remarks
            elif spell:
                self._note(item.text)
            else:
                self._leave_out(item.text)

    def _rating(self, column: Column, cell: str) -> None:
        key, value = column.key, number(cell) if len(cell) < 64 else None
        if value is not None and column.strict:
            self.sheet.keep(key, value)
            return
        text = f"{key} {printable(cell[:LONGEST_ENTRY]) if value is None else value}"
        entry = EntryReader(self.system, text, {}).entry_at(0) if cell[:1].isdigit() or value is not None else None
        if not entry or entry.end < len(text) or entry.doubt or entry.says_more or not _sound(entry):
            raise Refusal("not-a-number", field=("stat", key), text=cell)
        entry.remarks = [Remark(one.kind, f"{column.heading} {cell}", one.values) for one in entry.remarks]
        self._keep(entry)

    def _skills(self, text: str) -> None:
        for item in scan(self.system, text, {}, "skills"):
            rated = isinstance(item, Entry) and item.stats.keys() <= set(skill_keys(self.system))
            if (
                isinstance(item, Entry)
                and rated
                and not (item.doubt or item.says_more or item.monitors)
                and _sound(item)
            ):
                self._keep(item)
            else:
                self._leave_out(item.text)

    def _keep(self, entry: Entry) -> None:
        """Of two names for one skill, the higher rating stands."""
        key, rated = entry.keys[0], SYSTEMS[self.system].sheet.RATED_BY_STAT
        if len({*self.sheet.skills, *(fold(skill.name) for skill in entry.skills), *rated}) > MAX_SKILLS:
            raise bad_skill(self.system, entry.text)
        former = self.sheet.stats.get(key, self.sheet.skills.get(fold(key), Skill(name=key)).rating)
        if key in skill_keys(self.system) and former and former != entry.value:
            self.contents.note("skill-twice", f"{entry.text[:40]} ({self.name})")
            if former > entry.value:
                return
            self.sheet.stats.pop(key, None)
            self.sheet.skills.pop(key, None)
        for stat, value in entry.stats.items():
            self.sheet.keep(stat, value)
        for skill in entry.skills:
            self.sheet.keep_skill(skill)
        self.remarks += entry.remarks

    def as_sizes(self) -> None:
        """Its wounds were the sizes of its monitors."""
        stats, sizes = self.sheet.stats, SYNTAX[self.system].monitor_sizes
        for gauge in SYSTEMS[self.system].body.GAUGES:
            size, stat = stats.pop(gauge, 0), f"{gauge}_max"
            if size and stat in sizes and size != sizes[stat](stats):
                self.sheet.keep(stat, size)


def _sound(entry: Entry) -> bool:
    return all(0 <= value <= MAX_STAT and (type(value) is int or entry.remarks) for value in entry.stats.values())


def _with_damage(values: Values) -> Values:
    """Each damage joins its weapon, or with lists of each, the weapon in the same place. Any other is left out."""
    joined, cells = [], dict(values)
    for column, cell in values:
        if column.key == "weapons" and (own := next((one for one in cells if one.weapon is column), None)):
            names, damages = split_list(tidy(cell[:MAX_NOTES])), split_list(tidy(cells[own][:MAX_NOTES]))
            if len(names) == len(damages):
                cell, cells[own] = ", ".join(map(" ".join, zip(names, damages, strict=True))), ""
        joined.append((column, cell))
    return [(column, cell) for column, cell in joined if cells[column]]


def add_row(system: SystemName, values: Values, columns: set[str], contents: FileContents, *, sizes: bool) -> None:
    """`columns` are the roster's keys: under a flag's, an empty cell means no."""
    row = _Row(system, cell_of(values, "name")[:1000], contents)
    for column, cell in sorted(_with_damage(values), key=lambda value: (not value[0].strict, value[0].key == "rolls")):
        if column.key != "name":
            row.read(column, bare(cell))
    if sizes:
        row.as_sizes()
    character = contents.add_sheet(system, row.name, row.sheet.stats, row.sheet.skills.values(), notes=row.notes)
    sheet = character.body.sheet
    implied = {} if character.id else implied_flags(system, sheet, columns)
    contents.remark(character.name, (*row.remarks, *implied.values(), *fit_weapons(system, row.arms, sheet)))
    rolls = {fold(one.label): one for one in sheet.rolls} | row.rolls
    if len(rolls) > MAX_SAVED_ROLLS:
        raise Refusal("too-many-saved-rolls", name=character.name, limit=MAX_SAVED_ROLLS)
    rest = {"rolls": tuple(rolls.values()), **dict.fromkeys(implied, True)}
    character.body.sheet = sheet.with_weapons(arm.weapon for arm in row.arms).model_copy(update=rest)
    character.role = "major" if row.major else character.role
    if not character.body.can_attack and any(map(row.sheet.stats.get, character.body.GAUGES)):
        contents.down.append(character.name)
