"""One healer treats several patients, each rolled at once."""

from dataclasses import dataclass, field, replace

from bot.core.choices.care_cards import planned
from bot.core.handlers.wounds.carers import begin_care
from bot.core.reports import report, show
from bot.core.session import Session
from bot.core.views import Report
from bot.rules.refusal import Refusal
from bot.rules.sheets.body import CareOrder
from bot.rules.sheets.character import Character


@dataclass
class WardRound(Report):
    healer: Character | None = None
    # The wounded whom this care could not help, each with the reason.
    passed_over: list[tuple[Character, Refusal]] = field(default_factory=list)


def treat_all(session: Session, patients: list[Character], healer: Character | None, order: CareOrder) -> WardRound:
    treated, passed_over = [], []
    for patient in (one for one in patients if not one.body.is_dead and one.body.ailing):
        try:
            patient.require_settled()
            _, roll = planned(session, patient, healer, order)
        except Refusal as refusal:
            refusal.values.setdefault("name", patient.name)
            passed_over.append((patient, refusal))
            continue
        begin_care(session, patient, healer, order)
        session.referee.play_on(patient, roll, roller=healer)
        treated.append(patient)
    if not treated:
        raise passed_over[0][1] if passed_over else Refusal("nobody-to-treat")
    view = WardRound(**vars(report(session, treated)), healer=healer, passed_over=passed_over)
    # The card offers the others the care that they do need, and not the rerolls that they have left from before.
    view.shown += (replace(show(session, one), chances=[]) for one, _ in passed_over if not (one.npc or one.fate))
    return view
