"""Opposed, helped and called tests, and Anarchy points: what the scenarios cannot see."""

import pytest

from tests.support.tables import actions, everything, pings, press_of, sitting


@pytest.mark.parametrize(
    "line",
    [
        "/roll dice:firearms character:Léa against:Léa",
        "/roll dice:firearms character:Léa helpers:Léa",
        "/roll dice:firearms character:Léa helpers:Doc",
        "/roll dice:6 character:Léa against:Doc",
        "/roll dice:6 against:5000",
        "/roll dice:5000 against:6",
        "/roll dice:8 relance 2",
        "/roll dice:8d6 t5f1",
        "/test dice:perception target:Nobody",
    ],
)
async def test_a_roll_that_cannot_be_made_is_refused(party, line):
    await party.do("/damage Doc 30S")
    await party.refused(line)


async def test_a_pool_that_the_rules_build_is_rolled_whole(party):
    await party.do("/gm set Léa AGI 99 Firearms 5")
    assert len((await party.do("/roll dice:firearms character:Léa")).rolled) == 104


@pytest.mark.parametrize("option", ["against", "helpers"])
async def test_a_hidden_npc_cannot_be_found_by_trying_names(party, option):
    await party.do(":as ana")
    before = await party.refused(f"/roll dice:stealth {option}:Wyvern")
    await party.do(":as gm", "/gm npc Wyvern stats:STR 3 WIL 3", ":as ana")
    assert await party.refused(f"/roll dice:stealth {option}:Wyvern") == before


async def test_of_an_npc_opponent_a_player_sees_only_the_hits(party):
    await party.do("/gm npc Guard stats:STR 3 WIL 13 LOG 24", "/damage Guard 1S", ":as ana", ":dice 5 5 5")
    answer = await party.do("/roll dice:stealth against:Guard")
    assert answer.verdicts and not any(figure in everything(answer) for figure in ("LOG 24", "WIL 13", "35 dice", "%"))


@pytest.mark.parametrize(
    "line",
    [
        "/roll dice:firearms character:Léa against:Doc edge:true",
        "/roll dice:firearms character:Léa helpers:Doc edge:true",
        "/test dice:perception against:hard",
        "/anarchy character:Léa use:boost",
        "/anarchy character:Léa use:story",
        "/anarchy use:story gm:true",
        "/character roll name:Léa label:Snipe dice:9",
    ],
)
async def test_one_undo_takes_it_back_whole(party, line):
    before = await party.state(), await party.characters()
    await party.do(line)
    assert (await party.state(), await party.characters()) != before
    await party.do("/undo")
    assert (await party.state(), await party.characters()) == before


async def test_a_called_test_is_answered_once_each_and_across_a_restart(tmp_path):
    async with sitting(path=tmp_path / "table.db") as table:
        for name, player in (("Léa", "ana"), ("Doc", "bob")):
            await table.do(f"/character create {name} STR 3 WIL 2 LOG 1", f"/gm assign {name} {player}")
        call = await table.do(":dice 5 2", "/test dice:perception against:2")
        assert pings(call) == ["ana", "bob"]
    async with sitting(path=tmp_path / "table.db") as table:
        await table.do(":as bob")
        await table.refused(leas := press_of(call, "test"))
        first = await table.do(":as ana", ":dice 5 2 2", leas)
        assert not first.verdicts, "the opposition stays unseen until all have rolled"
        await table.refused(leas)
        await table.refused(finish := press_of(call, "finish"))
        last = await table.do(":as gm", ":dice 2 2 2", finish)
        assert list(last.verdicts) == ["success", "failure"]
        assert not actions(last) & {"test", "finish"}


async def test_a_test_called_against_a_hidden_npc_does_not_name_them(party):
    await party.do("/gm npc Wyvern stats:STR 3 WIL 3 AGI 3 Stealth 2")
    for line in ("/test dice:perception against:Wyvern", ":click finish"):
        public = [message for message in (await party.do(line)).messages if not message.private]
        assert public and "Wyvern" not in repr(public)
    assert "Wyvern" not in everything(await party.do(":as ana", "/history"))
    await party.refused("/status Wyvern")


@pytest.mark.parametrize("pool", ["17", "WIL+17"])
@pytest.mark.parametrize("lines", [["/roll dice:3 character:Léa {}"], ["/test 3 target:Léa {}", ":click finish"]])
async def test_the_pool_typed_for_an_npc_is_not_what_the_table_calls_its_test(party, lines, pool):
    await party.do("/combat add Ganger", ":dice 5 5 5")
    answer = await party.do(*(line.format(f"against:Ganger opposing:{pool}") for line in lines))
    (public,) = [message.card.as_text() for message in answer.messages if not message.private]
    assert "Ganger" in public and "17" not in public
