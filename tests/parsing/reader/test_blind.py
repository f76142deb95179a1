"""Model-written sheets, set down without sight of the reader, each with the character that it is meant to give.

A text of several lines is a file, and starts with a name. A weapon is its damage, then its skill if that is checked.
`maybe` lists weapons that do no harm.
"""

import tomllib
from pathlib import Path

import pytest

from bot.parsing.formats.reading import read_text
from bot.parsing.reader.questions import Answers
from bot.parsing.sheets import read_sheet
from bot.rules.folding import fold
from bot.rules.sheets.editing import new_sheet
from bot.rules.systems import SYSTEMS

FILES = sorted((Path(__file__).parent / "blind").glob("*.toml"))


def key(text):
    return "".join(filter(str.isalnum, fold(text or "")))


def read(system, text, answers):
    if "\n" in text:
        (character,) = read_text(system, text, answers=answers).characters
        return character.body.sheet
    found = read_sheet(system, text, answers=answers)
    return new_sheet(SYSTEMS[system], found.stats, found.skills, found.weapons)


def damage(system, weapon, sheet):
    if system == "cyberpunk":
        return str(weapon.damage).lower() + "S" * (weapon.kind == "stun")
    half = (getattr(sheet, weapon.half) + 1) // 2 if weapon.half else 0
    return f"{weapon.damage.bonus + half}{weapon.kind[0].upper()}"


def differences(system, meant, sheet):
    for name, value in meant.get("stats", {}).items():
        found = getattr(sheet, name)
        yield from [name] * ((getattr(sheet, name.removeprefix("natural_")) if found is None else found) != value)
    skills = {key(one.name): one.rating for one in sheet.trained}
    wanted = {key(name): rating for name, rating in meant.get("skills", {}).items()}
    yield from (name for name in wanted if skills.get(name) != wanted[name])
    yield from (one.name for one in sheet.skills if key(one.name) not in wanted)
    left = list(sheet.weapons)
    for name, form in meant.get("weapons", {}).items():
        weapon = next((one for one in left if key(name) in key(one.name)), None)
        amount, _, skill = form.partition(" ")
        if not weapon or damage(system, weapon, sheet) != amount or (skill and key(weapon.skill) != key(skill)):
            yield name
        left = [one for one in left if one is not weapon]
    yield from (one.name for one in left if not any(key(name) in key(one.name) for name in meant.get("maybe", ())))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_none_is_wrong_and_nearly_all_are_right_after_one_press(file):
    sheets, missed = tomllib.loads(file.read_text(encoding="utf-8"))["sheet"], []
    for meant in sheets:
        system, answers = meant.get("system", "anarchy"), Answers(confirmed=True)
        if faults := list(differences(system, meant, read(system, meant["text"].strip(), answers))):
            assert answers.asked, (meant["text"], faults)
            missed.append((meant["text"], faults))
    assert len(missed) <= len(sheets) // 40, missed
