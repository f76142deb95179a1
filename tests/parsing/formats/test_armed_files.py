"""Files that bring skills and weapons, and files that went through a chat or a wiki."""

import json
from pathlib import Path

import pytest

from bot.parsing.fields.printing import write_skill, write_weapon
from bot.rules.refusal import Refusal
from tests.parsing.formats import read_file

FIXTURES = Path(__file__).parents[2] / "fixtures"


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def read(text, system="anarchy"):
    return read_file(system, text.encode())


def gear(character):
    sheet = character.body.sheet
    return [
        *(write_skill(one, "en", character.body.system) for one in sheet.trained),
        *(write_weapon(one, "en", character.body.system) for one in sheet.weapons),
    ]


def strengths(contents):
    return [(one.name, one.body.sheet.strength) for one in contents.characters]


def test_an_actor_arrives_ready_to_fight():
    contents = read(fixture("foundry-fighter.json"))
    runner = contents.characters[0].body
    assert gear(contents.characters[0]) == [
        "Firearms 5 (Pistolets) [+3, 1 reroll]",
        "Close Combat 3",
        "Sorcery 4 [2 rerolls]",
        "Cuisine 2+LOG",
        "Vieux Fidèle 6P [Firearms, spec Pistolets, 0/-2/x]",
        "Hachoir STR/2+2P [Close Combat]",
        "Migraine 5S/AA [Sorcery, 0/0/-2, defence resist, area]",
    ]
    assert (runner.edge, runner.sheet.edge, runner.anarchy, runner.sheet.essence) == (3, 4, 0, 5.5)
    assert contents.notes == [
        ("capped", "Œil de visée, Poignet stable (4 → 3)"),
        *(("item", name) for name in ("Bars du port", "Pic de données", "Tablier")),
    ]
    assert runner.sheet.ignore_wounds == 1


def test_a_world_keeps_the_last_word_on_each_actor():
    contents = read(fixture("actors.db"))
    assert strengths(contents) == [("Vigile", 4), ("Fourgon", 0), ("Vigile (2)", 5), ("Durand le chef", 6)]
    assert contents.characters[1].body.sheet.autopilot == 6
    assert gear(contents.characters[0]) == [
        "Firearms 5 (Pistolets)",
        "Vieux Fidèle 6P [Firearms, spec Pistolets, 0/-2/x]",
    ]
    assert contents.notes == [("renamed", "Vigile (2)"), ("renamed", "Durand le chef")]


def test_a_world_cut_short_names_its_line():
    with pytest.raises(Refusal) as refusal:
        read(fixture("actors.db")[:-40])
    assert (refusal.value.reason, refusal.value.values["line"]) == ("bad-json", 7)


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_a_roster_brings_skills_weapons_and_roles(space):
    contents = read(fixture("roster-armed.csv").replace(" ", space))
    assert [(one.role, gear(one)) for one in contents.characters] == [
        (
            "player",
            [
                "Firearms 3 (Pistolets)",
                "Stealth 2",
                "Cuisine 1+LOG",
                "Pistolet lourd [Firearms]",
                "Lampe STR/2+1S [Close Combat]",
            ],
        ),
        ("major", ["Firearms 5", "Biotech 2", "Éclair 6P/AA [Sorcery, fire]"]),
    ]
    assert contents.notes == [("total", "4")]


def test_free_text_under_those_headings_is_listed_and_stops_nothing():
    contents = read("name;body;armor;attack;weapons;major\nVi;4;Kevlar;5;Colt 2d6;soon", "cyberpunk")
    assert gear(contents.characters[0]) == ["Attack 5", "Colt 2d6 [Attack]"]
    assert contents.notes == [("cell", "Kevlar (Vi)"), ("cell", "soon (Vi)")]


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("A,3,3\nB,4,4\nTOTAL :,7,7\nMoyenne,3.5,3.5", "A B"),
        ("A,3,3\nSubtotal,3,3\nB,4,4\nC,1,1\nSubtotal,5,5\nTotal,8,8", "A B C"),
        ("A,3,3\nTotal,5,2\nB,4,4", "A Total B"),
        ("Total,5,2", "Total"),
        ("A,3,3\nMean,6,2", "A Mean"),
    ],
)
def test_a_row_of_totals_is_no_character(rows, names):
    assert [one.name for one in read(f"name,str,wil\n{rows}").characters] == names.split()


@pytest.mark.parametrize(
    "text",
    [
        "```csv\nname,str,wil\nLéa,3,4\nJo,5,2\n```",
        "Here you are:\n\n~~~\nname;str;wil\nLéa;3;4\nJo;5;2\n~~~\nHave fun, all!",
        "```name,str,wil\nLéa,3,4\nJo,5,2```",
        "# Team\n\n| **Name** | STR | WIL |\n|:--|--:|--:|\n| **Léa** | 3 | 4 |\n| Jo | 5 | 2 |\n\nSee you soon.",
        "Nom | FOR | VOL\n--- | --- | ---\nLéa | 3 | 4\nJo | 5 | 2\n**Total** | 8 | 6\n\nÀ jeudi.",
        'name,str,wil,notes\nLéa,3,4,"a\n```\nname,str\n```"\nJo,5,2,',
        "Léa\nSTR 3 WIL 4\n\nWeapons: Knife\n\n## Jo\n\nS A W\n5 3 2\n",
        "My crew, season 2\n\nNom : Léa\nFOR 3\nVOL 4\n\nJo\n\nAttributs\n\n| FOR | VOL |\n|--|--|\n| 5 | 2 |",
    ],
)
def test_fences_tables_and_named_blocks(text):
    assert strengths(read(text)) == [("Léa", 3), ("Jo", 5)]


def test_json_in_a_fence_keeps_its_line_numbers_and_says_what_was_around():
    actor = fixture("foundry-fighter.json")
    contents = read(f"My runner:\n```json\n{actor}```")
    assert (contents.characters, contents.notes[0]) == (read(actor).characters, ("text", "My runner:"))
    with pytest.raises(Refusal) as refusal:
        read("My runner:\n```json\n{oops}\n```")
    assert refusal.value.values["line"] == 3


def test_an_actor_with_more_than_a_sheet_holds_lists_the_rest():
    actor = json.loads(fixture("foundry-fighter.json"))
    actor["items"] = [{"name": f"W{n}", "type": "weapon", "system": {"damage": 3}} for n in range(21)]
    contents = read(json.dumps(actor))
    assert (len(contents.characters[0].body.sheet.weapons), contents.notes) == (20, [("item", "W20")])


@pytest.mark.parametrize(
    ("amps", "guns", "bonus", "modifiers"),
    [([3], [1, 1], 3, [0, 0]), ([1], [1, 3], 1, [1, 2]), ([], [4, -1], 0, [4, -1]), ([4, 2], [1], 4, [0])],
)
def test_a_weapons_dice_are_its_own_and_count_towards_the_cap(amps, guns, bonus, modifiers):
    def item(kind, number, value):
        dice = {"group": "roll", "effect": "pool", "category": "skill", "subCategory": "firearms", "value": value}
        return {"name": f"N{number}", "type": kind, "system": {"skill": "firearms", "damage": 5, "modifiers": [dice]}}

    actor = json.loads(fixture("foundry-actor.json"))
    actor["items"] += [item("shadowamp", *one) for one in enumerate(amps)]
    actor["items"] += [item("weapon", *one) for one in enumerate(guns)]
    sheet = read(json.dumps(actor)).characters[0].body.sheet
    assert (sheet.skill("firearms").bonus, [one.modifier for one in sheet.weapons]) == (bonus, modifiers)


def test_a_monitors_resistance_reduces_damage():
    actor = json.loads(fixture("foundry-actor.json"))
    actor["system"]["monitors"]["physical"]["resistance"] = 1
    bones = {"group": "monitor", "effect": "physical", "category": "resistance", "value": 2}
    actor["items"].append({"name": "Bones", "type": "shadowamp", "system": {"modifiers": [bones]}})
    assert read(json.dumps(actor)).characters[0].body.sheet.damage_reduction == 3


def test_a_rosters_other_columns_are_common_names_counters_notes_or_saved_rolls():
    contents = read("Character;STR;WIL;Tir;Karma;Contacts;Rolls\nVi;3;4;5;7;Moe;Shot: firearms+2, Odd: zzz")
    sheet = contents.characters[0].body.sheet
    assert (gear(contents.characters[0]), sheet.notes) == (["Firearms 5"], "Contacts: Moe")
    assert [(one.name, one.value) for one in sheet.counters] == [("karma", 7)]
    assert [(one.label, one.dice) for one in sheet.rolls] == [("Shot", "firearms+2")]
    assert contents.notes == [("noted-column", "Contacts"), ("cell", "Odd: zzz (Vi)")]


def test_a_cyberpunk_rosters_column_of_ratings_is_a_score():
    contents = read("name;body;Drone piloting;Age\nVi;4;5;31", "cyberpunk")
    assert (gear(contents.characters[0]), contents.characters[0].body.sheet.notes) == (["Drone piloting 5"], "Age: 31")
