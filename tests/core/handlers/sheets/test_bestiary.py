"""NPC types, and the NPCs that a GM prepares and clears away."""

import json

import pytest

from bot.rules.limits import MAX_TYPES
from tests.support.tables import actions, everything, sitting


async def type_names(table):
    return sorted(row.name for row in await table.types())


def roster(tmp_path, count):
    (path := tmp_path / "types.csv").write_text("name,STR,WIL\n" + "".join(f"Rat{n},1,1\n" for n in range(count)))
    return path


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/combat add Wyvern", "unknown-type"),
        ("/combat add Gnager", "unknown-type-near"),
        ("/combat add G", "which-type"),
        ("/combat add Ganger name:Léa", "name-taken"),
        ("/combat add Ganger 51", "too-high"),
        ("/gm npc Dragon", "unknown-type"),
        ("/bestiary delete Dragon", "unknown-type"),
        ("/bestiary save name:A, B stats:STR 1 WIL 1", "name-has-comma"),
        ("/bestiary save Rat STR 1", "missing-stat"),
        ("/damage Ganger 1", "unknown-name"),
    ],
)
async def test_what_is_refused(party, line, reason):
    await party.do("/bestiary save Guard STR 3 WIL 3")
    await party.refused(line, reason)


async def test_a_bestiary_holds_500_types(party, tmp_path):
    await party.refused(f"/gm import {roster(tmp_path, MAX_TYPES)} bestiary:true", "too-many-types")
    await party.do(f"/gm import {roster(tmp_path, MAX_TYPES - 1)} bestiary:true", "/bestiary save ganger STR 5 WIL 5")
    await party.refused("/bestiary save Wolf STR 1 WIL 1", "too-many-types")
    await party.do("/bestiary delete Rat7", "/bestiary save Wolf STR 1 WIL 1")
    assert len(await party.types()) == MAX_TYPES
    assert list(await party.characters()) == ["Léa", "Doc"]


async def test_an_import_overwrites_types_only_when_told_to_and_is_one_undo(party, tmp_path):
    await party.do("/bestiary save Rat1 STR 9 WIL 9")
    before = await party.types()
    await party.refused(f"/gm import {roster(tmp_path, 3)} bestiary:true", "import-would-overwrite")
    await party.do(f"/gm import {roster(tmp_path, 3)} bestiary:true replace:true", "/gm npc Rat1")
    assert (await party.characters())["Rat1"].body.sheet.strength == 1
    await party.do("/undo", "/undo")
    assert await party.types() == before


async def test_it_goes_with_the_tables_export_and_erasure(party):
    types = await party.types()
    (export,) = (await party.do("/gm export")).files
    assert [one["name"] for one in json.loads(export.read_text(encoding="utf-8"))["bestiary"]] == ["Ganger"]
    await party.do("/gm erase", ":click confirm")
    count = "SELECT count(*) FROM bestiary"
    assert await party.core.database.glance(lambda store: store.journal.sql.execute(count).fetchone()) == (0,)
    await party.do(f"/gm import {export}")
    assert await party.types() == types


async def test_a_tables_export_gives_its_types_and_npcs_to_another_bestiary(fight):
    (export,) = (await fight.do("/gm npc Boss stats:STR 5 WIL 5 major:true", "/gm export")).files
    async with sitting() as other:
        await other.do(f"/gm import {export} bestiary:true", "/combat add Boss")
        assert await type_names(other) == ["Boss", "Ganger"]
        assert [one.role for one in (await other.characters()).values()] == ["major"]
    async with sitting("cyberpunk") as other:
        await other.refused(f"/gm import {export} bestiary:true", "file-of-other-system")


async def test_players_never_see_it(party):
    saved = await party.do("/bestiary save Wyvern stats:STR 9 WIL 9 weapons:Talon 9P")
    public = []
    for line in ("/undo", "/redo", "/bestiary list", "/gm npc Wyvern", "/undo", "/bestiary delete Wyvern", "/undo"):
        public += [message for message in (await party.do(line)).messages if not message.private]
    await party.do(":as ana")
    assert (public, saved.messages[0].private) == ([], True)
    for line in ("/history", "/history page:2", "/status", "/character list", "/privacy export", "/damage Wyver 1"):
        assert "wyvern" not in everything(await party.enter(line)).lower()
    for source in ("type", "targets", "character", "own-group", "weapon", "new-weapon"):
        found = await party.core.suggest(party.origin, source, "", "en", "Wyvern")
        assert not {"Wyvern", "Talon"} & {one.value for one in found}


async def test_a_fight_starts_with_the_living_party_and_nobody_else(party):
    await party.do("/gm npc Lurker STR 3 WIL 3", "/damage Doc 30P", "/combat add gang 2 name:Punk")
    assert sorted((await party.order())[0]) == [["Léa"], ["Punk 1", "Punk 2"]]


async def test_clear_deletes_that_fights_extras_and_nobody_else(fight):
    await fight.do("/gm npc Boss stats:STR 5 WIL 5 major:true", "/combat join Boss", "/gm npc Lurker STR 3 WIL 3")
    await fight.do("/combat leave Ganger 1", '/damage "Ganger 2" 30P', "/combat end")
    before = await fight.dump()
    await fight.do(":click clear")
    assert list(await fight.characters()) == ["Léa", "Doc", "Boss", "Lurker"]
    await fight.do("/undo")
    assert await fight.dump() == before


async def test_clear_spares_those_who_are_fighting_again_or_have_found_a_player(fight):
    await fight.do("/combat end", "/combat join Ganger 1", '/gm assign "Ganger 2" cy', ":click clear")
    assert list(await fight.characters()) == ["Léa", "Doc", "Ganger 1", "Ganger 2"]


async def test_a_fight_without_extras_offers_nothing_to_clear(party):
    assert "clear" not in actions(await party.do("/combat start", "/combat end"))


async def test_an_npc_kept_for_later_joins_only_when_named(party):
    await party.do("/gm npc Dragon STR 9 WIL 9", ":click reserve", "/combat start")
    assert not (dragon := (await party.characters())["Dragon"]).seat
    assert not dragon.revealed
    await party.do("/combat start Dragon")
    assert ["Dragon"] in (await party.order())[0]
