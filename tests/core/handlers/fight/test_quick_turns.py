"""T12: an attack ends the turn, and never takes away a defence, a fate or an Edge offer."""

import pytest

from tests.support.tables import actions, pings, press_of, sitting


@pytest.fixture
async def quick(fight):
    await fight.do("/gm rule quick_turns on")
    return fight


async def acting(table):
    return (await table.order())[1]


async def test_one_undo_takes_back_the_attack_and_the_turn(quick):
    await quick.do(":as ana", ":dice 5 5 5 2 2 2 2 2 2 2", "/attack target:Ganger 1")
    assert (await acting(quick), await quick.boxes("Ganger 1")) == (["Ganger 1", "Ganger 2", "Ganger 3"], [9])
    await quick.do(":as gm", "/undo")
    assert (await acting(quick), await quick.boxes("Ganger 1")) == (["Léa"], [0])


async def test_edge_is_still_offered_once_the_turn_has_passed(quick):
    missed = await quick.do(":as ana", ":dice 2 2 2 2 2 2", "/attack target:Ganger 1")
    await quick.do(":dice 5 5 5 2 2 2 2 2 2 2", press_of(missed, "luck"))
    assert (await quick.boxes("Ganger 1"), (await acting(quick))[0]) == ([9], "Ganger 1")


async def test_an_attack_out_of_turn_ends_nobodys(quick):
    await quick.do("/attack target:Doc attacker:Ganger 1")
    assert await acting(quick) == ["Léa"]


async def test_a_group_is_done_once_all_its_members_have_attacked(quick):
    await quick.do("/round next")
    for number in (1, 2, 3):
        assert "Ganger 3" in await acting(quick)
        await quick.do(":dice 2 2 2 2", f"/attack target:Doc attacker:Ganger {number}")
    assert await acting(quick) == ["Doc"]


async def test_the_rounds_last_turn_waits_for_next_while_a_player_has_edge_on_offer(quick):
    await quick.do("/gm set Doc edge 1", "/round next", "/round next", ":as bob", ":dice 2 2 2")
    missed = await quick.do("/attack target:Ganger 1")
    assert (await acting(quick), (await quick.state()).round, "luck" in actions(missed)) == (["Doc"], 1, True)
    await quick.do("/round next")
    assert (await quick.state()).round == 2


async def test_the_rounds_last_turn_ends_the_round_when_nothing_is_on_offer(quick):
    answer = await quick.do("/round next", "/round next", ":as bob", ":dice 2 2 2", "/attack target:Ganger 1")
    assert (await acting(quick), (await quick.state()).round, "ana" in pings(answer)) == (["Léa"], 2, True)


async def test_the_rounds_last_turn_waits_for_a_fate_that_it_did_not_cause(quick):
    await quick.do("/round next", "/round next", "/gm set Léa physical 19", ":dice 2 2 2", "/damage Léa 1P soak:roll")
    await quick.do(":as bob", ":dice 2 2 2", "/attack target:Ganger 1")
    assert (await acting(quick), (await quick.state()).round) == (["Doc"], 1)
    await quick.do(":as gm", "/status Léa", ":click accept")
    assert (await quick.state()).round == 2


async def test_the_round_end_that_an_attack_brings_takes_an_npcs_offer_away_like_any_other(quick):
    await quick.do("/gm npc Boss stats:STR 3 WIL 3 edge 2 major:true", "/combat join Boss initiative:10")
    await quick.do(*["/round next"] * 3)
    assert await acting(quick) == ["Doc"]
    await quick.do(":as bob", ":dice 5 5 5 2 2 2 2", "/attack target:Boss")
    assert ((await quick.state()).round, (await quick.characters())["Boss"].offers) == (2, [])


@pytest.mark.parametrize(("choice", "ends"), [("firearms", True), ("cover", False)])
async def test_a_test_from_the_turn_card_ends_the_turn_and_a_move_does_not(quick, choice, ends):
    await quick.do("/combat show", ":as ana", f":click action {choice}")
    assert (await acting(quick) != ["Léa"]) == ends


async def test_a_typed_roll_is_no_action(quick):
    await quick.do(":as ana", "/roll firearms")
    assert await acting(quick) == ["Léa"]


async def test_cover_out_of_turn_is_a_request(fight):
    await fight.do(":as bob", "/combat cover")
    assert "cover" not in (await fight.status("Doc"))["effects"]
    await fight.do(":as gm", ":click confirm")
    assert "cover" in (await fight.status("Doc"))["effects"]


async def test_attacking_in_close_combat_leaves_cover(fight):
    await fight.do(":as ana", "/combat cover", "/attack target:Ganger 1 weapon:Heavy pistol")
    assert "cover" in (await fight.status("Léa"))["effects"]
    await fight.do("/attack target:Ganger 2 weapon:Sword")
    assert "cover" not in (await fight.status("Léa"))["effects"]


async def test_a_player_may_ask_to_undo_only_their_own_doing(fight):
    undo = press_of(await fight.do(":as ana", "/damage me 3P"), "undo")
    await fight.do(":as bob")
    await fight.refused(undo)
    await fight.do(":as ana", undo)
    assert await fight.boxes("Léa") == [3]
    await fight.do(":as gm", ":click confirm")
    assert await fight.boxes("Léa") == [0]


@pytest.mark.parametrize(
    ("target", "hit"),
    [
        ("Ganger 1-2", [1, 1, 0, 0, 0]),
        ("Ganger 1, 3", [1, 0, 1, 0, 0]),
        ("Léa et Doc", [0, 0, 0, 1, 1]),
        ("équipe", [0, 0, 0, 1, 1]),
    ],
)
async def test_a_list_of_targets(fight, target, hit):
    await fight.do(f"/damage target:{target} amount:1P")
    assert await fight.boxes("Ganger 1", "Ganger 2", "Ganger 3", "Léa", "Doc") == hit


async def test_the_end_of_a_round_does_not_count_the_last_blow_again():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi body 5", "/gm npc Thug stats:body 3 attack 9 weapons:Club 7")
        await table.do("/gm rule quick_turns on", "/combat join Vi initiative:20", "/combat start", "/round next")
        blow, end, *_ = (await table.do(":dice 6 1 6", "/attack Vi")).messages
        assert ("(+7)" in blow.card.body, "7 points" in end.card.body, "(+7)" in end.card.body) == (True, True, False)
