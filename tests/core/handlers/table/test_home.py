"""The home card: /start at a table that has played."""

from dataclasses import replace

import pytest

from bot.cards.fitting import card_height
from bot.core.handlers.table.recap import Recap
from bot.core.handlers.table.views import Welcome
from tests.support.random_play import SETUP, RandomPlay
from tests.support.tables import controls, everything, pings, press_of, sitting


def home_of(answer):
    return next(message for message in answer.messages if any(one.name == "here" for one in message.card.menus))


async def present(table):
    return [name for name, one in (await table.characters()).items() if one.in_party]


async def test_a_table_that_start_creates_plays_live_and_another_keeps_its_settings():
    async with sitting() as new, sitting() as old:
        await new.do("/start")
        await new.refused("/undo")
        await old.do("/character create Léa STR 3 WIL 3", "/start")
        assert [(await one.state()).settings.quick_turns for one in (new, old)] == [True, False]


async def test_it_takes_the_welcome_cards_place_after_a_wound(party):
    assert "here" not in [one.name for one in controls(await party.do("/start"))]
    answer = await party.do("/damage Léa 4P", "/time 20min", "/start")
    home = home_of(answer)
    assert not home.private
    assert all(words in home.card.body for words in ("Léa · P 4/10", "40 min", "⏱ 20 min", "Doc"))
    assert {"here", "foes", "archetype", "refresh", "rest", "create"} <= {one.name for one in controls(answer)}
    await party.do(":click rest", ":click go")
    assert await party.boxes("Léa") != [4]


async def test_an_evening_resumes_with_one_command_and_two_taps(party):
    await party.do("/damage Doc 1P", "/gm set Léa edge 0")
    before = await party.contents()
    answer = await party.do("/start", ":click here Léa", ":click refresh")
    assert "Away: Doc" in home_of(answer).card.body
    assert [one.chosen for one in home_of(answer).card.menus[0].choices] == [True, False]
    assert (await party.characters())["Léa"].body.luck > 0
    assert "bob" not in pings(await party.do(":click foes thug"))
    assert [name for name, one in (await party.characters()).items() if one.seat] == ["Léa", "Thug"]
    await party.do("/undo", "/undo", "/undo")
    assert await party.contents() == before


async def test_a_player_answers_for_their_own_character_alone(party):
    await party.do("/damage Doc 1P", ":as ana", "/start")
    await party.refused(":click here Léa", "not-yours")
    await party.refused(":click refresh", "gm-only")
    await party.do(":click here Doc")
    assert await present(party) == ["Doc"]
    await party.do(":click here Léa")
    assert await present(party) == ["Léa", "Doc"]
    await party.do(":as troll", "/start")
    await party.refused(":click here Léa", "no-seat")


async def test_the_menu_sends_away_nobody_that_it_did_not_list_nor_anyone_dying(party):
    old = await party.do("/damage Doc 1P", "/start")
    await party.do("/character create Kim STR 3 WIL 3")
    assert "pick again" in (await party.do(press_of(old, "here"))).text
    assert await present(party) == ["Léa", "Doc", "Kim"]
    await party.do("/damage Kim 11P")
    await party.refused(":click here Léa", "away-in-danger")


async def test_it_tells_a_channel_only_what_that_channel_may_know(party):
    await party.do("/damage Léa 1P", ":in roof", "/scene open target:Doc name:Heist", "/damage Doc 5P", "/time 10min")
    await party.do("/test dice:perception", ":as bob", "/rest duration:1h", ":as gm")
    told = home_of(await party.do("/start")).card.as_text()
    assert all(words in told for words in ("Heist", "Doc", "A request"))
    await party.do(":in main", "/gm npc Sniper STR 3 WIL 3", "/combat join Sniper hidden:true")
    for user in ("gm", "bob"):
        card = home_of(await party.do(f":as {user}", "/start")).card
        assert not any(word in repr(card) for word in ("Heist", "Doc", "Sniper", "10 min", "⏳", "⚔"))


async def test_where_the_table_has_not_played_it_is_private():
    async with sitting(channel=7, home=7) as table:
        await table.do("/character create Léa STR 3 WIL 3", "/character create Doc STR 3 WIL 3", "/damage Léa 1P")
        table.origin = replace(table.origin, channel=8, home=8)
        answer = await table.do("/start")
        assert home_of(answer).private
        assert "Léa" not in repr([one for one in answer.messages if not one.private])
        assert "separate" in [one.name for one in answer.messages[0].card.buttons]
        assert [one.private for one in (await table.do(":click here Léa")).messages] == [True]
        assert "Léa" not in everything(await table.do(":as troll", ":click archetype mage"))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("system", "deadly"), [("anarchy", "12P"), ("cyberpunk", "13")])
async def test_a_battered_crowd_fits_and_the_dying_come_first(system, deadly, language):
    async with sitting(system, language) as table:
        for number in range(12):
            await table.do(
                f"/character create name:Runner {number} archetype:medic", f"/damage target:Runner {number} amount:2"
            )
        await table.do("/away Runner 0", "/test dice:6", f"/damage target:Runner 11 amount:{deadly}")
        card = home_of(await table.do("/start")).card
        assert card_height(card) <= 16
        assert len(card.menus) + -(-len(card.buttons) // 5) <= 5
        assert "Runner 11" in card.lines[1]


async def test_counters_are_shown(party):
    answer = await party.do("/damage Léa 1P", "/gm set target:party stats:Karma +3", "/start")
    assert "Léa · P 1/10 · Karma 3" in home_of(answer).card.body


@pytest.mark.parametrize(("system", "language"), [("anarchy", "fr"), ("cyberpunk", "en")])
async def test_whatever_is_played_the_home_card_and_the_recaps_fit(system, language, full):
    for seed in range(20 if full else 1):
        async with sitting(system, language, seed) as table:
            await table.do(*SETUP[system], "/damage Léa 1")
            play = RandomPlay(table, seed, splits=True)
            play.lines += ["/start", "/start", "/recap"] * 10
            for _ in range(200):
                move, answer = await play.move()
                assert table.reason != "unexpected", (seed, move)
                if table.outcome and isinstance(table.outcome.view, Welcome | Recap):
                    assert card_height(answer.messages[0].card) <= 16, (seed, move)
