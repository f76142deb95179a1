"""Playing a downtime: each of the wounded is treated, then the whole party rests (T23)."""

from dataclasses import dataclass, field, replace

from bot.core.handlers.wounds.carers import begin_care
from bot.core.handlers.wounds.shortlist import Shortlist
from bot.core.handlers.wounds.time import after_skip
from bot.core.handlers.wounds.treatments import Plan, best_attempt, carers_among, hired_pool, resting_party, wounded
from bot.core.reports import report
from bot.core.session import Session
from bot.core.views import Report
from bot.rules.combat.attacks import roll_what_waits
from bot.rules.events import Event
from bot.rules.sheets.character import Character
from bot.rules.time import clock


@dataclass
class Recovery(Report):
    """What came of a rest, for a card that gives a line to each."""

    elapsed: int = 0
    # The ids of those who were wounded when it began.
    patients: list[int] = field(default_factory=list)
    # Whether they are all healed, and so is the rest of the party.
    all_healed: bool = False
    # Whether a rest until healed ended before its limit.
    gave_up: bool = False


def take_downtime(session: Session, plan: Plan) -> Recovery:
    referee, everyone = session.referee, [one for one in session.roster.all() if one.present]
    referee.whole_scene = True
    clock.require_no_wait(everyone, plan.seconds)
    roll_what_waits(referee, everyone)
    party = resting_party(session)
    patients = wounded(party)
    shortlist = Shortlist(referee.system)
    for patient in patients:
        _treat(session, plan, patient, party, shortlist)
    # Nobody rests beside the dying (T4). The dice just rolled stand, and the table decides what to do.
    if referee.events and (
        at_risk := [one for one in party if one.in_party and (one.fate or one.body.state == "dying")]
    ):
        referee.events += (Event("stop-care", one.id) for one in at_risk)
        return recovery(session, patients, 0)
    rest = clock.Rest(
        frozenset(one.id for one in party),
        carers_among(party),
        hired=hired_pool(session, plan),
        downtime=True,
        until_healed=plan.length == "healed",
    )
    elapsed = pass_rest(session, everyone, plan.seconds, rest)
    view = recovery(session, patients, elapsed)
    view.gave_up = rest.until_healed and elapsed < plan.seconds
    return view


def _treat(session: Session, plan: Plan, patient: Character, party: list[Character], shortlist: Shortlist) -> None:
    for stage in session.referee.system.downtime.stages:
        session.effort.step()
        session.effort.spend(len(party) / 2)
        healers = shortlist.of(party, patient)
        if not patient.fate and (attempt := best_attempt(session, plan, patient, stage, healers)):
            begin_care(session, patient, attempt.healer, attempt.order)
            session.referee.emit(f"{attempt.order.goal}-begins", patient, method=attempt.care.method)
            session.referee.play_on(patient, attempt.roll, roller=attempt.healer)
            shortlist.forget(patient, attempt.healer or patient)


def pass_rest(session: Session, characters: list[Character], seconds: int, rest: clock.Rest) -> int:
    """Rests these characters alone, and returns how many seconds have passed."""
    referee, first = session.referee, len(session.referee.events)
    elapsed = clock.skip(referee, characters, seconds, force=False, rest=rest, on_update=session.effort.step)
    if elapsed:
        referee.events.insert(first, Event("rest-passes", values={"duration": elapsed}))
        after_skip(session)
    return elapsed


def recovery(session: Session, patients: list[Character], elapsed: int) -> Recovery:
    if not session.referee.events:
        session.referee.emit("rest-does-nothing")
    view = Recovery(**vars(report(session, patients)), elapsed=elapsed, patients=[one.id for one in patients])
    view.all_healed = bool(patients) and not wounded(
        [*patients, *(one for one in session.roster.party() if not one.body.is_dead)]
    )
    # Edge on a roll that decides no life waits behind Details.
    view.shown = [one if is_at_risk(one.character) else replace(one, chances=[]) for one in view.shown]
    return view


def is_at_risk(character: Character) -> bool:
    return bool(character.fate) or character.body.urgent or character.body.is_dead
