"""Downtime in Anarchy: a test for each monitor, then rest, through any infection (T23)."""

from collections import defaultdict
from collections.abc import Iterator

from bot.games.anarchy.rules import pools, upkeep
from bot.games.anarchy.rules.healing import care, rest
from bot.games.anarchy.rules.odds.recovery import likely_hits
from bot.games.anarchy.rules.odds.rest import convalescence
from bot.games.anarchy.rules.runner import Runner, TeamCare
from bot.games.anarchy.rules.settings import Settings
from bot.rules.dice.odds import NoDice
from bot.rules.dice.rolls import amp_rerolls, size, worth
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import CareRoll
from bot.rules.time.downtime import DowntimeRules, Need


def _merit(patient: Runner, card: TeamCare, roll: CareRoll) -> tuple[float, ...] | None:
    """Ranks care by its pool. A patient who is already stable gets no second try by the other method.

    Nobody tries to stabilise with no die: it is sure to fail, and would cost the next healer 2 dice.
    """
    return (worth(roll.terms),) if card.goal == "heal" or (patient.dying and size(roll.terms)) else None


def _rest_helps(runner: Runner, context: Context[Settings]) -> bool:
    """Whether more rest can change them: by a recovery test, or by an effect that has yet to add or clear boxes."""
    if upkeep.needs_rounds(runner, True, context) or runner.timers.keys() & {"stim", "thaw"}:
        return True
    if rest.next_test(runner) == "stun":
        return bool(size(pools.recovery_pool(runner, "stun", context.settings).terms))
    return upkeep.rest_deadline(runner, True, context) is not None


def _after_care(patient: Runner, roll: CareRoll, settings: Settings) -> Iterator[tuple[Runner, float]]:
    card, context = care.open_card(patient), Context(NoDice(), settings, [])
    chances: dict[int, float] = defaultdict(float)
    for hits, chance in likely_hits(size(roll.terms), amp_rerolls(roll.terms)):
        chances[care.boxes_healed(patient, card, hits)] += chance
    for hits, chance in chances.items():
        care.conclude(ghost := patient.clone(), hits, context)
        upkeep.settle(ghost, context)
        yield ghost, chance


def _once_rested(carer: Runner) -> Runner:
    """The carer as they will be at their first roll, a day later, when they have slept off their own stun."""
    rested = carer.clone(stun=carer.cold, stim=None)
    rested.close_round(skipping=True)
    return rested


DOWNTIME = DowntimeRules(
    stages=((Need("stabilize"), Need("heal", "physical")), (Need("heal", "stun"),)),
    merit=_merit,
    talent=care.talent,
    hired={"street-doc": 8, "clinic": 12},
    bears=("worsens",),
    rest_helps=_rest_helps,
    after_care=_after_care,
    convalescence=convalescence,
    once_rested=_once_rested,
)
