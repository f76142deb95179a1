"""The docs say what the bot does."""

import re
from pathlib import Path

import pytest

from bot.game import GAMES
from tests.docs import pages
from tests.support.tables import sitting

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_rules_pages_and_the_command_reference_are_up_to_date():
    stale = [path.name for path, text in pages().items() if read(path) != text]
    assert stale == [], "run: python -m tests.docs"


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_a_file_and_a_heading_that_exist(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("system", ["anarchy", "cyberpunk"])
async def test_the_first_steps_of_help_and_of_the_terminal_can_be_played_as_written(system, language):
    async with sitting(system, language) as table:
        for reader in ("player", "gm"):
            await table.do(re.search("`(.*?)`", table.writer.say(f"help-{reader}-{system}"))[1])
    async with sitting(system, language) as table:
        await table.do(*GAMES[system].party, *(table.writer.say(f"terminal-try-{system}-{n}") for n in (1, 2, 3)))
