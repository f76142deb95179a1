import json

import pytest

from tests.support.journals import on_disk
from tests.support.random_play import SETUP, RandomPlay
from tests.support.tables import crashed, sitting


def stored_bytes(folder):
    return on_disk(folder / "t.db")


async def test_erasure_reaches_the_journal_and_leaves_the_others_play(tmp_path):
    async with sitting(path=tmp_path / "t.db", channel=5) as table:
        await table.do(
            "/character create Léa STR 3 WIL 3", "/gm export", ":as anastasia", "/character create Undone STR 3 WIL 3"
        )
        await table.do(":as gm", "/undo", ":as anastasia", "/character create Replaced STR 3 WIL 3")
        await table.do(":as gm", "/gm import toubib-table.json replace:true", "/damage Léa 3P")
        # The export is from before she had a seat.
        await table.do("/gm setup door:open", ":as anastasia")
        await table.do(
            "/character create Deleted STR 3 WIL 3", "/character delete Deleted", "/roll 1d6 my-secret-label"
        )
        await table.do(
            "/character create Zorglub STR 3 WIL 3",
            "/combat join initiative:9",
            "/heal Léa",
            "/rest 1min carer:Zorglub",
        )
        await table.do(
            ":as gm", "/combat join Léa initiative:3", "/damage target:Zorglub, Léa amount:1S", ":as anastasia"
        )

        (export,) = (await table.do("/privacy export")).files
        (mine,) = json.loads(export.read_text())["tables"]
        assert [character["name"] for character in mine["characters"]] == ["Zorglub"]
        assert "my-secret-label" in json.dumps(mine["commands"])

        await table.do("/privacy erase", ":as bob")
        await table.refused(":click confirm")
        await table.do(":as anastasia", ":click confirm")
        traces = (b"anastasia", b"Zorglub", b"Deleted", b"Undone", b"Replaced", b"my-secret-label")
        assert [trace for trace in traces if trace in stored_bytes(tmp_path)] == []

        await table.do("/character create Newcomer STR 3 WIL 3")
        await table.refused(":click confirm")
        assert "▶ Léa (3)" in (await table.do(":as gm", "/combat show")).text
        while (await table.enter("/undo")).ok:
            assert set(await table.characters()) <= {"Léa", "Newcomer"}
            await table.do("/history")


async def test_erasing_a_table_needs_a_fresh_confirmation_and_leaves_nothing(tmp_path):
    async with sitting(path=tmp_path / "t.db") as table:
        await table.do("/character create Zorglub STR 3 WIL 3", "/gm erase", "/damage Zorglub 1")
        await table.refused(":click confirm")
        await table.do("/gm erase", ":as ana")
        await table.refused(":click confirm")
        await table.do(":as gm", ":click confirm")
        assert b"Zorglub" not in stored_bytes(tmp_path)
        await table.refused("/undo")
        await table.do("/character create Léa STR 3 WIL 3")
        await table.refused(":click confirm")


async def erase(table, folder, *traces):
    await table.do(":as anastasia", "/privacy erase", ":click confirm", ":as gm")
    stored = stored_bytes(folder).lower()
    assert [trace for trace in ("anastasia", *traces) if trace.lower().encode() in stored] == []


@pytest.mark.parametrize("format_1", [False, True])
async def test_a_copy_that_an_undone_import_made_is_erased_too(tmp_path, format_1):
    async with sitting(path=tmp_path / "t.db") as table:
        await table.do(":as anastasia", "/character create Zorglub STR 3 WIL 3", ":as gm", "/gm export")
        await table.do("/gm import toubib-table.json replace:true", "/damage Zorglub 1", "/undo", "/undo")
        if format_1:
            query = "UPDATE journal SET former = NULL WHERE state != 'change'"
            await table.core.database.write(lambda store: store.journal.sql.execute(query) and None)
        await table.do("/character delete Zorglub")
        await erase(table, tmp_path, "Zorglub")


async def test_erasure_reaches_requests_renames_portraits_and_what_redo_keeps(tmp_path):
    async with sitting(path=tmp_path / "t.db", channel=5) as table:
        await table.do(
            *("/gm setup reminder:1h", "/gm rule sheet_lock on", ":as bob"),
            *("/character create Léa STR 9 WIL 9 edge 3 weapons:Sword", ":as anastasia"),
            "/character create Firstname STR 9 WIL 9 Xylophone 3+AGI edge 2 weapons:Blunderbuss 1P",
            *("/character edit Firstname portrait:https://example.org/myface.png", "/character export"),
            *("/character edit Firstname rename:Zorglub", "/character export", ":as gm"),
            *("/combat join Zorglub initiative:9", "/combat join Léa initiative:3", ":as anastasia"),
            *("/character import zorglub.json replace:true", "/character edit Zorglub rename:Thirdname"),
            *("/character weapon name:Zorglub weapon:Arquebus damage:3P", ":as gm", ":click confirm", ":as bob"),
            *("/attack Zorglub", "/rest 1h carer:Zorglub", ":as gm", "/attack Zorglub attacker:Léa"),
            *("/character edit Zorglub rename:Fourthname", "/undo", "/redo", "/undo", "/damage Léa 2P"),
            *("/attack Léa attacker:Zorglub", "/damage target:Léa, Zorglub amount:1S"),
        )
        after = await table.status("Léa")
        await table.do("/undo")
        before = await table.status("Léa")
        names = ("Firstname", "Zorglub", "Thirdname", "Fourthname")
        await erase(table, tmp_path, *names, "myface", "Xylophone", "Blunderbuss", "Arquebus")
        # The turn of the one who was erased has passed to her.
        assert await table.status("Léa") == before | {"acting": True}
        await table.do("/redo")
        assert await table.status("Léa") == after | {"acting": True}


@pytest.mark.parametrize("system", SETUP)
async def test_undo_and_redo_stay_sound_after_an_erasure(tmp_path, system, full):
    for seed in range(40 if full else 2):
        (folder := tmp_path / str(seed)).mkdir()
        async with sitting(system, seed=seed, path=folder / "t.db", channel=5) as table:
            await table.do(*(line for line in SETUP[system] if "Zed" not in line), ":as anastasia")
            await table.do(*(line.replace("Zed", "Zorglub") for line in SETUP[system] if "Zed" in line))
            play = RandomPlay(table, seed, users=(*["gm"] * 5, "anastasia", "anastasia", "bob"), without="assign")
            for _ in range(80):
                await play.move()
            await erase(table, folder, "Zorglub")
            for line in ["/redo"] * 3 + ["/undo"] * 25 + ["/redo"] * 25 + ["/status", "/history", "/round next"]:
                assert not crashed(await table.enter(line)), (seed, line)
                everyone, combat = await table.characters(), json.loads((await table.dump())[0])["combat"]
                assert "Zorglub" not in everyone and all(everyone.values())
                assert combat or not any(one.seat for one in everyone.values()), (seed, line)


async def test_leaving_can_be_undone_after_the_last_fighter_is_erased(tmp_path):
    async with sitting(path=tmp_path / "t.db") as table:
        await table.do("/character create Léa STR 3 WIL 3", ":as anastasia", "/character create Zorglub STR 3 WIL 3")
        await table.do("/combat join initiative:9", ":as gm", "/combat join Léa initiative:1", "/combat leave Léa")
        await erase(table, tmp_path, "Zorglub")
        assert "Léa" in (await table.do("/undo", "/round next", "/combat show")).text
