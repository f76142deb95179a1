"""An NPC's numbers reach no player, by any route."""

import random
import re

import pytest

from tests.support.random_play import SETUP, random_line
from tests.support.tables import sitting


def everything(answer):
    """With the attachments."""
    return "\n".join([answer.text, *(path.read_text() for path in answer.files)])


@pytest.mark.parametrize("system", SETUP)
async def test_whatever_happens_to_npcs_the_table_reads_no_figure(system):
    chance, read = random.Random(1), 0
    async with sitting(system) as table:
        await table.do(*SETUP[system][3:])
        for _ in range(700):
            line = re.sub("Léa|Doc|Zed", "Boss", random_line(system, chance))
            if "undo" in line or "/gm rule" in line:
                continue
            public = [one for one in (await table.enter(line)).messages if not one.private]
            await table.do(":as ana")
            for look in ("/status Boss", "/history Boss", "/character list", "/combat show", "/odds Boss"):
                public += (await table.enter(look)).messages if chance.random() < 0.2 else []
            await table.do(":as gm")
            for message in public:
                text = message.card.as_text() + (message.file.data.decode() if message.file else "")
                # What is left once the clock, the round, the page and the names are set aside.
                text = re.sub(r"(?i)(round|ganger|page|of) \d+|×\d+|(after|elapsed:|taken:) .*|\d{4}-.*UTC", "", text)
                assert not re.search("[0-9■▣□%]", text), f"{line}\n{text}"
                read += 1
    assert read > 300


async def test_an_npc_is_unknown_until_it_is_targeted_in_public(table):
    await table.do("/gm npc Dragon STR 9 WIL 9 major:true", "/damage Léa 1", "/gm set Dragon physical 13", "/gm export")
    await table.do("/round end", "/roll dice:2d6 character:Dragon", ":as ana")
    for line in ("/status", "/character list", "/history", "/status Drag", "/damage Dragen 1", "/privacy export"):
        assert "Dragon" not in everything(await table.enter(line))
    assert [found.value for found in await table.core.suggest(table.origin, "targets", "d", "en")] == ["Doc"]

    await table.do(":as gm", "/roll dice:1d6 character:Dragon secret:false", ":as ana")
    assert await table.status("Dragon") == {"state": "dying", "effects": []}
    await table.do(":as gm", "/undo", ":as ana")
    assert "Dragon" not in await table.refused("/status Drag")


async def test_a_player_treating_an_npc_learns_only_how_it_went(table):
    await table.do("/gm npc Ganger STR 4 WIL 2", "/damage Ganger 7P", "/gm assign Doc bob", ":as bob")
    assert "dice" not in (await table.do("/heal Ganger")).text
    table.dice.load([5, 5, 5, 2, 2, 2, 2, 2])
    outcome = await table.do(":click roll")
    assert "Doc · Biotech: success" in outcome.text
    assert not re.search("[0-9]", outcome.text)
    assert "Biotech 5" not in everything(await table.do("/privacy export"))
    assert not re.search("[0-9]", (await table.do(":click details")).text.partition("🩹 Ganger")[2])
    assert "4/10" in (await table.do(":as gm", ":click details")).text


async def test_a_player_cannot_take_the_name_of_a_hidden_group(table):
    await table.do("/gm npc Ganger stats:STR 3 WIL 3 count:3", ":as ana")
    await table.refused("/character create Ganger STR 3 WIL 3")


async def test_a_secret_roll_is_for_its_roller_and_the_gm(table):
    await table.do("/character edit Léa edge 2", "/gm assign Léa ana", ":as ana", ":dice 2 2 2")
    assert all(message.private for message in (await table.do("/roll 3 whisper secret:true")).messages)
    assert "Edge: reroll" not in (await table.do(":as bob", "/status Léa")).text
    assert all(message.private for message in (await table.do(":as ana", ":click edge")).messages)
    seen = {user: everything(await table.do(f":as {user}", "/history")) for user in ("ana", "bob", "gm")}
    assert {user: "whisper" in text or "↻" in text for user, text in seen.items()} == {
        "ana": True,
        "bob": False,
        "gm": True,
    }


async def test_cybertechnology_does_not_tell_a_player_an_npcs_essence(table):
    await table.do("/gm npc Ganger STR 4 WIL 2", "/damage Ganger 7P", "/character edit Doc cybertech")
    await table.do("/gm assign Doc bob", "/heal Ganger healer:Doc")
    assert "Essence" in await table.refused("/assist Ganger helper:Doc method:cybertech")
    assert "Essence" not in (await table.do(":as bob", "/assist Ganger method:cybertech")).text
    assert "= 8 dice" in (await table.do(":as gm", "/status Ganger")).text


async def test_a_request_on_an_npc_offers_no_figures(table):
    await table.do("/gm npc Ganger STR 4 WIL 2", "/damage Ganger 1", ":as ana")
    (message,) = (await table.do("/damage Ganger 6P")).messages
    assert [button.name for button in message.card.buttons] == ["confirm", "cancel"]
