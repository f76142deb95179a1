"""The downtime card: opening it, its menus, and its Go.

What its menus show travels in the ids of its controls, so that Go does what the card says.
"""

from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast, get_args

from bot.core.dispatch import handles
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed, sequel
from bot.core.handlers.wounds.downtime import take_downtime
from bot.core.handlers.wounds.prospects import Prospect, prospects, worth_waiting_for
from bot.core.handlers.wounds.time import rest_for_a_while
from bot.core.handlers.wounds.treatments import Plan, resting_party, wounded
from bot.core.journal.open_requests import is_outdated
from bot.core.reports import show
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import Ask
from bot.core.views import Shown, View
from bot.parsing.words import choose
from bot.requests.care import Downtime, Rest
from bot.requests.controls.base import Control
from bot.requests.controls.downtime import (
    DowntimeDetails,
    OnDowntime,
    OpenDowntime,
    PickRestConditions,
    PickRestHealers,
    PickRestLength,
    StartDowntime,
)
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.sheets.body import Conditions
from bot.rules.sheets.character import Character
from bot.rules.time import clock
from bot.rules.time.downtime import LENGTHS, Healers

Word = TypeVar("Word", bound=str)
_CONDITIONS: tuple[Conditions, ...] = get_args(Conditions)


@dataclass(frozen=True)
class DowntimeCard(View):
    entry: int
    plan: Plan
    prospects: list[Prospect]
    # The wounded as they are now, with what is on offer for them.
    shown: list[Shown]
    # What must be settled first.
    obstacle: Refusal | None
    # A healer who will soon be able to act, and in how many seconds.
    dazed_healer: tuple[Character, int] | None


def _card(session: Session, entry: int, plan: Plan, *, for_one: bool = False) -> DowntimeCard:
    party, obstacle = resting_party(session), None
    try:
        concerned = {one.id: one for one in (*party, *session.roster.patients()) if one.present}
        clock.require_no_wait(list(concerned.values()), plan.seconds)
    except Refusal as refusal:
        obstacle = refusal.with_traceback(None)
    foretold = session.table.settings.odds or (for_one and session.gm)
    shown = [show(session, one) for one in wounded(party)]
    found = prospects(session, plan, party, foretold=foretold)
    return DowntimeCard(entry, plan, found, shown, obstacle, worth_waiting_for(session, plan, party, found))


@handles(Rest)
def rest(session: Session, request: Rest) -> View | Result:
    if request.duration is not None:
        return rest_for_a_while(session, request)
    if request.model_dump(exclude_defaults=True):
        raise Refusal("missing-option", field=("option", "duration"))
    return open_card(session)


def _anyone_at_peace(session: Session, control: Control) -> str:
    if session.table.combat:
        raise Refusal("downtime-in-combat")
    return session.origin.user


@handles(OpenDowntime, keeper=_anyone_at_peace)
def open_card(session: Session, control: OpenDowntime | None = None) -> Result:
    plan = Plan("healed" if wounded(resting_party(session)) else "night", "party", session.table.conditions or "good")
    session.referee.emit("downtime-planned")
    return Result(_card(session, session.referee.entry, plan), sequel=Ask("rest", {}, [], marks=_marks(session)))


def _marks(session: Session) -> dict[str, int]:
    return {"scene": session.scene, "clock": session.table.clock}


def _require_timely(session: Session, marks: dict[str, int]) -> None:
    """Refuses an outdated card or request, so that the party does not rest twice."""
    if marks.get("scene") != session.scene:
        raise Refusal("stale-button")
    if is_outdated(session, marks):
        raise Refusal("downtime-outdated")


def _anyone_in_time(session: Session, control: OnDowntime | DowntimeDetails) -> str:
    _require_timely(session, sequel(session, control.card).marks)
    return _anyone_at_peace(session, control)


def _changed(session: Session, control: OnDowntime, **picks: Any) -> Result:
    return Result(_card(session, control.card, replace(Plan.numbered(control.plan), **picks)), replaces=True)


def _picked(words: str, offered: tuple[Word, ...], choice: str) -> Word:
    return cast(Word, choose(words, offered, choice))


@handles(PickRestConditions, keeper=_anyone_in_time)
def pick_conditions(session: Session, control: PickRestConditions) -> Result:
    session.table.conditions = conditions = _picked("conditions", _CONDITIONS, control.choice)
    session.referee.emit("scene-conditions", conditions=conditions)
    return _changed(session, control, conditions=conditions)


@handles(PickRestLength, keeper=_anyone_in_time)
def pick_length(session: Session, control: PickRestLength) -> Result:
    length = _picked("downtime", tuple(LENGTHS), control.choice)
    return _changed(session, control, length=length)


@handles(PickRestHealers, keeper=_anyone_in_time)
def pick_healers(session: Session, control: PickRestHealers) -> Result:
    offered: tuple[Healers, ...] = ("party", *session.referee.system.downtime.hired)
    healers = _picked("healers", offered, control.choice)
    return _changed(session, control, healers=healers)


@handles(DowntimeDetails, keeper=_anyone_in_time)
def details(session: Session, control: DowntimeDetails) -> View:
    return _card(session, control.card, Plan.numbered(control.plan), for_one=True)


@handles(StartDowntime, keeper=_anyone_in_time)
def start(session: Session, control: StartDowntime) -> Result:
    plan = Plan.numbered(control.plan)
    if session.gm:
        return Result(take_downtime(session, plan), answers=control.card, replaces=True)
    summary = [Event("request-downtime", values={"form": plan.length})]
    if session.referee.system.downtime.hired:
        summary.append(Event("request-healers", values={"form": plan.healers}))
    if "conditions" in session.referee.system.options:
        summary.append(Event("request-conditions", values={"conditions": plan.care_conditions}))
    marks = _marks(session) | {"plan": plan.number}
    return ask_the_gm(session, Downtime(), Named(resting_party(session), marks=marks), summary)


@confirmed(Downtime, across_scenes=True)
def start_as_asked(session: Session, request: Downtime, named: Named) -> View:
    _require_timely(session, named.marks)
    return take_downtime(session, Plan.numbered(named.marks["plan"]))
