"""Every parser we wrote gives a value or a refusal, whatever it is fed. `--full` feeds it far more."""

import json
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bot.cards.markup import PLAIN
from bot.cards.writer import Writer
from bot.parsing.durations import parse_duration
from bot.parsing.fields.gear import build_weapon
from bot.parsing.names import clean_name
from bot.parsing.reader.questions import Answers
from bot.parsing.rolls.damage import parse_damage
from bot.parsing.rolls.dice import parse_roll
from bot.parsing.sheets import parse_sheet, read_sheet
from bot.parsing.words import number
from bot.requests import COMMANDS
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import Weapon
from bot.terminal.lines import parse_line
from tests.parsing.formats import read_file
from tests.support.tables import SeededDice

FIXTURES = Path(__file__).parents[1] / "fixtures"
WORDS = [
    *"0123456789+-,.:;=>\"' \t\nd²٣é’",
    "d6",
    "999999",
    "FOR",
    "body",
    "h",
    "min",
    "P",
    "tête",
    "name",
    "essence",
    "target:",
    "power:",
    "1e999",
    "nan",
]
TEXT = st.one_of(st.text(max_size=40), st.lists(st.sampled_from(WORDS), max_size=14).map("".join))
SHEET_WORDS = (
    *("STR", "WIL", "S", "E", "P", "corps", "Firearms", "biotech", "Cooking", "awakened", "armor", "Knife", "Gear"),
    *("Skills:", "Weapons:", "monitors", "Weapon Damage", "3", "0", "100", "-2", "6P", "2d6", "0d1", "STR/2", "10/9"),
    *("OK", "—", "0/0/x", "+A", "/AA", "skill", "spec", "fire", "rerolls", "|---|", "```", "**", "\u0301", "\u200d"),
    *'\n\n\n()[]"|,:+',
)
SHEET = st.lists(st.tuples(st.sampled_from(SHEET_WORDS), st.sampled_from("  \0")), max_size=20).map(
    lambda pairs: "".join(word + gap.strip("\0") for word, gap in pairs)
)
VALUES = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), TEXT),
    lambda inner: st.one_of(st.lists(inner, max_size=3), st.dictionaries(TEXT, inner, max_size=3)),
    max_leaves=4,
)


def read_or_refuse(parser, *arguments):
    try:
        return parser(*arguments)
    except Refusal as refusal:
        assert all(Writer(language, PLAIN).refusal(refusal) for language in ("en", "fr"))
        return None


@given(TEXT, st.sampled_from(["anarchy", "cyberpunk"]))
@example(text="Léa \u200b Voss", system="anarchy")
def test_typed_values(text, system):
    if roll := read_or_refuse(parse_roll, system, text):
        assert roll.expression.count <= 100
        assert roll.expression.total(roll.expression.throw(SeededDice(0))) <= max(roll.expression.highest, 100)
    if damage := read_or_refuse(parse_damage, text):
        assert 1 <= damage.expression.highest <= 1000
    assert 1 <= (read_or_refuse(parse_duration, text) or 1) <= 365 * 86400
    if name := read_or_refuse(clean_name, text):
        assert clean_name(name) == name
    number(text)


@given(st.one_of(TEXT, SHEET), st.sampled_from(["anarchy", "cyberpunk"]), st.booleans())
def test_sheets_and_weapons(text, system, signed):
    typed = read_or_refuse(lambda: parse_sheet(system, text, signed=signed))
    built = read_or_refuse(lambda: build_weapon(system, "Bow", None, damage=text))
    listed = read_or_refuse(lambda: read_sheet(system, None, text, answers=Answers(confirmed=True)))
    weapons = (*(typed.weapons if typed else ()), *(listed.weapons if listed else ()), built)
    assert all(Weapon.model_validate(weapon.model_dump()) == weapon for weapon in weapons if weapon)
    for file in (f"Jo\nSTR 3 WIL 3\n{text}", f"name|str|wil|skills|weapons\n-|-\nJo|3|3|{text}|{text}"):
        read_or_refuse(read_file, system, file.encode(errors="replace"))


@given(st.sampled_from([command for command in COMMANDS if "import" not in command]), TEXT)
def test_terminal_lines(command, text):
    request = read_or_refuse(parse_line, f"/{command} {text}")
    assert request is None or request.command == command


@given(st.one_of(st.binary(max_size=60), TEXT.map(lambda text: f"nom;FOR;VOL\n{text}".encode(errors="replace"))))
def test_rosters_and_raw_bytes(data):
    contents = read_or_refuse(read_file, "anarchy", data)
    assert contents is None or contents.characters


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize(
    "name", ["foundry-actor.json", "foundry-fighter.json", "format-1/character.json", "format-1/anarchy-table.json"]
)
@given(st.integers(0, 10**6), VALUES)
def test_json_files_with_any_value_in_any_place(name, position, value):
    document = json.loads((FIXTURES / name).read_text(encoding="utf-8"))
    spots = list(places(document))
    holder, key = spots[position % len(spots)]
    holder[key] = value
    contents = read_or_refuse(read_file, "anarchy", json.dumps(document).encode())
    assert contents is None or all(character.status() for character in contents.characters)
