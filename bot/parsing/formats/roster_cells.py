"""A roster's columns, and the character that one row of cells gives."""

import re
from collections.abc import Mapping
from functools import cache

from bot.parsing.formats.contents import FileContents
from bot.parsing.gear import keep_weapon, parse_weapon, split_weapons
from bot.parsing.names import printable
from bot.parsing.sheet_lines import SheetReader
from bot.parsing.skills import bad_skill, sheet_names, skill_keys
from bot.parsing.stats import is_flag, stat_names
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import split_list, tidy
from bot.parsing.words import number, phrase, plain, vocabulary, yes_or_no
from bot.rules.limits import MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import MAX_SKILLS
from bot.rules.systems import SYSTEMS

MAX_ENTRIES = 100
LONGEST_ENTRY = 600


def heading(cell: str) -> str:
    return phrase(cell[:100]).strip(" :*#.'\"`")


@cache
def _headings(system: SystemName) -> Mapping[str, str]:
    lists = vocabulary("stat", ("skills", "weapons")) | vocabulary("block", ("weapon",))
    lists = {word: "weapons" if key == "weapon" else key for word, key in lists.items()}
    return {**lists, **vocabulary("roster", ("major",)), **sheet_names(system), "name": "name", "nom": "name"}


def _is_strict(system: SystemName, column: str) -> bool:
    return column == "name" or (column in stat_names(system).values() and column not in SYNTAX[system].everyday_words)


def read_columns(system: SystemName, header: list[str], contents: FileContents) -> dict[int, str]:
    names, columns = _headings(system), dict[int, str]()
    for index, cell in enumerate(header):
        # `Force (FOR)` is read by its first part, and `Piloting (Ground)` whole. `Weapon 2` is a weapon.
        forms = (cell, cell.partition("(")[0], re.sub(r"\((.*)\)", r" \1", cell[:100])) if cell else ()
        column = next((names[key] for form in forms if (key := heading(form)) in names), None)
        if not column and names.get(heading(cell).rstrip("0123456789 ")) == "weapons":
            column = "weapons"
        if column and column != "weapons" and column in columns.values():
            if _is_strict(system, column):
                raise Refusal("column-twice", text=cell)
            column = None
        if column:
            columns[index] = column
        elif cell:
            contents.note("column", cell)
    if not SYSTEMS[system].required_stats <= set(columns.values()):
        for other in SYSTEMS.keys() - {system}:
            if SYSTEMS[other].required_stats <= {stat_names(other).get(heading(cell)) for cell in header}:
                raise Refusal("file-of-other-system", system=other)
    return columns


def holds_a_character(system: SystemName, values: list[tuple[str, str]]) -> bool:
    return any(_is_strict(system, column) for column, _ in values)


def bare(cell: str) -> str:
    """A leading apostrophe, or ="4", is how a spreadsheet keeps a cell as text."""
    return re.sub(r"""^'|^="(.*)"$""", r"\1", cell)


class _Row:
    def __init__(self, system: SystemName, name: str, contents: FileContents) -> None:
        self.system, self.name, self.contents = system, name, contents
        self.sheet, self.major = SheetReader(system, ""), False

    def read(self, column: str, cell: str) -> None:
        entries = [cell]
        if column in ("skills", "weapons"):
            text = tidy(cell[: MAX_ENTRIES * LONGEST_ENTRY])
            entries = split_list(text) if column == "skills" else split_weapons(self.system, text)
        for index, entry in enumerate(entries[: MAX_ENTRIES + 1]):
            try:
                if index == MAX_ENTRIES or (len(entry) > LONGEST_ENTRY and not _is_strict(self.system, column)):
                    raise Refusal("file-too-complex")
                self._entry(column, entry)
            except Refusal:
                if _is_strict(self.system, column):
                    raise
                self.contents.note("cell", f"{entry[:40]} ({self.name})")

    def _entry(self, column: str, cell: str) -> None:
        if column == "weapons":
            weapons = dict(self.sheet.weapons)
            keep_weapon(weapons, parse_weapon(self.system, cell))
            self.sheet.weapons = weapons
        elif column == "skills":
            self._skills(cell)
        elif column == "major" or is_flag(self.system, column):
            if len(cell) >= 64 or (answer := yes_or_no(cell)) is None:
                raise Refusal("not-yes-or-no", field=("stat", column), text=cell)
            if column == "major":
                self.major = answer
            else:
                self.sheet.keep(column, answer)
        else:
            self._rating(column, cell)

    def _rating(self, column: str, cell: str) -> None:
        value = number(cell) if len(cell) < 64 else None
        if value is not None and _is_strict(self.system, column):
            self.sheet.keep(column, value)
        elif column in skill_keys(self.system) and (value is not None or re.match(r"\d+\s*[(+[]", plain(cell[:64]))):
            self._skills(f"{column} {printable(cell[:LONGEST_ENTRY]) if value is None else value}")
        elif type(value) is int and 0 <= value <= MAX_STAT:
            self.sheet.keep(column, value)
        else:
            raise Refusal("not-a-number", field=("stat", column), text=cell)

    def _skills(self, text: str) -> None:
        found = SheetReader(self.system, text, own_skills=True).read()
        rated = SYSTEMS[self.system].sheet.RATED_BY_STAT
        sound = all(
            stat in rated and type(value) is int and 0 <= value <= MAX_STAT for stat, value in found.stats.items()
        )
        if (
            not sound
            or found.weapons
            or found.monitors
            or len({*self.sheet.skills, *found.skills, *rated}) > MAX_SKILLS
        ):
            raise bad_skill(self.system, text)
        self.sheet.merge(found)


def add_row(system: SystemName, values: list[tuple[str, str]], contents: FileContents) -> None:
    row = _Row(system, dict(values).get("name", "")[:1000], contents)
    for column, cell in sorted(values, key=lambda value: not _is_strict(system, value[0])):
        if column != "name":
            row.read(column, bare(cell))
    sheet = row.sheet
    character = contents.add_sheet(system, row.name, sheet.stats, sheet.skills.values(), sheet.weapons.values())
    if row.major:
        character.role = "major"
