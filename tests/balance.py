"""Plays the ready characters against the ready foes, and prints the figures of docs/starting.md.

    python -m tests.balance [FIGHTS]

Each fight draws four different archetypes. Everyone attacks a random foe who can still fight, with their first weapon.
Nobody spends a point, takes cover or heals.
"""

import sys
from dataclasses import dataclass
from random import Random
from statistics import fmean

from bot.core.handlers.sheets.danger import dangers
from bot.core.starters import STARTERS
from bot.rules.combat import attacks, initiative
from bot.rules.combat.order import current_turn
from bot.rules.combat.volley import Shot, Volley
from bot.rules.resolution.referee import Referee
from bot.rules.sheets.character import Character
from bot.rules.systems import SYSTEMS
from bot.rules.table import Table
from tests.support.tables import SeededDice

PARTY, MOST_TURNS = 4, 200


@dataclass
class Fighters:
    everyone: list[Character]

    def get(self, id_):
        return next((one for one in self.everyone if one.id == id_), None)

    def patients(self):
        return []

    def standing(self, *, npc):
        return [one for one in self.everyone if one.npc == npc and one.can_act and one.body.can_attack]


def fight(system, party, foes, role, seed):
    """`party` has a sheet and maybe a companion's for each. Returns whether it won, is unhurt, and has someone down."""
    sheets = [
        *((sheet, "player", None) for sheet, _ in party),
        *((companion, "player", master) for master, (_, companion) in enumerate(party, 1) if companion),
        *((sheet, role, None) for sheet in foes),
    ]
    everyone = [
        Character(id=id_, name=str(id_), role=role, master=master, body=system.new_body(sheet))
        for id_, (sheet, role, master) in enumerate(sheets, 1)
    ]
    for one in everyone:
        setattr(one.body, one.body.POINTS[0], 0)
    fighters, dice = Fighters(everyone), SeededDice(seed)
    referee = Referee(Table(system=system.name), dice, company=fighters)
    initiative.join(referee, everyone, everyone, together=[everyone[-len(foes) :]])
    for _ in range(MOST_TURNS):
        for one in current_turn(everyone, referee.table.combat):
            if one.can_act and one.body.can_attack and (targets := fighters.standing(npc=not one.npc)):
                shot = Shot(attacker=one.id, weapon=one.body.sheet.weapons[0])
                attacks.attack(referee, Volley(shots=(shot,), targets=(dice.random.choice(targets).id,)))
        if not (fighters.standing(npc=True) and fighters.standing(npc=False)):
            break
        referee.events.clear()
        referee.entry += 1
        initiative.next_turn(referee, everyone)
    return (
        not fighters.standing(npc=True),
        not any(one.body.hurt for one in everyone[: len(party)]),
        sum(one.in_party for one in fighters.standing(npc=False)) < len(party),
    )


def shares(game, key, fights):
    """Over so many fights against a type, as the welcome card would bring it: the share of each result of `fight`."""
    system, starters, chance = SYSTEMS[game], STARTERS[game], Random(0)
    archetypes = [
        (one.sheet(system, "en"), one.companion and starters.types[one.companion.type].sheet(system, "en"))
        for one in starters.archetypes.values()
    ]
    kind = starters.types[key].as_type(system, "en")
    foes, role = ([kind.sheet], "major") if kind.major else ([kind.sheet] * PARTY, "extra")
    results = [fight(system, chance.sample(archetypes, PARTY), foes, role, seed) for seed in range(fights)]
    return [fmean(column) for column in zip(*results, strict=True)]


def main(fights):
    for game, starters in STARTERS.items():
        print(f"\n{game}\n\n| Foes | Danger | Won | Nobody hurt | Someone down |\n|---|---|---|---|---|")
        for key, ready in starters.types.items():
            kind = ready.as_type(SYSTEMS[game], "en")
            (danger,) = dangers(SYSTEMS[game], [kind.sheet], Table(system=game).settings)
            figures = " | ".join(f"{share:.0%}" for share in shares(game, key, fights))
            print(f"| {kind.name} × {1 if kind.major else PARTY} | {danger} | {figures} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
