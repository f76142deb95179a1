"""What the GM does out of sight."""

import pytest

from tests.support.tables import everything


@pytest.fixture
async def plotting(party):
    await party.do("/gm npc Spy stats:STR 3 WIL 3 weapons:Knife", "/gm npc Mole stats:STR 3 WIL 3")
    return party


@pytest.mark.parametrize(
    "line",
    [
        "/damage target:Mole amount:30P secret:true",
        "/attack target:Mole attacker:Spy",
        "/hazard custom target:Mole name:Drunk dice:-2",
        "/hazard fall target:Mole meters:9 secret:true",
    ],
)
async def test_nothing_is_posted_nobody_is_revealed_and_the_history_omits_it(plotting, line):
    before = everything(await plotting.do(":as ana", "/history"))
    assert all(message.private for message in (await plotting.do(":as gm", line)).messages)
    assert everything(await plotting.do(":as ana", "/history")) == before
    await plotting.refused("/status Mole")


async def test_secret_false_plays_it_in_the_open(plotting):
    await plotting.do("/attack target:Mole attacker:Spy secret:false", ":as ana")
    assert "Mole" in (await plotting.do("/status Mole")).text


async def test_it_is_the_gms_and_never_on_a_player_character(plotting):
    await plotting.refused("/attack target:Léa attacker:Spy secret:true", "backstage-on-player")
    await plotting.do("/damage Mole 1P", ":as ana")
    await plotting.refused("/damage target:Mole amount:1P secret:true")


async def test_a_fighter_cannot_be_hidden(fight):
    await fight.refused("/gm hide Ganger 1")


def for_the_gm(answer):
    return next(message for message in answer.messages if message.private)


@pytest.mark.parametrize("line", ["/combat start", "/patch Spy stim", "/damage Spy 1", "/attack Spy attacker:Léa"])
async def test_the_gm_is_told_whom_a_command_revealed_and_can_take_it_back(party, line):
    told = for_the_gm(await party.do("/gm npc Spy STR 2 WIL 2", line))
    assert "players now know of Spy" in told.card.as_text()
    await party.do(next(button.press for button in told.card.buttons if button.name == "undo"), ":as ana")
    await party.refused("/status Spy", "unknown-name")
