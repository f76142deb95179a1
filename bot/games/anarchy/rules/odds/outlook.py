"""The curves of an Anarchy prognosis."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from bot.games.anarchy.rules.healing import care
from bot.games.anarchy.rules.healing.patches import start_trauma_hour
from bot.games.anarchy.rules.odds.agony import death_curve
from bot.games.anarchy.rules.odds.care import ASSUMED_HELPER_DICE, figures
from bot.games.anarchy.rules.odds.figures import AgonyOdds, RestOdds
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.rules.dice.chance import PLAIN, Chance
from bot.rules.dice.odds import HORIZONS
from bot.rules.dice.outlook import Curve, Outlook, healing_outlook
from bot.rules.dice.rolls import amp_rerolls, size
from bot.rules.refusal import Refusal
from bot.rules.sheets.body import CareOrder

MOST_ROUNDS = 50
Carers = Sequence[tuple[str, Runner]]


def outlook(runner: Runner, odds: AgonyOdds | RestOdds, carers: Carers, fighting: bool, settings: Settings) -> Outlook:
    if isinstance(odds, RestOdds):
        return healing_outlook([("rest", None, odds.alone.healed_at), ("watched", odds.carer, odds.cared.healed_at)])
    rounds = max(max(HORIZONS), min(odds.now.median * 3 // 2, MOST_ROUNDS))

    def alive(body: Runner, left_dying: Fraction = Fraction(1)) -> tuple[Chance, ...]:
        return tuple(Chance.of(1 - left_dying * dead) for dead in (Fraction(0), *death_curve(body, settings, rounds)))

    curves = [Curve("untreated", alive(runner))]
    if odds.patched:
        start_trauma_hour(patched := runner.clone())
        curves.append(Curve("patched", alive(patched)))
    attempts = [*_attempts(runner, carers, fighting, settings)] or _attempts(runner, [(None, None)], fighting, settings)
    failure, carer, dice = min(attempts, key=lambda attempt: attempt[0])
    # Even a failed attempt meets the deadline for first aid (A30).
    (tried := runner.clone()).timers.pop("first-aid", None)
    return Outlook("alive", "round", (*curves, Curve("stabilized", alive(tried, failure), carer, dice)))


def _attempts(
    runner: Runner, carers: Sequence[tuple[str | None, Runner | None]], fighting: bool, settings: Settings
) -> Iterator[tuple[Fraction, str | None, int]]:
    """The chance that one stabilisation fails, with the name and the dice, for each carer and method."""
    patient = runner.clone(care=None)
    for name, healer in carers:
        for method in ("biotech", "spell", "autodoc") if healer else ("biotech",):
            pool = None if healer else ASSUMED_HELPER_DICE
            with suppress(Refusal):
                order = CareOrder(id=0, goal="stabilize", in_combat=fighting, method=method, pool=pool)
                card = care.plan(patient, healer, order)
                terms = care.care_pool(patient, healer, card, settings)
                odds = figures(patient, card, size(terms), PLAIN, amp_rerolls(terms))
                yield Fraction(odds.success.no), name, size(terms)
