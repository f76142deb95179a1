"""The docs say what the bot does."""

import re
from pathlib import Path

import pytest

from bot.game import GAMES
from tests.docs import pages
from tests.support.tables import sitting

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")]
PARTY = ("/character create Léa STR 3 WIL 3", "/character create Doc STR 2 WIL 4 LOG 5 biotech 5")


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_rules_pages_and_the_command_reference_are_up_to_date():
    stale = [path.name for path, text in pages().items() if read(path) != text]
    assert stale == [], "run: python -m tests.docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(("name", "party"), [("docs/gm.md", PARTY), ("README.md", ()), ("README.fr.md", ())])
async def test_the_evening_in_the_docs_can_be_played_as_written(name, party):
    commands = re.findall(r"^\| .* \| `(/.*)` \|$", read(name), re.MULTILINE)
    assert len(commands) >= 5
    async with sitting() as table:
        for line in party:
            await table.do(line)
        for command in commands:
            answer = await table.do(command)
            if command.startswith(("/undo", "/annuler")):
                assert "confirm" not in [button.name for button in answer.messages[0].card.buttons]


async def test_the_card_in_the_players_page_is_real():
    async with sitting() as table:
        answer = await table.do(*PARTY, "/damage Léa 3P", "/time 20min", "/damage Léa 2P")
        assert answer.messages[0].card.as_text() == re.search(r"```text\n(.*?)\n```", read("docs/players.md"), re.S)[1]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("system", ["anarchy", "cyberpunk"])
async def test_the_first_steps_of_help_and_of_the_terminal_can_be_played_as_written(system, language):
    async with sitting(system, language) as table:
        for reader in ("player", "gm"):
            await table.do(re.search("`(.*?)`", table.writer.say(f"help-{reader}-{system}"))[1])
    async with sitting(system, language) as table:
        await table.do(*GAMES[system].party, *(table.writer.say(f"terminal-try-{system}-{n}") for n in (1, 2, 3)))
