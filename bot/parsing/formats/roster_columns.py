"""What each column of a roster holds, from its heading."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from bot.parsing.fields.lexicon import lexicon, words
from bot.parsing.fields.stats import common_names, is_flag, sheet_names, skill_keys, skill_name, stat_names
from bot.parsing.formats.text_import import TextImport
from bot.parsing.reader.places import ASIDES
from bot.parsing.reader.results import Remark
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import near_miss, phrase, vocabulary
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.editing import suffice
from bot.rules.systems import SYSTEMS

NAME_HEADINGS = {"name": "name", "nom": "name"}
_SCORE_NAME = re.compile(r"[^\W\d_][\w '’/-]{2,40}")


class Column(NamedTuple):
    # A stat, a listed skill, `name`, `major`, a list such as `weapons`, or else `score` or `note`.
    key: str
    heading: str
    # Whether a cell that cannot be read stops the import.
    strict: bool = False
    # For `damage`, the column of the weapon that deals it.
    weapon: "Column | None" = None


def heading(cell: str) -> str:
    return phrase(cell[:100]).strip(" :*#.'\"`")


@cache
def _headings(system: SystemName) -> Mapping[str, str]:
    lists = vocabulary("stat", ("skills", "weapons", "notes", "rolls")) | vocabulary("roster", ("major",))
    lists |= dict.fromkeys(vocabulary("block", ("weapon",)), "weapons")
    return {**dict.fromkeys(words(system, "spells"), "spells"), **lists, **sheet_names(system), **NAME_HEADINGS}


def _key(names: Mapping[str, str], cell: str) -> str | None:
    """`Force (FOR)` is read by its first part, and `Piloting (Ground)` whole. `Weapon 2` is a weapon."""
    forms = (cell, cell.partition("(")[0], re.sub(r"\((.*)\)", r" \1", cell[:100]))
    key = next((names[one] for form in forms if (one := heading(form)) in names), None)
    return key or ("weapons" if names.get(heading(cell).rstrip("0123456789 ")) == "weapons" else None)


def _initials(system: SystemName, cells: list[str]) -> Mapping[str, str]:
    """They count only when three or more stand together."""
    initials = {initial: stats[0] for initial, stats in lexicon(system).initials.items()}
    return initials if len(initials.keys() & {heading(cell) for cell in cells if len(cell) < 4}) >= 3 else {}


def heads_a_sheet(system: SystemName, cells: list[str]) -> bool:
    names = {**_initials(system, cells), **stat_names(system)}
    return suffice(SYSTEMS[system], filter(None, (_key(names, cell) for cell in cells if cell)))


def read_columns(job: TextImport, header: list[str], holds_ratings: Callable[[int], bool]) -> dict[int, Column]:
    """By their place. `holds_ratings` says of a place whether its cells are all small numbers."""
    system, columns = job.system, dict[int, Column]()
    names = {**_initials(system, header), **_headings(system)}
    for index, cell in enumerate(header):
        if not (key := cell and _key(names, cell)):
            continue
        strict = key == "name" or (key in stat_names(system).values() and key not in SYNTAX[system].everyday_words)
        if key == "weapons" or all(key != column.key for column in columns.values()):
            columns[index] = Column(key, cell, strict)
        elif strict:
            raise Refusal("column-twice", text=cell)
    damage = dict.fromkeys(words(system, "deals"), "weapons")
    damages = [at for at, cell in enumerate(header) if cell and at not in columns and _key(damage, cell)]
    for at, weapon in zip(damages, [one for one in columns.values() if one.key == "weapons"], strict=False):
        columns[at] = Column("damage", header[at], weapon=weapon)
    if (game := next((one for one in (system, *SYSTEMS) if heads_a_sheet(one, header)), system)) != system:
        raise Refusal("file-of-other-system", system=game)
    for index, cell in ((at, cell) for at, cell in enumerate(header) if cell and at not in columns):
        if column := _other(job, cell, {one.key for one in columns.values()}, holds_ratings(index)):
            columns[index] = column
        else:
            job.contents.note("column", cell)
    return columns


def _other(job: TextImport, cell: str, taken: set[str], rated: bool) -> Column | None:
    """A heading that is no name of the game's own."""
    system, contents, name, known = job.system, job.contents, heading(cell), lexicon(job.system)
    if name in words(system, "name"):
        return None if "name" in taken else Column("name", cell, strict=True)
    if _key(_headings(system), cell):
        return None
    if rated and (key := _key(common_names(system), cell)) and (key in skill_keys(system) or key not in taken):
        contents.remarks.append(Remark("stat", cell, {"stat": key}))
        return Column(key, cell)
    if {"counter", "counters"} & known.look_up(cell.partition("(")[0][:100])[1]:
        return Column("note", cell.partition("(")[0])
    if name in words(system, "measured") or known.headings.get(known.key(name)) in ("trait", *ASIDES):
        contents.note("noted-column", cell)
        return Column("note", cell)
    key = near_miss(name, {**common_names(system), **sheet_names(system)}) if rated else None
    if key and key not in taken and not is_flag(system, key) and key not in SYSTEMS[system].body.GAUGES:
        choices = Remark("stat", cell, {"stat": key}), Remark("other-column", cell)
        if job.answers.ask(cell, Refusal("unknown-stat-near", text=cell, stat=key), choices) is choices[0]:
            return Column(key, cell)
    if rated and SYNTAX[system].any_score and _SCORE_NAME.fullmatch(cell):
        contents.note("score-column", cell)
        return Column("score", skill_name(system, cell))
    return None
