"""The odds on a care card, and what would improve them most."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.healing.care import boxes_healed, care_pool, open_card
from bot.games.anarchy.rules.runner import Help, Runner, TeamCare
from bot.games.anarchy.rules.settings import Settings
from bot.rules.dice.chance import EDGE_AFTER, EDGE_BEFORE, PLAIN, Chance, Die, all_ways, hit_chances, outcomes
from bot.rules.dice.odds import CareFigures, CareOdds, Improvement
from bot.rules.dice.rolls import Term, Terms, amp_rerolls, size, worth
from bot.rules.limits import MAX_DAMAGE

# Stands in for a helper or a carer when the party has none: an average mind with some training.
ASSUMED_HELPER_DICE = 6


def best_pool(others: Sequence[tuple[str, Runner]], settings: Settings, *, magic: bool) -> tuple[str | None, Terms]:
    candidates = [
        (name, pools.skill_pool(runner, skill, settings))
        for name, runner in others
        for skill in ("biotech", "sorcery")
        if skill == "biotech" or (magic and runner.sheet.sorcery)
    ]
    return max(candidates, key=lambda found: worth(found[1]), default=(None, (Term("pool", ASSUMED_HELPER_DICE),)))


def _wakes(patient: Runner, care: TeamCare, boxes: int) -> bool:
    return patient.model_copy(update={care.monitor: getattr(patient, care.monitor) - boxes}).can_act


def figures(patient: Runner, care: TeamCare, dice: int, die: Die = PLAIN, rerolls: int = 0) -> CareFigures:
    success = complications = healed = woken = 0
    wakes: dict[int, bool] = {}
    for hits, complication, ways in outcomes(dice, die, rerolls):
        boxes = boxes_healed(patient, care, hits)
        if boxes not in wakes:
            wakes[boxes] = _wakes(patient, care, boxes)
        success += ways * (boxes > 0)
        complications += ways * complication
        healed += ways * boxes
        woken += ways * wakes[boxes]
    every = all_ways(dice, die, rerolls)
    return CareFigures(
        success=Chance.of(Fraction(success, every)),
        healed=Fraction(healed, every),
        complication=Chance.of(Fraction(complications, every)),
        wakes=None if patient.can_act else Chance.of(Fraction(woken, every)),
    )


def care_odds(
    patient: Runner, healer: Runner | None, others: Sequence[tuple[str, Runner]], settings: Settings
) -> CareOdds:
    """The figures of a care card. `others` are the characters who could still help."""
    care = open_card(patient)
    pool = care_pool(patient, healer, care, settings)
    dice, rerolls = size(pool), amp_rerolls(pool)
    plain = figures(patient, care, dice, PLAIN, rerolls)
    lucky = healer and healer.edge and dice and care.method != "autodoc"
    # For the dying, what counts is to succeed at all; otherwise it is the boxes.
    best = max(
        _improvements(patient, healer, care, others, settings),
        key=lambda change: -change.success.no if patient.dying else change.healed,
    )
    return CareOdds(
        plain=plain,
        edge_before=figures(patient, care, dice, EDGE_BEFORE, rerolls) if lucky else None,
        edge_after=figures(patient, care, dice, EDGE_AFTER, rerolls) if lucky else None,
        best=best if best.healed - plain.healed > 0.005 else None,
    )


def _expect(patient: Runner, care: TeamCare, variants: Iterable[tuple[float, Terms]]) -> tuple[Chance, float]:
    """Success and boxes healed, from each pool that the test may have and its chance."""
    success = failure = healed = 0.0
    for weight, pool in variants:
        for hits, chance in enumerate(hit_chances(size(pool), amp_rerolls(pool))):
            boxes = boxes_healed(patient, care, hits)
            success += weight * chance * (boxes > 0)
            failure += weight * chance * (boxes == 0)
            healed += weight * chance * boxes
    return Chance(success, failure), healed


def _improvements(
    patient: Runner, healer: Runner | None, care: TeamCare, others: Sequence[tuple[str, Runner]], settings: Settings
) -> Iterator[Improvement]:
    def pool_with(**change: object) -> Terms:
        return care_pool(patient, healer, care.model_copy(update=change), settings)

    yield Improvement("conditions", *_expect(patient, care, [(1, pool_with(conditions="good"))]))
    yield Improvement("medkit", *_expect(patient, care, [(1, pool_with(supplies="medkit"))]))
    name, pool = best_pool(others, settings, magic=True)
    helped = (
        (chance, pool_with(helps=(*care.helps, Help(helper=None, method="biotech", hits=min(hits, MAX_DAMAGE)))))
        for hits, chance in enumerate(hit_chances(size(pool), amp_rerolls(pool)))
        if chance > 1e-12
    )
    yield Improvement("helper", *_expect(patient, care, helped), helper=name, dice=size(pool))
    yield from _other_leaders(patient, care, others, settings)


def _other_leaders(
    patient: Runner, care: TeamCare, others: Sequence[tuple[str, Runner]], settings: Settings
) -> Iterator[Improvement]:
    """The odds if the best of the others led instead, by each method. That new test keeps no helper's hits."""
    for method, change in (("biotech", "leader"), ("spell", "caster")):
        # After a stabilisation, only the other method may be tried (A18).
        if care.goal == "stabilize" and patient.first_result and patient.first_result.magic == (method == "spell"):
            continue
        theirs = care.model_copy(update={"method": method, "pool": None, "helps": ()})
        able = [(name, runner) for name, runner in others if method == "biotech" or runner.sheet.sorcery]
        if leaders := [(name, care_pool(patient, runner, theirs, settings)) for name, runner in able]:
            name, pool = max(leaders, key=lambda found: worth(found[1]))
            yield Improvement(change, *_expect(patient, care, [(1, pool)]), helper=name, dice=size(pool))
