"""Opening a care card: /stabilize, /heal, and the button that offers them."""

from bot.core.choices.care_cards import order_for
from bot.core.choices.game_words import game_word
from bot.core.dispatch import handles
from bot.core.handlers.fight.turns import acting_on
from bot.core.handlers.wounds import carers
from bot.core.handlers.wounds.ward import treat_all
from bot.core.reports import remedy
from bot.core.session import Session
from bot.core.views import View
from bot.requests.care import Heal, Stabilize
from bot.requests.controls.wounds import Aftercare, Tend
from bot.rules.refusal import Refusal
from bot.rules.sheets.body import CareOrder, Conditions
from bot.rules.sheets.character import Character

AFTER_A_FIGHT: Conditions = "poor"


def carer_named(session: Session, name: str | None, pool: int | None) -> Character | None:
    """The healer or the helper. None when the GM gives a pool in their place."""
    if pool is not None and not session.gm:
        raise Refusal("pool-is-for-gm")
    if pool is not None and name is None:
        return None
    carer = session.own(name)
    carer.require_at_hand()
    carer.require_settled()
    return carer


def one_patient(session: Session, text: str) -> Character:
    if len(patients := session.find_all(text)) > 1:
        raise Refusal("one-patient", names=[patient.name for patient in patients])
    return patients[0]


def _order(session: Session, request: Stabilize, healer: Character | None) -> CareOrder:
    return order_for(
        session,
        healer,
        "heal" if isinstance(request, Heal) else "stabilize",
        method=None if request.method is None else game_word(session, "method", request.method),
        **request.model_dump(exclude={"target", "healer", "method"}),
    )


@handles(Stabilize, Heal)
def open_card(session: Session, request: Stabilize) -> View:
    several = session.gm and isinstance(request, Heal) and len(session.find_all(request.target)) > 1
    patients = session.find_all(request.target) if several else [one_patient(session, request.target)]
    healer = carer_named(session, request.healer, request.pool)
    order = _order(session, request, healer)
    if several:
        return treat_all(session, patients, healer, order)
    return carers.open_card(session, patients[0], healer, order)


def _tender(session: Session, control: Tend) -> Character | str | None:
    acting = acting_on(session, control) if control.turn else None
    patient = session.roster.get(control.patient)
    if patient is None or remedy(session, patient) != ("heal" if control.heals else "stabilize"):
        raise (
            Refusal("already-in-care", name=patient.name)
            if patient and patient.body.care and not patient.npc
            else Refusal("no-care-needed")
        )
    return acting if control.turn else session.origin.user


@handles(Tend, Aftercare, keeper=_tender)
def tend(session: Session, control: Tend) -> View:
    """Opens care by whoever acts, or by the user's own character. The GM sends the ablest of the party."""
    patient = session.roster.some([control.patient])[0]
    in_the_street = isinstance(control, Aftercare) and not (session.table.combat or session.table.conditions)
    conditions = AFTER_A_FIGHT if in_the_street else None
    order = order_for(session, None, "heal" if control.heals else "stabilize", conditions=conditions)
    healer = acting_on(session, control) if control.turn else None
    if session.gm and not control.turn and not (healer := carers.ablest(session, patient, order)):
        raise Refusal("no-able-healer", name=patient.name)
    return carers.open_card(session, patient, healer or carer_named(session, None, None), order)
