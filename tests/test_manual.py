"""The manual's examples are played as written, and the French pages keep in step with the English ones."""

import re
from pathlib import Path

import pytest

from bot.cards.markup import PLAIN
from bot.cards.writer import Writer
from bot.requests import COMMANDS
from bot.terminal.lines import parse_line, split_command
from tests.support.tables import sitting

ROOT = Path(__file__).parents[1]
LANGUAGES = ("en", "fr")
PAGES = ("README", "players", "gm", "typing", "privacy")
PARTY = (
    ":as ana",
    "/character create Léa STR 3 WIL 3 Karma 8",
    ":as bo",
    "/character create Doc STR 2 WIL 4 LOG 5 biotech 5",
    ":as gm",
)
# What comes before a page's first example.
OPENINGS = {"README": (), "players": (*PARTY, ":as ana"), "gm": PARTY, "privacy": PARTY}


def read(page, language):
    if page == "README":
        path = {"en": "README.md", "fr": "README.fr.md"}[language]
    else:
        path = {"en": f"docs/{page}.md", "fr": f"docs/fr/{page}.md"}[language]
    return (ROOT / path).read_text(encoding="utf-8")


def commands(text):
    # In lower case, which leaves out a weapon's /AA.
    return re.findall(r"`(/[a-z][^`]*)`", text)


def examples(page, language):
    """The commands that stand in a table or have options. The others are only mentioned."""
    text = read(page, language)
    return [line for line in commands(text) if split_command(line)[1] or f"| `{line}` |" in text]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", OPENINGS)
async def test_a_pages_examples_are_accepted_in_order(page, language):
    lines = examples(page, language)
    assert len(lines) >= 3
    async with sitting(language=language, channel=1, home=1) as table:
        for line in OPENINGS[page]:
            await table.do(line)
        for line in lines:
            answer = await table.do(line)
            # An undo that asked first would not have done what the page says.
            if split_command(line)[0] == "undo":
                assert "confirm" not in [button.name for button in answer.messages[0].card.buttons]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_command_mentioned_alone_is_accepted_in_a_fight_or_out_of_one(language):
    mentioned = {line for page in PAGES for line in commands(read(page, language))}
    mentioned -= {line for page in PAGES for line in examples(page, language)}
    for line in sorted(mentioned):
        if not any(option.required for option in COMMANDS[split_command(line)[0]].options().values()):
            async with sitting(language=language) as table:
                await table.do(*PARTY, "/damage Léa 3P", ":in side")
                if not (await table.enter(line)).ok:
                    await table.do(":in main", "/combat add Ganger", line)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", PAGES)
def test_commands_and_options_have_the_names_that_discord_shows_in_that_language(page, language):
    writer = Writer(language, PLAIN)
    for line in commands(read(page, language)):
        command, rest = split_command(line)
        assert line.removesuffix(rest).strip() == writer.command(command)
        options = {writer.word("option", name) for name in COMMANDS[command].options()}
        assert set(re.findall(r"(\w+):", rest)) <= options, line


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", PAGES[1:])
def test_what_is_in_bold_is_a_real_label(page, language):
    files = (ROOT / "bot").rglob(f"locales/{language}/*.ftl")
    texts = "\n".join(file.read_text(encoding="utf-8") for file in files)
    labels = set(re.findall(r"^(?:button|menu|style)-\S+ = (.*)$", texts, re.MULTILINE))
    assert set(re.findall(r"\*\*(.*?)\*\*", read(page, language))) <= labels


@pytest.mark.parametrize("page", OPENINGS)
def test_both_languages_show_the_same_examples(page):
    english, french = ([parse_line(line) for line in examples(page, language)] for language in LANGUAGES)
    assert [(type(one), one.model_fields_set) for one in english] == [
        (type(one), one.model_fields_set) for one in french
    ]


@pytest.mark.parametrize(
    ("page", "english", "french"),
    [("typing", "## Limits", "## Limites"), ("privacy", "## What is kept", "## Ce qui est conservé")],
)
def test_both_languages_give_the_same_figures(page, english, french):
    def figures(language, heading):
        return re.findall(r"\d+", read(page, language).split(heading)[1])

    assert figures("en", english) == figures("fr", french) != []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_card_in_the_players_page_is_real(language):
    async with sitting(language=language) as table:
        answer = await table.do(*PARTY, "/damage Léa 3P", "/time 20min", "/damage Léa 2P")
    assert answer.messages[0].card.as_text() == re.search(r"```text\n(.*?)\n```", read("players", language), re.S)[1]
