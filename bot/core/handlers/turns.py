"""The turn card's controls, and the commands that do the same."""

from dataclasses import replace

from bot.core.board import board, moves, weapon_value
from bot.core.dispatch import as_result, handles
from bot.core.handlers.asks import Named
from bot.core.handlers.attacks import acting_or_own, attack_or_ask
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session, require_able
from bot.core.views import Armory, Moves, View
from bot.requests import controls, play, table
from bot.rules.combat import initiative
from bot.rules.combat.attacks import weapon_label
from bot.rules.combat.order import current_turn, ready, turns
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character


def acting_on(session: Session, control: controls.OnTurn | controls.Tend) -> Character | None:
    current = session.table.combat
    if current is None or control.turn != current.turn:
        raise Refusal("turn-over" if current else "combat-over")
    return session.roster.get(current.acting)


def _moves(session: Session) -> Moves:
    found = moves(session, turns(session.roster.fighters(), session.table.combat))
    if found is None:
        raise Refusal("turn-over")
    if not found.attackers:
        require_able((ready(found.acting) or found.acting)[0])
        raise Refusal("too-hurt-to-attack", name=found.acting[0].name)
    if not found.weapons:
        raise Refusal("no-weapon", name=found.attackers[0].name)
    return found


@handles(table.RoundNext, controls.Next, keeper=acting_on)
def next_turn(session: Session, request: table.RoundNext | controls.Next) -> View:
    current = initiative.running(session.referee)
    session.require_control(session.roster.get(current.acting), controls.Next.denial)
    characters = session.roster.active()
    turn = current_turn(characters, current)
    for member in ready(turn) or turn[:1]:
        session.referee.emit("turn-ends", member)
    initiative.next_turn(session.referee, characters)
    return report(session)


@handles(table.CombatDelay, controls.Delay, keeper=acting_on)
def delay(session: Session, request: table.CombatDelay | controls.Delay) -> View:
    initiative.running(session.referee)
    named = acting_or_own(session, request.character if isinstance(request, table.CombatDelay) else None)
    require_able(character := (ready(named) or named)[0])
    if len({one.seat.rank for one in named if one.seat}) > 1:
        raise Refusal("which-one", text=character.name, names=[one.name for one in named])
    initiative.delay(session.referee, session.roster.fighters(), character)
    return report(session)


def _picker(session: Session, control: controls.PickTargets) -> Character | None:
    acting, current = acting_on(session, control), initiative.running(session.referee)
    if control.picks != sum(member.picks for member in current_turn(session.roster.fighters(), current)):
        raise Refusal("already-picked")
    return acting


@handles(controls.PickTargets, keeper=_picker)
def pick_targets(session: Session, control: controls.PickTargets) -> Result:
    options = _moves(session)
    fighters = {str(one.id): one for one in session.roster.fighters()}
    if not control.picked or any(value not in fighters for value in control.picked):
        raise Refusal("target-left")
    targets = [fighters[value] for value in dict.fromkeys(control.picked)]
    leader = options.attackers[0]
    stance = {session.referee.system.stance_option: leader.stance} if leader.stance in options.stances else {}
    request = play.Attack.model_validate({"target": ", ".join(target.name for target in targets)[:1000], **stance})
    leader.picks += 1
    living = [target for target in targets if not target.body.is_dead] or targets[:1]
    return as_result(attack_or_ask(session, request, Named(living, {"attacker": options.acting})), control)


@handles(controls.Armory, keeper=acting_on)
def open_armory(session: Session, control: controls.Armory) -> View:
    return Armory(_moves(session))


@handles(controls.PickWeapon, controls.PickStance, keeper=acting_on)
def take_up(session: Session, control: controls.PickWeapon | controls.PickStance) -> Result:
    options, picked = _moves(session), next(iter(control.picked), "")
    change: dict[str, str | None] = {"stance": picked}
    if isinstance(control, controls.PickWeapon):
        weapon = next((one for one in options.weapons if weapon_value(one) == picked), None)
        if weapon is None:
            raise Refusal("stale-button")
        change = {"weapon": weapon.name, "stance": None}
        session.referee.emit("readies", options.attackers[0], weapon=weapon_label(weapon))
    elif picked in options.stances:
        session.referee.emit("takes-stance", options.attackers[0], stance=picked)
    else:
        raise Refusal("stale-button")
    for member in options.attackers:
        for name, value in change.items():
            setattr(member, name, value)
    result = Result(Armory(_moves(session)), "secret") if options.acting[0].npc else Result(board(session))
    return replace(result, replaces=result.private, undoable=False)
