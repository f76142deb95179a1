"""Companions, in both games. tests/scenarios/companions.txt plays the rule itself."""

import json

import pytest

from bot.core.starters import STARTERS
from tests.support.tables import actions, everything, press_of, sitting

STATS = {"anarchy": "STR 3 WIL 3 AGI 3", "cyberpunk": "body 4"}


@pytest.fixture(params=STATS)
async def table(request):
    async with sitting(request.param) as table:
        table.stats = stats = STATS[request.param]
        await table.do(":as ana", f"/character create Léa stats:{stats}", ":as bo", f"/character create Doc {stats}")
        await table.do(":as gm", f"/character companion Rex master:Léa stats:{stats}")
        yield table


async def masters(table):
    characters = await table.characters()
    names = {one.id: name for name, one in characters.items()}
    return {name: names[one.master] for name, one in characters.items() if one.master}


async def test_a_master_has_ten_at_most(table):
    kind = next(iter(STARTERS[table.origin.system].types))
    await table.do(*(f"/character companion name:Pup {number} type:{kind} master:Léa" for number in range(9)))
    assert "10" in await table.refused(f"/character companion Runt type:{kind} master:Léa", "too-many-companions")


async def test_a_mention_means_the_master(table):
    await table.do("/damage target:@ana amount:1")
    assert [name for name, one in (await table.characters()).items() if one.body.hurt] == ["Léa"]


async def test_a_player_learns_nothing_of_the_bestiary(table):
    await table.do(f"/bestiary save Horror stats:{table.stats}", ":as ana")
    known, unknown = [(await table.do(f"/character companion Pet type:{one}")).text for one in ("Horror", "Terror")]
    assert known.replace("Horror", "Terror") == unknown


async def test_the_master_of_an_npc_is_named_only_to_those_who_know_them(table):
    await table.do(f"/gm npc Voss stats:{table.stats}", f"/character companion Fang master:Voss stats:{table.stats}")
    assert "Voss" not in everything(await table.do("/damage Fang 1", ":as ana", "/status Fang"))
    assert (await table.status("Fang"))["master"] is None
    assert "Voss" not in everything(await table.do("/character list"))


async def test_an_npc_who_is_given_to_a_player_brings_its_companion(table):
    await table.do(f"/gm npc Voss stats:{table.stats}", f"/character companion Fang master:Voss stats:{table.stats}")
    await table.do("/gm assign Voss cy")
    fang = (await table.characters())["Fang"]
    assert (fang.owner, fang.role, fang.in_party) == ("cy", "player", False)


async def test_a_dismissal_is_not_undone_alone_once_the_master_has_moved(table):
    dismissed = await table.do("/character delete Rex")
    await table.do(":in roof", "/scene open target:Léa")
    await table.enter(press_of(dismissed, "undo"))
    assert "Rex" not in await table.characters()


async def test_erasing_a_player_takes_their_companions_for_good(table):
    await table.do(f"/character companion Cat master:Doc stats:{table.stats}")
    dismissed = await table.do("/character delete Cat")
    await table.do(press_of(await table.do("/gm assign Doc ana", ":as ana", "/privacy erase"), "forget"), ":as gm")
    assert not await table.characters()
    for line in (press_of(dismissed, "undo"), *["/undo"] * 4):
        await table.enter(line)
        assert table.reason != "unexpected"
        assert not await masters(table)


async def test_a_table_travels_with_its_companions(table):
    (file,) = (await table.do("/gm export")).files
    entry = next(one for one in json.loads(file.read_text())["characters"] if one["name"] == "Rex")
    assert entry["status"]["master"] == "Léa"
    await table.do(f"/gm import file:{file} replace:true")
    assert await masters(table) == {"Rex": "Léa"}


@pytest.mark.parametrize("master", [99, 3])
async def test_a_table_whose_companion_follows_nobody_is_refused(table, master):
    (file,) = (await table.do("/gm export")).files
    document = json.loads(file.read_text())
    document["characters"][2]["master"] = master
    file.write_text(json.dumps(document))
    assert "master" in await table.refused(f"/gm import file:{file} replace:true")


async def test_a_master_travels_with_their_companions(table):
    (file,) = (await table.do("/damage Rex 1", ":as ana", "/character export")).files
    await table.do("/character delete Léa", f"/character import file:{file}")
    rex = (await table.characters())["Rex"]
    assert (await masters(table), rex.owner, rex.body.hurt) == ({"Rex": "Léa"}, "ana", True)

    await table.do("/away", f"/character import file:{file} replace:true")
    assert await masters(table) == {"Rex": "Léa"}
    assert not (await table.characters())["Rex"].present

    await table.do("/character delete Rex", f"/character import file:{file} replace:true")
    assert not await masters(table)
    await table.do(":as gm", ":click confirm")
    assert await masters(table) == {"Rex": "Léa"}


async def test_a_newcomers_drone_waits_and_is_admitted_or_refused_with_them():
    async with sitting() as table:
        await table.do("/character create Léa STR 3 WIL 3", "/damage Léa 1P")
        cards = [await table.do(f":as {one}", f"/character create {one} archetype:rigger") for one in ("Cy", "Di")]
        assert await masters(table) == {"Hornet": "Cy", "Hornet 2": "Di"}
        assert not (await table.characters())["Hornet"].present
        await table.do(":as gm", press_of(cards[0], "admit"), press_of(cards[1], "refuse"))
        assert {name: one.present for name, one in (await table.characters()).items()} == dict.fromkeys(
            ("Léa", "Cy", "Hornet"), True
        )


async def test_the_odds_of_a_drone_are_those_of_its_master():
    async with sitting() as table:
        await table.do("/character create Cy archetype:rigger", "/character create Doc STR 3 WIL 3")
        await table.do("/odds target:Doc attacker:Hornet")
        assert dict(table.outcome.view.strike.terms) == {"agility": 5, "vehicle_weapons": 4}


async def test_whoever_can_conjure_is_offered_a_spirit():
    async with sitting() as table:
        assert "summon" not in actions(await table.do(":as ana", "/character create Léa archetype:samurai"))
        summon = press_of(await table.do(":as bo", "/character create Di archetype:shaman"), "summon")
        await table.do(summon)
        assert not await masters(table)
        await table.do(":as gm", ":click confirm", summon)
        assert await masters(table) == {"Wisp": "Di", "Wisp 2": "Di"}
