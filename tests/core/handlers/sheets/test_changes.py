"""Changes to a sheet lose nothing, and show each figure from old to new."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.core.handlers.sheets.test_drafts import form_of, sent
from tests.support.tables import controls, press_of, sitting

FIXTURES = Path(__file__).parents[3] / "fixtures"
AL = "/character create name:Al stats:STR 3 WIL 3 Edge 3 Armor 6 Stealth 2 Biotech 3 weapons:Katana, Colt 6P"


@pytest.fixture
async def al(table):
    await table.do(AL, "/gm assign Al ana")
    return table


@pytest.fixture
def roster(tmp_path):
    def write(text, command="/character import"):
        (tmp_path / "r.csv").write_text(text, encoding="utf-8")
        return f"{command} {tmp_path / 'r.csv'} replace:true"

    return write


async def body(table, name="Al"):
    return (await table.characters())[name].body


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (
            "/character edit name:Al stats:STR 4 WIL 3 essence 4.5 awakened",
            "STR 3 → 4 · Essence 6 → 4.5 · awakened no → yes",
        ),
        ("/character edit name:Al stats:STR 3", "no change"),
        ("/gm set Al edge 1 physical 2", "Edge 3 → 1/3 · physical 0 → 2"),
        ("/gm set Al AGI +1", "AGI 3 → 4"),
        ("/character skill Al Biotech 5", "Biotech 3 → 5"),
        ("/character skill Al Firearms 4", "Firearms 0 → 4"),
        ("/character skill Al Stealth 0", "Stealth 2 → 0"),
        ("/character weapon Al Colt damage:8P", "Colt 6P → 8P"),
        ("/character weapon Al Katana remove:true", "removed"),
    ],
)
async def test_each_change_goes_from_old_to_new(al, line, said):
    card = (await al.do(line)).messages[0].card
    assert said in "\n".join((card.title, *card.lines))


async def test_a_type_saved_again_shows_what_changed(table):
    await table.do("/bestiary save Ork STR 5 WIL 2")
    assert "WIL 2 → 3" in (await table.do("/bestiary save Ork STR 5 WIL 3")).text


async def test_players_learn_no_figure_of_an_npc_that_changes(al):
    await al.do(
        "/gm npc Ganger STR 3 WIL 3",
        "/combat start",
        "/gm set Ganger AGI 87",
        "/character skill Ganger Stealth 87",
        ":as ana",
    )
    assert "87" not in (await al.do("/history")).text


@pytest.mark.parametrize("command", ["/character import", "/gm import"])
async def test_a_newer_copy_changes_only_what_it_gives(al, roster, command):
    await al.do("/gm set Al physical 6 edge 1 armor 2", "/character edit name:Al stats:Contacts: Pangolin")
    before = await body(al)
    assert "Edge 1/3 → 2/4" in (await al.do(roster("name,edge,armor,firearms\nal,4,6,5", command))).text
    after = await body(al)
    assert (after.physical, after.armor, after.sheet.skill("firearms").rating) == (6, 2, 5)
    assert after.sheet.model_copy(update={"edge": 3, "skills": before.sheet.skills}) == before.sheet
    await al.do("/undo")
    assert await body(al) == before


async def test_a_newer_foundry_actor_leaves_wounds_and_points(table, roster):
    actor = json.loads((FIXTURES / "foundry-fighter.json").read_text(encoding="utf-8")) | {"name": "Al"}
    await table.do(line := roster(json.dumps(actor)), "/gm set Al physical 4 edge 0 armor 1")
    before = await body(table)
    await table.do(line)
    assert await body(table) == before


async def test_a_players_import_that_would_heal_waits_for_the_gm(al, roster):
    (export,) = (await al.do("/character export Al")).files
    await al.do("/damage Al 6P", ":as ana", f"/character import {export} replace:true")
    assert "physical 6 → 1" in (await al.do(roster("name,str,physical\nAl,4,1"))).text
    assert (await body(al)).physical == 6
    await al.do(":as gm", "/damage Al 2S", ":click confirm")
    assert ((found := await body(al)).physical, found.stun, found.sheet.strength) == (1, 2, 4)


async def test_a_partial_file_tells_nothing_of_anothers_sheet(al, roster):
    await al.do("/gm npc Spy STR 3 WIL 3", ":as bob")
    assert await al.refused(roster("name,edge\nSpy,1")) == await al.refused(roster("name,edge\nNobody,1"))


@pytest.mark.parametrize(("button", "found"), [("confirm", (0, 12, "conscious")), ("wounds", (12, 10, "dying"))])
@pytest.mark.parametrize("command", ["/character import", "/gm import"])
async def test_figures_that_would_put_someone_down_are_asked_about(al, roster, command, button, found):
    assert "Zed" in await al.refused(roster("name,str,wil,physical,stun\nZed,3,3,12,10", command), "sizes-or-wounds")
    await al.do(":as bob")
    await al.refused(f":click {button}", "gm-only")
    await al.do(":as gm", f":click {button}")
    assert ((zed := await body(al, "Zed")).physical, zed.physical_max, zed.state) == found
    await al.refused(":click confirm", "already-done")


async def test_cyberpunks_wounds_are_asked_about_too(roster):
    async with sitting("cyberpunk") as table:
        await table.refused(roster("name,body,wounds\nVi,4,40"), "sizes-or-wounds")
        await table.do(":click confirm")
        assert (await body(table, "Vi")).wounds == 0


async def test_an_open_form_undoes_nothing(al):
    await al.do("/gm set Al edge 1")
    answers, press = await form_of(al, "/character edit Al")
    await al.do(
        "/character edit name:Al stats:AGI 5 Biotech 4 Contacts: Pangolin weapons:Knife",
        "/character weapon Al Colt remove:true",
        "/character edit name:Al rename:Zed",
    )
    before = await al.characters()
    assert "no change" in (await al.do(sent(press, answers))).text
    assert await al.characters() == before
    changed = {"stats": answers["stats"].replace("STR 3", "STR 4"), "skills": "Biotech 3, Hacking 1", "notes": "Tall"}
    await al.do(sent(press, answers | changed))
    sheet = (zed := await body(al, "Zed")).sheet
    assert (sheet.strength, sheet.agility, zed.edge, sheet.notes) == (4, 5, 1, "Tall\nContacts: Pangolin")
    assert {one.name: one.rating for one in sheet.trained} == {"hacking": 1, "biotech": 4}
    assert [one.name for one in sheet.weapons] == ["Katana", "Knife"]


async def test_a_form_that_waits_for_the_gm_undoes_nothing_either(al):
    await al.do("/combat start", ":as ana")
    answers, press = await form_of(al, "/character edit Al")
    await al.do(sent(press, answers | {"weapons": "Katana"}), ":as gm", "/gm set Al STR 6", ":click confirm")
    assert ((sheet := (await body(al)).sheet).strength, len(sheet.weapons)) == (6, 1)


async def test_a_form_of_the_last_release_still_works(al):
    answers, press = await form_of(al, "/character edit Al")
    await al.do(sent(replace(press, entry=0), answers | {"stats": "STR 5 WIL 3"}))
    assert ((sheet := (await body(al)).sheet).strength, sheet.edge, sheet.biotech, len(sheet.weapons)) == (5, 0, 3, 2)


@pytest.mark.parametrize("name", ["Ares_Mk2", "*Star*", "__x__", "~~old~~ `gun`", "a|b", "# 1", "L’«épée», 2", 'a "b'])
async def test_odd_names_go_through_the_form_as_they_are(al, name):
    quoted = name.replace('"', '\\"')
    await al.do(f'/character weapon name:Al weapon:"{quoted}" damage:4P', "/character edit name:Al rename:*A_l*")
    await al.do(f'/character skill name:*A_l* skill:"{quoted}" rating:2 attribute:logic')
    before = (await body(al, "*A_l*")).sheet
    answers, press = await form_of(al, "/character edit *A_l*")
    await al.do(
        sent(press, answers | {"weapons": f"{answers['weapons']}, Knife", "skills": f"Con 1, {answers['skills']}"})
    )
    after = (await body(al, "*A_l*")).sheet
    assert (after.weapons[:-1], after.skills[:-1]) == (before.weapons, before.skills)


async def test_a_messages_link_is_no_portrait(al):
    for host in ("discord.com", "canary.discord.com", "discordapp.com"):
        await al.refused(f"/character edit Al portrait:https://{host}/channels/1/2/3", "portrait-is-a-message")


@pytest.mark.parametrize(
    ("before", "meanwhile", "strength"),
    [
        (["/gm set Al STR 5", "/undo"], ["/redo"], 5),
        (["/gm set Al STR 5", "/gm set Al STR 6", "/undo", "/undo"], ["/redo", "/redo"], 6),
        (["/gm set Al STR 5", "/undo"], ["/redo", "/undo", "/redo", "/damage Al 1"], 5),
        (["/gm set Al STR 5"], ["/undo", "/redo"], 5),
        (["/gm set Al STR 5"], ["/undo", "/redo", "/undo"], 3),
        (["/gm set Al STR 5"], ["/undo", "/redo", "/gm set Al STR 3"], 3),
    ],
)
async def test_an_open_form_takes_back_no_undo_and_no_redo(al, before, meanwhile, strength):
    await al.do(*before)
    answers, press = await form_of(al, "/character edit Al")
    await al.do(*meanwhile)
    await al.do(sent(press, answers | {"notes": "Owes Moe"}))
    sheet = (await body(al)).sheet
    assert (sheet.strength, sheet.notes) == (strength, "Owes Moe")


async def test_a_form_that_opens_posts_no_turn_card(al):
    turn = controls(await al.do("/combat start"))
    edit = press_of(await al.do("/status Al"), "edit")
    answer = await al.enter(replace(edit, beside=tuple(one.press for one in turn)))
    assert all(message.private for message in answer.messages)


@pytest.mark.parametrize(
    "line",
    [
        "/character create Bo STR 3 WIL 3 natural_strength 5",
        "/character edit Al natural_willpower 4",
        "/gm set Al STR 2 natural_strength 3",
    ],
)
async def test_a_natural_attribute_typed_above_the_current_one_is_refused(al, line):
    assert "augmented" in await al.refused(line)


async def test_a_natural_attribute_is_never_shown_as_none(al):
    assert "natural STR 3 → 2" in (await al.do("/character edit Al STR 2(5)")).text
    assert "natural STR 2 → 1" in (await al.do("/character edit Al STR 1")).text
