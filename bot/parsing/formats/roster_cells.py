"""The character that one row of a roster's cells gives."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.parsing.fields.lexicon import Section, lexicon
from bot.parsing.fields.stats import is_flag, skill_keys
from bot.parsing.formats.roster_columns import Column
from bot.parsing.formats.text_import import TextImport
from bot.parsing.names import clean_entry, printable
from bot.parsing.reader.findings import Finding, Meaning
from bot.parsing.rolls.dice import parse_roll
from bot.parsing.sheets import find
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import QUOTED, number, quoted, tidy, yes_or_no
from bot.rules.folding import fold
from bot.rules.limits import MAX_EXPRESSION, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import MAX_SAVED_ROLLS, Equipped, SavedRoll, Skill
from bot.rules.systems import SYSTEMS

LONGEST_CELL = 4000
_LISTS: dict[str, Section] = {"skills": "skills", "weapons": "weapons", "spells": "spells"}
# A separator between brackets or quotes does not count.
_ITEM = re.compile(rf"(?:{QUOTED.pattern}|\[[^][]*+\]|\([^()]*+\)|[^,;·•\n])++")
_SAVED_ROLL = re.compile(r"([^:=]+)[:=](.+)")

Values = list[tuple[Column, str]]


def bare(cell: str) -> str:
    """A leading apostrophe, or ="4", is how a spreadsheet keeps a cell as text."""
    return re.sub(r"""^'|^="(.*)"$""", r"\1", cell)


def _items(cell: str) -> list[str]:
    return [item.strip() for item in _ITEM.findall(tidy(cell[:LONGEST_CELL])) if item.strip()]


def cell_of(values: Values, key: str) -> str:
    return next((cell for column, cell in values if column.key == key), "")


def _findings(system: SystemName, column: Column, cell: str, *, sizes: bool) -> list[Finding]:
    """Raises if the cell cannot be what its column is for."""
    key, refusal = column.key, Refusal("not-a-number", field=("stat", column.key), text=cell)
    if len(cell) > LONGEST_CELL or key == "damage":
        raise refusal
    if key in _LISTS:
        return find(system, cell, _LISTS[key])
    if key == "notes":
        return [Finding(line, [Meaning(note=line)]) for line in tidy(cell).split("\n")]
    if key == "note":
        return find(system, f"{column.heading}: {printable(cell)}")
    if key == "score":
        return find(system, f"{quoted(column.heading)} {cell}", "skills")
    plain = _plain_value(system, column, cell, sizes=sizes)
    found = [Finding(cell, [plain])] if plain else find(system, f"{key}: {printable(cell)}")
    if len(found) != 1 or not (plain or found[0].meaning.rated):
        raise refusal
    return [replace(found[0], text=f"{column.heading} {cell}", name=lexicon(system).key(column.heading))]


def _yes(column: Column, cell: str) -> bool:
    if (answer := yes_or_no(cell)) is None:
        raise Refusal("not-yes-or-no", field=("stat", column.key), text=cell)
    return answer


def _plain_value(system: SystemName, column: Column, cell: str, *, sizes: bool) -> Meaning | None:
    """A plain number needs no reading. With `sizes`, wounds are the sizes of the monitors."""
    key, value = column.key, number(cell)
    if is_flag(system, key):
        return Meaning({key: _yes(column, cell)})
    if sizes and key in SYSTEMS[system].body.GAUGES and isinstance(value, int):
        return Meaning(sizes={f"{key}_max": value} if value and f"{key}_max" in SYNTAX[system].monitor_sizes else {})
    if key in skill_keys(system) and isinstance(value, int) and 0 <= value <= MAX_STAT:
        return Meaning(skill=Skill(name=key, rating=value))
    return Meaning({key: value}) if value is not None and column.strict else None


def _saved_roll(system: SystemName, text: str, sheet: Equipped) -> SavedRoll:
    """`Shot: firearms+2`, which may name a skill of the sheet's own."""
    found = _SAVED_ROLL.fullmatch(printable(text))
    if not found or len(found[2]) > MAX_EXPRESSION:
        raise Refusal("bad-roll", text=text)
    own = [name for skill in sheet.skills for name in (skill.name, skill.specialization) if name]
    parse_roll(system, dice := found[2].strip(), own)
    return SavedRoll(label=clean_entry(found[1]), dice=dice)


def _with_damage(values: Values) -> Values:
    """Each damage joins its weapon, or with lists of each, the weapon in the same place. Any other is left out."""
    joined, cells = [], dict(values)
    for column, cell in values:
        if column.key == "weapons" and (own := next((one for one in cells if one.weapon is column), None)):
            names, damages = _items(cell), _items(cells[own])
            if len(names) == len(damages):
                cell, cells[own] = ", ".join(map(" ".join, zip(names, damages, strict=True))), ""
        joined.append((column, cell))
    return [(column, cell) for column, cell in joined if cells[column]]


def add_row(job: TextImport, values: Values, columns: set[str]) -> None:
    """`columns` are the roster's keys: under a flag's, an empty cell means no."""
    name, findings, major = cell_of(values, "name")[:1000], list[Finding](), False

    @contextmanager
    def or_left_out(text: str, *, strict: bool = False) -> Iterator[None]:
        try:
            yield
        except Refusal:
            if strict:
                raise
            job.contents.note("cell", f"{text[:40]} ({name})")

    for column, cell in _with_damage(values):
        with or_left_out(cell, strict=column.strict):
            if column.key == "major":
                major = _yes(column, bare(cell[:LONGEST_CELL]))
            elif column.key not in ("name", "rolls"):
                findings += _findings(job.system, column, bare(cell), sizes=job.sizes)
    character = job.add(name, findings, given=columns)
    sheet = character.body.sheet
    rolls = {fold(one.label): one for one in sheet.rolls}
    for text in _items(bare(cell_of(values, "rolls"))):
        with or_left_out(text):
            saved = _saved_roll(job.system, text, sheet)
            rolls[fold(saved.label)] = saved
    if len(rolls) > MAX_SAVED_ROLLS:
        raise Refusal("too-many-saved-rolls", name=character.name, limit=MAX_SAVED_ROLLS)
    character.body.sheet = sheet.model_copy(update={"rolls": tuple(rolls.values())})
    character.role = "major" if major else character.role
    wounded = any(one.meaning.stats.get(gauge) for one in findings for gauge in character.body.GAUGES)
    job.contents.down += [character.name] * (wounded and not character.body.can_attack)
