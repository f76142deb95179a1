"""/character companion, and the button that summons one: a drone, a spirit or a dog that follows its master (T21)."""

from dataclasses import replace

from bot.core.arrivals import require_free
from bot.core.dispatch import handles
from bot.core.handlers.fight.combat import join_master
from bot.core.handlers.sheets.changes import subject_of
from bot.core.handlers.sheets.characters import add_companion, companion_name, require_can_lead
from bot.core.handlers.sheets.drafts import keeps_refused, new_sheet
from bot.core.handlers.sheets.line_ups import Reserves
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.starters import STARTERS, find_ready_made, in_language
from bot.parsing.names import clean_name
from bot.requests.characters import Companion
from bot.requests.controls.sheets import Summon
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Equipped


@handles(Companion)
@keeps_refused
def companion(session: Session, request: Companion) -> Result:
    if request.type is None and request.stats is None:
        raise Refusal("companion-needs-a-sheet")
    if request.master is None and session.gm and not session.usual_character():
        raise Refusal("missing-option", field=("option", "master"))
    return _make_or_ask(session, request, session.own(request.master))


@handles(Summon, keeper=subject_of)
def summon(session: Session, control: Summon) -> Result:
    master, starters = subject_of(session, control), STARTERS[session.table.system]
    if (called := starters.summoned_by(master.body.sheet)) is None:
        raise Refusal("stale-button")
    kind = in_language(starters.types[called.type].name, session.table.language)
    return _make_or_ask(session, Companion(name=companion_name(session, called), type=kind), master)


def _make_or_ask(session: Session, request: Companion, master: Character) -> Result:
    if session.gm:
        return make(session, request, Named([master]))
    name = _checked_name(session, request, master)
    # The bestiary is the GM's secret, so any other type is only looked for once they confirm.
    if request.type is None:
        new_sheet(session, request)
    elif ready := find_ready_made(STARTERS[session.table.system].types, request.type):
        new_sheet(session, request, ready.sheet(session.referee.system, session.table.language))
    written = (request.stats, request.skills, request.weapons, request.notes)
    texts = {"companion": name, "type": request.type, "sheet": ", ".join(filter(None, written))}
    summary = [Event(f"request-{kind}", values={"text": text}) for kind, text in texts.items() if text]
    return ask_the_gm(session, request, Named([master]), summary)


def _checked_name(session: Session, request: Companion, master: Character) -> str:
    master.require_alive()
    require_can_lead(session, master)
    require_free(session, name := clean_name(request.name))
    return name


@confirmed(Companion)
def make(session: Session, request: Companion, named: Named) -> Result:
    (master,) = named.targets
    if named.asker:
        # A sheet that reached the GM had no question, or its player has answered them.
        request = request.model_copy(update={"confirmed": True})
    name = _checked_name(session, request, master)
    sheet, remarks = new_sheet(session, request, None if request.type is None else _of_type(session, request.type))
    made = add_companion(session, master, name, session.referee.system.new_body(sheet))
    session.referee.emit("created", made)
    if master.seat:
        join_master(session, made, master)
    view = replace(report(session, depth="sheet"), remarks=remarks)
    return private_if(made.npc and not made.seat, view)


def _of_type(session: Session, text: str) -> Equipped:
    reserves = Reserves(session)
    if (names := reserves.line_up(text)).total() != 1:
        raise Refusal("companion-of-one-type", text=text)
    return reserves.recruit(next(iter(names)), new=True).kind.sheet
