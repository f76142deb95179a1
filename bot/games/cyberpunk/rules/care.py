"""First aid, medicine and surgery: C18 to C20."""

from typing import cast

from bot.games.cyberpunk.rules.punk import SKILLS, CareSkill, Haemorrhage, MedicalCare, Punk, Tier, covers
from bot.games.cyberpunk.rules.saves import difficulty, skill_score
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.dice.expressions import d3
from bot.rules.dice.rolls import Term, Terms, nonzero, total
from bot.rules.limits import HOUR, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import NOBODY, CareRoll
from bot.rules.sheets.body import CareOrder, Goal

STOPPED_BY: dict[Haemorrhage, CareSkill] = {"limb": "first-aid", "internal": "surgery", "brain": "surgery"}
HEALING = d3()
STABLE_HOURS = d3(1)


def _score(healer: Punk | None, goal: Goal, method: CareSkill, stand_in: int | None) -> Terms:
    """The best of the healer's skills that cover the method, with its amp."""
    if healer and not healer.can_act:
        raise Refusal("healer-cannot-act")
    if healer and healer.tier is Tier.MORTAL and (goal, method) != ("stabilize", "first-aid"):
        raise Refusal("healer-mortal")
    if stand_in is not None:
        scores: list[Terms] = [(Term("score", stand_in),)]
    elif healer is None:
        raise Refusal("healer-gone")
    else:
        scores = [skill_score(healer, skill.replace("-", "_")) for skill in SKILLS if covers(skill, method)]
    if not total(best := max(scores, key=total)):
        raise Refusal("untrained", stat=method.replace("-", "_"))
    return best


def _default_method(patient: Punk, healer: Punk | None, order: CareOrder) -> CareSkill:
    """The healer's highest skill, or in a fight the lowest that is enough: surgery would have to wait for the GM."""
    if healer and healer.tier is Tier.MORTAL:
        return "first-aid"
    best: CareSkill = "surgery"
    if healer and order.pool is None:
        best = next((one for one in reversed(SKILLS) if getattr(healer.sheet, one.replace("-", "_"))), "first-aid")
    if order.in_combat and order.goal == "stabilize":
        return next(one for one in SKILLS if _stopped(patient, one) == _stopped(patient, best))
    return best


def _stopped(patient: Punk, method: CareSkill) -> list[Haemorrhage]:
    return [source for source in patient.bleeding if covers(method, STOPPED_BY[source])]


def plan(patient: Punk, healer: Punk | None, order: CareOrder) -> MedicalCare:
    method = cast(CareSkill, order.method or _default_method(patient, healer, order))
    _score(healer, order.goal, method, order.pool)
    if not patient.hurt and not (_stopped(patient, method) if order.goal == "heal" else patient.bleeding):
        raise Refusal("unhurt")
    if order.goal == "heal":
        if patient.mending and not patient.coma and not _stopped(patient, method):
            raise Refusal("already-treated")
        if not covers(method, patient.tier.skill):
            raise Refusal("skill-too-low", method=patient.tier.skill)
    shared = order.model_dump(include={"id", "goal", "healer", "pool", "supplies", "modifier"})
    return MedicalCare(method=method, **shared)


def open_card(patient: Punk) -> MedicalCare:
    if not patient.care:
        raise Refusal("no-care")
    return patient.care


def care_roll(patient: Punk, healer: Punk | None, settings: Settings) -> CareRoll:
    care = open_card(patient)
    return CareRoll(
        terms=(
            *_score(healer, care.goal, care.method, care.pool),
            *nonzero(Term("modifier", care.modifier)),
        ),
        difficulty=(*difficulty(healer), *nonzero(Term("failures", patient.failed_care))),
    )


def treat(patient: Punk, step: CareRoll, context: Context[Settings]) -> None:
    care, patient.care = open_card(patient), None
    if context.roll_score(care.method, step.terms, step.difficulty, by=care.healer or NOBODY).failed:
        patient.failed_care = min(patient.failed_care + 1, MAX_STAT)
        context.emit("treatment-failed")
    else:
        succeed(patient, care, context)


def succeed(patient: Punk, care: MedicalCare, context: Context[Settings]) -> None:
    patient.owed = None
    _staunch(patient, care.method, context)
    if care.goal == "stabilize":
        _stabilize(patient, care, context)
        return
    if not patient.mending:
        restore(patient, context.roll_dice("healing", HEALING), context)
    best = max(care.method, patient.treated or care.method, key=SKILLS.index)
    patient.treated, patient.coma = best if patient.hurt else None, False
    context.emit("treated")


def _staunch(patient: Punk, method: CareSkill, context: Context[Settings]) -> None:
    for haemorrhage in _stopped(patient, method):
        patient.bleeding.remove(haemorrhage)
        patient.still = patient.still and bool(patient.bleeding)
        context.emit("effect-ends", effect=f"bleeding-{haemorrhage}")


def _stabilize(patient: Punk, care: MedicalCare, context: Context[Settings]) -> None:
    patient.stabilized = True
    if patient.tier is not Tier.MORTAL:
        context.emit("stabilized")
        return
    seconds = context.roll_dice("stable-hours", STABLE_HOURS) * HOUR * (2 if care.supplies == "medkit" else 1)
    patient.timers["stabilized"] = max(patient.timers.get("stabilized", 0), seconds)
    context.emit("stabilized-for", duration=patient.timers["stabilized"])


def restore(punk: Punk, points: int, context: Context[Settings]) -> None:
    if points := min(points, punk.wounds):
        punk.wounds -= points
        context.emit("recovers", points=points)
    if not punk.wounds:
        punk.treated, punk.stabilized = None, False


def is_slow(care: MedicalCare) -> bool:
    """Surgery takes too long for a turn (C18)."""
    return care.method == "surgery"


def still_applies(patient: Punk, care: MedicalCare) -> bool:
    """Bleeding may carry the patient beyond what the open card's skill can heal."""
    return care.goal == "stabilize" or covers(care.method, patient.tier.skill)
