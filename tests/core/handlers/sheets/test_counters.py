"""Counters, and signed changes to a sheet."""

import pytest

from bot.cards.fitting import card_height
from bot.parsing.sheets import parse_sheet
from bot.rules.refusal import Refusal
from tests.core.handlers.sheets.test_drafts import form_of, sent
from tests.support.tables import sitting

STATS = {"anarchy": "STR 3 WIL 3", "cyberpunk": "body 4"}


@pytest.fixture(params=STATS)
async def table(request):
    async with sitting(request.param) as table:
        stats = table.stats = STATS[request.param]
        await table.do(":as ana", f"/character create name:Léa stats:{stats}, Karma 5")
        await table.do(":as bo", f"/character create name:Doc stats:{stats}", ":as gm")
        yield table


async def counters(table, name="Léa"):
    return (await table.status(name))["counters"]


async def with_notes(table, notes):
    """As the last release stored them."""
    query = "UPDATE characters SET data = json_set(data, '$.body.sheet.notes', ?) WHERE name = 'Doc'"
    await table.core.database.write(lambda store: store.characters.sql.execute(query, (notes,)))


@pytest.mark.parametrize("system", STATS)
@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Karma 5", {"karma": 5}),
        ("karma: 0", {"karma": 0}),
        ("12 points de karma", {"karma": 12}),
        ("Karma5", {"karma": 5}),
        ("Karma 6, 4500 nuyens, Karma +3", {"karma": 9, "nuyen": 4500}),
        ("5 karma 4500 nuyens", {"karma": 5, "nuyen": 4500}),
        ("Karma 5 Nuyen 4500", {"karma": 5, "nuyen": 4500}),
        *((text, {"nuyen": 4500}) for text in ("4 500 ¥", "4\u202f500¥", "¥4,500", "4.500 nuyens", "4,5k nuyen")),
        *((text, {"nuyen": 4500}) for text in ("Argent : 4500 ¥", "Nuyens : 4 500 ¥", "Money: ¥4500")),
        ("1,250,000 nuyen", {"nuyen": 1_250_000}),
        ("999 999 999 ¥", {"nuyen": 999_999_999}),
        *((text, {"eurodollars": 200}) for text in ("200 eb", "200eb", "€$200", "200 eddies", "Eurodollars 200")),
        ("Counters: Ammo 30, 2 favours, Pistol rounds 45", {"Ammo": 30, "favours": 2, "Pistol rounds": 45}),
        ("\nCompteurs\n- Balles : 30\n- Argent : 20 ¥\n\nKarma 1", {"Balles": 30, "nuyen": 20, "karma": 1}),
        ("\nGear\n- Commlink 500 ¥\n- Medkit\nKarma: 3", {"karma": 3}),
    ],
)
def test_counters_are_read_as_people_write_them(system, text, meant):
    read = parse_sheet(system, f"{STATS[system]}\n{text}")
    assert {one.name: one.value for one in read.counters} == meant
    assert not (read.skills or read.weapons)


def test_another_figure_about_karma_or_money_is_a_note():
    read = parse_sheet("anarchy", "STR 3 WIL 3, Total karma 40, Karma 5, Contacts: Moe (owes 500 ¥)")
    assert [(one.name, one.value) for one in read.counters] == [("karma", 5)]


@pytest.mark.parametrize(
    "text", ["Karma 2.5", "Karma 1000000000", "Karma -1", "Karma 5, Karma 7", "Karma " + "9" * 5000]
)
def test_what_is_no_counter_is_not_taken(text):
    with pytest.raises(Refusal):
        parse_sheet("anarchy", f"STR 3 WIL 3, {text}")


async def test_the_party_is_paid_at_once_and_one_undo_takes_it_back(table):
    told = (await table.do("/gm set target:party stats:Karma +3, +2 000 ¥")).text
    assert "Karma 5 → 8" in told and "Karma 0 → 3" in told
    assert told.startswith("Counters") and "unhurt" not in told
    assert await counters(table) == {"karma": 8, "nuyen": 2000}
    await table.do("/undo")
    assert (await counters(table), await counters(table, "Doc")) == ({"karma": 5}, {})


async def test_nobody_pays_if_one_cannot(table):
    assert "Doc" in await table.refused("/gm set target:party stats:Karma -2")


async def test_a_counter_of_the_sheets_own_needs_no_heading_again(table):
    await table.do(":as ana", "/character edit name:me stats:Counters: Pistol Rounds 30")
    assert "Pistol Rounds 30 → 27" in (await table.do("/character edit name:me stats:pistol round -3")).text
    assert await counters(table) == {"karma": 5, "pistol rounds": 27}


async def test_a_dash_that_may_be_a_sign_is_asked_about(table):
    await table.refused("/character edit name:Léa stats:Karma - 2")
    await table.do(":click confirm")
    assert await counters(table) == {"karma": 3}


async def test_a_sheet_has_twenty_at_most(table):
    listed = ", ".join(f"Box {letter}{letter}z 1" for letter in "abcdefghijklmnopqrs")
    await table.do(f"/character edit name:Léa stats:Counters: {listed}")
    assert "20" in await table.refused("/character edit name:Léa stats:3 nuyens", "too-many-counters")


async def test_a_note_becomes_the_counter_when_that_is_first_changed(table):
    await with_notes(table, "Troll\nKarma 6, 4500 nuyens\nKarma +3\nAmmo 30\nTotal karma 40")
    assert "Karma 9 → 10" in (await table.do("/gm set target:Doc stats:Karma +1")).text
    assert (await table.status("Doc"))["notes"] == "Troll\n4500 nuyens\nAmmo 30\nTotal karma 40"
    await table.do("/character edit name:Doc stats:-500 ¥, Ammo -3")
    assert await counters(table, "Doc") == {"karma": 10, "nuyen": 4000, "ammo": 27}
    await table.do("/undo", "/undo")
    assert (await table.status("Doc"))["notes"].startswith("Troll\nKarma 6, 4500 nuyens\n")


async def test_the_form_changes_and_removes_counters_and_keeps_what_was_earned_meanwhile(table):
    await table.do("/character edit name:Léa stats:Counters: Ammo 30, 9 favours")
    answers, press = await form_of(table, "/character edit name:Léa")
    assert "Counters: Karma 5, Ammo 30, favours 9" in answers["stats"]
    await table.do("/gm set target:Léa stats:Karma +3")
    await table.do(sent(press, {**answers, "stats": answers["stats"].replace("Ammo 30, favours 9", "Ammo 12")}))
    assert await counters(table) == {"karma": 8, "ammo": 12}


async def test_counters_travel_in_rosters_and_exports(table, tmp_path):
    header = {"anarchy": "STR;WIL", "cyberpunk": "Body;Destiny"}[table.origin.system]
    (roster := tmp_path / "party.csv").write_text(f"Name;{header};Karma;Nuyens;Counters\nZed;3;3;7;4 500;Ammo 30\n")
    await table.do(f"/character import file:{roster}")
    (file,) = (await table.do("/character export name:Zed")).files
    await table.do("/character delete Zed", f"/character import file:{file}")
    assert await counters(table, "Zed") == {"karma": 7, "nuyen": 4500, "ammo": 30}


async def test_a_player_sees_no_counter_of_an_npc(table):
    await table.do(f"/gm npc name:Boss stats:{table.stats}, 777 ¥", "/damage Boss 1")
    told = await table.do("/gm set target:Boss stats:+100 ¥", ":as ana", "/history", ":show Boss")
    assert told.status["counters"] == {} and "877" not in told.text + (await table.do("/history")).text


async def test_advancement_is_told_from_old_to_new():
    async with sitting() as table:
        await table.do("/character create name:Léa stats:STR 3 WIL 3 Edge 3, Stealth 1 (Urban), Karma 9")
        await table.do("/gm set target:Léa stats:Edge -2")
        line = "/character edit name:Léa stats:Stealth +1, Hacking +2, Biotech +1, Essence -0,5, Edge +1, Karma -5"
        told = (await table.do(line)).text
        for change in (
            "Essence 6 → 5.5",
            "Stealth 1 (Urban) → 2 (Urban)",
            "Hacking 0 → 2",
            "Biotech 0 → 1",
            "1/3 → 2/4",
        ):
            assert change in told
        await table.refused("/character edit name:Léa stats:Karma +1, Stealth -3", "below-zero")
        await table.refused("/character edit name:Léa stats:Essence -7")
        assert (
            "STR 3 → 4 · Hacking 2 → 3"
            in (await table.do("/character edit name:Léa stats:+1 STR, +1 en piratage")).text
        )
        await table.refused("/character edit name:Léa stats:Hackng +1")
        assert "Hacking 3 → 4" in (await table.do(":click confirm")).text
        assert "Stealth 2 (Urban) → 3" in (await table.do("/gm set target:party stats:Stealth +1")).text


async def test_a_score_that_the_sheet_names_can_be_raised():
    async with sitting("cyberpunk") as table:
        await table.do("/character create name:Léa stats:Body 4, Lockpicking 3, 200 eb")
        told = (await table.do("/character edit name:Léa stats:Lockpicking +1, Body +1, -50 eb")).text
        assert all(change in told for change in ("Lockpicking 3 → 4", "4 → 5", "Eurodollars 200 → 150"))


async def test_the_longest_sheet_fits_a_phone_and_details_has_the_rest():
    async with sitting() as table:
        skills = ", ".join(f"Craft {letter}{letter}z 3+LOG" for letter in "bcdfghjklmnpqrstvw")
        weapons = ", ".join(f"Gun {letter}{letter}z 6P [Firearms]" for letter in "bcdfghjk")
        made = await table.do(f"/character create name:Léa stats:STR 3 WIL 3, {skills}, Karma 5 weapons:{weapons}")
        await table.do("/character edit name:Léa stats:Notes: " + "a very long story " * 50 + "and its end")
        for answer in (made, shown := await table.do("/status Léa")):
            assert card_height(answer.messages[0].card) <= 22
            assert "Karma 5" in answer.messages[0].card.body
        assert "its end" not in shown.messages[0].card.body
        assert "its end" in shown.text


async def test_a_fighter_spends_a_counter_unasked_and_asks_for_anything_more():
    async with sitting() as table:
        await table.do(":as ana", "/character create Léa stats:STR 3 WIL 3, Counters: Ammo 30", ":as gm")
        await table.do("/combat start", ":as ana", "/character edit Léa stats:Ammo -3")
        for more in ("stats:Ammo -1, STR +1", "stats:Ammo -1 rename:Kim", "stats:Ammo -1, loves cats"):
            assert "Waiting for the GM" in (await table.do(f"/character edit name:Léa {more}")).text
        assert (await table.status("Léa"))["counters"] == {"ammo": 27}
