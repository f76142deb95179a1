"""The curves of a Cyberpunk prognosis: with no care, and after one test by the best carer."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product
from typing import Literal, get_args

from bot.games.cyberpunk.rules import care, upkeep
from bot.games.cyberpunk.rules.odds import WoundOdds, deaths_within
from bot.games.cyberpunk.rules.punk import SKILLS, MedicalCare, Punk
from bot.games.cyberpunk.rules.saves import face_needed
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.dice.chance import at_least
from bot.rules.dice.odds import HORIZONS, NoDice
from bot.rules.dice.outlook import Curve, Outlook, healing_outlook, reached_by
from bot.rules.limits import DAY, HOUR
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.sheets.body import CareOrder, Goal

# Stands in when nobody in the party is trained: a surgeon who succeeds two times in three.
ASSUMED_SCORE = 4
Carers = Sequence[tuple[str, Punk]]
Moments = dict[int, Fraction]


@dataclass(frozen=True)
class _Attempt:
    card: MedicalCare
    success: Fraction
    carer: str | None


@dataclass(frozen=True)
class _Showing:
    """Dice that all show one face."""

    face: int

    def roll(self, count: int, sides: int = 6) -> list[int]:
        return [self.face] * count


def outlook(punk: Punk, odds: WoundOdds, carers: Carers, fighting: bool, settings: Settings) -> Outlook | None:
    attempts = _attempts(punk, carers, settings) or _attempts(punk, [(None, None)], settings)
    rounds = max(HORIZONS)
    in_rounds = partial(deaths_within, settings=settings, seconds=rounds * settings.round_seconds, in_rounds=True)
    if deaths := in_rounds(punk):
        return _survival(
            "round", settings.round_seconds, rounds, deaths, _cared(punk, deaths, attempts, in_rounds, settings)
        )
    if odds.deaths:
        in_a_day = partial(deaths_within, settings=settings, seconds=DAY, in_rounds=False)
        return _survival(
            "hour", HOUR, DAY // HOUR, odds.deaths, _cared(punk, odds.deaths, attempts, in_a_day, settings)
        )
    if deaths is None or odds.deaths is None or not punk.hurt:
        return None
    by_rest = partial(healing, settings=settings)
    cared = _cared(punk, by_rest(punk), [one for one in attempts if one.card.goal == "heal"], by_rest, settings)
    best = sorted(cared, key=lambda found: (-sum(found[1].values()), sum(at * p for at, p in found[1].items())))[:1]
    return healing_outlook([("rest", None, by_rest(punk)), *(("treated", one.carer, moments) for one, moments in best)])


def _survival(
    unit: Literal["round", "hour"], period: int, steps: int, deaths: Moments, cared: Iterator[tuple[_Attempt, Moments]]
) -> Outlook:
    def curve(kind: str, moments: Moments, carer: str | None = None) -> Curve:
        return Curve(kind, tuple(dead.opposite for dead in reached_by(moments, period, steps)), carer)

    curves = (
        curve("treated" if one.card.goal == "heal" else "stabilized", moments, one.carer) for one, moments in cared
    )
    best = sorted(curves, key=lambda one: [chance.no for chance in reversed(one.chances)])[:1]
    return Outlook("alive", unit, (curve("untreated", deaths), *best))


def _attempts(punk: Punk, carers: Sequence[tuple[str | None, Punk | None]], settings: Settings) -> list[_Attempt]:
    """For each kind of care, the carer likeliest to succeed at it."""
    found = []
    for (name, healer), goal, method in product(carers, get_args(Goal), SKILLS):
        with suppress(Refusal):
            order = CareOrder(id=0, goal=goal, in_combat=False, method=method, pool=None if healer else ASSUMED_SCORE)
            card = care.plan(punk, healer, order)
            roll = care.care_roll(punk.clone(care=card), healer, settings)
            found.append(_Attempt(card, at_least(face_needed(roll.terms, roll.difficulty)), name))
    found.sort(key=lambda one: one.success)
    return list({(one.card.goal, one.card.method): one for one in found}.values())


def _cared(
    punk: Punk,
    alone: Moments,
    attempts: list[_Attempt],
    moments_of: Callable[[Punk], Moments | None],
    settings: Settings,
) -> Iterator[tuple[_Attempt, Moments]]:
    """The `alone` moments as each attempt changes them. An attempt that takes too long to work out is left out."""
    for attempt in attempts:
        mixed: Moments = defaultdict(Fraction, {at: chance * (1 - attempt.success) for at, chance in alone.items()})
        for after, share in after_success(punk, attempt.card, settings):
            if (moments := moments_of(after)) is None:
                break
            for at, chance in moments.items():
                mixed[at] += attempt.success * share * chance
        else:
            yield attempt, mixed


def after_success(punk: Punk, card: MedicalCare, settings: Settings) -> Iterator[tuple[Punk, Fraction]]:
    """Each body that a successful care can leave, with its chance. A success rolls one die at most."""
    ends: Counter[str] = Counter()
    for face in range(1, 7):
        ghost, context = punk.clone(care=None), Context(_Showing(face), settings, [])
        care.succeed(ghost, card, context)
        upkeep.settle(ghost, context)
        ends[ghost.model_dump_json()] += 1
    return ((Punk.model_validate_json(end), Fraction(faces, 6)) for end, faces in ends.items())


def healing(punk: Punk, settings: Settings) -> Moments:
    """When rest alone heals all their wounds and bones: one certain moment, or none (C14, C16, C21)."""
    care.restore(ghost := punk.clone(), punk.bruises, Context(NoDice(), settings, []))
    if punk.unset_breaks or (ghost.wounds and not (upkeep.heals_by_rest(ghost) and settings.daily_healing)):
        return {}
    healed = punk.bruises * settings.round_seconds
    if ghost.wounds:
        healed = -(-ghost.wounds // settings.daily_healing) * DAY - punk.rested
    return {max([healed, *punk.knitting.values()]): Fraction(1)}
