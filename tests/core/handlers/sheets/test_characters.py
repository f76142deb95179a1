"""Naming, choosing and deleting characters, and how many a table holds."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.extremes import OVERSIZED_FILES, OVERSIZED_LINES
from tests.support.tables import sitting


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        (
            "https://cdn.discordapp.com/attachments/1/2/a.png?ex=1&is=2&hm=3&",
            "https://cdn.discordapp.com/attachments/1/2/a.png",
        ),
        ("https://media.discordapp.net/a.png?ex=1&is=2&hm=3&width=64", "https://media.discordapp.net/a.png?width=64"),
        ("https://example.org/a.png?ex=1&is=2", "https://example.org/a.png?ex=1&is=2"),
    ],
)
async def test_an_attachments_link_loses_its_expiring_signature(party, given, kept):
    await party.do(f"/character edit name:Léa portrait:{given}")
    assert (await party.characters())["Léa"].portrait == kept


async def test_a_fighter_who_left_is_not_deleted_without_the_gm_either(fight):
    await fight.do(":as ana", "/combat leave", "/character delete Léa")
    assert "Léa" in await fight.characters()
    await fight.do(":as gm", ":click confirm")
    assert "Léa" not in await fight.characters()


@pytest.mark.parametrize("name", ["\u3164", "Lé\u3164a", "\u2800", "\ufe0f\u20dd", "\x1b[31mLéa\x1b[0m"])
async def test_a_name_that_cannot_be_read_is_refused_with_the_reason(party, name):
    assert "name holds" in await party.refused(f"/character create name:{name} stats:STR 3 WIL 3")


@pytest.mark.parametrize("name", ["party", "Me", "moi", "PJ"])
async def test_a_name_that_captures_a_shorthand_is_warned_of(party, name):
    assert "now means this character" in (await party.do(f"/character create {name} STR 3 WIL 3")).cards


async def test_the_default_character_is_the_only_one_or_the_chosen_one(table):
    assert "several" in await table.refused("/roll biotech")
    assert "No character's penalty" in (await table.do("/roll 3")).text
    assert len((await table.do("/character use doc", "/roll biotech")).rolled) == 10


async def test_reinforcements_carry_on_their_groups_numbering(table):
    await table.do(*["/gm npc Ganger stats:STR 3 WIL 3 count:2"] * 2, "/damage gang 1")
    assert [name for name, one in (await table.characters()).items() if one.body.hurt] == [
        f"Ganger {n}" for n in range(1, 5)
    ]
    assert "Which one" in await table.refused("/odds Ganger")


async def test_deleting_whoever_acts_passes_the_turn_and_closes_their_care(table):
    await table.do(
        "/damage Léa 2P", "/heal Léa healer:Doc", "/combat join Doc initiative:9", "/combat join Léa initiative:5"
    )
    assert "Léa's turn" in (await table.do("/character delete Doc")).text
    assert (await table.status("Léa"))["effects"] == []
    assert "Doc's turn" in (await table.do("/undo")).text
    await table.do(":click roll")


async def test_one_unreadable_character_does_not_take_the_table_down(tmp_path):
    async with sitting(path=tmp_path / "t.db") as table:
        await table.do("/character create Léa STR 3 WIL 3", "/character create Doc STR 3 WIL 3", "/combat start")
        with closing(sqlite3.connect(tmp_path / "t.db")) as sql, sql:
            sql.execute("UPDATE characters SET data = '{' WHERE name = 'Doc'")
        assert "cannot be read" in await table.refused("/damage Doc 1")
        for line in ("/round end", "/round next", "/status", "/character list", "/time 1h", "/gm export"):
            assert "Unreadable, and left out: Doc" in (await table.do(line)).text
        await table.do("/damage Léa 1", "/character delete Doc", "/undo", "/character delete Doc")
        assert list(await table.characters()) == ["Léa"]


@pytest.mark.parametrize(("line", "limit"), OVERSIZED_LINES.items(), ids=lambda value: value[:40])
async def test_a_limit_is_refused_by_name(table, line, limit):
    assert limit in await table.refused(line)


@pytest.mark.parametrize("name", OVERSIZED_FILES)
async def test_an_outsize_file_is_refused(table, tmp_path, name):
    (tmp_path / name).write_bytes(OVERSIZED_FILES[name]())
    assert len(await table.refused(f"/gm import {name}")) < 200


async def test_a_table_holds_1000_characters_and_exports_them_within_the_file_limit(table):
    await table.do(
        *["/gm npc G stats:STR 3 WIL 3 edge 1 count:50 major:true"] * 19, "/gm npc G stats:STR 3 WIL 3 count:48"
    )
    assert "1000" in await table.refused("/character create Zed STR 3 WIL 3")
    (export,) = (await table.do("/damage G 40 soak:roll", "/gm export")).files
    await table.do(f"/gm import {export} replace:true")
