"""Damage and targets, as people say them."""

import pytest

from bot.cards.markup import PLAIN
from bot.cards.report.glance import glance_card
from bot.cards.writer import Writer
from tests.support.tables import actions, pings, sitting


@pytest.mark.parametrize(
    ("amount", "boxes"),
    [("3 boxes", (3, 0)), ("1 case", (1, 0)), ("2 cases étourdissantes", (0, 2)), ("3P d’acide", (3, 0))],
)
async def test_an_amount_takes_its_words(table, amount, boxes):
    await table.do(f"/damage target:Léa amount:{amount}")
    status = await table.status("Léa")
    assert (status["physical"], status["stun"]) == boxes


async def test_an_elements_power_is_asked_for_and_plays_as_the_hazard_does(party):
    await party.do("/damage Léa 2P", ":dice 2 2 2 2 2 2 2 2 2 2", "/hazard element Léa fire 3")
    expected = await party.status("Léa")
    hit = await party.do("/gm restore Léa", "/damage target:Léa amount:2P feu")
    assert "power" in actions(hit) and await party.boxes("Léa") == [2]
    await party.do(":as ana")
    await party.refused(":click power 3", "gm-only")
    await party.do(":as gm", ":dice 2 2 2 2 2 2 2 2 2 2", ":click power 3")
    assert await party.status("Léa") == expected
    await party.refused(":click power 3", "already-done")


async def test_the_element_of_a_players_hit_reaches_the_gm(party):
    assert pings(await party.do(":as ana", "/damage target:Léa amount:1P fire")) == ["gm"]
    assert "fire" in (await party.do("/damage target:Doc amount:1P fire")).text
    await party.do(":as gm", ":click confirm", ":click power 9")
    assert (await party.boxes("Doc"))[0] > 1


async def test_the_element_of_a_secret_hit_stays_secret(party):
    await party.do("/gm npc Wyvern STR 9 WIL 9", "/damage target:Wyvern amount:1P fire secret:true")
    assert all(message.private for message in (await party.do(":click power 2")).messages)
    await party.do(":as ana")
    await party.refused("/status Wyvern")


async def test_a_game_with_no_elements_refuses_one():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi body 4")
        await table.refused("/damage target:Vi amount:3 fire", "damage-has-no-element")


async def test_a_players_mention_stands_for_their_character(party):
    await party.do("/gm assign Doc 123", "/damage target:<@!123> amount:1", "/damage target:@ana <@123> amount:2")
    assert await party.boxes("Léa", "Doc") == [2, 3]
    assert (await party.do("/roll dice:stealth vs <@123> character:Léa")).verdicts
    await party.refused("/damage target:<@456> amount:1", "player-has-no-character")
    await party.do("/gm assign Doc ana")
    await party.refused("/damage target:@ana amount:1", "which-one")
    await party.do(":as ana", "/character use Doc", ":as gm", "/damage target:@ana amount:1")
    assert await party.boxes("Léa", "Doc") == [2, 4]


async def test_every_term_of_a_pool_is_named(party):
    await party.do("/damage Léa 6P")
    line = "AGI 3 + LOG 3 − 2 (defence rule) + 1 (modifier) − 2 (wounds)"
    assert line in (await party.do("/roll dice:defense+1 character:Léa")).text


async def test_an_area_attack_shows_its_dice(fight):
    await fight.do("/character weapon Léa Grenade", ":dice 6 5 4")
    text = (await fight.do("/attack target:Ganger attacker:Léa weapon:Grenade")).messages[0].card.as_text()
    assert "= 3 dice" in text and "6 5 4 → 2 hits" in text


async def test_the_hit_that_drops_someone_shows_its_sum_even_on_a_short_card(fight):
    await fight.do("/gm rule attack_soak roll", "/gm set Doc armor 30 physical 8", ":dice 6 6 6 6 6 6" + " 2" * 60)
    await fight.do("/attack target:Doc attacker:Léa")
    card = glance_card(fight.outcome.view, Writer("en", PLAIN), fight.outcome, room=9)
    assert "Defence" not in card.body and "Damage: 6 + 6" in card.body
