"""Downtime in Cyberpunk: one care test, then rest, which rolls nothing for those who are out of danger (T23)."""

from collections.abc import Iterator

from bot.games.cyberpunk.rules import care, upkeep
from bot.games.cyberpunk.rules.outlook import ASSUMED_SCORE, after_success, healing
from bot.games.cyberpunk.rules.punk import SKILLS, MedicalCare, Punk, Tier
from bot.games.cyberpunk.rules.saves import face_needed
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.dice.chance import Chance, at_least
from bot.rules.dice.rolls import Terms
from bot.rules.limits import DAY, MINUTE
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import CareRoll
from bot.rules.time.downtime import Convalescence, DowntimeRules, Futures, Need, median


def _success(roll: CareRoll) -> float:
    return float(at_least(face_needed(roll.terms, roll.difficulty)))


def _merit(patient: Punk, card: MedicalCare, roll: CareRoll) -> tuple[float, ...] | None:
    """Ranks care: it can succeed; then it stops bleeding, heals, sets bones; then it is the likeliest."""
    stops, heals = len(care.stopped(patient, card.method)), card.goal == "heal"
    if not (heals or stops or (patient.tier is Tier.MORTAL and not (patient.mending or patient.held))):
        return None
    sets = len(care.bones_set(patient, card.method))
    return bool(_success(roll)), stops, heals, sets, _success(roll), SKILLS.index(card.method)


def _rest_helps(punk: Punk, context: Context[Settings]) -> bool:
    return bool(punk.bruises or punk.knitting or (upkeep.heals_by_rest(punk) and context.settings.daily_healing))


def _dazed_for(punk: Punk) -> int:
    """The seconds until they can act again, including the stun that follows a blackout (C6)."""
    return max(punk.timers.get("unconscious", 0) + punk.stun_after * MINUTE, punk.timers.get("stunned", 0))


def _after_care(patient: Punk, roll: CareRoll, settings: Settings) -> Iterator[tuple[Punk, float]]:
    success = _success(roll)
    yield from ((end, success * share) for end, share in after_success(patient, care.open_card(patient), settings))
    yield patient.clone(care=None), 1 - success


def _convalescence(futures: Futures[Punk], carer: Terms, seconds: int, settings: Settings) -> Convalescence:
    healed: list[tuple[int, float]] = []
    left: list[tuple[Punk, float]] = []
    danger = 0.0
    for punk, chance in futures:
        ghost = punk.clone(wounds=punk.wounds - punk.bruises, bruises=0)
        if ghost.bleeding or (ghost.tier is Tier.MORTAL and not ghost.mending):
            danger += chance
        elif (moment := min(healing(punk, settings), default=seconds + 1)) <= seconds:
            healed.append((moment, chance))
        else:
            days = (punk.rested + seconds) // DAY * upkeep.heals_by_rest(ghost)
            ghost.wounds = max(0, ghost.wounds - days * settings.daily_healing)
            left.append((ghost, chance))
    well, unwell = sum(chance for _, chance in healed), sum(chance for _, chance in left)
    return Convalescence(
        healed=Chance(well, unwell + danger),
        after=median(sorted(healed)),
        danger=Chance(danger, well + unwell),
        left=median(sorted(left, key=lambda future: future[0].wounds)),
    )


DOWNTIME = DowntimeRules(
    stages=((Need("heal"), Need("stabilize")),),
    merit=_merit,
    talent=care.talent,
    hired={"street-doc": ASSUMED_SCORE, "clinic": 7},
    rest_helps=_rest_helps,
    after_care=_after_care,
    convalescence=_convalescence,
    once_rested=lambda punk: punk.clone(dazes={}),
    dazed_for=_dazed_for,
)
