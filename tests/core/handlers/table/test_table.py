"""Who may do what, requests, undo and the journal."""

import sqlite3
from contextlib import closing

import pytest

from bot.requests import COMMANDS
from bot.storage.queries import journal
from tests.support.extremes import OVERSIZED_FILES, OVERSIZED_LINES
from tests.support.tables import sitting

GM_ONLY = {"round end", "time", "combat start", "combat add", "combat end", "undo", "redo"}
GM_ONLY |= {"test", "scene open", "scene close"}


def test_the_gms_commands_are_those_of_the_interface():
    groups = {command for command in COMMANDS if command.split()[0] in ("gm", "hazard", "bestiary")}
    assert {command for command, request in COMMANDS.items() if request.gm_only} == GM_ONLY | groups - {"hazard custom"}


@pytest.mark.parametrize(
    "line",
    [
        "/character edit Léa STR 4",
        "/character delete Léa",
        "/character use Léa",
        "/roll dice:3 character:Léa",
        "/heal Léa healer:Doc",
        "/heal Léa pool:9",
        "/anarchy Léa",
        "/combat leave Léa",
        "/round next",
        ":click next",
    ],
)
async def test_a_player_cannot_act_for_another(table, line):
    await table.do("/damage Léa 2P", "/combat join Léa", ":as ana", "/character create Zed STR 3 WIL 3")
    await table.refused(line)


async def test_the_default_character_is_the_only_one_or_the_chosen_one(table):
    assert "several" in await table.refused("/roll biotech")
    assert "No character's penalty" in (await table.do("/roll 3")).text
    assert len((await table.do("/character use doc", "/roll biotech")).rolled) == 10


async def test_a_request_applies_once_to_the_characters_it_named(table):
    await table.do(
        "/gm assign Doc ana",
        ":as ana",
        "/damage target:lé, doc amount:2P",
        ":as gm",
        "/character create Lé STR 3 WIL 3",
    )
    assert "Damage: 2" in (await table.do("/history Doc")).text
    await table.do(":click confirm")
    assert "already" in await table.refused(":click confirm")
    assert [(await table.status(name))["physical"] for name in ("Léa", "Doc", "Lé")] == [2, 2, 0]
    await table.do(":as ana", "/rest 1h", ":as bob")
    await table.refused(":click cancel")
    await table.do(":as ana", ":click cancel", ":as gm")
    await table.refused(":click confirm")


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


async def test_a_next_button_ends_its_own_turn_only(table):
    await table.do("/combat join Doc initiative:9", "/combat join Léa initiative:5")
    stale = (await table.do("/combat show")).messages[0].card.buttons[0].press
    await table.do(":click next")
    assert (await table.core.submit(table.origin, stale)).view.refusal.reason == "turn-over"


async def test_undo_takes_every_change_back_in_order(table):
    states = [await table.dump()]
    for line in (
        "/gm npc Ganger stats:STR 3 WIL 3 count:3",
        "/combat start",
        "/hazard element target:Léa, Ganger element:acid power:5",
        "/round end",
        "/anarchy Doc",
        "/gm rule first_aid_minutes 5",
        "/gm setup language:fr reminder:1h",
        "/time 2h",
        "/gm assign Léa ana",
        "/character delete Ganger",
        "/combat end",
    ):
        await table.do(line, "/roll 1d6", "/status")
        states.append(await table.dump())
    for state in reversed(states[:-1]):
        await table.do("/undo")
        assert await table.dump() == state


async def test_the_journal_is_bounded_and_no_roll_pushes_out_a_change(tmp_path, monkeypatch):
    async with sitting(path=tmp_path / "t.db") as table:
        monkeypatch.setattr(journal, "KEPT_ENTRIES", 20)
        await table.do("/character create Léa STR 3 WIL 3", *["/damage Léa 1S", "/gm restore Léa"] * 24)
        await table.do("/damage Léa 1S", *["/roll 1d6"] * 100)
        with closing(sqlite3.connect(tmp_path / "t.db")) as sql:
            kept = sql.execute("SELECT state, count(*) FROM journal GROUP BY state").fetchall()
            assert kept == [("change", 20), ("note", 20)]
            await table.do("/undo")
            assert not (await table.characters())["Léa"].body.hurt
            monkeypatch.setattr(journal, "KEPT_BYTES", 200_000)
            await table.do("/gm npc G stats:STR 3 WIL 3 count:50", *["/damage G 1S"] * 8)
            assert sql.execute("SELECT sum(size) FROM journal WHERE state = 'change'").fetchone()[0] <= 200_000
        await table.do("/undo")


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


async def test_a_player_needs_no_target_for_their_own_odds_and_is_shown_how_to_undo(table):
    await table.do("/character create Al STR 3 WIL 3", "/gm assign Al ana", "/damage Al 3P", ":as ana")
    assert (await table.do("/odds")).text == (await table.do("/odds Al")).text
    await table.refused("/odds attacker:Al", "missing-option")
    assert "press Undo" in await table.refused("/undo")
