"""Those with no seat: their characters and names are in nobody's way, and a removal is whole."""

from dataclasses import replace

import pytest

from tests.support.tables import everything, pings, press_of

KIM = "/character create Kim STR 9 WIL 9 LOG 9 biotech 9"


@pytest.fixture
async def table(party):
    """The door is shut."""
    await party.do("/damage Léa 2P", "/gm npc Voss stats:STR 4 WIL 4 major:true")
    return party


def go(table, channel):
    """To a channel that is no thread of the first, which is 0."""
    table.origin = replace(table.origin, channel=channel, home=channel)


async def test_a_name_at_the_door_does_not_catch_what_the_gm_means_for_others(table):
    await table.do("/gm npc Thug STR 2 WIL 2 count:2")
    for user, name in (("cy", "Thug"), ("di", "Léo"), ("ed", "Ganger"), ("fa", "Boss")):
        await table.do(f":as {user}", f"/character create {name} STR 1 WIL 1")
    await table.do(":as gm", "/damage Lé 1P", "/combat join Thug", "/combat add Ganger 2", "/gm npc Boss STR 5 WIL 5")
    everyone = (await table.characters()).values()
    assert {one.name for one in everyone if one.seat} == {"Thug 1", "Thug 2", "Ganger 1", "Ganger 2"}
    assert await table.boxes("Léa", "Léo") == [3, 0]
    assert [row.name for row in (await table.dump())[1] if row.waiting] == ["Thug", "Léo", "Ganger", "Boss"]


@pytest.mark.parametrize("line", ["/character create {} STR 1 WIL 1", "/character edit me rename:{}"])
@pytest.mark.parametrize("name", ["Léa", "Kim"])
async def test_from_another_channel_a_player_characters_name_is_taken_too(table, line, name):
    go(table, 2)
    await table.do(":as cy", KIM, ":as di", *["/character create Zed STR 1 WIL 1"] * ("edit" in line))
    await table.refused(line.format(name), "name-taken")


@pytest.mark.parametrize("admission", [":click admit", "/gm setup door:open"])
async def test_a_newcomer_whose_name_a_player_has_since_taken_gets_a_number(table, admission):
    await table.do(":as cy", KIM, ":as ana", "/character create Kim STR 2 WIL 2", ":as gm", admission)
    assert [(await table.characters())[name].owner for name in ("Kim", "Kim (2)")] == ["ana", "cy"]


@pytest.mark.parametrize("line", ["/character edit Zed rename:Kim", "/character companion Kim type:Drone master:Zed"])
async def test_no_two_names_at_the_door_are_alike_whatever_the_gm_does(table, line):
    await table.do(":as cy", KIM, ":as di", "/character create Zed STR 1 WIL 1", ":as gm", line)
    assert [(await table.characters())[name].owner for name in ("Kim", "Kim (2)")] == ["cy", "di"]


async def test_undoing_a_refusal_brings_back_a_name_that_another_now_waits_under(table):
    await table.do(":as cy", KIM, ":as gm", ":click refuse", ":as di", KIM, ":as gm", "/undo")
    assert [(await table.characters())[name].owner for name in ("Kim", "Kim (2)")] == ["di", "cy"]


async def test_an_undo_does_not_tell_a_newcomer_that_an_npc_has_their_name(table):
    await table.do(":as cy", "/character create Voss STR 1 WIL 1", ":as gm", "/damage Doc 1P", "/undo")
    assert [row.name for row in (await table.dump())[1]][2:] == ["Voss", "Voss"]


async def test_one_file_brings_one_character_to_the_door(table, tmp_path):
    (roster := tmp_path / "roster.csv").write_text("name,STR,WIL\nKim,2,2\nZed,2,2\n")
    await table.do(":as cy")
    await table.refused(f"/character import {roster}", "one-character-to-wait")


@pytest.mark.parametrize(
    ("user", "line"),
    [
        ("ana", "/roll athletics helpers:Kim"),
        ("ana", "/roll athletics against:Kim"),
        ("ana", "/odds Léa carer:Kim"),
        ("ana", "/attack Kim"),
        ("ana", "/damage Kim 1P"),
        ("gm", "/heal Léa healer:Kim"),
        ("gm", "/rest duration:1d carer:Kim"),
        ("gm", "/attack Léa attacker:Kim"),
    ],
)
async def test_one_who_waits_lends_their_dice_to_nobody(table, user, line):
    await table.do(":as cy", KIM, "/roll biotech", f":as {user}")
    await table.refused(line, "not-admitted")


async def test_turning_a_newcomer_away_does_not_open_their_channel_to_onlookers(table):
    go(table, 2)
    await table.do(":as cy", KIM, ":as gm", "/gm set Kim armor 1", ":click refuse", ":click undo", ":click refuse")
    await table.do(":as cy")
    await table.refused("/status", "played-elsewhere")


async def test_from_another_channel_no_button_opens_anothers_sheet(table):
    status = await table.do("/status Léa")
    go(table, 2)
    await table.do(":as cy")
    await table.refused(press_of(status, "sheet"), "played-elsewhere")


@pytest.mark.parametrize("line", ["/combat join Doc", "/combat start target:Doc, Léa", "/scene open target:Doc"])
async def test_naming_a_removed_players_character_into_play_seats_them_and_says_so(table, line):
    await table.do("/gm remove bob")
    await table.refused("/away Doc back:true", "player-was-removed")
    assert "@bob has a seat" in (await table.do(line)).cards
    await table.do(":as bob", "/character edit Doc armor 1", ":as gm")


async def test_given_to_the_gm_a_removed_players_character_plays_without_them(table):
    assert pings(await table.do("/gm remove bob", "/gm assign Doc gm", "/combat join Doc")) == []
    await table.do(":as bob")
    await table.refused("/damage Doc 1P", "seat-barred")


@pytest.mark.parametrize("fighting", [False, True])
async def test_one_undo_where_it_was_typed_takes_back_a_removal_from_another_scene(table, fighting):
    await table.do(":in cellar", "/scene open target:Léa, Voss", *["/combat start"] * fighting, ":in main")
    await table.do("/damage Doc 1P")
    before, (cellar,) = await table.dump(), (await table.scenes()).keys() - {0}
    await table.do("/gm remove ana", "/undo")
    assert await table.dump() == before
    assert table.outcome.reordered == (cellar,) * fighting


async def test_a_removed_player_learns_no_more_of_their_characters_scene(table):
    await table.do(":in cellar", "/scene open target:Léa, Voss name:Betrayal", "/damage Voss 1P", "/gm remove ana")
    await table.do("/hazard custom target:Léa name:Poisoned dice:-1", ":in main", ":as ana")
    for line in ("/scene list", "/character list", "/history target:Léa", "/recap", "/status Léa", "/status Vo"):
        text = everything(await table.enter(line))
        assert not [word for word in ("Betrayal", "Voss", "Poisoned") if word in text], line
