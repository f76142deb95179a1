"""Model-written sheets in the manner of players, each with the character that it is meant to give.

In `written/*.toml`, `stats` and `weapons` are typed. `means` holds stats, skills and flags; `arms` each weapon's class,
or its damage and skill; `notes` what the notes must hold; `counters` each counter.
"""

import re
import tomllib
from pathlib import Path

import pytest

from bot.cards.markup import PLAIN
from bot.cards.sheets.remarks import remark_lines
from bot.cards.writer import Writer
from bot.parsing.fields.printing import write_damage
from bot.parsing.formats.posted import split_posted
from bot.parsing.reader.questions import Answers
from bot.parsing.sheets import read_sheet
from bot.rules.folding import fold
from bot.rules.sheets.editing import new_sheet
from bot.rules.systems import SYSTEMS

SHEETS = {
    f"{file.stem}-{name}": sheet
    for file in sorted((Path(__file__).parent / "written").glob("*.toml"))
    for name, sheet in tomllib.loads(file.read_text(encoding="utf-8")).items()
}


def after_one_press(system, stats, weapons=None, skills=None):
    writers = [Writer(language, PLAIN, system=system) for language in ("en", "fr")]
    read = read_sheet(system, stats, weapons, skills=skills, answers=(answers := Answers(confirmed=True)))
    assert all(writer.refusal(one.cause) for writer in writers for one in answers.asked.values())
    assert all(bool(remark_lines(writer, read.remarks)) == bool(read.remarks) for writer in writers)
    return new_sheet(SYSTEMS[system], read.stats, read.skills, read.weapons, read.notes, counters=read.counters)


def meant(text):
    entries = (re.fullmatch(r"(.+?)(?: ([0-9.]+)(?: \((.*)\))?)?", one).groups() for one in text.split(", "))
    return {fold(name): (float(value or 1), special) for name, value, special in entries}


def arm(system, weapon):
    if weapon.model and weapon.damage == SYSTEMS[system].weapon_classes[weapon.model].damage:
        return f"{weapon.name}: {weapon.model}"
    return (
        f"{weapon.name}: {write_damage(weapon, 'en', system).partition('/AA')[0].split()[0]} {weapon.skill or 'attack'}"
    )


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_gives_the_character_that_is_meant(name):
    written = SHEETS[name]
    system = written.get("game", "anarchy")
    sheet, wanted = after_one_press(system, written["stats"], written.get("weapons")), meant(written["means"])
    defaults = {stat: field.default for stat, field in type(sheet).model_fields.items()}
    found = {stat: (getattr(sheet, stat), None) for stat in sheet.stat_names()}
    found = {stat: value for stat, value in found.items() if stat in wanted or value[0] != defaults[stat]}
    found |= {fold(skill.name): (skill.rating, skill.specialization) for skill in sheet.trained}
    assert found == wanted
    assert [arm(system, weapon) for weapon in sheet.weapons] == written.get("arms", [])
    assert [note for note in written.get("notes", ()) if note not in sheet.notes] == []
    assert {one.name: one.value for one in sheet.counters} == written.get("counters", {})


@pytest.mark.parametrize("name", SHEETS)
def test_sorted_into_the_form_it_gives_the_same(name):
    system, text = SHEETS[name].get("game", "anarchy"), SHEETS[name]["stats"]
    posted = split_posted(system, text)
    whole, sorted_ = (
        after_one_press(system, text),
        after_one_press(system, posted.attributes, posted.weapons, posted.skills),
    )
    assert sorted_.model_dump(exclude={"notes", "skills"}) == whole.model_dump(exclude={"notes", "skills"})
    assert set(sorted_.skills) == set(whole.skills)
    assert all(
        note in f"{sorted_.notes}{posted.notes}" or (posted.name or "?") in note for note in whole.notes.split("\n")
    )


def test_a_flattened_table_of_weapons_keeps_its_rows():
    rows = [
        "STR 3 WIL 3",
        "Weapon Damage Close Near Far",
        "Flare gun 5P OK -2 —",
        "Knife STR/2+1P OK — —",
        "Big gun 8P -2 OK OK",
        "Shocker 7S OK -4 —",
        "Armor 9",
    ]
    block, flat = (read_sheet("anarchy", joint.join(rows)) for joint in ("\n", " "))
    assert (len(flat.weapons), flat.weapons, flat.stats) == (4, block.weapons, block.stats)
