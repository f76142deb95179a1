"""Import and export."""

import json
from pathlib import Path

import pytest

from tests.parsing.formats import read_file
from tests.support.tables import sitting

FIXTURES = Path(__file__).parents[2] / "fixtures"
ROSTER = (FIXTURES / "roster.csv").read_text(encoding="utf-8")
FRENCH = ROSTER.replace(",", ";").replace(".", ",").replace("\n", "\r\n")
ACTOR = (FIXTURES / "foundry-actor.json").read_text(encoding="utf-8")
ROSTERS = {
    "utf-8": ROSTER.encode(),
    "scientific": ROSTER.replace("4.5", "4.50E+00").encode(),
    "french excel": FRENCH.encode("cp1252"),
    "mac excel": FRENCH.replace("\r\n", "\r").encode("mac_roman"),
    "with a mark and a sep line": f"sep=;\r\n{FRENCH}".encode("utf-8-sig"),
    "unicode text": FRENCH.replace(";", "\t").encode("utf-16"),
    "utf-16 with no mark": FRENCH.encode("utf-16-be"),
    "titled, with empty rows": f"Équipe, saison 2;;\n;;\n{FRENCH}\n;;;;;\n".replace("\r\n", "\n;;;\n").encode(),
    "english, quoted and spaced": ROSTER.replace("Nom,FOR,VOL", '"Name", "Strength", "WIL"')
    .replace("4.5", '"4,5"')
    .replace("oui", "TRUE")
    .encode(),
}


@pytest.mark.parametrize("saved", ROSTERS)
def test_a_roster_as_spreadsheets_save_it(saved):
    read = [(one.name, one.body.sheet) for one in read_file("anarchy", ROSTERS[saved]).characters]
    assert [(name, s.strength, s.willpower, s.essence, s.awakened, s.edge) for name, s in read] == [
        ("Léa", 3, 4, 4.5, True, 2),
        ("D’Arcy", 5, 2, 6, False, 0),
        ("Jérôme le Rouge", 2, 6, 0.25, False, 1),
    ]


@pytest.mark.parametrize("name", ["Jo – le Rat", "“Ghost” Kim", "McCoy’s dog", "« Doc » Œil", "Šárka", "Müller…"])
def test_windows_punctuation_is_not_taken_for_another_encodings_letters(name):
    assert read_file("anarchy", f"Nom;FOR;VOL\n{name};3;3".encode("cp1252")).characters[0].name == name


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Zed,3,3\n\nMo,beaucoup,3", "Row 4: `Strength` takes a number"),
        ("Zed,3,3\nMo,3,", "Row 3: Willpower is required"),
        ("Zed,3,3\nzéd,3,3", "Row 3: zéd is in the file twice"),
        ("Zed,3,100", "Row 2: `Willpower` can be 99 at most"),
        ("Zed,3,3,5", "Row 2: There are more cells"),
        ("Zed,3,3\nlea,3,3", "Already at this table: lea"),
    ],
)
async def test_an_import_is_all_or_nothing_and_names_the_row(table, tmp_path, rows, cause):
    (tmp_path / "r.csv").write_text(f"name,str,wil\n{rows}", encoding="utf-8")
    assert cause in await table.refused("/character import r.csv")


async def test_an_import_says_what_it_ignored_and_replaces_only_when_asked(table, tmp_path):
    (tmp_path / "r.csv").write_text("name,str,wil,Player\nLéa,6,6,Ana", encoding="utf-8")
    await table.do(":as ana")
    await table.refused("/character import r.csv replace:true")
    assert "Columns ignored: Player" in (await table.do(":as gm", "/character import r.csv replace:true")).text
    assert (await table.status("Léa"))["physical_max"] == 11
    await table.do("/gm assign Léa ana", "/damage Léa 30", ":as ana")
    assert "dead" in await table.refused("/character import r.csv replace:true")


@pytest.mark.parametrize("body", ["system", "data"])
def test_a_foundry_actor_is_recomputed(body):
    contents = read_file("anarchy", ACTOR.replace('"system":', f'"{body}":').encode())
    runner = contents.characters[0].body
    assert runner.sheet.model_dump(exclude_defaults=True, exclude={"skills"}) == {
        **{"strength": 7, "natural_strength": 4, "willpower": 3, "agility": 5, "logic": 2, "charisma": 1, "edge": 2},
        **{"armor": 9, "biotech": 3, "cybertech": True, "essence": 4.2, "physical_max": 13, "awakened": True},
    }
    assert (runner.physical, runner.stun, runner.stun_max, runner.armor) == (2, 1, 10, 6)
    assert contents.notes == [("item", "Réflexes"), ("modifier", "Muscles (pool)")]


def test_json_edited_by_hand_or_saved_by_windows():
    edited = "// my runner\n" + ACTOR.replace('"systemId": null}', '"systemId": null, /* } */ },').replace("\n", "\r\n")
    edited = edited.replace('"skill"', '"Skill "').replace('"awakened"', '"Awakened"')
    assert read_file("anarchy", edited.encode("utf-16")) == read_file("anarchy", ACTOR.encode())


async def test_other_actors_are_refused_or_flagged(table, tmp_path):
    def write(**changes):
        (tmp_path / "a.json").write_text(json.dumps({**json.loads(ACTOR), **changes}))
        return "/character import a.json"

    assert "Anarchy 2" in await table.refused(
        write(system={"attributes": {"strength": 3}, "damage": {"light": [False]}})
    )
    assert "vehicle" in await table.refused(write(type="vehicle"))
    blank = {"attributes": {name: {"value": 1} for name in json.loads(ACTOR)["system"]["attributes"]}}
    assert "blank sheet" in (await table.do(write(system=blank, items=[]))).text
    async with sitting("cyberpunk") as other:
        assert "Shadowrun Anarchy" in await other.refused(write())
        assert "Shadowrun Anarchy" in await other.refused(f"/character import {FIXTURES / 'roster.csv'}")


@pytest.mark.parametrize("system", ["anarchy", "cyberpunk"])
async def test_a_table_goes_round_without_loss_and_keeps_the_gm_role(system):
    async with sitting() as table:
        await table.do("/gm setup role:ana", f"/gm import {FIXTURES / 'format-1' / f'{system}-table.json'}")
        (first,), before = (await table.do(":as ana", "/gm export")).files, await table.dump()
        assert "replace:true" in await table.refused(f"/gm import {first}")
    async with sitting() as table:
        (second,) = (await table.do(f"/gm import {first}", "/gm export")).files
        assert (await table.dump(), second.read_bytes()) == (before, first.read_bytes())
        # Loaded over itself, it gets new ids, which its care cards and its turn must follow.
        tracker = (await table.do("/combat show")).text
        assert (await table.do(f"/gm import {first} replace:true", "/combat show")).text == tracker
        assert "Doc ·" in (await table.do("/status Pat", ":click roll")).text


async def test_a_character_takes_their_timers_to_another_table(table):
    await table.do("/time 3 days", "/damage Léa 4P", "/patch Léa stim", "/time 20min")
    (export,), card = (await table.do("/character export Léa")).files, (await table.do("/status Léa")).text
    assert json.loads(export.read_text(encoding="utf-8"))["status"] == await table.status("Léa")
    async with sitting() as other:
        assert (await other.do(f"/character import {export}", "/status Léa")).text == card
    export.write_text(export.read_text(encoding="utf-8").replace('"version": 4', '"version": 5'), encoding="utf-8")
    assert "newer" in await table.refused(f"/character import {export}")
