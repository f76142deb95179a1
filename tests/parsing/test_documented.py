"""docs/typing.md lists forms that are read and forms that are refused."""

import re
from pathlib import Path

import pytest

from bot.cards.markup import PLAIN
from bot.cards.writer import Writer
from bot.parsing.durations import parse_duration
from bot.parsing.reader.reading import read_sheet
from bot.parsing.rolls.damage import parse_damage
from bot.parsing.rolls.dice import parse_roll
from bot.parsing.words import loose
from bot.rules.refusal import Refusal
from bot.rules.systems import SYSTEMS

PAGE = (Path(__file__).parents[2] / "docs" / "typing.md").read_text(encoding="utf-8")
BASES = {
    "anarchy": SYSTEMS["anarchy"].sheet(strength=3, willpower=3),
    "cyberpunk": SYSTEMS["cyberpunk"].sheet(body=3),
}
PARSERS = {
    "Rolls": parse_roll,
    "Damage": lambda system, text: parse_damage(text, system),
    "Durations": lambda system, text: parse_duration(text),
    "Stats": lambda system, text: read_sheet(system, text, base=BASES[system]),
    "Weapons": lambda system, text: read_sheet(system, None, text),
}


def forms(section, verdict):
    rows = re.search(rf"^## {section}\n.*?^\| {verdict} \|.*?\n(.*?)\n\n", PAGE, re.DOTALL | re.MULTILINE)[1]
    return [
        ("cyberpunk" if "Cyberpunk" in row else "anarchy", text)
        for row in rows.splitlines()
        for text in re.findall("`(.*?)`", row.split("|")[1])
    ]


@pytest.mark.parametrize("section", PARSERS)
def test_the_forms_are_read_or_refused_as_the_page_says(section):
    read, refused = forms(section, "Read"), forms(section, "(?:Refused|Asked about)")
    assert min(len(read), len(refused)) > 2
    assert all(PARSERS[section](*form) for form in read)
    for form in refused:
        with pytest.raises(Refusal) as refusal:
            PARSERS[section](*form)
        assert all(Writer(language, PLAIN).refusal(refusal.value) for language in ("en", "fr"))


@pytest.mark.parametrize("newline", ["\n", " "])
def test_the_blocks_first_line_and_its_last_are_notes(newline):
    block = re.search(r"```text\n(.*?)\n```", PAGE, re.DOTALL)[1]
    sheet = read_sheet("anarchy", block.replace("\n", newline))
    assert (sheet.stats["agility"], [one.name for one in sheet.weapons]) == (5, ["Flare gun"])
    assert sheet.notes == ("Dockside bruiser", "Gear: rope, flask")


def test_a_limb_with_no_side_asks_which():
    with pytest.raises(Refusal) as refusal:
        parse_damage("5 bras", "cyberpunk")
    assert Writer("en", PLAIN).refusal(refusal.value) == "Which arm? Say one of these: left arm, right arm."


def test_quotes_and_dashes_are_loosened():
    assert {loose(name) for name in ("Jo “Ace” Li–Wu", "JO « Ace » Li—Wu", 'jo "ace" li-wu')} == {'jo "ace" li-wu'}
