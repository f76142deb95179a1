"""The prognoses against icepool's exact fractions, and against seeded plays of the real rules."""

import math
import statistics
from fractions import Fraction

import pytest

from bot.cards.markup import PLAIN
from bot.cards.writer import Writer
from bot.games.anarchy.rules.odds.agony import agony_odds, death_curve
from bot.games.anarchy.rules.odds.care import care_odds
from bot.games.anarchy.rules.odds.rest import rest_odds
from bot.games.anarchy.rules.runner import Runner, Stim, TeamCare
from bot.games.anarchy.rules.sheet import Sheet
from bot.games.cyberpunk.rules import odds as cyberpunk
from bot.games.cyberpunk.rules.punk import MedicalCare, Punk
from bot.games.cyberpunk.rules.punk import Sheet as PunkSheet
from bot.rules.dice.chance import Chance
from bot.rules.limits import DAY, HOUR
from bot.rules.resolution.referee import Referee
from bot.rules.sheets.body import NamedEffect
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Skill
from bot.rules.table import Table
from bot.rules.time import clock
from tests.support import oracles
from tests.support.extremes import WORST_CHARACTERS
from tests.support.tables import SeededDice, Settings, sitting

RULES = Settings()
DOC = Runner(sheet=Sheet(strength=2, willpower=4, logic=5, biotech=5), edge=1)
AMPED = Runner(
    sheet=Sheet(strength=2, willpower=4, logic=1, biotech=1, skills=(Skill(name="biotech", bonus=1, rerolls=3),)),
    edge=1,
    named=[NamedEffect(name="Focus", dice=1), NamedEffect(name="Rush", dice=4, rounds=2)],
)


def runner(strength=3, willpower=3, **state):
    return Runner(sheet=Sheet(strength=strength, willpower=willpower), **state)


def plays(body, count, settings=RULES):
    dice = SeededDice(count)
    for _ in range(count):
        referee, character = (
            Referee(Table(system=body.system, settings=settings), dice),
            Character(id=1, name="X", body=body.clone()),
        )
        referee.system.settle(character.body, referee.context(character))
        yield referee, character


def assert_frequency(chance, outcomes):
    """Within four standard errors."""
    expected = float(chance.yes)
    error = math.sqrt(max(0, expected * (1 - expected)) / len(outcomes))
    assert abs(statistics.mean(outcomes) - expected) <= 4 * error + 1e-9


def assert_quantile(value, share, samples):
    error = 4 * math.sqrt(share * (1 - share) / len(samples))
    assert statistics.mean(one < value for one in samples) <= share + error
    assert statistics.mean(one <= value for one in samples) >= share - error


@pytest.mark.parametrize(
    ("strength", "willpower", "physical", "tests"), [(3, 3, 10, 0), (1, 1, 9, 0), (6, 5, 19, 7), (2, 8, 17, 1)]
)
def test_the_agony_curve_is_icepools(strength, willpower, physical, tests):
    dying = runner(strength, willpower, physical=physical, agony_tests=tests)
    expected = {
        bonus: oracles.death_curve(strength, willpower, dying.lethal - physical, 20, bonus, tests) for bonus in (0, 2)
    }
    odds = agony_odds(dying, RULES)
    assert death_curve(dying, RULES, 20) == expected[0]
    for curve, bonus in ((odds.now, 0), (odds.patched, 2)):
        assert {rounds: dead.yes for rounds, dead in curve.dead_within.items()} == {
            n: expected[bonus][n - 1] for n in (5, 10, 20)
        }


def test_a_median_beyond_the_exact_curve_is_icepools():
    curve = oracles.death_curve(8, 8, 12, 80)
    assert (
        agony_odds(runner(8, 8, physical=12), RULES).now.median == 1 + sum(dead < Fraction(1, 2) for dead in curve) > 20
    )


@pytest.mark.parametrize("dice", [1, 2, 7, 15])
def test_the_care_figures_are_icepools(dice):
    care = TeamCare(id=1, goal="stabilize", method="biotech", healer=2, modifier=dice - 7)
    odds = care_odds(runner(physical=12, care=care), DOC, [], RULES)
    pools = oracles.pool(dice), oracles.pool(dice, lowest_hit=4), oracles.pool(dice, reroll=True)
    for figures, pool in zip((odds.plain, odds.edge_before, odds.edge_after), pools, strict=True):
        assert figures.success.yes == oracles.chance(pool, lambda hits, ones: hits > 0)
        assert figures.complication.yes == oracles.chance(pool, oracles.complication)
        assert figures.wakes.yes == oracles.chance(pool, lambda hits, ones: hits >= 3)
        assert figures.healed == pool.map(lambda hits, ones: min(hits, 12), star=True).mean()


def test_the_care_figures_count_amps_and_named_effects():
    odds = care_odds(runner(physical=12, care=TeamCare(id=1, goal="stabilize", method="biotech")), AMPED, [], RULES)
    options = {}, {"lowest_hit": 4}, {"reroll": True}
    for figures, option in zip((odds.plain, odds.edge_before, odds.edge_after), options, strict=True):
        pool = oracles.amped_pool(3 + 5 - 3, 3, **option)
        assert figures.success.yes == oracles.chance(pool, lambda hits, complication: hits > 0)
        assert figures.complication.yes == oracles.chance(pool, lambda hits, complication: complication)
        assert figures.healed == pool.marginals[0].mean()


def test_a_helpers_rerolls_count():
    patient = runner(physical=12, care=TeamCare(id=1, goal="stabilize", method="biotech"))
    best = care_odds(patient, DOC, [("Plain", DOC.clone(stun=3)), ("Amped", AMPED)], RULES).best
    assert (best.change, best.helper, best.dice) == ("helper", "Amped", 8)
    assert best.healed == pytest.approx((7 + oracles.hits(8, 3).mean()) / 3, abs=1e-4)


@pytest.mark.parametrize(("healer", "modifier"), [(DOC.clone(edge=0), 0), (DOC, -7), (None, 0)])
def test_no_edge_figures_where_no_edge_can_be_spent(healer, modifier):
    care = TeamCare(id=1, goal="stabilize", method="biotech", pool=10, modifier=modifier)
    odds = care_odds(runner(physical=12, care=care), healer, [], RULES)
    assert (odds.edge_before, odds.edge_after) == (None, None)


@pytest.mark.parametrize(
    ("friend", "advice"),
    [("LOG 7 biotech 7", "Ace in the lead, with 11 dice"), ("sorcery 11", "casting the Heal spell with 11 dice")],
)
async def test_a_far_better_friend_should_lead(table, friend, advice):
    await table.do(
        f"/character create Ace STR 3 WIL 3 {friend}", "/character create Zed STR 3 WIL 3", "/damage Léa 10P"
    )
    assert advice in (await table.do("/stabilize Léa healer:Zed conditions:good")).text


@pytest.mark.parametrize(
    ("circumstances", "others", "best"),
    [
        ({"conditions": "terrible", "supplies": "none"}, [], "conditions"),
        ({"conditions": "poor", "supplies": "none"}, [], "medkit"),
        ({"conditions": "average"}, [("Doc", DOC)], "helper"),
    ],
)
def test_the_best_single_change(circumstances, others, best):
    care = TeamCare(id=1, goal="stabilize", method="biotech", healer=2, **circumstances)
    assert care_odds(runner(physical=12, care=care), DOC, others, RULES).best.change == best


@pytest.mark.parametrize(
    "patient",
    [
        runner(physical=11, care=TeamCare(id=1, goal="stabilize", method="biotech", pool=7)),
        runner(stun=10, stun_set=2, care=TeamCare(id=1, goal="heal", method="biotech", pool=6, monitor="stun")),
        Punk(
            sheet=PunkSheet(body=4), wounds=18, coma=True, care=MedicalCare(id=1, goal="heal", method="surgery", pool=3)
        ),
    ],
)
def test_care_odds_match_play(patient):
    woke, healed = [], []
    for referee, character in plays(patient, 1500):
        referee.play_on(character, referee.system.care_roll(character.body, None, RULES), roller=None)
        woke.append(character.body.can_act)
        healed.append(sum(getattr(patient, name) - getattr(character.body, name) for name in patient.GAUGES))
    figures = referee.system.care_odds(patient, None, [], RULES).plain
    assert_frequency(figures.wakes, woke)
    assert_frequency(figures.success, [boxes > 0 for boxes in healed])
    assert abs(statistics.mean(healed) - figures.healed) < 4 * statistics.stdev(healed) / math.sqrt(len(healed))


@pytest.mark.parametrize("state", [{}, {"timers": {"trauma": 9, "first-aid": 6}, "physical_set": 5, "owed": 1}])
def test_agony_odds_match_play(state):
    dying, deaths = runner(physical=15, **state), []
    for referee, character in plays(dying, 800):
        while not character.body.is_dead:
            clock.end_round(referee, [character])
        deaths.append(referee.table.round - 1)
    curve = agony_odds(dying, RULES).now
    for rounds, dead in curve.dead_within.items():
        assert_frequency(dead, [death <= rounds for death in deaths])
    assert_quantile(curve.median, 0.5, deaths)


RESTING = {
    "untreated": (runner(physical=6, stun=2, physical_set=6, timers={"first-aid": 600}), RULES),
    "stabilised": (runner(6, 6, physical=12, stabilized=True, weakened=True, rested=5000), RULES),
    "knocked out": (runner(4, 4, physical=3, stun=10, cold=2, timers={"thaw": 30}), Settings(infection_from_stun=True)),
    "on stim": (
        runner(4, 4, physical=6, stun=8, stim=Stim(wakes=False, patches=2), timers={"stim": 1000}),
        Settings(recovery_complication="no-hit"),
    ),
}


@pytest.mark.parametrize(
    ("case", "nurse"), [*((case, nurse) for case in RESTING for nurse in (None, DOC)), ("untreated", AMPED)]
)
def test_rest_odds_match_play(case, nurse):
    (body, settings), carer = RESTING[case], nurse and Character(id=2, name="Doc", body=nurse.clone())
    agony, healed, woke = [], [], []
    for referee, character in plays(body, 300, settings):
        times = []
        while not character.body.dying and (character.body.hurt or character.body.infected or character.body.stim):
            start, referee.events = referee.table.clock, []
            present = [character, carer] if carer else [character]
            clock.skip(
                referee, present, 20 * DAY, force=False, rest=clock.Rest(frozenset({1}), [carer] if carer else [])
            )
            times += [(event.kind, start + event.at) for event in referee.events]
        agony.append(character.body.dying)
        healed += [] if character.body.dying else [times[-1][1]]
        woke += [at for kind, at in times if kind == "now-conscious"][:1]
    odds = rest_odds(body, [("Doc", nurse or DOC)], settings)
    figures = odds.cared if carer else odds.alone
    assert_frequency(figures.agony, agony)
    assert_quantile(figures.heals.median, 0.5, healed)
    assert_quantile(figures.heals.late, 0.9, healed)
    if figures.wakes:
        assert_frequency(figures.wakes.chance, [index < len(woke) for index in range(len(agony))])
        assert_quantile(figures.wakes.median, 0.5, woke)


def punk(resistance, **state):
    return Punk(sheet=PunkSheet(body=4, resistance=resistance), **state)


@pytest.mark.parametrize(
    ("body", "settings"),
    [
        (punk(3, wounds=17, destiny=1), RULES),
        (punk(5, wounds=20, coma=True, destiny=2), RULES),
        (punk(4, wounds=12, bleeding=["limb"]), Settings(bleeding_saves="point")),
        (punk(4, wounds=15, bleeding=["internal"], bruises=2, destiny=1), RULES),
        (
            punk(3, wounds=17, named=[NamedEffect(name="Drug", dice=2, rounds=3), NamedEffect(name="Will", dice=1)]),
            RULES,
        ),
        (punk(4, wounds=19, stabilized=True, timers={"stabilized": 22 * HOUR}), RULES),
    ],
)
def test_cyberpunk_odds_match_play(body, settings):
    def dies(referee, character, wait, until):
        while referee.table.clock < until and not character.body.is_dead:
            wait(until - referee.table.clock)
            if offer := character.fate:
                referee.spend_after(character, offer, offer.choices[-1], character)
        return character.body.is_dead

    odds, still = cyberpunk.prognosis(body, [], settings), body.clone(still=True)
    rounds = [
        dies(referee, one, lambda _, g=referee, o=one: clock.end_round(g, [o]), 15)
        for referee, one in plays(body, 600, settings)
    ]
    assert_frequency(odds.dead_in_rounds, rounds)
    for chance, until in ((odds.dead_in_hour, HOUR), (odds.dead_in_day, DAY)):
        games = plays(still, 300, settings)
        assert_frequency(
            chance, [dies(g, o, lambda left, g=g, o=o: clock.skip(g, [o], left, force=False), until) for g, o in games]
        )


def test_the_next_save_and_the_next_tier_match_play():
    body = punk(2, wounds=5, bleeding=["limb"], bruises=1, timers={"bleeding": 300})
    odds, saved = cyberpunk.prognosis(body, [], RULES), []
    assert (odds.save.yes, odds.next_tier) == (Fraction(5, 6), ("grave", 5, 300 + 4 * 900))
    for referee, character in plays(body, 1):
        for _ in range(5):
            saved.append(character.body.tier.label)
            clock.end_round(referee, [character])
        assert (set(saved), character.body.tier.label) == ({"serious"}, "grave")
    for referee, character in plays(body.clone(still=True), 1):
        clock.skip(referee, [character], odds.next_tier[2] - 1, force=False)
        assert character.body.tier.label == "serious"
        clock.skip(referee, [character], 1, force=False)
        assert character.body.tier.label == "grave"


def test_a_percentage_has_one_decimal_and_never_rounds_to_a_certainty():
    english, french, tiny = Writer("en", PLAIN), Writer("fr", PLAIN), Fraction(1, 10**400)
    shown = [english.percent(Chance.of(value)) for value in (Fraction(0), tiny, Fraction(1, 8), 1 - tiny, Fraction(1))]
    assert shown == ["0.0%", "< 0.1%", "12.5%", "> 99.9%", "100.0%"]
    assert french.percent(Chance.of(Fraction(2, 3))) == "66,7 %"


@pytest.mark.parametrize(("system", "lines"), WORST_CHARACTERS)
async def test_the_worst_legal_characters_get_a_prognosis(system, lines):
    async with sitting(system) as table:
        assert "%" in (await table.do(*lines)).text


async def test_the_care_card_follows_its_helpers(table):
    table.dice.load([5, 5, 2])
    before = await table.do("/damage Léa 10P", "/character create Zed STR 3 WIL 3", "/stabilize Léa healer:Doc")
    after = await table.do("/assist Léa helper:Zed")
    assert ("success 94.1%" in before.text, "success 97.4%" in after.text) == (True, True)
