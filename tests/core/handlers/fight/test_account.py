"""The fight's account."""

import random

import pytest

from bot.cards.fight.attacks import wound_size
from tests.support.tables import controls, sitting

# Léa's 6 dice, then a Ganger's defence of 2.
SHOT = (":dice 5 2 2 2 2 2 2 2", '/attack "Ganger 1" attacker:Léa')


async def account(table):
    return (await table.do(":as gm", "/combat end")).messages[0].card


async def test_it_tells_who_dealt_took_and_spent_what(fight):
    await fight.do(*SHOT, ":dice 5 2 2 2 2 2 2 2", '/attack Doc attacker:"Ganger 2"', "/damage Doc 1S")
    await fight.do("/anarchy Léa", "/round end", "/gm npc Spy STR 2 WIL 2")
    card = await account(fight)
    assert [card.title, *card.lines] == [
        "The fight is over, after 2 rounds",
        "🩹 Doc · P 7/9 · S 1/10",
        "Took 7P + 1S",
        "→ Treat within 59 min",
        "💚 Léa · unhurt",
        "Dealt 7P · Anarchy −1",
        "👥 Ganger ×3 · 2 unhurt, 1 badly hurt · dealt 7P",
    ]
    assert ([button.name for button in card.buttons], card.footer) == (["heal", "clear", "details"], "")


async def test_what_was_undone_or_came_before_does_not_count(fight):
    await fight.do("/damage Doc 2P", "/combat end", "/combat start", *SHOT, "/undo", "/damage Léa 1P", "/undo", "/redo")
    body = (await account(fight)).body
    assert ("Dealt" in body, "Took 2P" in body, "Took 1P" in body) == (False, False, True)


async def test_a_reroll_replaces_the_blow(fight):
    await fight.do(*SHOT, ":dice 5 2 2 2 2", ":click edge Léa")
    assert "Dealt 8P · Edge −1" in (await account(fight)).lines


async def test_a_rerolled_armour_test_replaces_the_wound(fight):
    await fight.do("/damage Léa 1P", ":dice 2 2 2", "/damage Léa 4P soak:roll", ":dice 5 5 2", ":click edge Léa")
    assert "Took 3P · Edge −1" in (await account(fight)).lines


async def test_an_accepted_death_is_the_attackers_doing(fight):
    await fight.do("/gm set Léa physical 9", "/gm set Ganger Firearms 9", ":dice" + " 5" * 5 + " 2" * 8)
    await fight.do('/attack Léa attacker:"Ganger 1"', ":click accept")
    assert (await account(fight)).lines[-1].endswith("dealt 11P")


async def test_an_unseen_npc_is_absent(fight):
    await fight.do("/gm npc Spy STR 2 WIL 2", "/gm set Spy physical 3")
    assert "Spy" not in (await account(fight)).as_text()


@pytest.mark.parametrize(("wound", "button"), [("2P", "heal"), ("11P", "stabilize")])
async def test_its_buttons_start_in_the_street(fight, wound, button):
    await fight.do(f"/damage Léa {wound}", "/combat end", ":as bob", f":click {button} Léa")
    assert (await fight.characters())["Léa"].body.care.conditions == "poor"


async def test_care_under_way_is_one_press_away(fight):
    await fight.do("/damage Léa 11P", "/stabilize Léa healer:Doc", "/combat end", ":as bob")
    assert "roll" in [control.name for control in controls(await fight.do(":click care Léa"))]


async def test_an_imported_fight_says_that_its_totals_are_partial(fight):
    (export,) = (await fight.do(*SHOT, "/gm export")).files
    async with sitting() as other:
        await other.do(f"/gm import {export}")
        assert "may fall short" in (await account(other)).footer


@pytest.mark.parametrize("system", ["anarchy", "cyberpunk"])
@pytest.mark.parametrize("seed", range(3))
async def test_what_each_took_is_what_their_monitors_hold(system, seed, full):
    """Through attacks, second chances and undos, on bodies too large to fill."""
    stats = {
        "anarchy": "STR 99 WIL 99 edge 9 armor 2 Firearms 2 weapons:Heavy pistol",
        "cyberpunk": "body 30 destiny 9 attack 3 weapons:Colt 2d6",
    }
    chance, gauges = random.Random(seed), ("physical", "stun", "wounds")
    async with sitting(system, seed=seed) as table:
        await table.do(*(f"/character create {name} stats:{stats[system]}" for name in ("Ada", "Ben")), "/combat start")
        await table.enter("/gm rule attack_soak none")
        for _ in range(40 if full else 15):
            one, other = chance.sample(["Ada", "Ben"], 2)
            moves = [f"/attack {one} attacker:{other}"] * 2 + [f"/damage {one} 2"]
            answer = await table.enter(chance.choice(moves))
            points = [control.press for control in controls(answer) if control.press.action == "luck"]
            for press in chance.sample(points, min(len(points), chance.randrange(3))):
                await table.enter(press)
            if answer.ok and chance.random() < 0.2:
                await table.do("/undo")
        await table.do("/combat end")
        harms = table.outcome.view.ledger.harms
        for one in (await table.characters()).values():
            taken = sum(wound_size(wound) for harm in harms if harm.target == one.id for wound in harm.wounds)
            assert taken == sum(getattr(one.body, gauge, 0) for gauge in gauges)
