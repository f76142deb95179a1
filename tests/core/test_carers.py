"""Who can give which care, and the card that lets them choose."""

import pytest

from bot.core.carers import care_within_reach
from tests.support.tables import pings, sitting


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
        found = care_within_reach(session, session.find(healer), session.roster.players())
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
