"""What Discord would refuse at sync, and neither discord.py nor simcord checks."""

import re
from typing import Annotated

import pytest
from discord import AppCommandType
from discord.app_commands import locale_str
from pydantic import Field

from bot.cogs import slash
from bot.requests import COMMANDS
from bot.requests.base import Request

NAME = re.compile(r"[-_\w]{1,32}")
TYPES = {"str": 3, "int": 4, "bool": 5, "Member": 6, "Role": 8, "float": 10, "Upload": 11}


@pytest.fixture
async def tree(server):
    commands = server.bot.tree
    typed = commands.get_commands(type=AppCommandType.chat_input)
    return [await command.get_translated_payload(commands, commands.translator) for command in typed]


def walk(node):
    yield node
    for child in node.get("options", []):
        yield from walk(child)


def longest(node, key):
    return max(len(str(text)) for text in (node.get(key, ""), *node.get(f"{key}_localizations", {}).values()))


def test_the_tree_is_within_discords_limits_and_all_in_french_too(tree):
    assert len(tree) <= 100
    for siblings in (tree, *(node.get("options", []) for command in tree for node in walk(command))):
        english, french = [one["name"] for one in siblings], [one["name_localizations"]["fr"] for one in siblings]
        assert siblings is tree or len(siblings) <= 25
        assert len(set(english)) == len(set(french)) == len(siblings)
        # A translated name may not be another's default name either.
        assert [name for name, own in zip(french, english, strict=True) if name != own and name in english] == []
        required = [bool(one.get("required")) for one in siblings]
        assert required == sorted(required, reverse=True)
    for command in tree:
        size = 0
        for node in walk(command):
            for name in (node["name"], node["name_localizations"]["fr"]):
                assert NAME.fullmatch(name) and name == name.lower()
            for description in (node["description"], node["description_localizations"]["fr"]):
                assert 3 <= len(description) <= 100, description
            choices = node.get("choices", [])
            assert len(choices) <= 25
            assert all(choice["name_localizations"]["fr"] and longest(choice, "name") <= 100 for choice in choices)
            size += longest(node, "name") + longest(node, "description")
            size += sum(longest(choice, "name") + longest(choice, "value") for choice in choices)
        assert size <= 8000, command["name"]


def test_commands_are_for_servers_and_hidden_from_nobody(tree):
    assert {(tuple(command["contexts"]), command["default_member_permissions"]) for command in tree} == {((0,), None)}


def test_each_commands_options_are_its_requests_fields(tree):
    leaves = {}
    for command in tree:
        subcommands = [option for option in command["options"] if option["type"] == 1]
        leaves |= {f"{command['name']} {one['name']}": one for one in subcommands} or {command["name"]: command}
    assert leaves.keys() == COMMANDS.keys()
    for name, request in COMMANDS.items():
        declared = [
            (
                one["name"],
                one["type"],
                one["required"],
                bool(one.get("autocomplete")),
                [c["value"] for c in one.get("choices", [])],
            )
            for one in leaves[name]["options"]
        ]
        assert declared == [
            (one.name, TYPES[one.type.__name__], one.required, bool(one.suggest), list(one.choices))
            for one in request.options().values()
        ]


async def test_each_cog_hands_every_option_to_its_own_request(server, monkeypatch):
    asked = []

    async def answer(interaction, what):
        asked.append(what)

    monkeypatch.setattr(server.bot.responder, "answer", answer)
    for command in server.bot.tree.walk_commands():
        if request := COMMANDS.get(command.qualified_name):
            options = {name: name for name in request.options()}
            await command.callback(command.binding, None, **options)
            assert asked.pop() == (request, options)


def test_the_client_knows_the_bounds_of_numbers(tree):
    combat = next(command for command in tree if command["name"] == "combat")
    count = next(node for node in walk(combat) if node["name"] == "count")
    assert (count["min_value"], count["max_value"]) == (1, 50)


async def test_a_new_group_of_commands_needs_no_cog_of_its_own(server, monkeypatch):
    class Brew(Request):
        command = "tea brew"
        cups: Annotated[int, Field(ge=1, le=6)]

    monkeypatch.setitem(COMMANDS, Brew.command, Brew)
    monkeypatch.setattr(slash, "_text", lambda key: locale_str(re.split(r"[-.]", key)[-1]))
    (cog,) = (cog for cog in slash.command_cogs(server.bot.responder) if cog.qualified_name == "TeaCommands")
    _, brew = cog.walk_app_commands()
    assert (brew.qualified_name, [(one.name, one.max_value) for one in brew.parameters]) == ("tea brew", [("cups", 6)])
