"""Leaving healers off the shortlist changes neither the downtime card nor what it does."""

import random

import pytest

from bot.core.handlers.wounds.shortlist import Shortlist
from bot.core.starters import STARTERS
from bot.requests.controls.downtime import StartDowntime
from tests.support.tables import controls, sitting

SKILLS = {"anarchy": ("biotech", "sorcery", "logic"), "cyberpunk": ("first_aid", "medicine", "surgery")}
WOUNDS = {"anarchy": ("1P", "4P", "7P", "3S", "7S"), "cyberpunk": ("1", "3", "6", "9")}


async def after(table, go):
    await table.do(go)
    return table.outcome.view.events


async def downtime(system, seed):
    chance = random.Random(seed)
    async with sitting(system, seed=seed) as table:
        if system == "anarchy":
            await table.do(f"/gm rule modifier_cap {seed % 3 * 2}")
        for name in (f"Runner{letter}" for letter in "abcdefghi"):
            await table.do(f"/character create {name} archetype:{chance.choice(list(STARTERS[system].archetypes))}")
            await table.do(f"/gm set {name} {chance.choice(SKILLS[system])} {chance.randint(1, 6)}")
            await table.do(f"/damage {name} {chance.choice(WOUNDS[system])}")
        card = await table.do("/rest")
        found = table.outcome.view.prospects
        chosen = [[(one.healer.name, one.roll) for one in prospect.attempts] for prospect in found]
        go = next(one.press for one in controls(card) if one.press.command == StartDowntime.command)
        return chosen, [one.convalescence for one in found], await after(table, go)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("system", SKILLS)
async def test_the_same_healers_are_chosen_as_when_everyone_is_tried(system, seed, monkeypatch):
    narrowed, sizes = Shortlist.of, []

    def measured(self, party, patient):
        sizes.append(len(found := narrowed(self, party, patient)))
        return found

    monkeypatch.setattr(Shortlist, "of", measured)
    ours = await downtime(system, seed)
    assert any(ours[0]) and min(sizes) < 9
    monkeypatch.setattr(Shortlist, "of", lambda self, party, patient: list(party))
    assert ours == await downtime(system, seed)
