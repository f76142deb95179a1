"""How long a dying character has."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from bot.games.anarchy.rules.healing.patches import start_trauma_hour
from bot.games.anarchy.rules.monitors import costs_a_box
from bot.games.anarchy.rules.odds.figures import AgonyCurve, AgonyOdds
from bot.games.anarchy.rules.pools import agony_pool
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.rules.dice.chance import Chance, all_ways, outcomes
from bot.rules.dice.odds import HORIZONS
from bot.rules.dice.rolls import size

# A box at stake: in how many ways it is lost, out of how many.
Risk = tuple[int, int]
CERTAIN: Risk = (1, 1)


@lru_cache(maxsize=256)
def slip_risk(dice: int) -> Risk:
    return sum(ways for hits, complication, ways in outcomes(dice) if costs_a_box(hits, complication)), all_ways(dice)


def _rounds(runner: Runner, settings: Settings) -> Iterator[list[Risk]]:
    """The boxes at stake at each round end. Pools depend on time alone, never on earlier results."""
    ghost = runner.clone()

    def test() -> Risk:
        risk = slip_risk(size(agony_pool(ghost, settings)))
        ghost.agony_tests += 1
        return risk

    risks = [test()] if ghost.owed is not None else []
    while True:
        ghost.elapse(settings.round_seconds)
        if ghost.ran_out("first-aid"):
            risks.append(CERTAIN)
        yield [*risks, test()]
        ghost.ran_out("trauma")
        risks = []


def death_curve(runner: Runner, settings: Settings, rounds: int) -> list[Fraction]:
    """The exact chance of being dead after each round, with no care and no Edge."""
    left = runner.lethal - runner.physical
    alive, every, curve = [1], 1, []
    for risks in islice(_rounds(runner, settings), rounds):
        for slips, ways in risks:
            holds = ways - slips
            alive = [same * holds + fewer * slips for same, fewer in zip([*alive, 0], [0, *alive], strict=True)][:left]
            every *= ways
        curve.append(Fraction(every - sum(alive), every))
    return curve


def _median(runner: Runner, settings: Settings, curve: list[Fraction]) -> int:
    for index, dead in enumerate(curve):
        if 2 * dead >= 1:
            return index + 1
    # Thousands of rounds may be needed: exact fractions would grow to megabytes.
    left, alive, rounds, stakes = runner.lethal - runner.physical, [1.0], 0, _rounds(runner, settings)
    while sum(alive) > 0.5:
        rounds += 1
        for slips, ways in next(stakes):
            slip = slips / ways
            holds = 1 - slip
            alive = [same * holds + fewer * slip for same, fewer in zip([*alive, 0], [0, *alive], strict=True)][:left]
    return rounds


def _curve(runner: Runner, settings: Settings) -> AgonyCurve:
    curve = death_curve(runner, settings, max(HORIZONS))
    return AgonyCurve({rounds: Chance.of(curve[rounds - 1]) for rounds in HORIZONS}, _median(runner, settings, curve))


def survival(runner: Runner, settings: Settings) -> Chance | None:
    """The round report's figure: the chance of lasting five more rounds."""
    if not runner.dying or runner.care:
        return None
    return Chance.of(1 - death_curve(runner, settings, HORIZONS[0])[-1])


def agony_odds(runner: Runner, settings: Settings) -> AgonyOdds:
    patched = None
    if "trauma" not in runner.timers:
        ghost = runner.clone()
        start_trauma_hour(ghost)
        patched = _curve(ghost, settings)
    hazards = any((runner.burning, runner.stim))
    return AgonyOdds(_curve(runner, settings), patched, paused=runner.care is not None, hazards=hazards)
