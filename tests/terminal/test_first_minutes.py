"""What a newcomer meets in the terminal."""

import pytest

from bot.terminal.completion import completions
from bot.terminal.play import locale_language


@pytest.fixture
async def turn(table):
    await table.do("/gm npc Ganger STR 3 WIL 3", "/combat join Léa initiative:20", "/combat join Ganger initiative:1")
    return await table.enter("/combat show")


async def test_a_turn_cards_controls_take_one_line_for_people_and_are_whole_for_programs(turn):
    lines = [line for line in turn.brief.splitlines() if ":click" in line]
    assert len(lines) == 1 and lines[0].startswith(":click attack … | ") and "| next" in lines[0]
    assert "Take cover" in turn.text and "Take cover" not in turn.brief


async def test_a_menus_name_alone_lists_its_choices_and_tab_completes_them(table, turn):
    assert "Take cover" in (await table.enter(":click action")).text
    assert await completions(table, ":click attack g") == [("Ganger", 1)]


@pytest.mark.parametrize(
    ("variables", "language"),
    [({"LANG": "fr_BE.UTF-8"}, "fr"), ({"LANG": "de_DE"}, "en"), ({"LANG": "fr_FR", "LC_ALL": "C"}, "en")],
)
def test_the_language_is_the_locales(monkeypatch, variables, language):
    for name in ("LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_language() == language
