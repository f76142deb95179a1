"""The odds on a care card, and what would improve them most."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from bot.rules.anarchy import pools
from bot.rules.anarchy.care import boxes_healed, care_pool, open_card
from bot.rules.anarchy.runner import Help, Runner, TeamCare
from bot.rules.chance import EDGE_AFTER, EDGE_BEFORE, PLAIN, Chance, Die, all_ways, hit_chances, outcomes
from bot.rules.prognosis import CareFigures, CareOdds, Improvement
from bot.rules.rolls import size
from bot.rules.settings import Settings

# Stands in for a helper or a carer when the party has none: an average mind with some training.
ASSUMED_HELPER_DICE = 6


def best_helper(others: Sequence[tuple[str, Runner]], settings: Settings, *, magic: bool) -> tuple[str | None, int]:
    candidates = [
        (name, size(pools.skill_pool(runner, skill, settings)))
        for name, runner in others
        for skill in ("biotech", "sorcery")
        if skill == "biotech" or (magic and runner.sheet.sorcery)
    ]
    return max(candidates, key=lambda found: found[1]) if candidates else (None, ASSUMED_HELPER_DICE)


def _wakes(patient: Runner, care: TeamCare, boxes: int) -> bool:
    return patient.model_copy(update={care.monitor: getattr(patient, care.monitor) - boxes}).can_act


def figures(patient: Runner, care: TeamCare, dice: int, die: Die = PLAIN) -> CareFigures:
    success = complications = healed = woken = 0
    wakes: dict[int, bool] = {}
    for hits, complication, ways in outcomes(dice, die):
        boxes = boxes_healed(patient, care, hits)
        if boxes not in wakes:
            wakes[boxes] = _wakes(patient, care, boxes)
        success += ways * (boxes > 0)
        complications += ways * complication
        healed += ways * boxes
        woken += ways * wakes[boxes]
    every = all_ways(dice, die)
    return CareFigures(
        success=Chance.of(Fraction(success, every)),
        healed=Fraction(healed, every),
        complication=Chance.of(Fraction(complications, every)),
        wakes=None if patient.can_act else Chance.of(Fraction(woken, every)),
    )


def care_odds(
    patient: Runner, healer: Runner | None, others: Sequence[tuple[str, Runner]], settings: Settings
) -> CareOdds:
    """`others` are those who could still lend a hand."""
    care = open_card(patient)
    dice = size(care_pool(patient, healer, care, settings))
    plain, personal = figures(patient, care, dice), care.method != "autodoc"
    # For the dying, what counts is to succeed at all; otherwise it is the boxes.
    best = max(
        _improvements(patient, healer, care, others, settings),
        key=lambda change: -change.success.no if patient.dying else change.healed,
    )
    return CareOdds(
        plain=plain,
        edge_before=figures(patient, care, dice, EDGE_BEFORE) if personal else None,
        edge_after=figures(patient, care, dice, EDGE_AFTER) if personal and healer and healer.edge else None,
        best=best if best.healed - plain.healed > 0.005 else None,
    )


def _improvements(
    patient: Runner, healer: Runner | None, care: TeamCare, others: Sequence[tuple[str, Runner]], settings: Settings
) -> Iterator[Improvement]:
    def expect(variants: Sequence[tuple[float, dict[str, object]]]) -> tuple[Chance, float]:
        success = failure = healed = 0.0
        for weight, change in variants:
            dice = size(care_pool(patient, healer, care.model_copy(update=change), settings))
            for hits, chance in enumerate(hit_chances(dice)):
                boxes = boxes_healed(patient, care, hits)
                success += weight * chance * (boxes > 0)
                failure += weight * chance * (boxes == 0)
                healed += weight * chance * boxes
        return Chance(success, failure), healed

    yield Improvement("conditions", *expect([(1, {"conditions": "good"})]))
    yield Improvement("medkit", *expect([(1, {"supplies": "medkit"})]))
    name, dice = best_helper(others, settings, magic=True)
    helped: list[tuple[float, dict[str, object]]] = [
        (chance, {"helps": (*care.helps, Help(helper=None, method="biotech", hits=hits))})
        for hits, chance in enumerate(hit_chances(dice))
        if chance > 1e-12
    ]
    yield Improvement("helper", *expect(helped), helper=name, dice=dice)
