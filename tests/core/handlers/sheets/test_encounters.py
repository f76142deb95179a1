"""Mixed fights, the lists kept for them, and the major NPCs who come back."""

import json

import pytest

from bot.rules.limits import MAX_ENCOUNTERS
from tests.support.tables import controls, everything, sitting

VOSS = "/gm npc Voss stats:STR 3 WIL 6 major:true"


async def npcs(table):
    return [name for name, one in (await table.characters()).items() if one.npc]


async def encounters(table):
    kept = (json.loads(row.data) for row in await table.types() if row.encounter)
    return {one["name"]: {member["name"]: member["number"] for member in one["members"]} for one in kept}


def foes_offered(answer):
    return {one.label: one.about for menu in controls(answer) if menu.name == "foes" for one in menu.choices}


@pytest.mark.parametrize(
    ("typed", "made"),
    [
        ("Guard 2, Mage, Drone", "Security guard 1, Security guard 2, Sorcerer, Drone"),
        ("2 gangers and a guard dog", "Ganger 1, Ganger 2, Guard dog"),
        ("deux vigiles et un molosse", "Security guard 1, Security guard 2, Guard dog"),
        ("Ganger x2; 2× Thug + Cop (1),", "Ganger 1, Ganger 2, Thug 1, Thug 2, Cop"),
        ("Ganger, gang", "Ganger 1, Ganger 2"),
        ("Unit 7", "Unit 7"),
        ("Unit 7 2, Salt and Pepper", "Unit 7 1, Unit 7 2, Salt and Pepper"),
        ("Unit 7, Unit 2", "Unit 7, Unit 8, Unit 9"),
        ("Doc, Cop", "Doc (NPC), Cop"),
    ],
)
async def test_a_list_is_read_as_people_type_it_and_a_name_that_exists_wins(party, typed, made):
    await party.do(*(f'/bestiary save "{name}" STR 3 WIL 3' for name in ("Unit", "Unit 7", "Salt and Pepper", "Doc")))
    before = await party.contents()
    answer = await party.do(f"/combat add type:{typed}")
    assert ", ".join(await npcs(party)) == made
    assert all(one.seat for one in (await party.characters()).values())
    assert sum(message.is_turn_card for message in answer.messages) == 1
    await party.do("/undo")
    assert await party.contents() == before


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/combat add type:Ganger 2, Zzyzx", "unknown-type"),
        ("/combat add type:Ganger 0", "none-of-a-type"),
        ("/combat add type:Ganger 30, Thug 21", "too-many-foes"),
        ("/combat add type:Ambush 17", "too-many-foes"),
        ("/combat add type:,", "name-empty"),
        ("/combat add type:Ambush count:2", "option-for-one-type"),
        ("/combat add type:Ganger 2 count:2", "option-for-one-type"),
        ("/combat add type:Ganger, Thug name:Punk", "option-for-one-type"),
        ("/bestiary encounter name:Horde types:Ganger 51", "too-many-foes"),
        ("/bestiary encounter name:Horde types:Zzyzx", "unknown-type"),
        ("/bestiary encounter name:Ganger", "unknown-encounter"),
        ("/bestiary encounter name:Ganger types:Thug", "encounter-name-taken"),
        ("/bestiary encounter name:Voss types:Thug", "encounter-name-taken"),
        ("/bestiary save Ambush STR 1 WIL 1", "type-name-taken"),
        ("/gm npc Ambush", "unknown-type"),
    ],
)
async def test_what_is_refused(party, line, reason):
    await party.do(VOSS, "/bestiary encounter name:Ambush types:Ganger 2, Voss")
    await party.refused(line, reason)


async def test_a_table_keeps_a_hundred_encounters(party):
    await party.do(*(f"/bestiary encounter name:E{n} types:Ganger 50" for n in range(MAX_ENCOUNTERS)))
    await party.refused("/bestiary encounter name:More types:Ganger", "too-many-encounters")
    await party.do(
        "/bestiary encounter name:E1 types:Thug", "/bestiary encounter E2", "/bestiary encounter More types:Cop"
    )
    assert len(await encounters(party)) == MAX_ENCOUNTERS


async def test_one_pick_starts_it_and_the_menu_weighs_it_against_the_party_as_it_is():
    async with sitting() as table:
        await table.do("/start", ":click archetype Samurai", ":click archetype Bruiser")
        for name, types in {"Brawl": "Thug 2", "Gang": "Ganger 3", "Squad": "Commando 4, Cyborg"}.items():
            await table.do(f"/bestiary encounter name:{name} types:{types}")
        offered = foes_offered(await table.do("/start"))
        assert offered["Brawl"] == "Easy for this party · Thug ×2"
        assert (offered["Gang"][:5], offered["Squad"][:6]) == ("Risky", "Deadly")
        await table.do("/away Samurai")
        assert foes_offered(await table.do("/bestiary list"))["Gang"].startswith("Deadly")
        await table.do(":click foes Squad")
        assert await npcs(table) == [*(f"Commando {n}" for n in (1, 2, 3, 4)), "Cyborg"]
        await table.do("/damage Cyborg 6P", "/combat end")
        assert "still wounded" in foes_offered(await table.do("/bestiary list"))["Cyborg"]
        await table.do(":click foes Cyborg")
        assert (await npcs(table))[-1] == "Cyborg"


async def test_whoever_is_renamed_or_deleted_leaves_nothing_dangling(party):
    await party.do(VOSS, "/bestiary save Hex STR 2 WIL 2", "/bestiary encounter name:Alone types:Hex 2")
    await party.do("/bestiary encounter name:Ambush types:Alone, Voss, Thug")
    before = await party.contents()
    await party.do("/character edit name:Voss rename:Dr Voss")
    assert (await encounters(party))["Ambush"] == {"Hex": 2, "Dr Voss": 1, "Thug": 1}
    answer = await party.do("/bestiary delete Hex")
    assert "Alone" in answer.text
    assert "Ambush" in answer.text
    assert await encounters(party) == {"Ambush": {"Dr Voss": 1, "Thug": 1}}
    await party.do("/character delete Dr Voss")
    assert await encounters(party) == {"Ambush": {"Thug": 1}}
    await party.do("/undo", "/undo", "/undo")
    assert await party.contents() == before
    await party.do("/gm assign Voss cy")
    assert (await encounters(party))["Ambush"] == {"Hex": 2, "Thug": 1}


async def test_undoing_a_villain_asks_about_the_encounter_that_names_him(party):
    await party.do(VOSS, "/bestiary encounter name:Ambush types:Voss, Thug", "/undo target:Voss")
    assert await npcs(party) == ["Voss"]
    await party.do(":click confirm")
    assert (await npcs(party), await encounters(party)) == ([], {})


async def test_a_villain_is_still_himself_once_a_player_has_taken_his_name(party):
    await party.do("/bestiary save Voss stats:STR 3 WIL 6 major:true", "/gm npc Voss")
    await party.do(":as ana", "/character edit name:Léa rename:Voss", ":as gm", "/combat add Voss")
    assert await npcs(party) == ["Voss (NPC)"]


@pytest.mark.parametrize("system", ["anarchy", "cyberpunk"])
async def test_they_travel_in_exports_and_outlive_a_change_of_language(system, tmp_path):
    async with sitting(system, "fr") as table, sitting(system) as other:
        await table.do("/gm npc Cyborg", "/character edit name:Cyborg rename:Voss")
        await table.do("/bestiary encounter name:Piège types:2 vigiles, Voss")
        (export,) = (await table.do("/gm export")).files
        await table.do("/gm erase", ":click confirm", f"/gm import {export}")
        await other.do(f"/gm import {export} bestiary:true", "/combat add piege")
        assert await encounters(table) == await encounters(other) == {"Piège": {"Vigile": 2, "Voss": 1}}
        assert await npcs(other) == ["Security guard 1", "Security guard 2", "Voss"]
        document = json.loads(export.read_text(encoding="utf-8"))
        document["encounters"][0]["members"][0]["number"] = 50
        (crowded := tmp_path / "crowded.json").write_text(json.dumps(document))
        await table.refused(f"/gm import {crowded} replace:true", "in-entry")


async def test_players_never_see_the_preparation(party):
    lines = (
        VOSS,
        "/bestiary encounter name:Betrayal types:Voss, Ghoul",
        "/undo",
        "/redo",
        "/start",
        "/combat join Léa",
    )
    for line in (*lines, "/combat add type:Thug, Cop", "/combat add Betrayal hidden:true", "/character delete Voss"):
        public = repr([message.cards for message in (await party.do(line)).messages if not message.private])
        assert "Betrayal" not in public
        assert "Voss" not in public
    suggested = await party.core.suggest(party.origin, "foes", "Thug 2, 3 be", "en")
    assert [one.value for one in suggested] == ["Thug 2, 3 Betrayal"]
    await party.do(":as ana")
    for line in ("/start", "/history", "/recap", "/privacy export", ":click foes Bet", "/bestiary encounter Bet"):
        assert "Betrayal" not in everything(await party.enter(line))
    assert [await party.core.suggest(party.origin, source, "", "en") for source in ("foes", "encounter")] == [[], []]
