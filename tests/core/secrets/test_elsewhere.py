"""What is played in one channel, as it is met from another: old buttons, requests, suggestions, a fight that moves."""

from dataclasses import replace

import pytest

from tests.core.secrets.test_knowledge import knows, public
from tests.support.tables import actions, everything, press_of


@pytest.fixture
async def table(party):
    await party.do("/gm npc Voss stats:STR 4 WIL 4 major:true weapons:Knife")
    return party


async def test_a_button_does_nothing_for_a_player_once_its_npc_is_off_stage(table):
    tend = press_of(await table.do("/damage Doc 12P"), "tend")
    await table.do("/damage Voss 12P", "/gm hide Voss", ":as ana")
    assert "Voss" not in await table.refused(replace(tend, character=(await table.characters())["Voss"].id), "gm-only")


async def test_a_card_from_a_scene_that_a_player_has_left_is_read_from_their_own(table):
    card = await table.do(":in cellar", "/scene open target:Léa, Doc name:Betrayal", "/gm set Doc armor 1")
    await table.do("/time 2h", ":in main", "/scene add Doc", ":as bob")
    assert "Betrayal" not in everything(await table.do(press_of(card, "details")))
    assert table.outcome.scene == 0


async def test_one_who_has_gone_to_another_scene_is_in_no_refusal_and_no_suggestion(table):
    await table.do("/damage Voss 1P", ":in cellar", "/scene open target:Léa, Voss", ":in main", ":as bob")
    for line in ("/status Vo", "/status Vosz"):
        assert "Voss" not in await table.refused(line, "unknown-name")
    assert [one.value for one in await table.core.suggest(table.origin, "targets", "", "en")] == ["Doc"]


async def test_details_hold_no_card_of_one_who_has_gone_to_another_scene(table):
    card = await table.do("/damage target:Léa, Doc amount:1P")
    await table.do(":in cellar", "/scene open target:Léa", ":in main", ":as bob", press_of(card, "details"))
    assert [one.character.name for one in table.outcome.view.shown] == ["Doc"]


async def test_the_answer_to_a_request_that_was_private_is_private(table):
    await table.do(":in prep", "/attack Léa attacker:Voss", ":in main", ":as ana", "/damage Voss 1P")
    assert not public(await table.do(":as gm", ":click open", ":click confirm"))
    assert not await knows(table, "bob", "main")


async def test_asking_for_an_undo_does_not_quote_another_channel(table):
    done = await table.do(":as ana", ":in aside", "/character edit Léa rename:Judas", "/character edit Judas armor 7")
    assert "7" not in public(await table.do(":in main", press_of(done, "undo")))


async def test_in_private_what_the_gm_does_backstage_is_not_posted_for_those_who_are_not_there(table):
    (export,) = (await table.do("/damage Doc 12P", "/character export Doc")).files
    for channel, posted in (("main", True), ("prep", False)):
        answer = await table.do(f":in {channel}", "/gm restore Doc", f"/gm import {export} replace:true")
        assert bool(public(answer)) == posted


async def test_only_its_gm_is_offered_a_tables_name(table):
    await table.do(":in prep", "/gm table Conspiracy")
    assert [one.value for one in await table.core.suggest(table.origin, "table", "", "en")] == ["Conspiracy"]
    await table.do(":as bob")
    assert not await table.core.suggest(table.origin, "table", "", "en")


async def test_a_fight_with_one_foe_unknown_moves_only_when_the_gm_says_so(table):
    await table.do(":in prep", "/combat add Ganger", "/combat leave Doc", "/combat join Voss", ":in main", ":as ana")
    assert "move-fight" not in actions(await table.do("/combat show"))
    offer = await table.do(":as gm", "/combat show")
    assert not public(offer) and not await knows(table, "bob", "main")
    await table.do(":as ana")
    await table.refused(press_of(offer, "move-fight"), "gm-only")
    assert "Voss" in public(await table.do(":as gm", press_of(offer, "move-fight")))
    assert await knows(table, "bob", "main")
    await table.do("/combat end")
    await table.refused(press_of(offer, "move-fight"), "combat-over")


async def test_that_button_moves_no_fight_out_of_its_scene(table):
    offer = await table.do(":in prep", "/combat start target:Voss", ":in main", "/combat show")
    await table.do("/combat end", ":in cellar", "/scene open target:Voss", "/combat start", ":in main")
    await table.refused(press_of(offer, "move-fight"))
    assert not await knows(table, "bob", "main")


@pytest.mark.parametrize("before", [":in main", "/damage Voss 1P"])
async def test_setting_an_unknown_npcs_figures_leaves_no_empty_card_or_line(table, before):
    history = everything(await table.do(":as bob", "/history"))
    assert not public(await table.do(":as gm", ":in prep", before, ":in main", "/gm set Voss stun 1"))
    assert everything(await table.do(":as bob", "/history")) == history
