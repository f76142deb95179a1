"""Which buttons a roll brings, and real dice."""

import pytest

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
