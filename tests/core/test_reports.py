"""Whom a report pings, and what it must say."""

import pytest

from tests.support.tables import pings, sitting


@pytest.mark.parametrize(
    "lines",
    [
        ["/gm set Rico wounds 20", "/hazard set Rico coma", ":dice 1", "/time 2h"],
        ["/gm set Rico wounds 20", ":dice 1 1", "/time 20min"],
        ["/gm set Rico wounds 20", ":dice 1 1", "/round end", "/undo", "/redo"],
    ],
)
async def test_a_death_pings_its_player_by_any_route(lines):
    async with sitting("cyberpunk") as table:
        answer = await table.do("/character create Rico body 4", "/gm assign Rico ana", *lines)
        assert ((await table.status("Rico"))["state"], pings(answer)) == ("dead", ["ana"])


async def test_a_coma_says_that_each_hour_is_a_death_save():
    async with sitting("cyberpunk") as table:
        answer = await table.do("/character create Rico body 4", "/gm set Rico wounds 20", "/hazard set Rico coma")
        assert "each hour" in answer.cards


async def test_a_fate_that_holds_the_table_up_names_its_player():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi body 4 destiny 1", "/character create Rico body 4", "/gm assign Vi ana")
        await table.do("/gm assign Rico bob", "/combat join Rico initiative:9", "/combat join Vi initiative:1")
        await table.do(":dice 1 1", "/damage Vi 20 kind:stun")
        for user, line in (
            ("gm", "/round end"),
            ("gm", "/damage Vi 1"),
            ("ana", "/round next"),
            ("bob", "/round next"),
        ):
            await table.do(f":as {user}")
            assert "Vi (@ana)" in await table.refused(line)


async def test_care_that_only_the_gm_may_roll_pings_the_gm(fight):
    assert pings(await fight.do("/damage Léa 11P", ":as bob", "/stabilize Léa")) == ["gm"]


async def test_a_healer_with_no_sheet_is_not_taken_for_the_patient(party):
    answer = await party.do("/damage Léa 3P", "/heal Léa pool:6", ":click roll")
    assert "A healer · Biotech: 6" in answer.cards


async def test_a_stun_counts_the_turns_that_will_be_missed_and_says_what_follows():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi body 4", "/character create Rico body 4")
        await table.do("/combat join Vi initiative:9", "/combat join Rico initiative:1", "/round next")
        await table.do("/hazard set Vi stunned power:4")
        assert [("4 turns" in (await table.do(line)).cards) for line in ("/status Vi", "/combat show")] == [True] * 2
        await table.do("/gm restore Vi", ":dice 1 1 6", "/damage Vi 14 kind:stun")
        for line in ("/status Vi", "/status", "/combat show"):
            assert "6 turns, then stunned for 8" in (await table.do(line)).cards
