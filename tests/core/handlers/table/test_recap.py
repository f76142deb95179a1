"""/recap."""

from bot.cards.fitting import card_height
from tests.support.tables import actions, everything, press_of


async def test_a_player_hears_what_happened_since_they_last_acted_in_every_scene(party):
    await party.do("/character create Kim STR 3 WIL 3", "/gm assign Kim ana", ":in roof", "/scene open target:Kim")
    await party.do("/damage Léa 1P", ":as ana", "/roll dice:firearms character:Léa", ":as gm")
    await party.do("/damage Léa 2S", "/damage Kim 4P", "/damage Doc 5P", "/damage Kim 3S", "/undo")
    answer = await party.do(":as ana", "/recap")
    assert all(message.private for message in answer.messages)
    news = [line for line in answer.text.splitlines() if "takes" in line]
    assert [("Léa" in line, "2" in line, "4" in line) for line in news] == [(True, True, False), (False, False, True)]


async def test_what_is_awaited_is_answered_from_the_recap(fight):
    await fight.do("/gm setup round_rolls:ask", "/test dice:perception", ":dice 5 2 2 2")
    await fight.do("/attack target:Léa attacker:Ganger 1")
    recap = await fight.do(":as ana", ":in elsewhere", "/recap")
    assert {"defend", "test", "next", "strike"} <= actions(recap)
    for action in ("defend", "test", "next"):
        await fight.do(press_of(recap, action))
    assert not actions(await fight.do("/recap")) & {"defend", "test", "next", "strike"}


async def test_a_long_absence_fits_sixteen_lines_and_keeps_the_latest(party):
    await party.do(*["/damage Léa 1S", "/gm restore Léa"] * 20, "/damage Léa 7P")
    (message,) = (await party.do(":as ana", "/recap")).messages
    assert card_height(message.card) <= 16 and "7" in message.card.body


async def test_the_gm_sees_who_is_awaited_where(fight):
    await fight.do("/character create Kim STR 3 WIL 3", "/gm assign Kim cy", ":in roof", "/scene open target:Kim")
    await fight.do("/test dice:perception", ":as bob", "/rest duration:1h", ":as gm")
    recap = await fight.do("/recap")
    assert all(word in recap.text for word in ("Léa", "ana", "roof", "Kim", "cy"))


async def test_it_is_of_ones_own_character_and_names_no_hidden_npc(party):
    await party.do("/gm npc Wyvern stats:STR 3 WIL 3 AGI 3", "/test dice:perception against:Wyvern", ":click finish")
    assert "Wyvern" not in everything(await party.do(":as ana", "/recap"))
    await party.refused("/recap character:Doc")
