"""Who may do what, and a player's request to the GM."""

import pytest

from bot.requests import COMMANDS

GM_ONLY = {"round end", "time", "combat start", "combat add", "combat end", "undo", "redo"}
GM_ONLY |= {"test", "scene open", "scene close"}


def test_the_gms_commands_are_those_of_the_interface():
    groups = {command for command in COMMANDS if command.split()[0] in ("gm", "hazard", "bestiary")}
    assert {command for command, request in COMMANDS.items() if request.gm_only} == GM_ONLY | groups - {"hazard custom"}


@pytest.mark.parametrize(
    "line",
    [
        "/character edit Léa STR 4",
        "/character delete Léa",
        "/character use Léa",
        "/roll dice:3 character:Léa",
        "/heal Léa healer:Doc",
        "/heal Léa pool:9",
        "/anarchy Léa",
        "/combat leave Léa",
        "/round next",
        ":click next",
    ],
)
async def test_a_player_cannot_act_for_another(table, line):
    await table.do("/damage Léa 2P", "/combat join Léa", ":as ana", "/character create Zed STR 3 WIL 3")
    await table.refused(line)


async def test_a_request_applies_once_to_the_characters_it_named(table):
    await table.do(
        "/gm assign Doc ana",
        ":as ana",
        "/damage target:lé, doc amount:2P",
        ":as gm",
        "/character create Lé STR 3 WIL 3",
    )
    assert "Damage: 2" in (await table.do("/history Doc")).text
    await table.do(":click confirm")
    assert "already" in await table.refused(":click confirm")
    assert [(await table.status(name))["physical"] for name in ("Léa", "Doc", "Lé")] == [2, 2, 0]
    await table.do(":as ana", "/rest 1h", ":as bob")
    await table.refused(":click cancel")
    await table.do(":as ana", ":click cancel", ":as gm")
    await table.refused(":click confirm")


async def test_a_player_needs_no_target_for_their_own_odds_and_is_shown_how_to_undo(table):
    await table.do("/character create Al STR 3 WIL 3", "/gm assign Al ana", "/damage Al 3P", ":as ana")
    assert (await table.do("/odds")).text == (await table.do("/odds Al")).text
    await table.refused("/odds attacker:Al", "missing-option")
    assert "press Undo" in await table.refused("/undo")
