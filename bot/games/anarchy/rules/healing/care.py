"""Stabilising and healing, alone or as a team (A15 to A23)."""

import math
from typing import ClassVar, Literal, cast

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.monitors import heal
from bot.games.anarchy.rules.runner import FirstResult, Help, HelpMethod, Method, Runner, TeamCare
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.words import Monitor
from bot.rules.dice.rolls import Term, Terms, amp_rerolls, total
from bot.rules.limits import HOUR, MAX_HELPERS, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import NOBODY, CareRoll, Step
from bot.rules.sheets.body import CareOrder, Conditions, Goal
from bot.rules.time.downtime import Talent

CONDITIONS: dict[Conditions, int] = {"good": 0, "average": -1, "poor": -2, "bad": -3, "terrible": -4}
ESSENCE_BANDS = (5.5, 3.5, 1.5)
REMOTE = -2


class Assist(Step):
    assists: ClassVar = True

    step: Literal["assist"] = "assist"
    helper: int | None
    method: HelpMethod
    terms: Terms
    edge: bool = False


def essence_penalty(patient: Runner, settings: Settings) -> int:
    """The dice that a patient's lost Essence costs a Biotech test (A20)."""
    if settings.essence_penalty == "bands":
        return sum(patient.sheet.essence < band for band in ESSENCE_BANDS)
    return math.ceil(round(6 - patient.sheet.essence, 6))


def _default_method(patient: Runner, healer: Runner | None, order: CareOrder) -> Method:
    """The spell for a healer with Sorcery and no Biotech, or the other method for a second try (A18)."""
    if healer is None or order.pool is not None or not healer.sheet.sorcery:
        return "biotech"
    if order.goal == "stabilize" and patient.first_result and not patient.dying:
        return "biotech" if patient.first_result.magic else "spell"
    return "biotech" if healer.sheet.biotech else "spell"


def plan(patient: Runner, healer: Runner | None, order: CareOrder) -> TeamCare:
    if patient.sheet.is_machine:
        raise Refusal("machine-needs-repair")
    method = cast(Method, order.method or _default_method(patient, healer, order))
    _base_pool(healer, method, order.pool)
    if order.goal == "stabilize":
        _check_stabilization(patient, method)
    monitor = (
        "physical" if order.goal == "stabilize" else _monitor_to_heal(patient, cast(Monitor | None, order.monitor))
    )
    # Asking again with other circumstances keeps the hits that helpers have already rolled.
    earlier = patient.care
    same_test = earlier and (earlier.monitor, earlier.healer, earlier.method) == (monitor, order.healer, method)
    return TeamCare(
        **order.model_dump(include={"id", "goal", "healer", "pool", "supplies", "remote", "uncooperative", "modifier"}),
        method=method,
        monitor=monitor,
        conditions=order.conditions or ("bad" if order.in_combat else "good"),
        helps=earlier.helps if earlier and same_test else (),
    )


def _check_stabilization(patient: Runner, method: Method) -> None:
    if patient.dying:
        return
    if not patient.first_result:
        raise Refusal("already-stable" if patient.stabilized else "not-dying")
    if patient.first_result.magic == (method == "spell"):
        raise Refusal("try-other-method", method="biotech" if method == "spell" else "spell")


def _monitor_to_heal(patient: Runner, asked: Monitor | None) -> Monitor:
    if patient.dying:
        raise Refusal("needs-stabilizing")
    monitor = asked or ("physical" if patient.physical_set else "stun")
    if not wound_set(patient, monitor):
        raise Refusal("nothing-to-treat" if patient.hurt else "unhurt")
    return monitor


def wound_set(patient: Runner, monitor: Monitor) -> int:
    return patient.physical_set if monitor == "physical" else patient.stun_set


def _base_pool(roller: Runner | None, method: HelpMethod, stand_in: int | None) -> Terms:
    """The dice a healer or a helper starts from. An autodoc works whatever state its owner is in."""
    if roller and method != "autodoc" and not roller.can_act:
        raise Refusal("healer-cannot-act")
    if stand_in is not None:
        return (Term("autodoc" if method == "autodoc" else "pool", stand_in),)
    if roller is None:
        raise Refusal("healer-gone")
    if roller.sheet.is_machine and method == "biotech":
        raise Refusal("untrained", stat="biotech")
    needed = {"spell": "sorcery", "autodoc": "autodoc", "cybertech": "cybertech"}.get(method)
    if needed and not getattr(roller.sheet, needed):
        raise Refusal("untrained", stat=needed)
    if method == "autodoc":
        return (pools.stat(roller, "autodoc"),)
    return pools.skill(roller, "sorcery" if method == "spell" else "biotech")


def _own_modifiers(healer: Runner, method: Method, counted: int = 0) -> Terms:
    return () if method == "autodoc" else (*pools.action_penalties(healer, counted), pools.boost(healer))


def talent(healer: Runner, goal: Goal, method: Method) -> Talent:
    """What a healer brings to any patient's pool. Modifiers count apart from skill, since a table may cap them."""
    base = _base_pool(healer, method, None)
    return total(base), amp_rerolls(base), total(_own_modifiers(healer, method))


def care_pool(patient: Runner, healer: Runner | None, care: TeamCare, settings: Settings) -> Terms:
    """The healer's dice: their skill, the circumstances, earlier failures, and what helpers lend (A17, A20 to A23)."""
    essence, treated = essence_penalty(patient, settings), patient.monitor_penalty(care.monitor)
    modifiers: list[Term] = []
    if care.method != "spell":
        modifiers += (
            Term(care.conditions, CONDITIONS[care.conditions]),
            Term("no-supplies", -3 * (care.supplies == "none")),
            Term("remote", REMOTE * care.remote),
            Term("uncooperative", -2 * care.uncooperative),
            Term("awakened", -2 * (patient.sheet.awakened or patient.sheet.technomancer)),
        )
    modifiers += (Term("essence", -essence), Term("patient-wounds", -treated))
    if healer:
        modifiers += _own_modifiers(healer, care.method, counted=treated if healer is patient else 0)
    cybertech = sum(given.hits for given in care.helps if given.method == "cybertech")
    modifiers += (
        Term("failures", -2 * patient.failed_stabilizations * (care.goal == "stabilize")),
        Term("helpers", sum(given.hits for given in care.helps) - cybertech),
        Term("cybertech-hits", min(cybertech, essence)),
        Term("modifier", care.modifier),
    )
    return pools.modified(_base_pool(healer, care.method, care.pool), settings, *modifiers)


def open_card(patient: Runner) -> TeamCare:
    if not patient.care:
        raise Refusal("no-care")
    return patient.care


def care_roll(patient: Runner, healer: Runner | None, settings: Settings) -> CareRoll:
    return CareRoll(terms=care_pool(patient, healer, open_card(patient), settings))


def use_boost(healer: Runner, roll: CareRoll) -> None:
    """A care test that counts the dice of an Anarchy point uses them up (A56)."""
    healer.boosted = healer.boosted and pools.boost(healer) not in roll.terms


def boxes_healed(patient: Runner, care: TeamCare, hits: int) -> int:
    """A box a hit, up to the wounds being treated. A second method heals only beyond the first (A16, A18, A19)."""
    if care.goal == "heal":
        return min(hits, wound_set(patient, care.monitor))
    return min(max(0, hits - (patient.first_result.hits if patient.first_result else 0)), patient.physical)


def treat(patient: Runner, step: CareRoll, context: Context[Settings]) -> None:
    care = open_card(patient)
    personal, healer = care.method != "autodoc", care.healer or NOBODY
    roll = context.roll_pool(care.method, step.terms, edge=step.edge, personal=personal, by=healer)
    conclude(patient, roll.hits, context)


def conclude(patient: Runner, hits: int, context: Context[Settings]) -> None:
    """Closes the patient's card with the hits of its test."""
    care = open_card(patient)
    boxes = boxes_healed(patient, care, hits)
    patient.care = None
    if care.monitor == "physical":
        patient.timers.pop("first-aid", None)
    if care.goal == "heal":
        setattr(patient, f"{care.monitor}_set", 0)
        if not boxes:
            context.emit("care-failed")
    elif not patient.dying:
        patient.first_result = None
        if not boxes:
            context.emit("no-better")
    elif hits:
        _stabilize(patient, care, hits)
        context.emit("stabilized")
    else:
        patient.failed_stabilizations = min(patient.failed_stabilizations + 1, MAX_STAT)
        context.emit("stabilization-failed")
    heal(patient, care.monitor, boxes, context)


def _stabilize(patient: Runner, care: TeamCare, hits: int) -> None:
    patient.stabilized = patient.weakened = True
    patient.physical_set = 0
    magic = care.method == "spell"
    combined = any((given.method == "spell") != magic for given in care.helps)
    patient.first_result = None if combined else FirstResult(magic=magic, hits=hits)
    patient.timers["other-method"] = HOUR


def plan_assist(
    patient: Runner,
    helper: Runner | None,
    helper_id: int | None,
    method: HelpMethod,
    stand_in: int | None,
    remote: bool,
    settings: Settings,
) -> Assist:
    """Checks that they may help, and builds their roll. A helper and their autodoc count as two (A21 to A23)."""
    care, machine = open_card(patient), method == "autodoc"
    base = _base_pool(helper, method, stand_in)
    if helper_id is not None:
        if any(given.helper == helper_id and (given.method == "autodoc") == machine for given in care.helps):
            raise Refusal("already-helped")
        if helper_id == care.healer and method != "cybertech" and machine == (care.method == "autodoc"):
            raise Refusal("helper-is-healer")
    if len(care.helps) >= MAX_HELPERS:
        raise Refusal("too-many-helpers", limit=MAX_HELPERS)
    if care.method == "spell" and method in ("cybertech", "autodoc"):
        raise Refusal("helps-biotech-only", method=method)
    own = pools.action_penalties(helper) if helper and not machine else ()
    terms = pools.modified(base, settings, *own, Term("remote", REMOTE * (remote and machine)))
    return Assist(helper=helper_id, method=method, terms=terms)


def assist(patient: Runner, step: Assist, context: Context[Settings]) -> None:
    care, context.open = open_card(patient), "hits"
    personal, helper = step.method != "autodoc", step.helper or NOBODY
    roll = context.roll_pool(step.method, step.terms, edge=step.edge, personal=personal, by=helper)
    given = Help(helper=step.helper, method=step.method, hits=roll.hits)
    patient.care = care.model_copy(update={"helps": (*care.helps, given)})
    context.emit("helped")


def is_slow(care: TeamCare) -> bool:
    """Stabilising takes minutes, too long for a turn (A15)."""
    return care.goal == "stabilize"


def still_applies(patient: Runner, care: TeamCare) -> bool:
    if care.goal == "heal":
        return not patient.dying
    return patient.dying or patient.first_result is not None
