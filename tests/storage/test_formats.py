"""What earlier versions stored and posted still works. The fixtures never change."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bot.requests.press import Press
from tests.support.tables import sitting

FIXTURES = Path(__file__).parents[1] / "fixtures"
# A server for each button that format 1 had posted, and the statuses that pressing it gave then.
POSTED = json.loads((FIXTURES / "format-1" / "posted.json").read_text(encoding="utf-8"))


async def statuses(table):
    return {name: character.status() for name, character in (await table.characters()).items()}


async def undo_all(table):
    """Returns how many changes that took."""
    done = [(await table.enter("/undo")).ok for _ in range(30)]
    assert (table.reason, await table.characters()) == ("nothing-to-undo", {})
    return sum(done)


def assert_holds(now, then):
    """A later version may add fields, and loses none."""
    if isinstance(then, dict):
        for key in then.keys() - {"version"}:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


@pytest.mark.parametrize("case", POSTED, ids=lambda case: case["button"])
async def test_a_button_of_format_1_does_what_it_did_and_its_journal_undoes(case, tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-1" / "posted.sqlite", tmp_path / "t.db"))
    async with sitting(path=path, guild=case["guild"]) as table:
        table.core.clock = lambda: 1_790_000_000.0
        await table.do(f":as {case['user']}", ":dice" + " 5 2 6 3" * 10, Press.decode(case["button"]), ":as gm")
        assert await statuses(table) == case["after"]
        undone = await undo_all(table)
        if "forget" not in case["button"]:
            await table.do("/status", *["/redo"] * undone)
            assert await statuses(table) == case["after"]


@pytest.mark.parametrize(("guild", "system"), [(1, "anarchy"), (2, "cyberpunk")])
@pytest.mark.parametrize("source", ["database", "export"])
async def test_format_2_opens_whole(guild, system, source, tmp_path):
    """A group's turn, after Léa has delayed. In Anarchy their first attack waits for her defence."""
    export = FIXTURES / "format-2" / f"{system}-table.json"
    path = Path(shutil.copy(FIXTURES / "format-2" / "toubib.sqlite", tmp_path)) if source == "database" else None
    async with sitting(path=path, guild=guild) as table:
        await table.do(*[f"/gm import {export}"] * (source == "export"), "/status")
        (again,) = (await table.do("/gm export")).files
        assert_holds(*(json.loads(one.read_text(encoding="utf-8")) for one in (again, export)))
        lea, gang = (await table.characters())["Léa"], ["Ganger 1", "Ganger 2", "Ganger 3"]
        assert (len(lea.body.sheet.weapons), lea.body.sheet.skill("Cooking").rating, lea.body.named_dice) == (2, 2, 2)
        assert await table.order() == ([gang, ["Léa"], ["Doc"]], gang)
        if source == "database":
            await table.do("/redo")
            assert (await table.characters())["Ganger 1"].body.hurt
            request = await table.core.database.glance(lambda store: store.journal.requests(guild)[-1])
            await table.do(Press("confirm", guild, request.seq))
            assert (await table.characters())["Doc"].body.sheet.armor == 4
        if system == "anarchy":
            await table.do(":as ana", ":click roll Léa")
            assert "attacks" in table.events
            await table.do(":as gm")
        await table.do("/round next", "/combat add Mage", "/combat end", ":click clear", "/history page:3")
        assert list(await table.characters()) == ["Léa", "Doc", "Mage"]
        await undo_all(table)
        assert await table.types() == []


@pytest.mark.parametrize(("guild", "system"), [(1, "anarchy"), (2, "cyberpunk")])
@pytest.mark.parametrize("source", ["database", "export"])
async def test_format_3_opens_whole(guild, system, source, tmp_path):
    """Kim owes a called test. In channel 6, the Docks fight by sides, and Léa has yet to act."""
    folder = FIXTURES / "format-3"
    export, posted = folder / f"{system}-table.json", json.loads((folder / "posted.json").read_bytes())[system]
    path = Path(shutil.copy(folder / "toubib.sqlite", tmp_path)) if source == "database" else None
    async with sitting(path=path, guild=guild, channel=6) as table:
        await table.do(*[f"/gm import {export}"] * (source == "export"), "/status")
        (again,) = (await table.do("/gm export")).files
        assert_holds(*(json.loads(one.read_text(encoding="utf-8")) for one in (again, export)))
        lea, doc, kim = [await table.status(name) for name in ("Léa", "Doc", "Kim")]
        assert [(one["scene"], one["acting"]) for one in (lea, doc, kim)] == [
            ("Docks", True),
            ("Docks", False),
            ("main", False),
        ]
        assert "owes Moe" in lea["notes"] and "cover" in doc["effects"]
        assert (await table.do(":dice 3 4", "/roll dice:boom character:Léa")).rolled == [3, 4]
        if source == "database":
            assert len((await table.do(":as cy", Press.decode(posted["test"]))).verdicts) == 1
            await table.do(":as ana", Press.decode(posted["next"]), ":as gm")
            assert (await table.status("Ganger 2"))["acting"]
            await table.do("/undo")
            assert (await table.status("Léa"))["acting"]
            await table.do(":as bob", Press.decode(posted["accept"]))
            assert "Zed" in await table.characters()


@pytest.mark.parametrize(("guild", "system"), [(1, "anarchy"), (2, "cyberpunk")])
@pytest.mark.parametrize("source", ["database", "export"])
async def test_format_4_opens_whole(guild, system, source, tmp_path):
    """Moe is away, Zed waits for a seat and Ed was removed. In thread 6, Léa fights Voss and a hidden sniper."""
    folder = FIXTURES / "format-4"
    export, posted = folder / f"{system}-table.json", json.loads((folder / "posted.json").read_bytes())[system]
    path = Path(shutil.copy(folder / "toubib.sqlite", tmp_path)) if source == "database" else None
    async with sitting(path=path, guild=guild, channel=5, home=5) as table:
        await table.do(*[f"/gm import {export}"] * (source == "export"), "/status")
        (again,) = (await table.do("/gm export")).files
        assert_holds(*(json.loads(one.read_text(encoding="utf-8")) for one in (again, export)))
        lea, wasp, moe, zed = [await table.status(name) for name in ("Léa", "Wasp", "Moe", "Zed")]
        assert (lea["counters"]["karma"], lea["acting"], wasp["master"], wasp["scene"]) == (8, True, "Léa", "Docks")
        assert (moe["effects"], zed["effects"]) == (["away"], ["waiting"])
        assert "Ambush" in (await table.do("/bestiary list")).text
        await table.do(":as ed")
        await table.refused("/damage Kim 1")
        await table.do(":as ana", "/status Voss")
        await table.refused("/status Sniper")
        await table.do(":as bob")
        await table.refused("/status Voss")
        if source == "database":
            assert "sell out" not in (await table.do("/history")).text
            assert (await table.do(Press.decode(posted["test"]))).rolled
            await table.do(":as ana", Press.decode(posted["next"]), ":as gm")
            assert not (await table.status("Léa"))["acting"]
            await table.do(Press.decode(posted["admit"]), Press.decode(posted["go"]))
            characters = await table.characters()
            assert characters["Zed"].present and not characters["Kim"].body.hurt
            await table.do("/undo")
            assert (await table.characters())["Kim"].body.hurt


@pytest.mark.parametrize("version", ["format-2", "format-3", "format-4"])
async def test_an_exported_character_opens(table, version):
    path = FIXTURES / version / "character.json"
    (again,) = (await table.do("/character delete Léa", f"/character import {path}", "/character export Léa")).files
    assert_holds(*(json.loads(one.read_text(encoding="utf-8")) for one in (again, path)))


@pytest.mark.parametrize("version", ["format-1", "format-2", "format-3"])
@pytest.mark.parametrize("source", ["database", "export"])
async def test_an_older_table_has_its_players_seated_and_its_door_shut(version, source, tmp_path):
    path = Path(shutil.copy(FIXTURES / version / "toubib.sqlite", tmp_path)) if source == "database" else None
    async with sitting(path=path, guild=1) as table:
        await table.do(*[f"/gm import {FIXTURES / version / 'anarchy-table.json'}"] * (source == "export"), "/status")
        owners = {one.owner for one in (await table.characters()).values() if not one.npc} - {None}
        assert owners
        for number, user in enumerate((*owners, "newcomer")):
            table.origin = replace(table.origin, user=user, manages_server=False)
            await table.do(f"/character create Spare{number} STR 3 WIL 3")
            assert (await table.characters())[f"Spare{number}"].present == (user in owners)
