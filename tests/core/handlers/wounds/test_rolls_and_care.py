"""Which buttons a roll or a care card brings, and what a rest that stopped remembers."""

from dataclasses import replace

import pytest

from bot.cards.fitting import card_height
from bot.core.state.records import Memo
from tests.support.tables import actions, press_of, sitting


@pytest.fixture
async def punks():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Rico body 4 resistance 2", "/gm npc Boss stats:body 4 destiny 1 major:true")
        yield table


async def test_a_save_typed_while_one_is_owed_is_that_save(punks):
    await punks.do("/gm setup round_rolls:ask", "/gm set Rico wounds 20", "/round end")
    assert (await punks.characters())["Rico"].body.owed
    await punks.refused("/save Rico modifier:1", "owed-save-has-no-modifier")
    await punks.do("/save Rico faces:6")
    await punks.refused(":click roll Rico", "already-rolled")


async def test_an_npcs_save_is_shown_to_the_gm_alone(punks):
    (message,) = (await punks.do(":dice 5", "/save Boss")).messages
    assert message.private
    assert "5" in message.card.body


async def test_edge_is_offered_while_more_hits_can_matter(party):
    assert "luck" in actions(await party.do(":as ana", ":dice 5 5 5 2 2 2 2 2", "/roll AGI+5 threshold:2"))


async def test_a_roll_carries_only_its_own_buttons(party):
    await party.do(":as ana", ":dice 2 2 2", "/roll 3")
    (message,) = (await party.do("/roll 2d6")).messages
    assert [button.name for button in message.card.buttons] == ["again", "details"]


async def test_two_helpers_both_keep_their_edge(party):
    await party.do("/character create Pat STR 3 WIL 3", "/character create Zed STR 3 WIL 3 biotech 2 edge 1")
    await party.do("/character edit Léa biotech 2", "/damage Pat 3P", "/heal Pat healer:Doc", ":dice" + " 2" * 10)
    await party.do("/assist Pat helper:Léa", "/assist Pat helper:Zed", ":click edge Léa", ":click edge Zed")
    assert [(await party.status(name))["edge"] for name in ("Léa", "Zed")] == [1, 0]


async def test_a_healer_with_no_edge_is_offered_none(party):
    assert "care-edge" not in actions(await party.do("/damage party 2P", "/heal Léa healer:Doc"))
    assert "care-edge" in actions(await party.do("/heal Doc healer:Léa"))


async def test_care_is_for_one_patient_at_a_time(party):
    await party.do("/damage party 2P")
    await party.refused("/stabilize target:Léa, Doc pool:5", "one-patient")


async def test_the_conditions_are_changed_by_menu_and_kept_for_the_next_card(party):
    await party.do("/damage party 2P", "/heal Léa healer:Doc", ":click conditions terrible")
    assert (await party.characters())["Léa"].body.care.conditions == "terrible"
    answer = await party.do(":click cancel", "/heal Doc healer:Léa")
    assert [one.value for one in answer.messages[0].card.menus[0].choices if one.chosen] == ["terrible"]
    await party.refused(press_of(answer, "conditions", "lunar"), "unknown-choice")


async def test_the_account_brings_back_a_care_card_that_can_always_be_cancelled(fight):
    await fight.do("/character edit Doc stats:sorcery 2 edge 2", "/damage Léa 11P", "/stabilize Léa healer:Doc")
    [message] = (await fight.do("/combat end", ":click care")).messages
    assert [one.name for one in message.card.buttons] == ["roll", "roll-edge", "assist", "cancel", "details"]
    assert card_height(message.card) <= 12
    await fight.do(":click cancel")
    await fight.refused(":click care", "card-closed")


async def test_time_that_heals_nothing_points_to_rest(party):
    await party.do("/damage Léa 2S", "/time 1 week")
    assert "time-heals-nothing" in party.events


async def test_a_memo_that_counted_relapses_keeps_its_other_facts():
    assert Memo.model_validate_json('{"relapses": 2, "by_hand": true}').by_hand


async def test_continue_plays_what_is_left_with_the_same_options(party):
    await party.do("/damage party 2P", "/heal Doc pool:5", ":dice 5 5 5 5 5", ":click roll", "/gm set Doc stun 2")
    await party.do("/rest 1d target:Léa carer:Doc modifier:2", "/character edit Doc rename:Medic")
    assert (await party.state()).clock == 3600
    await party.do(":click continue")
    (recovery,) = (event.roll for event in party.outcome.view.events if event.roll and event.who == 1)
    assert {"modifier", "carer"} <= {term.label for term in recovery.terms}
    assert ((await party.state()).clock, (await party.status("Medic"))["stun"]) == (86400, 2)


async def test_continue_lapses_once_time_has_moved_on_or_the_rest_is_undone(party):
    await party.do("/damage Léa 2P", "/rest 1d", "/time 1h")
    await party.refused(":click continue", "clock-moved-on")
    await party.do("/undo", "/undo")
    await party.refused(":click continue", "stale-button")


async def test_a_channels_table_is_set_up_like_the_servers(party):
    await party.do("/gm setup round_rolls:ask reminder:2h language:fr")
    party.origin = replace(party.origin, home=7)
    await party.do("/gm table")
    table = await party.state()
    assert (table.round_rolls, table.reminder, table.language, await party.characters()) == ("ask", 7200, "fr", {})


async def test_real_dice_serve_several_rolls_in_order_and_say_so_first(party):
    await party.refused("/roll dice:2#3 character:Doc faces:5 5 2", "faces-count")
    assert (await party.do("/roll dice:2#3 character:Doc faces:5 5 2 1 1 6")).rolled == []
    assert party.events == ["real-dice", "roll", "roll"]
    assert [event.roll.hits for event in party.outcome.view.events[1:]] == [2, 1]


async def test_the_form_for_real_dice_asks_for_as_many_as_the_roll_needs_and_rolls_nothing(party):
    await party.do("/damage Léa 2P", "/heal Léa healer:Doc", ":as bob")
    card, before = await party.do("/status Léa"), await party.dump()
    await party.enter(press_of(card, "care-faces"))
    assert (party.outcome.view.count, await party.dump()) == (8, before)
    await party.refused(press_of(card, "care-faces", "5 five"), "not-faces")
    await party.do(":as gm", "/gm rule real_dice off")
    await party.refused(press_of(card, "care-faces", "5 " * 8), "real-dice-off")
    assert "care-faces" not in actions(await party.do("/status Léa"))
