"""/combat end, and what follows it."""

from bot.core.dispatch import gm_while, handles
from bot.core.handlers.fight.account import Account, read_the_fight
from bot.core.handlers.sheets.characters import remove
from bot.core.handlers.table.asks import sequel
from bot.core.handlers.table.scenes import enter_named
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import Ask
from bot.requests import table
from bot.requests.controls.fight import Clear
from bot.rules.combat import initiative
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character


@handles(table.CombatEnd)
def end(session: Session, request: table.CombatEnd) -> Result:
    enter_named(session, request.scene)
    entered = [*initiative.running(session.referee).entered, *(one.id for one in session.roster.fighters())]
    fighters, rounds = session.roster.some(dict.fromkeys(entered)), session.table.round
    extras = [one.id for one in fighters if one.role == "extra"]
    initiative.end(session.referee, session.roster.active())
    ledger, whole = read_the_fight(session, request.command)
    # Someone may have been hit, or have shot, without being in the order.
    involved = session.roster.some(id_ for harm in ledger.harms for id_ in (harm.attacker, harm.target))
    fighters = sorted(
        {one.id: one for one in (*fighters, *involved) if one.scene == session.scene}.values(), key=lambda one: one.id
    )
    told = report(session, [one for one in fighters if not one.npc and one.body.ailing])
    view = Account(**vars(told), rounds=rounds, fighters=fighters, ledger=ledger, whole=whole)
    view.sequel = ("clear", None) if extras else None
    return Result(view, sequel=Ask(request.command, {}, extras) if extras else None)


def _extras_left(session: Session, control: Clear) -> list[Character]:
    extras = session.roster.some(sequel(session, control.source).targets)
    if not (idle := [one for one in extras if one.role == "extra" and not one.seat and one.scene == session.scene]):
        raise Refusal("nothing-to-clear")
    return idle


@handles(Clear, keeper=gm_while(_extras_left))
def clear(session: Session, control: Clear) -> Result:
    extras = _extras_left(session, control)
    session.referee.emit("cleared")
    remove(session, extras)
    return Result(report(session), answers=control.source)
