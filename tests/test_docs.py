"""The docs say what the bot does."""

import re
from pathlib import Path

import pytest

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


@pytest.mark.parametrize(("name", "language"), [("README.md", "en"), ("README.fr.md", "fr")])
async def test_the_readmes_exchange_is_real(name, language):
    async with sitting(language=language) as table:
        await table.do(*PARTY, "/damage Léa 6P", ":dice 5 1 2 3")
        for exchange in re.search(r"```text\n(.*?)```", read(name), re.DOTALL)[1].strip().split("\n\n"):
            command, *shown = exchange.splitlines()
            said = (await table.do(command.removeprefix("> "))).text.splitlines()
            assert [line for line in shown if line not in said] == []


@pytest.mark.parametrize(("name", "party"), [("docs/gm.md", PARTY), ("README.fr.md", ())])
async def test_the_evening_in_the_docs_can_be_played_as_written(name, party):
    commands = re.findall(r"^\| .* \| `(/.*)` \|$", read(name), re.MULTILINE)
    assert len(commands) > 10
    async with sitting() as table:
        await table.do(*party, *commands)
