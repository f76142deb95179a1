"""The fight's account."""

import random
import re

import pytest

from bot.cards.fight.attacks import attack_title, blows
from bot.cards.writer import Writer
from bot.cogs.sending.markup import DISCORD
from tests.support.figures import filled, stated
from tests.support.tables import controls, press_of, sitting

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
    assert ([button.name for button in card.buttons], card.footer) == (["heal", "rest", "clear", "details"], "")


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


FIREBALL = "/character weapon Léa Fireball damage:6P skill:firearms element:fire area:true"


async def test_every_figure_counts_the_element(fight):
    # Three hits, and no hit on either defence or on either armour test against the fire.
    await fight.do(FIREBALL, ":dice 5 5 5" + " 2" * 17)
    card = (await fight.do("/attack target:Doc, Ganger 1 attacker:Léa weapon:Fireball")).messages[0].card
    assert [line[-3:] for line in card.lines if line.startswith("💥")] == ["12P", "12P"]
    assert await fight.boxes("Doc", "Ganger 1") == [12, 12]
    lines = (await account(fight)).lines
    assert ("Took 12P" in lines, "Dealt 24P" in lines) == (True, True)


async def test_stun_that_overflows_is_told_by_monitor(fight):
    await fight.do("/damage Doc 8S", "/character weapon Léa Taser", ":dice 5" + " 2" * 7)
    assert (await fight.do("/attack Doc attacker:Léa weapon:Taser")).messages[0].card.title == "Léa hits Doc: 5P + 2S"


async def test_a_figure_from_before_an_npcs_reduction_says_so(fight):
    title = (await fight.do('/gm set "Ganger 1" damage_reduction 2', *SHOT)).messages[0].card.title
    assert (title, await fight.boxes("Ganger 1")) == ("Léa hits Ganger 1: less than 7P", [5])
    assert "Dealt less than 7P" in (await account(fight)).lines


async def test_a_cyberpunk_blow_on_an_npc_reads_the_same_whatever_its_armour():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi stats:body 4 attack 9 weapons:Colt 4")
        for armor in (0, 3):
            await table.do(f"/gm npc Thug stats:body 4 armor {armor}")
            assert (await table.do("/attack Thug")).messages[0].card.title == "Vi hits Thug: 4 points before armour"
            await table.do("/character delete Thug")


async def test_a_death_by_the_element_that_is_accepted_counts_the_blow_once(fight):
    await fight.do(
        "/gm set Léa physical 9 stun 9 ignore_wounds 9",
        "/character weapon Doc Bolt damage:8P skill:biotech element:electricity",
    )
    await fight.do("/gm rule attack_soak roll", ":dice 5 5" + " 2" * 13)
    await fight.do("/attack Léa attacker:Doc defense:resist", ":click accept")
    assert "Dealt 11P + 1S" in (await account(fight)).lines


@pytest.mark.parametrize("system", ["anarchy", "cyberpunk"])
@pytest.mark.parametrize("seed", range(3))
async def test_what_each_took_is_what_their_monitors_hold(system, seed, full):
    """Through attacks, elements, second chances and undos, on bodies too large to fill."""
    chance = random.Random(seed)
    stats = {
        "anarchy": "STR 1 WIL 1 physical_max 99 stun_max 99 ignore_wounds 99 edge 9 armor 2 Firearms 9 weapons:Gun 1P "
        f"[{('fire', 'cold', 'electricity')[seed]}]",
        "cyberpunk": "body 30 destiny 9 attack 3 weapons:Colt 2d6",
    }
    async with sitting(system, seed=seed) as table:
        await table.do(*(f"/character create {name} stats:{stats[system]}" for name in ("Ada", "Ben")), "/combat start")
        before = await table.characters()
        for _ in range(40 if full else 15):
            one, other = chance.sample(["Ada", "Ben"], 2)
            answer = await table.enter(chance.choice([f"/attack {one} attacker:{other}"] * 2 + [f"/damage {one} 2"]))
            points = [control.press for control in controls(answer) if control.press.action == "luck"]
            for press in chance.sample(points, min(len(points), chance.randrange(3))):
                await table.enter(press)
            if answer.ok and chance.random() < 0.2:
                await table.do("/undo")
        took = re.findall(r"(?i)took [^·\n]*", (await account(table)).body)
        after = await table.characters()
        assert [stated(text) for text in took] == [filled(before[name], after[name]) for name in ("Ada", "Ben")]


async def test_a_weapons_name_in_a_volley_is_escaped_once(fight):
    await fight.do("/character weapon Léa Ares_Mk2 damage:1P area:true", "/attack Ganger attacker:Léa weapon:Ares_Mk2")
    view, writer = fight.outcome.view, Writer("en", DISCORD).flat
    assert attack_title(writer, blows(view.events, view.cast)).endswith(f" · {writer.quote('Ares_Mk2')}")


async def test_clearing_spares_an_extra_who_has_since_gone_to_another_scene(fight):
    clear = press_of(await fight.do("/combat end"), "clear")
    await fight.do(":in docks", "/scene open Doc, Ganger 2", ":in main", clear)
    assert set(await fight.characters()) == {"Léa", "Doc", "Ganger 2"}
