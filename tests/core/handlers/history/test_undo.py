"""Taking one change back among many, and doing it again."""

import sqlite3
from contextlib import closing

import pytest

from bot.core.views import Question
from bot.storage.queries import journal
from tests.support.tables import press_of, sitting

WRONG_HIT = (":dice 5 2 2 2 2 2  2 2", '/attack "Ganger 1"')


async def test_a_wrong_hit_is_taken_back_after_next_and_other_attacks(fight):
    undo = press_of(await fight.do(*WRONG_HIT), "undo")
    await fight.do("/round next", ":dice 5 2 2 2  2 2 2 2", '/attack Doc attacker:"Ganger 2"', "/round next")
    await fight.do('/damage "Ganger 3" 2P')
    after = await fight.dump()
    for line in (undo, "/undo target:Ganger 1"):
        await fight.do(line)
        assert await fight.boxes("Ganger 1", "Ganger 3", "Doc") == [0, 2, 7]
        assert (await fight.order())[1] == ["Doc"]
        await fight.do("/redo")
        assert await fight.dump() == after


@pytest.mark.parametrize(
    "later",
    [
        '/damage "Ganger 1" 1',
        "/damage Léa 1",
        "/round end",
        "/combat end",
        "/character delete Ganger 1",
        ":click edge Léa",
    ],
)
async def test_a_later_change_that_depends_on_it_is_named_and_asked_about(fight, later):
    before = await fight.dump()
    undo = press_of(await fight.do(*WRONG_HIT), "undo")
    await fight.do(later)
    after = await fight.dump()
    await fight.do(undo)
    assert len(fight.outcome.view.entries) == 2
    assert await fight.dump() == after
    await fight.do(":click confirm")
    assert await fight.dump() == before


async def test_a_turn_that_passed_over_the_fallen_depends_on_their_fall(fight):
    await fight.do("/damage Ganger 10S", "/round next", "/undo target:Ganger")
    assert isinstance(fight.outcome.view, Question)


async def test_the_question_is_put_again_if_more_has_come_to_depend_on_it(party):
    await party.do("/damage party 1P", "/damage Doc 1P", "/undo target:Léa", "/damage Doc 1P", ":click confirm")
    assert await party.boxes("Léa", "Doc") == [1, 3]
    await party.do(":click confirm")
    assert await party.boxes("Léa", "Doc") == [0, 0]


async def test_undos_are_redone_latest_first(party):
    await party.do("/damage Léa 1P", "/damage Léa 2P")
    first = press_of(await party.do("/undo"), "redo")
    await party.do("/undo")
    await party.refused(first, "stale-redo")
    await party.do("/redo", first)
    assert await party.boxes("Léa") == [3]
    await party.refused("/redo", "nothing-to-redo")


async def test_a_redo_is_the_last_change(party):
    await party.do("/damage Léa 4P", "/damage Doc 2P", "/undo target:Léa")
    for line in ("/undo", ":click undo"):
        await party.do("/redo", line)
        assert await party.boxes("Léa", "Doc") == [0, 2]
    await party.do("/undo")
    assert await party.boxes("Léa", "Doc") == [0, 0]


async def test_a_redo_outlives_what_does_not_depend_on_it(fight):
    await fight.do(*WRONG_HIT, "/undo", "/round next", "/redo")
    assert (await fight.boxes("Ganger 1"), len((await fight.order())[1])) == ([7], 3)


@pytest.mark.parametrize("later", ["/damage Léa 1P", "/round end", "/character delete Léa"])
async def test_a_redo_is_refused_once_overtaken(party, later):
    await party.do("/damage Léa 4P", "/undo", later)
    await party.refused("/redo", "redo-overtaken")


async def test_a_redo_after_a_dropped_request_brings_no_older_change_back(party):
    await party.do("/damage Léa 4P", "/undo", ":as ana", "/damage Doc 1", ":as gm", "/undo")
    await party.refused("/redo", "redo-dropped-request")


async def test_a_request_whose_confirmation_is_undone_waits_again(party):
    confirm = press_of(await party.do(":as ana", "/damage Doc 2P"), "confirm")
    await party.do(":as gm", confirm, "/undo", confirm)
    assert await party.boxes("Doc") == [2]
    await party.do("/undo", "/redo")
    await party.refused(confirm, "already-answered")


async def test_a_name_taken_since_is_not_given_back_twice(party):
    undo = press_of(await party.do("/character edit Léa rename:Zoé"), "undo")
    await party.do("/character create Léa STR 1 WIL 1", undo, ":click confirm")
    assert [one.id for one in (await party.characters()).values()] == [1, 2]


async def test_a_character_with_nothing_left_to_undo(party):
    await party.do("/gm npc Boss STR 3 WIL 3", "/undo target:Boss")
    await party.refused("/undo target:Boss", "unknown-name")


async def test_an_undo_does_not_give_the_turn_back_to_one_who_was_erased(fight):
    await fight.do("/round next", ":as ana", "/privacy erase", ":click confirm", ":as gm", "/undo")
    assert (await fight.order())[1] == ["Ganger 1", "Ganger 2", "Ganger 3"]


@pytest.mark.parametrize("name", ["Doc", "Ganger", "ganger 2"])
async def test_a_deletion_is_taken_back_by_the_name_that_it_freed(party, name):
    await party.do("/gm npc Ganger count:2", "/gm npc Doctor STR 3 WIL 3")
    everyone = list(await party.characters())
    await party.do(f"/character delete {name}", "/damage target:Léa, Doctor amount:1P", f"/undo target:{name}")
    assert (list(await party.characters()), await party.boxes("Léa", "Doctor")) == (everyone, [1, 1])


async def test_undoing_an_attack_puts_back_the_weapon_the_pick_and_the_offers(fight):
    await fight.do(":dice 2 2 2", "/roll dice:3 character:Léa", "/combat show", ":click range near")
    before = (await fight.characters())["Léa"]
    await fight.do(":click attack Ganger 1", "/undo")
    assert (await fight.characters())["Léa"] == before
    await fight.do("/attack target:Ganger 1 weapon:Sword", "/undo")
    assert (await fight.characters())["Léa"] == before


async def test_undoing_the_end_of_a_fight_puts_back_the_range(fight):
    await fight.do("/combat show", ":click range near", "/combat end", "/undo")
    assert (await fight.characters())["Léa"].stance == "near"


async def test_care_is_not_given_back_to_a_healer_who_has_fallen_since(party):
    await party.do("/damage Léa 11P", "/stabilize Léa healer:Doc", "/damage Léa 1P", "/damage Doc 10S")
    await party.do("/undo target:Léa")
    assert party.outcome.view.kind == "undo-all"


async def test_one_who_is_dead_again_keeps_no_offer_from_a_later_roll(table):
    revived = press_of(await table.do("/damage Léa 30P", "/gm set Léa physical 0 edge 1"), "undo")
    await table.do(":dice 2 2 2", "/roll dice:3 character:Léa", revived)
    lea = (await table.characters())["Léa"]
    assert (lea.body.is_dead, lea.offers) == (True, [])


async def test_an_undo_of_several_changes_names_each_once(party):
    await party.do("/patch target:Léa, Doc kind:stim", "/damage Doc 1", "/undo target:Léa")
    text = (await party.do(":click confirm")).cards.lower()
    assert (text.count("taken back"), text.count("/damage")) == (2, 1)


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


@pytest.mark.parametrize(
    ("given", "slip", "later"),
    [
        ("/combat cover Doc", "/combat cover Doc leave:true", ["/combat leave Doc"]),
        ("/hazard custom Doc Wall dice:2 rounds:2 on:defense", "/hazard end Doc Wall", ["/round next"] * 2),
    ],
)
async def test_what_the_fight_would_have_ended_is_not_put_back_alone(fight, given, slip, later):
    undo = press_of(await fight.do(given, slip), "undo")
    await fight.do(*later, undo)
    assert fight.outcome.view.kind == "undo-all"


async def test_cover_is_not_redone_for_one_who_has_left_the_fight(fight):
    await fight.do("/combat cover Doc", "/undo", "/combat leave Doc")
    await fight.refused("/redo", "redo-overtaken")


async def test_a_downtime_relies_on_who_was_wounded_even_if_no_time_passes(table):
    undo = press_of(await table.do("/character create Zed STR 3 WIL 3", "/damage Zed 1S", "/gm restore Zed"), "undo")
    await table.do("/damage Léa 1P", "/rest", ":dice" + " 5" * 30, ":click go")
    assert (await table.state()).clock == 0
    await table.do(undo)
    assert table.outcome.view.kind == "undo-all"
