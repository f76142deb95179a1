"""First aid, medicine and surgery (C18 to C20)."""

from typing import cast

from bot.games.cyberpunk.rules.punk import SKILLS, CareSkill, Haemorrhage, Limb, MedicalCare, Punk, Tier, covers
from bot.games.cyberpunk.rules.saves import difficulty, skill_score
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.dice.expressions import d3
from bot.rules.dice.rolls import Term, Terms, nonzero, total
from bot.rules.limits import DAY, HOUR, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import NOBODY, CareRoll
from bot.rules.sheets.body import CareOrder, Goal
from bot.rules.time.downtime import Talent

STOPPED_BY: dict[Haemorrhage, CareSkill] = {"limb": "first-aid", "internal": "surgery", "brain": "surgery"}
HEALING = d3()
STABLE_HOURS = d3(1)
SETS_BONES: CareSkill = "medicine"
REST_FOR_A_BONE = 30 * DAY


def _best_score(healer: Punk, method: CareSkill) -> Terms:
    """The best of the healer's skills that cover the method, with its amp."""
    return max((skill_score(healer, one.replace("-", "_")) for one in SKILLS if covers(one, method)), key=total)


def _score(healer: Punk | None, goal: Goal, method: CareSkill, stand_in: int | None) -> Terms:
    if healer and not healer.can_act:
        raise Refusal("healer-cannot-act")
    if healer and healer.tier is Tier.MORTAL and (goal, method) != ("stabilize", "first-aid"):
        raise Refusal("healer-mortal")
    if stand_in is not None:
        score: Terms = (Term("score", stand_in),)
    elif healer is None:
        raise Refusal("healer-gone")
    else:
        score = _best_score(healer, method)
    if not total(score):
        raise Refusal("untrained", stat=method.replace("-", "_"))
    return score


def _default_method(patient: Punk, healer: Punk | None, order: CareOrder) -> CareSkill:
    """Of the skills that would do as much as the healer's highest, the one with the best score.

    To stabilise in a fight it is the lowest of them, as surgery would have to wait for the GM (C18).
    """
    if healer and healer.tier is Tier.MORTAL:
        return "first-aid"
    trained = healer if order.pool is None else None
    highest: CareSkill = "surgery"
    if trained:
        highest = next((one for one in reversed(SKILLS) if getattr(trained.sheet, one.replace("-", "_"))), "first-aid")
    wanted = _would_do(patient, order.goal, highest)
    enough = [one for one in SKILLS if covers(highest, one) and _would_do(patient, order.goal, one) == wanted]
    if order.in_combat and order.goal == "stabilize":
        return enough[0]
    return max(reversed(enough), key=lambda one: total(_best_score(trained, one))) if trained else highest


def _would_do(patient: Punk, goal: Goal, method: CareSkill) -> tuple[object, ...]:
    """What a success by this method would achieve, to compare methods. Bones count last when stabilising."""
    if goal == "heal":
        return stopped(patient, method), bones_set(patient, method), covers(method, patient.tier.skill)
    return (stopped(patient, method) if patient.wounds or patient.bleeding else bones_set(patient, method),)


def stopped(patient: Punk, method: CareSkill) -> list[Haemorrhage]:
    return [source for source in patient.bleeding if covers(method, STOPPED_BY[source])]


def bones_set(patient: Punk, method: CareSkill) -> list[Limb]:
    return patient.unset_breaks if covers(method, SETS_BONES) else []


def plan(patient: Punk, healer: Punk | None, order: CareOrder) -> MedicalCare:
    method = cast(CareSkill, order.method or _default_method(patient, healer, order))
    _score(healer, order.goal, method, order.pool)
    if not (stopped(patient, method) or bones_set(patient, method)):
        _require_wounds_to_treat(patient, order.goal)
    if order.goal == "heal" and not covers(method, patient.tier.skill):
        raise Refusal("skill-too-low", method=patient.tier.skill)
    shared = order.model_dump(include={"id", "goal", "healer", "pool", "supplies", "modifier"})
    return MedicalCare(method=method, **shared)


def _require_wounds_to_treat(patient: Punk, goal: Goal) -> None:
    """Refuses care that would stop no haemorrhage and set no bone, unless there are wounds for it to treat."""
    untreated = patient.wounds and (patient.coma or not patient.mending)
    if untreated or (goal == "stabilize" and (patient.wounds or patient.bleeding)):
        return
    if patient.unset_breaks:
        raise Refusal("break-needs-doctor")
    if patient.bleeding and not patient.wounds:
        raise Refusal("bleeding-needs-surgeon")
    raise Refusal("already-treated" if patient.hurt else "unhurt")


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


def talent(healer: Punk, goal: Goal, method: CareSkill) -> Talent:
    """What a healer brings to any patient's test."""
    return (total(_score(healer, goal, method, None)) - total(difficulty(healer)),)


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
    for limb in bones_set(patient, care.method):
        patient.knitting[limb] = REST_FOR_A_BONE
        context.emit("bone-set", location=limb, duration=REST_FOR_A_BONE)
    if care.goal == "stabilize":
        _stabilize(patient, care, context)
        return
    if not patient.mending:
        restore(patient, context.roll_dice("healing", HEALING), context)
    best = max(care.method, patient.treated or care.method, key=SKILLS.index)
    patient.treated, patient.coma = best if patient.wounds else None, False
    context.emit("treated")


def _staunch(patient: Punk, method: CareSkill, context: Context[Settings]) -> None:
    for haemorrhage in stopped(patient, method):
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


def knit(punk: Punk, seconds: int, context: Context[Settings]) -> None:
    """Rest mends the bones that have been set. It need not be unbroken (C14)."""
    for limb in list(punk.knitting):
        punk.knitting[limb] -= seconds
        if punk.knitting[limb] <= 0:
            del punk.knitting[limb], punk.limbs[limb]
            context.emit("bone-mends", location=limb)


def is_slow(care: MedicalCare) -> bool:
    """Surgery takes too long for a turn (C18)."""
    return care.method == "surgery"


def still_applies(patient: Punk, care: MedicalCare) -> bool:
    """Whether the open card can still be rolled: bleeding may have taken the patient beyond its skill."""
    return care.goal == "stabilize" or covers(care.method, patient.tier.skill)
