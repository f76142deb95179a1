"""A fighter who joins hidden."""

import pytest

from tests.support.tables import controls, everything


def posted(answer):
    return repr([message for message in answer.messages if not message.private])


@pytest.fixture(params=["initiative", "sides"])
async def ambush(party, request):
    """Léa, then a sniper whom nobody has seen, then a thug and Doc."""
    await party.do(f"/gm rule turn_order {request.param}", "/gm npc Sniper stats:STR 3 WIL 3 weapons:SMG")
    await party.do("/gm npc Thug stats:STR 3 WIL 3 weapons:Knife", "/combat join Léa initiative:20")
    await party.do("/combat join Doc initiative:1", "/combat join Thug initiative:2")
    assert "Sniper" not in posted(await party.do("/combat join Sniper initiative:9 hidden:true"))
    return party


async def seen(table, name="Sniper"):
    await table.do(":as ana")
    looks = [await table.do(line) for line in ("/combat show", "/status", "/history", "/scene list", "/recap")]
    await table.do(":as gm")
    return any(name in everything(look) for look in looks)


async def test_it_has_its_turn_which_shows_only_as_the_gms(ambush):
    answer = await ambush.do("/round next")
    assert (await ambush.status("Sniper"))["acting"] and not await seen(ambush)
    assert "GM's turn" in posted(answer) or "foes' turn" in posted(answer)
    for line in (
        "/combat cover character:Sniper",
        "/roll 3 character:Sniper",
        "/combat join Sniper initiative:8",
        "/round next",
        "/round end",
        "/combat leave Sniper",
        "/undo",
        "/combat end",
    ):
        assert "Sniper" not in posted(await ambush.do(line)), line
    assert "Sniper" not in everything(await ambush.do(":as ana", "/history"))


@pytest.mark.parametrize(
    "line", ["/attack Léa attacker:Sniper", "/attack Sniper attacker:Léa", "/combat join Sniper hidden:false"]
)
async def test_it_is_seen_once_it_attacks_or_is_attacked_and_an_undo_hides_it_again(ambush, line):
    await ambush.do(":as ana")
    await ambush.refused("/attack Sniper", "unknown-name")
    assert "Sniper" in posted(await ambush.do(":as gm", line)) and await seen(ambush)
    await ambush.do("/undo")
    assert not await seen(ambush)


async def test_reinforcements_join_unseen_and_leave_no_trace_in_the_history(ambush):
    before = (await ambush.do("/round next", ":as ana", "/history")).text
    answer = await ambush.do(":as gm", "/combat add Ganger count:2 hidden:true")
    assert "Ganger" not in posted(answer) and "unseen" in answer.cards
    assert (await ambush.do(":as ana", "/history")).text == before
    await ambush.do(":as gm", "/attack Doc attacker:Ganger 1")
    assert await seen(ambush, "Ganger 1") and not await seen(ambush, "Ganger 2") and not await seen(ambush, "×2")


async def test_a_fight_may_begin_with_nobody_in_sight(party):
    answer = await party.do(":dice 1 1 1 1 1 1 6 6", "/combat add Ganger hidden:true")
    assert controls(answer) and "Ganger" not in posted(answer) and not await seen(party, "Ganger")


async def test_only_the_gm_hides_and_only_an_npc(party):
    await party.refused("/combat join Léa hidden:true", "hide-npcs-only")
    await party.do(":as ana")
    await party.refused("/combat join hidden:true", "gm-only")


async def test_a_fighter_who_slips_out_of_sight_leaves_the_turn_card(ambush):
    answer = await ambush.do("/combat join Thug hidden:true")
    assert "Léa" in posted(answer) and "Thug" not in posted(answer)
