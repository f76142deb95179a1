"""After a command, unrelated commands and picks, and an undo of the first, the state is what the others alone give."""

import random

import pytest

from bot.core.views import Question
from bot.requests.press import Press
from tests.support.tables import sitting

SETUP = [
    "/character create Léa stats:STR 3 WIL 3 edge 3 Firearms 3 weapons:Heavy pistol, Taser, SMG",
    "/character create Doc STR 3 WIL 3 edge 3 biotech 3",
    "/character create Zed STR 9 WIL 9 edge 3",
    "/gm npc Boss STR 9 WIL 9",
    "/combat join Léa initiative:9",
    "/combat join Boss initiative:1",
    "/round end",
]
# What the first command is about is Léa, the Boss or the table.
FIRST = [
    "/damage Léa 2P",
    "/patch Léa stim",
    "/attack Boss attacker:Léa",
    "/attack Boss attacker:Léa weapon:SMG",
    "/attack Léa attacker:Boss",
    "/character edit Léa LOG 5",
    "/gm assign Léa ana",
    "/hazard set Léa prone",
    "/bestiary save Rat STR 1 WIL 1",
    "/gm rule defense_offset 0",
    "/gm setup reminder:1h",
]
# These leave nothing to undo.
PICKS_AND_ROLLS = [
    *(f":click weapon {weapon}" for weapon in ("Heavy pistol", "Taser", "SMG")),
    ":click range near",
    *(f"/roll dice:3 character:{name}" for name in ("Doc", "Zed", "Léa")),
    "/roll 2d6",
    "/status",
]
ELSEWHERE = ["/damage Doc 1S", "/patch Zed trauma", "/character edit Doc armor 4", "/hazard custom Zed Fog dice:-1"]


async def state(table):
    """An offer is told by its step: its number, its dice and its settings come from the moment of the roll."""
    characters = {
        name: (
            one.model_dump(exclude={"offers", "picked_at", "weapon"}),
            one.weapon or next((weapon.name for weapon in one.body.sheet.weapons), "Unarmed"),
            [type(offer.step) for offer in one.offers],
        )
        for name, one in (await table.characters()).items()
    }
    return characters, await table.state(), await table.types()


async def played(first, others):
    async with sitting() as table:
        await table.do(*SETUP)
        if first:
            await table.do(":dice 5" + " 2" * 40, first)
            undo = Press("undo", table.outcome.table_id, table.outcome.entry)
        for line in others:
            await table.do(":dice" + " 2" * 9, "/combat show")
            await table.enter(line)
        if first:
            await table.do(undo)
            assert not isinstance(table.outcome.view, Question)
        return await state(table)


@pytest.mark.parametrize("first", FIRST)
async def test_an_undo_leaves_what_the_unrelated_alone_would_give(first, full):
    chance = random.Random(first)
    # Whatever is played after a change to the table is played under it, and so is not unrelated.
    unrelated = PICKS_AND_ROLLS + ELSEWHERE * (not first.startswith(("/gm rule", "/gm setup")))
    for _ in range(40 if full else 3):
        others = chance.choices(unrelated, k=5)
        if "weapon:" in first:
            # A range is picked for the weapon in hand.
            others = [line for line in others if "range" not in line]
        assert await played(first, others) == await played(None, others), others
