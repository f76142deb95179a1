"""Prognoses. Time is played by the real upkeep; only the saves branch."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.games.cyberpunk.rules import care, upkeep
from bot.games.cyberpunk.rules.hints import bone_hint
from bot.games.cyberpunk.rules.punk import Punk, Tier
from bot.games.cyberpunk.rules.saves import DAZE_BONUS, daze, face_needed, save_face
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.dice.chance import Chance, at_least
from bot.rules.dice.odds import HORIZONS, CareFigures, CareOdds, NoDice
from bot.rules.events import Hint
from bot.rules.limits import DAY, HOUR
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Upkeep

MAX_MOVES = 30_000


@dataclass(frozen=True)
class WoundOdds:
    save: Chance
    face: int
    # None where the calculation would take too long.
    dead_in_rounds: Chance | None
    dead_in_hour: Chance | None
    dead_in_day: Chance | None
    # Until bleeding reaches the next tier: its name, rounds if moving, seconds if still.
    next_tier: tuple[str, int, int] | None
    # By second from now, the chance of dying then, over a day.
    deaths: dict[int, Fraction] | None = None
    # What a broken limb is waiting for.
    bone: Hint | None = None


def _after_save(punk: Punk, context: Context[Settings]) -> Iterator[tuple[Punk, Fraction]]:
    """Each way to live through a save, spending destiny when it takes that. What is missing from 1 is death."""
    passes = at_least(save_face(punk))
    fails = 1 - passes
    punk.timers.pop("save", None)
    yield punk, passes
    if punk.tier is Tier.MORTAL:
        if not punk.coma:
            yield punk.clone(coma=True), fails * passes
        if punk.destiny:
            yield punk.clone(coma=True, destiny=punk.destiny - 1), fails if punk.coma else fails * fails
    else:
        # A daze matters here only because the unconscious lie still, and any blackout outlasts the rounds counted.
        dazed = punk.clone()
        if punk.tier is Tier.CRITICAL and not punk.still:
            daze(dazed, "unconscious", 1 + DAZE_BONUS[punk.tier], context)
        yield dazed, fails


def dead_within(punk: Punk, settings: Settings, seconds: int, *, in_rounds: bool) -> Chance | None:
    return _in_all(deaths_within(punk, settings, seconds, in_rounds=in_rounds))


def _in_all(deaths: dict[int, Fraction] | None) -> Chance | None:
    return None if deaths is None else Chance.of(sum(deaths.values(), Fraction(0)))


def deaths_within(punk: Punk, settings: Settings, seconds: int, *, in_rounds: bool) -> dict[int, Fraction] | None:
    """The chance of dying at each moment, or None if that takes too long to work out.

    In rounds, the character goes on as they are. Over a longer time they keep still, as T4 requires.
    """
    context = Context(NoDice(), settings, [])
    # Futures by the moment of their next step, merged when they are alike.
    agenda: dict[int, dict[str, tuple[Punk, int, Fraction]]] = {}
    moments: list[int] = []
    deaths: dict[int, Fraction] = defaultdict(Fraction)
    moves = 0

    def branch(current: Punk, now: int, chance: Fraction, *, saves: bool) -> None:
        futures = list(_after_save(current, context)) if saves else [(current, Fraction(1))]
        deaths[now] += chance * (1 - sum(share for _, share in futures))
        for future, share in futures:
            file(future, now, chance * share)

    def file(future: Punk, now: int, chance: Fraction) -> None:
        upkeep.settle(future, context)
        if not in_rounds and upkeep.needs_rounds(future, False, context):
            future.timers.setdefault("round", settings.round_seconds)
        wait = settings.round_seconds if in_rounds else max(1, min(future.timers.values(), default=seconds + 1))
        if chance and now + wait <= seconds:
            if now + wait not in agenda:
                heapq.heappush(moments, now + wait)
            futures, key = agenda.setdefault(now + wait, {}), f"{now}{future.model_dump_json()}"
            futures[key] = (future, now, chance + (futures[key][2] if key in futures else 0))

    start = punk.clone(owed=None, care=None, still=punk.still or not in_rounds)
    if in_rounds:
        start.timers.pop("round", None)
    else:
        start.close_round(skipping=True)
    branch(start, 0, Fraction(1), saves=punk.owed is not None)
    while moments:
        now = heapq.heappop(moments)
        for current, since, chance in agenda.pop(now).values():
            if (moves := moves + 1) > MAX_MOVES:
                return None
            saves = upkeep.advance(current, Upkeep(seconds=now - since, round_end=in_rounds), context)
            branch(current, now, chance, saves=saves)
        context.events.clear()
    return {moment: chance for moment, chance in deaths.items() if chance}


def _next_tier(punk: Punk) -> tuple[str, int, int] | None:
    if not punk.bleeding or punk.tier is Tier.MORTAL:
        return None
    points = punk.tier * punk.sheet.body + 1 - punk.wounds + punk.bruises
    period = upkeep.STILL_BLEEDING_PERIOD
    return Tier(punk.tier + 1).label, points, punk.timers.get("bleeding", period) + (points - 1) * period


def prognosis(punk: Punk, others: Sequence[tuple[str, Punk]], settings: Settings) -> WoundOdds:
    deaths = deaths_within(punk, settings, DAY, in_rounds=False)
    return WoundOdds(
        save=Chance.of(at_least(save_face(punk))),
        face=save_face(punk),
        dead_in_rounds=dead_within(punk, settings, HORIZONS[0] * settings.round_seconds, in_rounds=True),
        dead_in_hour=dead_within(punk, settings, HOUR, in_rounds=False),
        dead_in_day=_in_all(deaths),
        next_tier=_next_tier(punk),
        deaths=deaths,
        bone=bone_hint(punk),
    )


def survival(punk: Punk, settings: Settings) -> Chance | None:
    if not punk.saves_periodically:
        return None
    dead = dead_within(punk, settings, HORIZONS[0] * settings.round_seconds, in_rounds=True)
    return dead.opposite if dead else None


def care_odds(patient: Punk, healer: Punk | None, others: Sequence[tuple[str, Punk]], settings: Settings) -> CareOdds:
    roll = care.care_roll(patient, healer, settings)
    success, heals = at_least(face_needed(roll.terms, roll.difficulty)), care.open_card(patient).goal == "heal"
    points = [min(care.HEALING.total(((face,),)), patient.wounds) for face in range(1, 7)]
    healed = success * Fraction(sum(points), 6) * (heals and not patient.mending)
    wakes = Chance.of(success * (heals and "unconscious" not in patient.dazes)) if patient.coma else None
    return CareOdds(CareFigures(Chance.of(success), healed, wakes=wakes))
