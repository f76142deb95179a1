"""Workbooks, and the layouts of a roster."""

import io
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from bot.parsing.fields.printing import write_damage
from bot.parsing.formats.workbook import unpacker
from bot.rules.limits import MAX_FILE_BYTES
from bot.rules.refusal import Refusal
from tests.parsing.formats import read_file

FIXTURES = Path(__file__).parents[2] / "fixtures"
TEAM = "xl/worksheets/sheet2.xml"


def patched(kind, member, old, new):
    with ZipFile(FIXTURES / f"roster.{kind}") as source, ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as copy:
        assert old.encode() in source.read(member)
        for name in source.namelist():
            content = source.read(name)
            copy.writestr(name, content.replace(old.encode(), new.encode()) if name == member else content)
    return data.getvalue()


def refusal(data):
    with pytest.raises(Refusal) as refused:
        read_file("anarchy", data)
    return refused.value


def arms(character):
    return [(one.name, write_damage(one, "en")) for one in character.body.sheet.weapons]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_the_roster_behind_a_cover_with_initials_and_a_damage_column(kind):
    contents = read_file("anarchy", (FIXTURES / f"roster.{kind}").read_bytes())
    read = [(one.name, one.body.sheet) for one in contents.characters]
    assert [(name, s.strength, s.agility, s.willpower, s.essence, s.awakened) for name, s in read] == [
        ("Léa", 3, 5, 4, 4.5, True),
        ("47", 5, 3, 2, 6, False),
    ]
    assert (arms(contents.characters[0]), contents.notes) == ([("Vieux Fidèle", "7P")], [])


def test_one_that_unpacks_past_the_limit_is_not_read(monkeypatch):
    monkeypatch.delattr(subprocess, "run")
    data = patched("xlsx", TEAM, "</sheetData>", " " * MAX_FILE_BYTES + "</sheetData>")
    assert refusal(data).reason == "workbook-too-large"


@pytest.mark.parametrize("cell", ["XFD1048576", "Z1048576"])
def test_a_cell_in_a_far_corner_is_refused(cell):
    far = f'<row r="1048576"><c r="{cell}"><v>1</v></c></row></sheetData>'
    assert refusal(patched("xlsx", TEAM, "</sheetData>", far)).reason == "workbook-too-large"


def test_the_program_that_reads_one_ends_with_the_worker_that_waits_for_it():
    worker = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with worker, subprocess.Popen(unpacker(worker.pid), stdin=subprocess.PIPE, stderr=subprocess.PIPE) as reader:
        worker.kill()
        worker.wait()
        assert (reader.wait(30), reader.stderr.read()) == (1, b"")


def test_a_formula_in_error_is_not_an_empty_cell():
    refused = refusal(patched("xlsx", TEAM, 't="n"><v>4.5', 't="e"><v>#REF!'))
    assert (refused.values["number"], refused.values["cause"].values["text"]) == (4, "#REF!")


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_a_workbook_cut_short(kind):
    assert refusal((FIXTURES / f"roster.{kind}").read_bytes()[:900]).reason == "bad-workbook"


def test_each_damage_goes_with_its_weapon_or_is_listed():
    text = "name;str;wil;Weapon 1;Damage 1;Weapon 2;Damage 2\nAl;3;3;Colt, Stick;6P, 2S;Bow;5P\nBo;3;3;;9P;Katana;"
    contents = read_file("anarchy", text.encode())
    assert arms(contents.characters[0]) == [("Colt", "6P"), ("Stick", "2S"), ("Bow", "5P")]
    assert contents.notes == [("cell", "9P (Bo)")]


def test_two_initials_are_no_attributes():
    assert refusal(b"name,S,W\nAl,3,3").values["cause"].reason == "missing-stat"


@pytest.mark.parametrize("corner", ["Name", "Stat", ""])
@pytest.mark.parametrize("count", [2, 7])
def test_a_roster_by_column_with_its_headings_on_the_right(corner, count):
    names = ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"][:count]
    text = f"{','.join(names)},{corner}\n{','.join(map(str, range(1, count + 1)))},STR\n{'4,' * count}WIL"
    read = read_file("anarchy", text.encode()).characters
    assert [(one.name, one.body.sheet.strength) for one in read] == list(zip(names, range(1, 8), strict=False))


def test_a_flag_may_end_with_a_full_stop():
    assert read_file("anarchy", b"name,str,wil,awakened\nAl,3,3,Yes.").characters[0].body.sheet.awakened
