"""docs/typing.md lists forms that are read and forms that are refused."""

import re
from pathlib import Path

import pytest

from bot.cards.markup import PLAIN
from bot.cards.writer import Writer
from bot.parsing.damage import parse_damage
from bot.parsing.dice import parse_roll
from bot.parsing.durations import parse_duration
from bot.parsing.gear import parse_weapons
from bot.parsing.sheets import parse_sheet
from bot.parsing.words import loose
from bot.rules.refusal import Refusal

PAGE = (Path(__file__).parents[2] / "docs" / "typing.md").read_text(encoding="utf-8")
PARSERS = {
    "Rolls": parse_roll,
    "Damage": lambda system, text: parse_damage(text, system),
    "Durations": lambda system, text: parse_duration(text),
    "Stats": parse_sheet,
    "Weapons": parse_weapons,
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
    read, refused = forms(section, "Read"), forms(section, "Refused")
    assert min(len(read), len(refused)) > 2
    assert all(PARSERS[section](*form) for form in read)
    for form in refused:
        with pytest.raises(Refusal) as refusal:
            PARSERS[section](*form)
        assert all(Writer(language, PLAIN).refusal(refusal.value) for language in ("en", "fr"))


def test_the_block_loses_its_first_line_and_its_last():
    block = re.search(r"```text\n(.*?)\n```", PAGE, re.DOTALL)[1]
    assert parse_sheet("anarchy", block).ignored == (block.splitlines()[0], block.splitlines()[-1])


def test_a_limb_with_no_side_asks_which():
    with pytest.raises(Refusal) as refusal:
        parse_damage("5 bras", "cyberpunk")
    assert Writer("en", PLAIN).refusal(refusal.value) == "Which arm? Say one of these: left arm, right arm."


def test_quotes_and_dashes_are_loosened():
    assert {loose(name) for name in ("Jo “Ace” Li–Wu", "JO « Ace » Li—Wu", 'jo "ace" li-wu')} == {'jo "ace" li-wu'}
