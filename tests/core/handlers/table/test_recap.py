"""/recap."""

from bot.cards.fitting import card_height
from tests.support.tables import actions, everything, press_of, sitting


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


async def test_a_week_of_healing_is_one_line_and_the_surgery_stays():
    async with sitting("cyberpunk") as table:
        await table.do(":as ana", "/character create Nyx body 6", ":as gm", "/damage Nyx 10", ":as ana", "/roll 1d6")
        await table.do("/still", ":as gm", ":dice " + "6 " * 12, "/heal target:Nyx pool:12", ":click roll")
        await table.do(*["/rest duration:1d force:true"] * 7)
        (message,) = (await table.do(":as ana", "/recap")).messages
    first, *news = message.card.lines
    assert "10 points · serious wounds → " in first
    assert any("treated" in line and "UTC" in line for line in news)
    assert sum("recovers" in line for line in news) <= 1
    assert "⏱ Time elapsed: 7 days." in news


async def test_the_gm_gets_lives_then_turns_then_requests_each_with_who_asked(party):
    await party.do("/character create Kim STR 3 WIL 3", "/gm assign Kim cy")
    for user in ("ana", "bob"):
        await party.do(f":as {user}", *(f"/damage Kim {boxes}S" for boxes in range(1, 6)))
    await party.do(":as gm", "/combat join Doc", ":in roof", "/scene open Kim", "/combat join Kim", "/damage Léa 11P")
    (message,) = (await party.do("/recap")).messages
    lines = message.card.lines
    assert card_height(message.card) <= 16
    assert [line.split(" · ")[0] for line in lines[:4]] == [
        "🩸 Léa",
        "⏳ Doc to play",
        "⏳ Kim to play",
        "⏳ @ana asks: Damage (Kim)",
    ]
    assert "more, less urgent" in lines[-1]


async def test_a_stale_test_is_dropped_from_the_recap_and_undo_brings_it_back(party):
    await party.do("/test dice:perception", ":as ana", ":click roll", ":as gm", "/recap")
    assert "Nobody is awaited" in (await party.do(":click drop")).text
    assert "test" not in actions(await party.do(":as bob", "/recap"))
    assert "test" in actions(await party.do(":as gm", "/undo", ":as bob", "/recap"))
