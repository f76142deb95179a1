"""The GM's changes to any character: /gm set, restore, refresh, assign and hide."""

from bot.core.dispatch import handles
from bot.core.door import let_in
from bot.core.handlers.sheets.counters import ready_to_count
from bot.core.handlers.sheets.drafts import TEXT_A_UNIT, answers_of, keeps_refused
from bot.core.reports import report
from bot.core.result import Result
from bot.core.secrets.witnesses import take_off_stage
from bot.core.session import Session
from bot.core.views import View
from bot.parsing.reader.results import ReadSheet, Remark
from bot.parsing.sheets import read_sheet
from bot.requests import gm
from bot.rules.combat.initiative import leave_group
from bot.rules.refusal import Refusal
from bot.rules.sheets import editing
from bot.rules.sheets.character import Character


@handles(gm.Set)
@keeps_refused
def override(session: Session, request: gm.Set) -> Result:
    targets, remarks = session.find_all(request.target), list[Remark]()
    sheets = [target.body.sheet for target in targets]
    for target, sheet in zip(targets, sheets, strict=True):
        session.effort.spend(len(request.stats) / TEXT_A_UNIT)
        target.body.sheet = ready_to_count(session.table.system, sheet, request.stats)
        read = _read_for(session, request, target)
        if not (read.stats or read.changes or read.skills or read.weapons or any(map(str.isdigit, request.stats))):
            raise Refusal("bad-stats", text=request.stats, system=session.table.system)
        stats = {**read.stats, **editing.shifted(target.body, read.changes)}
        editing.override(
            session.referee, target, stats, read.skills, read.weapons, read.notes, read.rolls, read.counters
        )
        remarks += [one for one in read.remarks if one not in remarks]
    view = report(session, depth="sheet" if len(targets) == 1 and sheets != [targets[0].body.sheet] else "state")
    view.remarks += remarks
    return Result(view)


def _read_for(session: Session, request: gm.Set, target: Character) -> ReadSheet:
    """Reads the stats for one target. A refusal about their own figures names them, since there may be several."""
    system, sheet = session.table.system, target.body.sheet
    try:
        return read_sheet(system, request.stats, base=sheet, signed=True, answers=answers_of(request))
    except Refusal as cause:
        if cause.reason in ("below-zero", "counter-below-zero", "counter-too-high"):
            raise Refusal("for-character", name=target.name, cause=cause) from None
        raise


@handles(gm.Restore)
def restore(session: Session, request: gm.Restore) -> View:
    for target in session.find_all(request.target):
        editing.restore(session.referee, target)
    return report(session)


@handles(gm.Refresh)
def refresh(session: Session, request: gm.Refresh) -> View:
    for target in session.living_or_party(request.target):
        editing.refresh(session.referee, target, armor=request.armor)
    return report(session)


@handles(gm.Assign)
def assign(session: Session, request: gm.Assign) -> View:
    for target in session.with_followers(session.find_all(request.target)):
        target.require_settled(even_dead=True)
        if target.npc:
            # Nobody can play a character whose figures they cannot see.
            if target.seat and (current := session.table.combat):
                leave_group(current, session.roster.fighters(), target)
            target.role, target.reserved = "player", False
            session.referee.system.settle(target.body, session.referee.context(target))
            session.referee.emit("becomes-player", target)
        # One that waited or left with its former player is in play again.
        if session.admissions.status(target.owner) in ("waiting", "barred"):
            target.presence = "here"
        target.owner, target.chosen = request.player, False
        session.referee.emit("assigned", target, user=request.player)
    let_in(session, request.player)
    return report(session)


@handles(gm.Hide)
def hide(session: Session, request: gm.Hide) -> Result:
    healers = {patient.body.care.healer for patient in session.roster.patients() if patient.body.care}
    for target in session.roster.with_companions(session.find_all(request.target)):
        target.require_settled(even_dead=True)
        if not target.npc:
            raise Refusal("hide-npcs-only", name=target.name)
        if target.seat:
            raise Refusal("hide-fighting", name=target.name)
        if target.body.care or target.id in healers:
            raise Refusal("hide-in-care", name=target.name)
        take_off_stage(target)
        session.referee.emit("hidden", target)
    return Result(report(session, depth="buttons"), "secret")
