"""T14: turns by side."""

import asyncio
from dataclasses import replace

import pytest

from bot.core.views import Refused
from tests.support.tables import pings, press_of, sitting

GANGERS = ["Ganger 1", "Ganger 2"]


@pytest.fixture
async def sides(party):
    """The party's phase, in round 1."""
    await party.do("/gm rule turn_order sides", "/combat join Léa initiative:40", "/combat join Doc initiative:1")
    await party.do("/combat add Ganger 2")
    return party


async def acting(table):
    return (await table.order())[1]


async def shoot(table, card, name="Ganger 1"):
    return press_of(card, "strike", (await table.characters())[name].id)


async def test_one_card_pings_all_who_have_yet_to_act_and_ticks_them_off(sides):
    await sides.do("/round next")
    card = await sides.do("/round next")
    assert (pings(card), await acting(sides)) == (["ana", "bob"], ["Léa", "Doc"])
    ticked = await sides.do(":as bob", press_of(card, "next"))
    assert "✓ Doc" in ticked.text and await acting(sides) == ["Léa"]
    await sides.refused(press_of(card, "next"))
    await sides.do(":as ana", press_of(card, "next"))
    assert await acting(sides) == GANGERS


@pytest.mark.parametrize("quick", ["on", "off"])
async def test_two_players_who_press_at_once_both_act_once_each(sides, quick):
    press = await shoot(sides, await sides.do(f"/gm rule quick_turns {quick}", "/combat show"))
    sides.dice.load([2] * 40)
    players = [replace(sides.origin, user=user, manages_server=False) for user in ("ana", "bob", "ana", "bob")]
    outcomes = await asyncio.gather(*(sides.core.submit(player, press) for player in players))
    assert [isinstance(one.view, Refused) for one in outcomes] == [False, False, True, True]
    assert await acting(sides) == (GANGERS if quick == "on" else ["Léa", "Doc"])


async def test_a_player_attacks_at_once_in_their_phase_and_asks_once_their_turn_is_over(sides):
    await sides.do(":as bob", "/attack target:Ganger 1")
    assert "attacks" in sides.events
    await sides.do("/round next", "/attack target:Ganger 1")
    assert sides.outcome.view.request


async def test_the_gm_ends_one_turn_or_the_phase_and_the_round_ends_after_the_second(sides):
    await sides.do("/round next character:Léa")
    assert await acting(sides) == ["Doc"]
    await sides.do("/round next")
    assert (await acting(sides), (await sides.state()).round) == (GANGERS, 1)
    await sides.do("/round next")
    assert (await acting(sides), (await sides.state()).round) == (["Léa", "Doc"], 2)


async def test_one_who_joins_acts_in_the_phase_under_way_or_in_their_sides_next(sides):
    await sides.do("/character create Kim STR 3 WIL 3", "/combat join Kim", "/combat add Ganger name:Thug")
    assert sorted(await acting(sides)) == ["Doc", "Kim", "Léa"]
    await sides.do("/round next")
    assert sorted(await acting(sides)) == [*GANGERS, "Thug"]


@pytest.mark.parametrize("line", ["/combat delay character:Léa", "/anarchy character:Doc use:interrupt"])
async def test_nobody_delays_or_interrupts(sides, line):
    await sides.refused(line)


async def test_the_phase_passes_when_the_last_who_could_act_falls(sides):
    await sides.do("/round next character:Léa", "/damage Doc 30S")
    assert await acting(sides) == GANGERS


async def test_a_quick_phase_waits_for_a_defence_that_is_owed(sides):
    await sides.do("/gm rule quick_turns on", "/gm setup round_rolls:ask", "/round next", ":dice 2 2 2 2 5 2 2 2")
    asked = await sides.do("/attack target:Doc attacker:Ganger")
    assert ("bob" in pings(asked), (await sides.state()).round) == (True, 1)
    await sides.do(":as bob", ":dice 5 5 5 5", press_of(asked, "defend"))
    assert (await acting(sides), (await sides.state()).round) == (["Léa", "Doc"], 2)


async def test_a_stun_costs_as_many_phases_as_it_has_rounds():
    async with sitting("cyberpunk") as table:
        await table.do(
            "/gm rule turn_order sides",
            *(f"/character create {name} stats:body 4" for name in ("Léa", "Doc")),
            "/gm npc Boss stats:body 4",
            "/combat join party initiative:9",
            "/combat join Boss initiative:1",
            "/round next",
            "/hazard set target:Léa effect:stunned power:2",
        )
        phases = []
        for _ in range(3):
            await table.do("/round next")
            phases.append(await acting(table))
            await table.do("/round next")
        assert phases == [["Doc"], ["Doc"], ["Léa", "Doc"]]
