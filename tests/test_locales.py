import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax import ast as ftl

from bot.cards.writer import WORDS
from bot.core.topics import TOPICS, topics_of
from bot.locales import FOLDERS, LANGUAGES, Catalog, catalog
from bot.parsing.words import phrase, vocabulary
from bot.requests import COMMANDS
from bot.rules.systems import SYSTEMS
from tests.support.tables import sitting

SOURCE = Path(__file__).parents[1] / "bot"


@cache
def messages(language):
    """Each message and attribute, with its placeholders."""
    found = {}
    for owner, file in ((owner, file) for owner, folder in FOLDERS.items() for file in (folder / language).iterdir()):
        for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                assert (owner, entry.id.name) not in found
                for suffix, pattern in [
                    ("", entry.value),
                    *((f".{one.id.name}", one.value) for one in entry.attributes),
                ]:
                    text = FluentSerializer().serialize_entry(ftl.Message(entry.id, pattern))
                    # $whole only picks the French plural of a decimal.
                    found[owner, entry.id.name + suffix] = set(re.findall(r"\$(\w+)", text)) - {"whole"}
    return found


def test_both_languages_have_the_same_keys_and_placeholders():
    """Each language has its own other ways to type a word."""
    en, fr = (
        {key: names for key, names in messages(one).items() if not key[1].endswith(".also")} for one in ("en", "fr")
    )
    assert en == fr


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [None, "anarchy", "cyberpunk"])
def test_texts_parsed_one_by_one_read_as_they_do_in_their_whole_files(language, game):
    whole, texts = FluentBundle([language], use_isolating=False), Catalog(language, game)
    for file in (FOLDERS[game] / language).iterdir():
        whole.add_resource(FluentParser().parse(file.read_text(encoding="utf-8")))
    for (owner, key), names in messages(language).items():
        if owner == game:
            name, _, attribute = key.partition(".")
            message, values = whole.get_message(name), dict.fromkeys((*names, "whole"), 2)
            if pattern := message.attributes[attribute] if attribute else message.value:
                assert texts.text(key, **values) == whole.format_pattern(pattern, values)[0]


def test_what_players_read_of_an_npc_takes_no_figure():
    veiled = {key: names for (_, key), names in messages("en").items() if key.endswith(".veiled")}
    assert len(veiled) > 30
    assert {key: names for key, names in veiled.items() if names - WORDS - {"name"}} == {}


def test_every_text_that_the_code_names_exists():
    prefixes, named = (
        {"Refusal": "refusal-", "emit": "event-", "Event": "event-", "Hint": "hint-", "say": "", "compose": ""},
        set(),
    )
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            function = (
                isinstance(call, ast.Call)
                and bool(call.args)
                and getattr(call.func, "id", getattr(call.func, "attr", ""))
            )
            if function in prefixes:
                first = call.args[0]
                keys = (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,)
                named |= {prefixes[function] + key.value for key in keys if isinstance(key, ast.Constant)}
    assert len(named) > 300
    assert [key for key in named if not catalog("en").has(key)] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_word_means_two_things(system):
    rules = SYSTEMS[system]
    groups = [("stat", (*rules.sheet.model_fields, *rules.body.GAUGES)), ("topic", topics_of(system))]
    groups += [
        ({"help": "method", "attribute": "stat"}.get(name, name), values) for name, values in rules.choices.items()
    ]
    groups += [(one.words, one.choices) for request in COMMANDS.values() for one in request.options().values()]
    for group, values in groups:
        words = [word for value in values for word in vocabulary(group, (value,))]
        assert [word for word in words if words.count(word) > 1] == []
        for language in LANGUAGES:
            assert [vocabulary(group, values)[phrase(catalog(language).text(f"{group}-{v}"))] for v in values] == list(
                values
            )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", SYSTEMS)
async def test_every_rule_is_explained_in_one_card_with_the_tables_settings(system, language):
    async with sitting(system, language) as table:
        for topic in topics_of(system):
            answer = await table.do(f"/rules {topic}")
            assert (answer.files, [rule for rule in TOPICS[topic].rules if f"{rule} · " not in answer.text]) == ([], [])
        assert "(`round_seconds`) = 6" in (await table.do("/gm rule round_seconds 6", "/rules t1")).text
        assert (await table.do("/help")).files == []


def test_the_five_departures_are_shown_as_such():
    rules = (rule for topic in TOPICS.values() for rule in topic.rules)
    assert [rule for rule in rules if catalog("en").has(f"rule-{rule}.departure")] == ["T5", "A24", "A30", "A44", "C15"]
