"""Where rest leads, against the figures worked out from the rule's wording."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from bot.games.anarchy.rules.odds.recovery import results
from bot.games.anarchy.rules.odds.rest import rest_figures
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.sheet import Sheet
from bot.rules.dice.rolls import Term
from tests.support import oracles
from tests.support.tables import Settings, sitting


@pytest.mark.parametrize(("boxes", "percent"), [(1, 0.07), (3, 0.24), (5, 0.57), (7, 5.91)])
def test_the_risk_of_agony_for_an_ordinary_runner_left_untreated(boxes, percent):
    runner = Runner(sheet=Sheet(strength=3, willpower=3), physical=boxes, timers={"first-aid": 3600})
    assert round(100 * rest_figures(runner, (), Settings()).agony.yes, 2) == percent


@pytest.mark.parametrize(("own", "granted"), [(0, 1), (1, 0), (3, 2), (7, 4)])
def test_one_test_with_granted_dice_is_icepools(own, granted):
    def judged(hits, ones):
        return oracles.hits(granted).map(lambda more: (hits + more, oracles.complication(hits + more, ones)))

    expected = oracles.pool(own).map(judged, star=True)
    found = {result: chance for result, chance in results(own, ((granted, 1.0),)).items() if chance}
    assert found == pytest.approx({tuple(result): float(expected.probability(result)) for result in expected})


@settings(max_examples=settings().max_examples // 15)
@given(
    attributes=some.tuples(some.integers(1, 7), some.integers(1, 7)),
    physical=some.integers(1, 14),
    stun=some.integers(0, 3),
    infected=some.booleans(),
    missed=some.booleans(),
    carers=some.sets(some.integers(1, 14), min_size=2, max_size=2),
)
def test_a_better_carer_never_raises_the_risk_of_agony(attributes, physical, stun, infected, missed, carers):
    runner = Runner(sheet=Sheet(strength=attributes[0], willpower=attributes[1]), physical=physical, stun=stun)
    runner = runner.clone(infected=infected, missed_recovery=missed, stabilized=physical >= runner.physical_max)
    risks = [rest_figures(runner, (Term("pool", dice),), Settings()).agony.yes for dice in (0, *sorted(carers))]
    assert all(better <= worse + 1e-10 for worse, better in pairwise(risks))


def test_the_largest_sheet_is_worked_out_in_full():
    giant = Runner(sheet=Sheet(strength=35, willpower=35, physical_max=99, stun_max=99), physical=70, stun=99)
    assert rest_figures(giant, (Term("pool", 198),), Settings(infection_from_stun=True)).unsettled.yes < 1e-8


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        (["/damage Al 7P"], "Al · 94.1% to heal with rest, in about 31 days"),
        (["/damage Al 9P"], "Al · 100.0% to end up dying if left to rest"),
        (
            ["/damage Al 7P", "/gm rule recovery_minimum_die off"],
            "Al · 100.0% to be still wounded after a year of rest",
        ),
    ],
)
async def test_the_prognosis_leads_with_what_is_likeliest(lines, title):
    async with sitting() as table:
        answer = await table.do("/character create Al STR 3 WIL 3", *lines, "/odds Al")
        assert answer.messages[0].card.title == title
