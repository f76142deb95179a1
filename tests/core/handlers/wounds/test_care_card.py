"""A care card's buttons and menus."""

from bot.cards.fitting import card_height
from tests.support.tables import actions, press_of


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
