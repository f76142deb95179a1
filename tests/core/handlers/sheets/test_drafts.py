"""A sheet's card and forms, and a refused sheet, which nobody types twice."""

from pathlib import Path

import pytest

from bot.cards.sheets.forms import blank_for
from bot.requests.press import Press
from tests.support.tables import controls, press_of, sitting

FIXTURES = Path(__file__).parents[3] / "fixtures"
FAULTY = "stats:stength 4 wilpower 2 banana 4"


async def form_of(table, line):
    """What the form opens with, and its press."""
    await table.enter(line)
    blank = blank_for(table.outcome, table.writer)
    return {one.key: one.value for one in blank.inputs if one.kind != "file"}, blank.press


def sent(press, answers, file=None):
    values = tuple(f"{key}={text}" for key, text in answers.items())
    return Press(press.action, press.table, press.entry, press.character, values=values, file=file)


async def journal(table):
    def read(store):
        return "".join(store.journal.by_seq(1, seq).story for seq, *_ in store.journal.outline(1))

    return await table.core.database.glance(read)


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        ([f"/character create name:Kim {FAULTY}"], "Kim"),
        ([f"/character edit name:Léa {FAULTY}"], "Léa"),
        ([f"/gm npc name:Ork count:2 {FAULTY}"], "Ork 2"),
        ([f"/bestiary save name:Ork {FAULTY}", "/gm npc Ork"], "Ork"),
    ],
)
@pytest.mark.parametrize("button", ["confirm", "fix"])
async def test_every_fault_is_listed_and_one_button_mends_them(party, lines, name, button):
    text = (await party.refused(lines[0])).lower()
    assert all(word in text for word in ("strength", "willpower", "banana"))
    if button == "fix":
        answers, press = await form_of(party, ":click fix")
        assert answers["stats"] == FAULTY.removeprefix("stats:")
        await party.do(sent(press, {**answers, "stats": "STR 4 WIL 2"}))
    else:
        await party.do(":click confirm")
    await party.refused(f":click {button}", "already-done")
    sheet = (await party.do(*lines[1:], "/status") and await party.characters())[name].body.sheet
    assert (sheet.strength, sheet.willpower, "banana" in sheet.notes) == (4, 2, button == "confirm")


async def test_accepted_suggestions_still_wait_for_the_gm_in_a_fight(fight):
    await fight.do(":as ana")
    await fight.refused("/character edit name:Léa stats:stength 9")
    await fight.do(":click confirm")
    assert (await fight.characters())["Léa"].body.sheet.strength == 3
    await fight.do(":as gm", ":click confirm")
    assert (await fight.characters())["Léa"].body.sheet.strength == 9


async def test_a_kept_edit_follows_its_character_and_needs_the_right_again(party):
    await party.do(":as ana")
    accept = press_of(await party.enter("/character edit name:Léa stats:stength 9"), "accept-sheet")
    await party.do("/character edit name:Léa rename:Zoé", ":as gm", "/gm assign Zoé bob", ":as ana")
    await party.refused(accept, "not-yours")
    await party.do(":as gm", "/gm assign Zoé ana", ":as ana", accept)
    assert (await party.characters())["Zoé"].body.sheet.strength == 9


async def test_a_refused_sheet_is_in_no_history_and_is_erased_with_the_notes(party):
    await party.do(":as ana", "/character edit name:Léa stats:Contacts: Pangolin", "/character edit Léa edge 1")
    before = (await party.do("/history")).cards
    await party.refused(f"/character create name:Kim {FAULTY}")
    fix = press_of(await party.enter(f"/character create name:Kim {FAULTY}"), "fix")
    assert (await party.do("/history")).cards == before
    assert "banana" in await journal(party)
    await party.do("/privacy erase", ":click confirm")
    assert "banana" not in await journal(party) and "Pangolin" not in repr([await journal(party), await party.dump()])
    await party.refused(fix, "stale-button")


async def test_a_form_is_kept_whatever_refuses_it_and_nothing_is_half_done(party):
    answers, press = await form_of(party, "/character edit Léa")
    await party.refused(sent(press, {**answers, "name": "Doc", "skills": "Stealth 5"}), "name-taken")
    answers, press = await form_of(party, ":click fix")
    await party.do(sent(press, {**answers, "name": "Zoé", "notes": "STR 9 in her dreams"}))
    sheet = (await party.characters())["Zoé"].body.sheet
    assert ([one.name for one in sheet.trained], sheet.strength, sheet.notes) == (["stealth"], 3, "STR 9 in her dreams")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("system", ["anarchy", "cyberpunk"])
async def test_the_creation_forms_examples_make_a_character(system, language):
    async with sitting(system, language) as table:
        await table.do("/start")
        await table.enter(":click create")
        blank = blank_for(table.outcome, table.writer)
        assert [one.key for one in blank.inputs] == ["name", "stats", "skills", "weapons", "file"]
        await table.do(sent(blank.press, {one.key: one.placeholder for one in blank.inputs}))
        sheet = (await table.characters())["Nyx"].body.sheet
        assert len(sheet.trained) == 3 and len(sheet.weapons) >= 2


async def test_the_creation_form_takes_a_file():
    async with sitting() as table:
        press = press_of(await table.do("/start"), "create")
        actor, roster = ((FIXTURES / name).read_bytes() for name in ("foundry-actor.json", "roster.csv"))
        await table.refused(sent(press, {"name": ""}, roster), "one-sheet-a-file")
        await table.refused(sent(press, {"name": "Ada", "stats": "STR 1"}, actor), "file-or-typed")
        await table.do(sent(press, {"name": "Ada"}, actor))
        await table.do(sent(press, {"name": "", "weapons": "Épée"}, "Léa\nFOR 4, VOL 2".encode("cp1252")))
        characters = await table.characters()
        assert list(characters) == ["Ada", "Léa"] and characters["Léa"].body.sheet.weapon("Épée")


@pytest.mark.parametrize("as_file", [False, True])
async def test_a_posted_sheet_fills_the_form_in(as_file):
    text = "Kim\nFOR 4 VOL 2\nCompétences : Tir 3\nArmes : Katana"
    async with sitting() as table:
        posted = Press("posted", 0, file=text.encode()) if as_file else Press("posted", 0, values=(text,))
        answers, press = await form_of(table, posted)
        assert (answers["name"], answers["weapons"]) == ("Kim", "Katana")
        # The table comes to exist while the form is open.
        await table.do("/start", sent(press, answers))
        assert (await table.characters())["Kim"].body.sheet.skill("firearms").rating == 3
        await table.refused(Press("posted", 0, values=("",)), "nothing-posted")


async def test_a_sheets_card_rolls_and_an_npcs_is_for_the_gm_alone(party):
    answer = await party.do("/status Léa", ":dice 5 5 2 2 2 2", ":click skill firearms")
    assert (answer.rolled, answer.messages[0].private) == ([5, 5, 2, 2, 2, 2], False)
    assert (await party.do("/gm npc Ganger", ":click skill firearms")).messages[0].private
    seen = await party.do("/damage Ganger 1 ", "/combat start", ":as ana", "/status Ganger")
    assert not {"skill", "edit"} & {one.name for one in controls(seen)}


async def test_hiding_an_npc_again(party):
    await party.do("/combat add Ganger")
    await party.refused("/gm hide Ganger", "hide-fighting")
    await party.refused("/gm hide Léa", "hide-npcs-only")
    assert (await party.do("/combat end", "/gm hide Ganger")).messages[0].private
    await party.do(":as ana")
    await party.refused("/status Ganger", "unknown-name")
    await party.do(":as gm", "/undo", ":as ana", "/status Ganger")


async def test_numbering_passes_over_a_name_that_is_taken(party):
    await party.do('/character create "Ganger 3" STR 3 WIL 3', "/gm npc Ganger count:2", "/gm npc Ganger count:2")
    assert [one.name for one in (await party.characters()).values() if one.npc] == [f"Ganger {n}" for n in (1, 2, 4, 5)]


async def test_a_locked_character_is_deleted_only_with_the_gms_word(fight):
    await fight.do("/damage Léa 11P", ":as ana", "/character delete Léa")
    assert "Léa" in await fight.characters()
    await fight.do(":as gm", ":click confirm")
    assert "Léa" not in await fight.characters()


@pytest.mark.parametrize("button", ["confirm", "fix"])
async def test_a_refused_sheet_is_not_another_players_to_take(party, button):
    await party.do(":as ana")
    await party.refused(f"/character create name:Kim {FAULTY}")
    await party.do(":as bob")
    await party.refused(f":click {button}", "gm-only")
