"""The odds of an attack against icepool's exact fractions, and against seeded plays of the real rules."""

import math
import statistics
from fractions import Fraction

import icepool
import pytest

from bot.games.anarchy.rules.runner import Runner, Stim
from bot.games.anarchy.rules.sheet import Sheet
from bot.games.cyberpunk.rules.punk import Punk
from bot.games.cyberpunk.rules.punk import Sheet as PunkSheet
from bot.rules.combat.volley import Shot
from bot.rules.dice.chance import EDGE_AFTER, EDGE_BEFORE, PLAIN, all_ways, damage_ways, outcomes
from bot.rules.dice.expressions import DiceTerm, Expression
from bot.rules.sheets.body import NamedEffect
from bot.rules.sheets.gear import Skill, Weapon
from bot.rules.systems import SYSTEMS
from tests.games.test_odds import assert_frequency, plays
from tests.support import oracles
from tests.support.tables import Settings, sitting

D6, COVER = DiceTerm(1, 6), [NamedEffect(name="Cover", dice=2)]
SHOOTER = Runner(sheet=Sheet(strength=3, willpower=3, skills=(Skill(name="firearms", rating=4, bonus=1, rerolls=2),)))
SOLO = Punk(sheet=PunkSheet(body=4, attack=4, aim=3))


def planned(attacker, settings, damage, location=None, **weapon):
    damage = Expression(bonus=damage) if isinstance(damage, int) else damage
    shot = Shot(attacker=None, weapon=Weapon(name="Gun", damage=damage, **weapon), location=location)
    return SYSTEMS[attacker.system].plan_attack(attacker, shot, settings)


def figures(target, strike, settings):
    odds = SYSTEMS[target.system].attack_odds(target, strike, settings)
    return odds.hit.yes, odds.damage, odds.down.yes


def runner(sheet=(), **state):
    return Runner(sheet=Sheet(strength=3, willpower=3, **dict(sheet)), **state)


@pytest.mark.parametrize("dice", [0, 1, 2, 3, 4, 7])
@pytest.mark.parametrize("rerolls", [1, 3])
def test_an_amps_rerolls_are_icepools(dice, rerolls):
    for die, options in ((PLAIN, {}), (EDGE_BEFORE, {"lowest_hit": 4}), (EDGE_AFTER, {"reroll": True})):
        expected, every = oracles.amped_pool(dice, rerolls, **options), all_ways(dice, die, rerolls)
        assert {(hits, odd): Fraction(ways, every) for hits, odd, ways in outcomes(dice, die, rerolls)} == {
            result: expected.probability(result) for result in expected.outcomes()
        }


@pytest.mark.parametrize(
    ("damage", "die"),
    [
        (Expression(bonus=-2), icepool.Die([-2])),
        (Expression((DiceTerm(2, 4, -1), DiceTerm(2, 3), D6), -1), 2 @ icepool.d3 + icepool.d6 - 2 @ icepool.d4 - 1),
        (Expression((DiceTerm(3, 6), DiceTerm(1, 3, -1)), 1, 3), 3 @ (icepool.d6 >= 3) - (icepool.d3 >= 3) + 1),
    ],
)
def test_dice_damage_is_icepools(damage, die):
    found, die = damage_ways(damage), die.clip(min_outcome=0)
    assert {total: Fraction(ways, sum(found)) for total, ways in enumerate(found) if ways} == {
        total: die.probability(total) for total in die.outcomes()
    }


@pytest.mark.parametrize("soak", ["roll", "absorb", "none"])
@pytest.mark.parametrize(("avoids", "fire"), [(False, False), (True, False), (False, True), (True, True)])
def test_an_anarchy_attack_is_icepools(soak, avoids, fire):
    settings, acrobat = Settings(attack_soak=soak), Skill(name="acrobatics", rerolls=1)
    sheet = {"acrobatics": 3, "skills": (acrobat,), "physical_max": 30}
    target = runner(sheet, physical=23, armor=4, defenses=1, named=[NamedEffect(name="Cover", dice=7)])
    strike = planned(SHOOTER, settings, Expression((D6,), -2), avoids_armor=avoids, element="fire" if fire else None)
    assert figures(target, strike, settings) == oracles.anarchy_attack(
        oracles.hits(8, 2), oracles.hits(6 - 7 - 2 + 7, 1), icepool.d6 - 2, 3, 4, 7, soak=soak, avoids=avoids, fire=fire
    )


@pytest.mark.parametrize("soak", ["roll", "absorb"])
@pytest.mark.parametrize(
    ("armor", "avoids"),
    [({}, True), ({"nonconductive": True}, False), ({"nonconductive": True, "metallic": True}, True)],
)
def test_only_insulated_armour_stops_a_shocks_net_hits(soak, armor, avoids):
    settings, target = Settings(attack_soak=soak), runner(armor, armor=9)
    strike = planned(SHOOTER, settings, 2, model="taser", kind="stun")
    assert figures(target, strike, settings) == oracles.anarchy_attack(
        oracles.hits(8, 2), oracles.hits(4), icepool.Die([2]), 3, 9, 10, soak=soak, avoids=avoids
    )


@pytest.mark.parametrize(("body", "implant"), [(2, 0), (3, 2)])
def test_a_cyberpunk_attack_is_icepools(body, implant):
    target = Punk(sheet=PunkSheet(body=body, resistance=2, armor=2), implant=implant)
    strike = planned(SOLO, Settings(), Expression((DiceTerm(2, 6),)), "head")
    assert figures(target, strike, Settings()) == oracles.cyberpunk_attack(4, 3, 2 @ icepool.d6, body, 2, 2, implant)


PLAYED = {
    "overflow": (runner(stun=8, physical=7, stim=Stim(wakes=True, patches=1)), {}, 5, {"kind": "stun"}),
    "stim": (runner(stun=6, armor=3, stim=Stim(wakes=False, patches=1)), {}, 4, {"kind": "stun", "defense": "resist"}),
    "last chance": (runner(physical=9, edge=1), {"defense_offset": 0}, 9, {"defense": "astral"}),
    "no defence": (runner(physical=14), {}, 3, {"element": "fire"}),
    "acid": (runner(armor=6, named=COVER), {"attack_soak": "absorb"}, 8, {"element": "acid"}),
    "cold": (runner(armor=9, stun=8, defenses=2), {"defense_penalty": 1}, 4, {"element": "cold"}),
    "insulated": (runner({"nonconductive": True}, stun=7), {}, 2, {"element": "electricity", "kind": "stun"}),
    **{
        element: (runner(armor=2, stun=7), {"modifier_cap": 1}, 7, {"element": element})
        for element in ("air", "water", "electricity", "light", "earth")
    },
    "limb": (Punk(sheet=PunkSheet(body=3, resistance=2), wounds=2, named=COVER), {}, 7, {"location": "left-arm"}),
    "mortal": (Punk(sheet=PunkSheet(body=4, resistance=4, armor=2), wounds=14, destiny=1), {}, Expression((D6,)), {}),
    "dazed": (Punk(sheet=PunkSheet(body=4), dazes={"stunned": 2}, timers={"stunned": 60}), {}, 3, {"kind": "stun"}),
}


@pytest.mark.parametrize("case", PLAYED)
def test_attack_odds_match_play(case):
    target, settings, damage, weapon = PLAYED[case]
    settings = Settings(**settings)
    strike = planned(SHOOTER if target.system == "anarchy" else SOLO, settings, damage, **weapon)
    landed, dealt, down = [], [], []
    for referee, character in plays(target, 600, settings):
        referee.play(character, strike)
        if character.fate:
            referee.events = []
            referee.accept_fate(character, character.fate)
        landed.append(not any(event.kind == "misses" for event in referee.events))
        wounds = [event.values for event in referee.events if event.kind in ("stun", "physical", "overflow", "wounded")]
        dealt.append(sum(values.get("boxes") or values["points"] for values in wounds))
        down.append(not character.body.can_attack)
    odds = referee.system.attack_odds(target, strike, settings)
    assert_frequency(odds.hit, landed)
    assert_frequency(odds.down, down)
    assert abs(statistics.mean(dealt) - odds.damage) < 4 * statistics.stdev(dealt) / math.sqrt(len(dealt))


def test_the_largest_pools_keep_what_is_uncertain():
    boosts = [NamedEffect(name=str(number), dice=99) for number in range(10)]
    skills = (Skill(name="firearms", rating=99, bonus=99, rerolls=3), Skill(name="acrobatics", bonus=99, rerolls=3))
    sheet = Sheet(strength=99, willpower=99, agility=99, acrobatics=99, physical_max=99, stun_max=99, skills=skills)
    titan, damage = Runner(sheet=sheet, armor=99, named=boosts), Expression((DiceTerm(1, 1000), DiceTerm(99, 9, -1)))
    hit, _, down = figures(titan, planned(titan, Settings(), damage, kind="stun", element="fire"), Settings())
    assert 0 < down < 0.5 < hit < 0.51


@pytest.mark.parametrize(
    ("system", "sheet", "figure"),
    [("anarchy", "STR 3 WIL 3 AGI 1 LOG 1", "33.3%"), ("cyberpunk", "body 4 attack 4 weapons:Gun 2d6", "66.7%")],
)
async def test_the_command_gives_them(system, sheet, figure):
    async with sitting(system) as table:
        await table.do(f"/character create Léa {sheet}", f"/character create Bob {sheet}")
        assert f"{figure} chance to hit Bob" in (await table.do("/odds Bob attacker:Léa")).text


@pytest.mark.parametrize(("weapon", "least_net"), [({"model": "taser"}, 0), ({"element": "electricity"}, 1)])
@pytest.mark.parametrize(("autopilot", "armor"), [(1, 0), (4, 2), (6, 7)])
def test_the_chance_to_short_a_machine_out_is_icepools(weapon, least_net, autopilot, armor):
    settings, machine = Settings(), Runner(sheet=Sheet(autopilot=autopilot, armor=armor), armor=armor)
    strike = planned(runner(), settings, 6, kind="stun", **weapon)
    hit, face = icepool.Die([0, 0, 0, 0, 1, 1]), icepool.d6.map(lambda one: icepool.Vector((one > 4, one == 1)))
    expected = icepool.map(
        lambda hits, defense, resisted: hits > 0 and hits - defense[0] >= least_net and defense[1] > resisted,
        3 @ hit,
        autopilot @ face,
        armor @ hit,
    )
    assert SYSTEMS["anarchy"].attack_odds(machine, strike, settings).hinders.yes == pytest.approx(
        expected.probability(True)
    )
