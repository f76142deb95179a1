"""Who can give which care, and opening its card."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from bot.core.choices.care_cards import Treatment, healers_for, methods_for, order_for, planned
from bot.core.reports import remedy, report, reveal
from bot.core.session import Session
from bot.core.views import Report
from bot.rules.dice.rolls import total
from bot.rules.refusal import Refusal
from bot.rules.sheets.body import Care, CareOrder
from bot.rules.sheets.character import Character


def care_within_reach(session: Session, healer: Character, patients: Iterable[Character]) -> list[Treatment]:
    """For each patient, the care that they need most, if this healer can give it now. Stabilising comes first."""
    found = (one for patient in patients if healer.can_act for one in _treatment(session, healer, patient))
    return sorted(found, key=lambda one: one.goal != "stabilize")


def _treatment(session: Session, healer: Character, patient: Character) -> Iterator[Treatment]:
    body = patient.body
    if body.care or body.is_dead or patient.fate or not body.ailing:
        return
    with suppress(Refusal):
        order = order_for(session, healer, remedy(session, patient) or "heal")
        care, roll = planned(session, patient, healer, order)
        if order.goal == "stabilize":
            yield Treatment(healer, patient, order.goal, care.method)
        elif total(roll.terms) > 0:
            yield Treatment(healer, patient, order.goal, _quickest(session, patient, healer, care))


def _quickest(session: Session, patient: Character, healer: Character, care: Care) -> str:
    """The care's method or, in a fight, one that will do and does not wait for the GM."""
    is_slow = session.referee.system.care_is_slow
    if not (session.table.combat and is_slow(care)):
        return care.method
    others = methods_for(session, patient, healer, order_for(session, healer, care.goal))
    return next((other.method for other, _ in others if not is_slow(other)), care.method)


def open_treatment(session: Session, treatment: Treatment) -> Report:
    order = order_for(session, treatment.healer, treatment.goal, method=treatment.method)
    return open_card(session, treatment.patient, treatment.healer, order)


def ablest(session: Session, patient: Character, order: CareOrder) -> Character | None:
    """The player character with the best test, among those who have no patient if there are any."""
    busy = {one.body.care.healer for one in session.roster.patients() if one.body.care}
    worth = {
        id_: (id_ not in busy, total(one.roll.terms) - total(one.roll.difficulty), -id_)
        for id_, one in healers_for(session, patient, order).items()
    }
    return session.roster.get(max(worth, key=worth.__getitem__, default=None))


def turn_to(session: Session, carer: Character | None, patient: Character) -> None:
    """A carer who starts on this patient leaves any other, and no longer keeps still (A15, C15)."""
    if carer:
        session.referee.leave_patients(carer, but=patient)
        if carer is not patient:
            carer.body.stir()


def open_card(session: Session, patient: Character, healer: Character | None, order: CareOrder) -> Report:
    referee = session.referee
    if patient.body.care and not session.controls(session.roster.get(patient.body.care.healer)):
        raise Refusal("already-in-care", name=patient.name)
    care = begin_care(session, patient, healer, order)
    referee.emit(f"{order.goal}-begins", patient, method=care.method)
    view = report(session, [patient], care=True)
    view.calls_gm |= order.in_combat and referee.system.care_is_slow(care) and not session.gm
    return view


def begin_care(session: Session, patient: Character, healer: Character | None, order: CareOrder) -> Care:
    reveal(session, [patient, healer] if healer else [patient])
    with session.referee.changing(patient):
        order = order.model_copy(update={"healer": healer.id if healer else None})
        care = session.referee.system.plan_care(patient.body, healer.body if healer else None, order)
        patient.body.care = care
    turn_to(session, None if care.unattended else healer, patient)
    return care
