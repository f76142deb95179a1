"""Groups, delays, and who is pinged."""

import pytest

from bot.rules.combat.order import turns
from tests.support.tables import pings

GANG = ["Ganger 1", "Ganger 2", "Ganger 3"]
LOSSES = ["/character delete {}", "/combat leave {}", "/damage target:{} amount:10S", "/damage target:{} amount:30P"]


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("on_their_turn", [False, True])
async def test_a_group_keeps_its_one_turn_without_its_first_member(fight, loss, on_their_turn):
    lines = [loss.format("Ganger 1"), "/round next"]
    await fight.do(*lines[:: -1 if on_their_turn else 1])
    seen = []
    for _ in range(4):
        seen.append((await fight.order())[1])
        await fight.do("/round next")
    assert seen == [GANG[1:], ["Doc"], ["Léa"], GANG[1:]]


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_group_that_is_all_gone_is_passed_over(fight, loss):
    await fight.do(loss.format("Ganger"), "/round next")
    assert (await fight.order())[1] == ["Doc"]


async def test_a_member_who_wakes_acts_with_the_group(fight):
    await fight.do('/damage "Ganger 1" 10S', "/round next", "/gm restore Ganger 1")
    assert (await fight.order())[1] == GANG
    await fight.do("/round next")
    assert (await fight.order())[1] == ["Doc"]


async def test_reinforcements_are_a_turn_of_their_own(fight):
    await fight.do(":dice 1 1", "/combat add Ganger 2")
    assert (await fight.order())[0][1:3] == [GANG, ["Ganger 4", "Ganger 5"]]


async def test_a_member_given_to_a_player_gets_their_own_turn(fight):
    await fight.do("/round next", '/gm assign "Ganger 1" cy')
    assert await fight.order() == ([["Léa"], GANG[1:], GANG[:1], ["Doc"]], GANG[1:])


async def test_a_delay_lasts_one_round(fight):
    await fight.do(":as ana", "/combat delay")
    assert await fight.order() == ([GANG, ["Léa"], ["Doc"]], GANG)
    await fight.do(":as gm", "/round next", "/round next")
    await fight.refused("/combat delay Doc", "nobody-to-wait-for")
    await fight.refused("/combat delay Léa", "already-acted")
    await fight.do("/round next")
    assert await fight.order() == ([["Léa"], GANG, ["Doc"]], ["Léa"])


@pytest.mark.parametrize("loss", LOSSES)
async def test_one_who_delays_keeps_their_turn_whatever_becomes_of_the_next(fight, loss):
    await fight.do("/combat delay", loss.format("Ganger"))
    if not (await fight.order())[1]:
        await fight.do("/round next")
    assert (await fight.order())[1] == ["Léa"]


@pytest.mark.parametrize(
    ("lines", "pinged"),
    [
        (["/damage Léa 1"], ["ana"]),
        ([":as ana", "/damage Léa 1"], []),
        (["/damage party 1"], ["ana", "bob"]),
        (["/damage Ganger 1"], []),
        ([":dice 5 2 2 2  2 2 2 2", '/attack Doc attacker:"Ganger 1"'], ["bob"]),
        ([":dice 2 2 2 2", '/attack Doc attacker:"Ganger 1"'], []),
        ([":dice" + " 5 2 2 2  2 2 2 2" * 3, "/attack Doc attacker:Ganger"], ["bob"]),
        (["/gm setup round_rolls:ask", ":dice 5", '/attack Doc attacker:"Ganger 1"'], ["bob"]),
        (["/gm setup round_rolls:ask", ":dice 5", '/attack Doc attacker:"Ganger 1"', ":as bob", ":click roll"], []),
        (["/gm setup round_rolls:ask", "/damage Doc 10P", "/round end"], ["bob", "ana"]),
        ([":as ana", "/damage Doc 1"], ["gm"]),
        ([":as ana", "/character edit Léa edge 9"], ["gm"]),
        ([":as ana", "/damage Doc 1", ":as gm", ":click confirm"], ["bob"]),
        ([":as ana", "/round next"], ["gm"]),
        (["/round next"], []),
        (["/round next", "/round next"], ["bob"]),
        (["/gm assign Doc ana", "/combat leave Ganger", ":as ana", "/round next"], []),
        (["/gm set Léa anarchy +1"], ["ana"]),
        (["/gm set Ganger armor 1"], []),
    ],
)
async def test_who_is_pinged(fight, lines, pinged):
    assert pings(await fight.do(*lines)) == pinged


async def test_another_weapon_starts_at_its_best_range(fight):
    await fight.do("/character weapon Léa Taser", "/combat show", ":click range near")
    assert (await fight.characters())["Léa"].stance == "near"
    await fight.do(":click weapon Taser")
    assert (await fight.characters())["Léa"].stance is None


async def test_one_who_is_acting_cannot_interrupt_however_many_have_got_ahead(fight):
    await fight.do("/round end", "/combat join Doc initiative:90", "/combat join Ganger initiative:80")
    assert await fight.order() == ([["Doc"], GANG, ["Léa"]], ["Léa"])
    await fight.refused("/anarchy character:Léa use:interrupt", "acts-next-already")


async def test_a_turn_stored_as_following_itself_keeps_its_place(fight):
    everyone, combat = await fight.characters(), (await fight.state()).combat
    order = turns(list(everyone.values()), combat)
    combat.delays = [(everyone["Léa"].seat.rank,) * 2]
    assert turns(list(everyone.values()), combat) == order
