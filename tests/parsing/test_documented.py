"""The page of what to type, in each language, lists forms that are read and forms that are refused."""

import re
from pathlib import Path

import pytest

from bot.cards.markup import PLAIN
from bot.cards.writer import Writer
from bot.parsing.durations import parse_duration
from bot.parsing.rolls.damage import parse_damage
from bot.parsing.rolls.dice import parse_roll
from bot.parsing.sheets import read_sheet
from bot.parsing.words import loose
from bot.rules.refusal import Refusal
from bot.rules.systems import SYSTEMS

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {
    "en": (DOCS / "typing.md").read_text(encoding="utf-8"),
    "fr": (DOCS / "fr" / "typing.md").read_text(encoding="utf-8"),
}
READ, NOT_READ = "Read|Accepté", "Refused|Asked about|Refusé|Question sur"
BASES = {
    "anarchy": SYSTEMS["anarchy"].sheet(strength=3, willpower=3),
    "cyberpunk": SYSTEMS["cyberpunk"].sheet(body=3),
}
PARSERS = {
    "Rolls|Jets": parse_roll,
    "Damage|Dégâts": lambda system, text: parse_damage(text, system),
    "Durations|Durées": lambda system, text: parse_duration(text),
    "Stats|Caractéristiques": lambda system, text: read_sheet(system, text, base=BASES[system]),
    "Weapons|Armes": lambda system, text: read_sheet(system, None, text),
}


def forms(language, section, verdict):
    table = rf"^## (?:{section})\n.*?^\| (?:{verdict}) \|.*?\n(.*?)\n\n"
    rows = re.search(table, PAGES[language], re.DOTALL | re.MULTILINE)[1]
    return [
        ("cyberpunk" if "Cyberpunk" in row else "anarchy", text)
        for row in rows.splitlines()
        for text in re.findall("`(.*?)`", row.split("|")[1])
    ]


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("section", PARSERS)
def test_the_forms_are_read_or_refused_as_the_page_says(section, page):
    read, refused = forms(page, section, READ), forms(page, section, NOT_READ)
    assert min(len(read), len(refused)) > 2
    assert all(PARSERS[section](*form) for form in read)
    for form in refused:
        with pytest.raises(Refusal) as refusal:
            PARSERS[section](*form)
        assert all(Writer(language, PLAIN).refusal(refusal.value) for language in ("en", "fr"))


@pytest.mark.parametrize("page", PAGES)
def test_each_counter_is_read_as_one(page):
    for system, text in forms(page, "Counters and changes|Compteurs et progression", READ):
        sheet = read_sheet(system, text, base=BASES[system])
        assert (bool(sheet.counters), sheet.notes) == (True, ()), text


def test_both_pages_name_the_same_stats():
    def named(page):
        rows = re.search(r"^\| Anarchy \| `.*?\n\n", PAGES[page], re.DOTALL | re.MULTILINE)[0]
        anarchy, cyberpunk = rows.split("| Cyberpunk |")
        return [
            list(read_sheet(system, f"{name} 1", base=BASES[system]).stats)
            for system, part in (("anarchy", anarchy), ("cyberpunk", cyberpunk))
            for name in re.findall("`(.*?)`", part)
        ]

    assert named("en") == named("fr")
    assert all(named("en"))


@pytest.mark.parametrize("newline", ["\n", " "])
@pytest.mark.parametrize(("page", "weapon"), [("en", "Flare gun"), ("fr", "Pistolet de détresse")])
def test_the_blocks_first_line_and_its_last_are_notes(page, weapon, newline):
    lines = re.search(r"```text\n(.*?)\n```", PAGES[page], re.DOTALL)[1].splitlines()
    sheet = read_sheet("anarchy", newline.join(lines))
    assert (sheet.stats["agility"], [one.name for one in sheet.weapons]) == (5, [weapon])
    assert sheet.notes == (lines[0], lines[-1])


def test_a_limb_with_no_side_asks_which():
    with pytest.raises(Refusal) as refusal:
        parse_damage("5 bras", "cyberpunk")
    assert Writer("en", PLAIN).refusal(refusal.value) == "Which arm? Say one of these: left arm, right arm."


def test_quotes_and_dashes_are_loosened():
    assert {loose(name) for name in ("Jo “Ace” Li–Wu", "JO « Ace » Li—Wu", 'jo "ace" li-wu')} == {'jo "ace" li-wu'}
