"""Opening a care card: /stabilize, /heal, and the button that offers them."""

from contextlib import suppress

from bot.core.dispatch import handles
from bot.core.handlers.turns import acting_on
from bot.core.reports import remedy, report, reveal
from bot.core.session import Session
from bot.core.views import View
from bot.requests import controls
from bot.requests.care import Heal, Stabilize
from bot.rules.dice.rolls import total
from bot.rules.refusal import Refusal
from bot.rules.sheets.body import CareOrder
from bot.rules.sheets.character import Character


def carer_named(session: Session, name: str | None, pool: int | None) -> Character | None:
    """The healer or the helper: nobody, when the GM gives a pool in their place."""
    if pool is not None and not session.gm:
        raise Refusal("pool-is-for-gm")
    if pool is not None and name is None:
        return None
    carer = session.own(name)
    carer.require_settled()
    return carer


def one_patient(session: Session, text: str) -> Character:
    if "," in text and len(patients := session.find_all(text)) > 1:
        raise Refusal("one-patient", names=[patient.name for patient in patients])
    return session.find(text)


@handles(Stabilize, Heal)
def open_card(session: Session, request: Stabilize) -> View:
    patient = one_patient(session, request.target)
    return _open(session, request, patient, carer_named(session, request.healer, request.pool))


def _tender(session: Session, control: controls.Tend) -> Character | str | None:
    acting = acting_on(session, control) if control.turn else None
    patient = session.roster.get(control.patient)
    if patient is None or remedy(session, patient) != ("heal" if control.heals else "stabilize"):
        raise (
            Refusal("already-in-care", name=patient.name)
            if patient and patient.body.care and not patient.npc
            else Refusal("no-care-needed")
        )
    return acting if control.turn else session.origin.user


@handles(controls.Tend, keeper=_tender)
def tend(session: Session, control: controls.Tend) -> View:
    """By whoever acts, or by the user's own character. The GM sends the ablest of the party."""
    patient = session.roster.some([control.patient])[0]
    request = (Heal if control.heals else Stabilize)(target=patient.name)
    healer = acting_on(session, control) if control.turn else _ablest(session, request, patient) if session.gm else None
    return _open(session, request, patient, healer or carer_named(session, None, None))


def _ablest(session: Session, request: Stabilize, patient: Character) -> Character:
    system, found = session.referee.system, []
    for healer in session.roster.players():
        with suppress(Refusal):
            healer.require_settled()
            care = system.plan_care(patient.body, healer.body, _order(session, request, healer))
            roll = system.care_roll(patient.body.clone(care=care), healer.body, session.table.settings)
            busy = any(one.body.care and one.body.care.healer == healer.id for one in session.roster.patients())
            found.append((not busy, total(roll.terms) - total(roll.difficulty), -healer.id, healer))
    if not found:
        raise Refusal("no-able-healer", name=patient.name)
    return max(found)[-1]


def _order(session: Session, request: Stabilize, healer: Character | None) -> CareOrder:
    return CareOrder(
        **request.model_dump(exclude={"target", "healer", "method"}),
        id=session.referee.entry,
        goal="heal" if isinstance(request, Heal) else "stabilize",
        in_combat=session.table.combat is not None,
        healer=healer.id if healer else None,
        method=None if request.method is None else session.choice("method", request.method),
    )


def turn_to(session: Session, carer: Character | None, patient: Character) -> None:
    """A15, C15: they leave any other patient, and no longer keep still."""
    if carer:
        session.referee.leave_patients(carer, but=patient)
        if carer is not patient:
            carer.body.stir()


def _open(session: Session, request: Stabilize, patient: Character, healer: Character | None) -> View:
    referee = session.referee
    if patient.body.care and not session.controls(session.roster.get(patient.body.care.healer)):
        raise Refusal("already-in-care", name=patient.name)
    order = _order(session, request, healer)
    reveal(session, [patient, healer] if healer else [patient])
    with referee.changing(patient) as context:
        care = referee.system.plan_care(patient.body, healer.body if healer else None, order)
        patient.body.care = care
        context.emit(f"{order.goal}-begins", method=care.method)
    turn_to(session, None if care.unattended else healer, patient)
    if care.depends_on_conditions and (order.conditions or order.in_combat):
        session.remember(conditions=order.conditions or "bad")
    return report(session, [patient], care=True)
