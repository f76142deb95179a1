"""Whatever can kill slowly, its card names a remedy, and typing that remedy works."""

import re

import pytest

from tests.support.tables import sitting

PARTIES = {
    "anarchy": ("/character create Vic STR 3 WIL 3", "/character create Doc STR 2 WIL 4 LOG 5 biotech 9"),
    "cyberpunk": ("/character create Vic body 4 resistance 2", "/character create Doc body 4 surgery 6"),
}
STABILIZE = {"en": "/stabilize", "fr": "/stabiliser"}
# The system, the dice and the command that cause it, what the status then holds, and the skill that the card asks for.
WOUNDS = {
    "agony": ("anarchy", "", "/damage Vic 11P", "dying", {"en": "", "fr": ""}),
    "limb": ("cyberpunk", "", "/damage Vic 4 left arm", "bleeding-limb", {"en": "first aid", "fr": "premiers soins"}),
    "torso": ("cyberpunk", "6", "/damage Vic 8", "bleeding-internal", {"en": "surgery", "fr": "chirurgie"}),
    "brain": ("cyberpunk", "", "/damage Vic 4 head", "bleeding-brain", {"en": "surgery", "fr": "chirurgie"}),
}
HAZARDS = {
    "burning": "/hazard element target:Vic element:fire power:4 ignition:3",
    "acid": "/hazard element Vic acid 3",
    "narcojet": "/hazard narcojet Vic 5",
}


@pytest.fixture(params=["en", "fr"])
def language(request):
    return request.param


@pytest.fixture(params=[(), ("/combat start",)], ids=["at peace", "in combat"])
def opening(request):
    return request.param


async def holds(table, state):
    status = await table.status("Vic")
    return state in (status["state"], *status["effects"])


async def hint(table, word):
    lines = (await table.do("/status Vic")).text.splitlines()
    return next(line for line in lines if "→" in line and word in line)


async def cared_for(table, command):
    await table.do(f"{command} Vic healer:Doc")
    table.dice.load([6] * 20)
    await table.do(":click roll")


@pytest.mark.parametrize("case", WOUNDS)
async def test_stabilising_ends_agony_and_each_haemorrhage(case, language, opening):
    system, faces, cause, state, skill = WOUNDS[case]
    async with sitting(system, language) as table:
        await table.do(*PARTIES[system], *opening, *[f":dice {faces}"] * bool(faces), cause)
        assert await holds(table, state)
        assert skill[language] in (await hint(table, STABILIZE[language])).lower()
        await cared_for(table, STABILIZE[language])
        assert not await holds(table, state)
        before = (await table.characters())["Vic"].status()
        await table.do("/round end", "/round end")
        assert (await table.characters())["Vic"].status() == before


async def test_a_coma_is_held_off_by_stabilising_and_ended_by_surgery(language, opening):
    heal = {"en": "/heal", "fr": "/soigner"}[language]
    async with sitting("cyberpunk", language) as table:
        await table.do(*PARTIES["cyberpunk"], *opening, "/gm set Vic wounds 20", ":dice 1 6", "/damage Vic 1")
        assert heal in await hint(table, STABILIZE[language])
        await cared_for(table, STABILIZE[language])
        assert ((await table.do("/time 3h")).rolled, await holds(table, "coma")) == ([], True)
        await hint(table, heal)
        await cared_for(table, heal)
        assert ((await table.do("/time 1 day")).rolled, await holds(table, "conscious")) == ([], True)


@pytest.mark.parametrize("state", HAZARDS)
async def test_the_command_on_the_card_ends_a_hazard(state, language, opening):
    end = {"en": "/hazard end", "fr": "/danger fin"}[language]
    async with sitting("anarchy", language) as table:
        await table.do(*PARTIES["anarchy"], *opening, HAZARDS[state])
        assert await holds(table, state)
        command = re.search(rf"{end} [^`.]+", await hint(table, end))[0]
        await table.do(f"{command} target:Vic")
        assert ((await table.do("/round end")).rolled, await holds(table, state)) == ([], False)


async def test_a_day_of_rest_ends_an_infection(language, opening):
    rest = {"en": "/rest", "fr": "/repos"}[language]
    async with sitting("anarchy", language) as table:
        await table.do(*PARTIES["anarchy"], *opening, "/damage Vic 2P", "/time 1h")
        assert await holds(table, "infected")
        await hint(table, rest)
        table.dice.load([6] * 40)
        await table.do(f"{rest} duration:1 day target:Vic carer:Doc")
        assert not await holds(table, "infected")


async def test_one_who_is_dying_and_on_fire_is_told_of_both(table):
    await table.do("/damage Léa 10P", "/hazard set target:Léa effect:burning power:3")
    said = (await table.do("/status Léa")).text
    assert ("/stabilize" in said, "effect:burning" in said) == (True, True)
