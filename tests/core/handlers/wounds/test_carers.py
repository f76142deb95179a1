"""Who can give which care, and the card that lets them choose."""

import pytest

from bot.core.handlers.wounds.carers import care_within_reach
from tests.support.tables import actions, pings, press_of, sitting


@pytest.fixture
async def clinic(party):
    await party.do(
        "/character create Fée STR 1 WIL 3 LOG 1 Sorcery 2",
        "/character create Brute STR 5 WIL 1 LOG 1",
        "/gm assign Fée cy",
    )
    return party


@pytest.fixture
async def street():
    """Cyberpunk, in a fight. Kim bleeds inside, and Bob's Doc is a surgeon."""
    async with sitting("cyberpunk") as table:
        await table.do(
            "/character create Kim body 5",
            "/character create Doc body 5 surgery 6",
            "/character create Solo body 5",
            "/gm assign Doc bob",
            "/combat start",
            "/gm set Kim wounds 3",
        )
        yield table


async def within_reach(table, healer):
    def read(store):
        session = table.core.session(store, table.origin)
        found = care_within_reach(session, session.find(healer), session.roster.party())
        return [(one.patient.name, one.goal, one.method) for one in found]

    return await table.core.database.glance(read)


async def care_of(table, patient):
    return (await table.characters())[patient].body.care


async def test_a_healer_is_offered_only_the_care_that_they_can_give(clinic):
    await clinic.do("/damage Léa 2P", "/damage Doc 11P", "/combat start")
    assert await within_reach(clinic, "Fée") == [("Doc", "stabilize", "spell"), ("Léa", "heal", "spell")]
    # With no die he heals nothing, but trying to stabilise holds the agony off.
    assert await within_reach(clinic, "Brute") == [("Doc", "stabilize", "biotech")]
    assert await within_reach(clinic, "Doc") == []
    await clinic.do("/stabilize Doc healer:Fée", "/heal Léa pool:9", ":click roll Léa")
    assert await within_reach(clinic, "Brute") == []


async def test_a_surgeon_in_a_fight_is_offered_what_needs_no_gm(street):
    assert await within_reach(street, "Doc") == [("Kim", "heal", "first-aid")]
    assert await within_reach(street, "Solo") == []


async def test_a_mage_starts_at_the_spell_unless_trained_in_biotech(clinic):
    await clinic.do("/damage Léa 2P", "/heal Léa healer:Fée")
    assert (await care_of(clinic, "Léa")).method == "spell"
    await clinic.do("/character edit Fée biotech 1", "/heal Léa healer:Fée")
    assert (await care_of(clinic, "Léa")).method == "biotech"


async def test_a_second_stabilisation_starts_at_the_other_method(clinic):
    await clinic.do("/damage Léa 11P", "/stabilize Léa healer:Fée", ":dice 5 2 2 2", ":click roll")
    await clinic.do("/stabilize Léa healer:Fée")
    assert (await care_of(clinic, "Léa")).method == "biotech"


async def test_a_roll_that_only_the_gm_may_make_pings_them(street):
    await street.do("/hazard set Kim bleeding-internal", "/status Kim", ":as bob")
    assert pings(await street.do(":click stabilize")) == ["gm"]
    assert (await care_of(street, "Kim")).method == "surgery"
    assert pings(await street.do("/stabilize Kim method:first-aid")) == []


def menus(answer):
    return {menu.name: [choice.label for choice in menu.choices] for menu in answer.messages[0].card.menus}


async def test_a_card_gives_the_pool_in_one_line_and_the_odds_in_one(clinic):
    card = (await clinic.do("/damage Léa 2P", "/heal Léa healer:Fée")).messages[0].card
    assert card.lines[1:] == ["⚕ Fée · Heal spell: WIL 3 + Sorcery 2 = 5 dice", "Success 86.8% · 1.4 boxes on average"]


async def test_a_player_changes_the_method_and_keeps_the_rest(clinic):
    opened = await clinic.do("/damage Léa 2P", ":as cy", "/heal Léa conditions:poor modifier:2")
    assert menus(opened) == {"method": ["Biotech", "Heal spell"]}
    assert menus(await clinic.do(":click method biotech")).keys() == {"method", "conditions"}
    care = await care_of(clinic, "Léa")
    assert (care.method, care.conditions, care.modifier, clinic.outcome.replaces) == ("biotech", "poor", 2, True)
    await clinic.refused(press_of(opened, "method", "autodoc"), "untrained")
    await clinic.refused(press_of(opened, "method", "surgery"), "choice-of-other-system")


async def test_the_gm_hands_the_care_to_another_who_uses_their_own_method(clinic):
    opened = await clinic.do("/gm npc Spy STR 2 WIL 2 biotech 9", "/damage Léa 11P", "/stabilize Léa pool:6")
    assert menus(opened)["healer"] == ["Doc", "Fée", "Brute"]
    await clinic.do(":click healer Fée")
    care, characters = await care_of(clinic, "Léa"), await clinic.characters()
    assert (care.healer, care.method, care.pool) == (characters["Fée"].id, "spell", None)
    await clinic.refused(press_of(opened, "healer", characters["Spy"].id), "character-gone")
    await clinic.refused(press_of(opened, "healer", characters["Léa"].id), "healer-cannot-act")


async def test_the_menus_tell_nothing_of_an_npc(clinic):
    await clinic.do("/gm npc Shaman STR 2 WIL 5 Sorcery 5 major:true", "/damage target:Léa, Shaman amount:2P")
    assert "method" not in menus(await clinic.do("/heal Léa healer:Shaman"))
    card = (await clinic.do("/heal Shaman healer:Fée")).messages[0].card
    assert [one.about for menu in card.menus for one in menu.choices if any(map(str.isdigit, one.about))] == []


@pytest.mark.parametrize("face", [5, 2])
async def test_a_stabilisations_result_is_news_to_the_patients_player(clinic, face):
    answer = await clinic.do("/damage Léa 11P", "/stabilize Léa pool:4", f":dice {face}", ":click roll")
    assert (answer.messages[0].news, pings(answer)) == (True, ["ana"])


async def test_a_healer_with_no_sheet_is_not_the_patient(clinic):
    answer = await clinic.do("/damage Léa 2P", "/heal Léa pool:6", ":click roll")
    assert "A healer · Biotech: 6 dice" in answer.messages[0].card.body
    assert "A healer · Biotech: 6 dice" in (await clinic.do("/history")).text


async def test_a_street_doc_treats_the_party_on_one_card(clinic):
    await clinic.do("/damage Léa 2P", "/damage Doc 1P", "/damage Brute 11P", ":dice 5 5 2 2 2 2 2 2")
    (message,) = (await clinic.do("/heal party pool:4")).messages
    assert (message.card.title, await clinic.boxes("Léa", "Doc", "Brute")) == ("A healer treats Léa, Doc", [0, 1, 11])
    assert ("Brute is dying" in message.card.body, "Fée" in message.card.body) == (True, False)
    await clinic.refused("/heal target:Léa, Fée pool:4", "nobody-to-treat")
    await clinic.refused("/heal target:Léa, Doc pool:4", "nothing-to-treat")
    await clinic.do("/undo")
    assert await clinic.boxes("Léa", "Doc") == [2, 1]
    await clinic.do(":as bob")
    await clinic.refused("/heal party", "one-patient")


async def test_an_unseen_npc_who_is_passed_over_stays_unseen(clinic):
    await clinic.do("/gm npc Spy STR 2 WIL 2", "/gm set Spy physical 9", "/damage Léa 2P")
    answer = await clinic.do("/heal target:Léa, Spy pool:4")
    assert [one for one in answer.messages if not one.private and "Spy" in one.card.as_text()] == []
    assert not (await clinic.characters())["Spy"].revealed


async def test_the_tables_status_holds_its_own_content_alone(party):
    card = (await party.do("/damage Léa 11P", "/stabilize Léa healer:Doc", "/status")).messages[0].card
    assert ([button.name for button in card.buttons], card.menus) == (["details"], [])
    assert [line.split(" · ")[0] for line in card.lines[:2]] == ["🩸 Léa", "💚 Doc"]
    assert card.lines[2:] == ["GM's Anarchy points: 1"]


async def test_a_machine_neither_gets_care_nor_gives_it(clinic):
    await clinic.do("/character create Drone autopilot 9", "/damage target:Léa, Drone amount:2P")
    await clinic.refused("/heal Drone healer:Doc", "machine-needs-repair")
    assert await within_reach(clinic, "Drone") == []
    assert "Drone" not in (await clinic.do("/heal Léa healer:Fée", "/odds Léa")).text
    assert "until it is repaired" in (await clinic.do("/odds Drone")).text
    assert "Drone is a machine" in (await clinic.do("/heal party pool:4")).messages[0].card.body


async def test_edge_is_not_offered_on_a_pool_with_no_die(party):
    await party.do("/damage Doc 11P")
    assert "care-edge" not in actions(await party.do("/stabilize Doc healer:Léa"))
    assert "care-edge" in actions(await party.do("/stabilize Doc healer:Léa modifier:2"))


@pytest.mark.parametrize("mover", ["Léa", "Doc"])
@pytest.mark.parametrize(("method", "goes_on"), [("biotech", False), ("autodoc", True)])
async def test_only_an_autodoc_works_on_when_healer_and_patient_part(party, mover, method, goes_on):
    await party.do("/gm set Doc autodoc 4", "/damage Léa 11P", f"/stabilize Léa healer:Doc method:{method}")
    await party.do(":in docks", f"/scene open {mover}")
    assert ("in-care" in (await party.status("Léa"))["effects"]) == goes_on
