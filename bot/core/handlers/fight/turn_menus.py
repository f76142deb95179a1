"""The turn card's menus: whom to attack, with what, and any other action."""

from bot.core.choices.care_cards import Treatment
from bot.core.choices.menu_values import menu_value
from bot.core.choices.rollable import Rollable
from bot.core.choices.turn_actions import MenuAction, TurnAction
from bot.core.dispatch import as_result, dispatch, handles
from bot.core.handlers.fight.attacks import attack_or_ask
from bot.core.handlers.fight.board import board, moves_of, weapon_value
from bot.core.handlers.fight.cover import take_cover
from bot.core.handlers.fight.fighters import own_groups, playing
from bot.core.handlers.fight.turn_flow import note_action
from bot.core.handlers.fight.turns import turn_keeper
from bot.core.handlers.fight.views import Armory
from bot.core.handlers.rolls.rolls import roll_for
from bot.core.handlers.table.asks import Named
from bot.core.handlers.wounds.carers import open_treatment
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import Moves, View
from bot.requests import play, table
from bot.requests.controls.fight import OnTurn, OpenArmory, PickAction, PickOnTurn, PickStance, PickTargets, PickWeapon
from bot.rules.combat import initiative
from bot.rules.combat.attacks import weapon_label
from bot.rules.combat.order import ready, turns
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character

# The choice that opens a fighter's own menus in private.
ARMORY = "armory"


def _moves(session: Session, control: OnTurn) -> Moves:
    group = playing(session, control.fighter)
    (ready(group) or group)[0].require_able()
    return moves_of(session, group, turns(session.roster.fighters(), session.table.combat))


def _armed(session: Session, control: OnTurn) -> Moves:
    found = _moves(session, control)
    if not found.attackers:
        raise Refusal("too-hurt-to-attack", name=found.acting[0].name)
    if not found.weapons:
        raise Refusal("no-weapon", name=found.attackers[0].name)
    return found


def _picker(session: Session, control: PickOnTurn) -> Character | str | None:
    keeper = turn_keeper(session, control)
    groups = [playing(session, control.fighter)] if control.fighter and session.gm else own_groups(session)
    if any(one.picks > control.picks for group in groups for one in group):
        raise Refusal("already-picked")
    return keeper


@handles(PickTargets, keeper=_picker)
def pick_targets(session: Session, control: PickTargets) -> Result:
    options = _armed(session, control)
    fighters = {str(one.id): one for one in session.roster.fighters() if not one.lurks}
    if not control.picked or any(value not in fighters for value in control.picked):
        raise Refusal("target-left")
    targets = [fighters[value] for value in dict.fromkeys(control.picked)]
    leader = options.attackers[0]
    stance = {session.referee.system.stance_option: leader.stance} if leader.stance in options.stances else {}
    request = play.Attack.model_validate({"target": ", ".join(target.name for target in targets)[:1000], **stance})
    leader.picks = control.picks + 1
    living = [target for target in targets if not target.body.is_dead] or targets[:1]
    return as_result(attack_or_ask(session, request, Named(living, {"attacker": ready(options.acting)})), control)


@handles(PickAction, keeper=_picker)
def pick_action(session: Session, control: PickAction) -> View | Result:
    options = _moves(session, control)
    if control.picked == (ARMORY,):
        return Result(Armory(options), "private")
    fighter = ready(options.acting)[0]
    action = next((one for one in options.actions if (menu_value(one.key),) == control.picked), None)
    if action is None:
        raise Refusal("action-gone", name=fighter.name)
    fighter.picks = control.picks + 1
    return _act(session, ready(options.acting), action)


def _act(session: Session, able: list[Character], action: MenuAction) -> View | Result:
    fighter, does = able[0], action.does
    if action.key == "delay":
        initiative.delay(session.referee, session.roster.fighters(), fighter)
        return report(session)
    note_action(
        session, fighter, ends_turn=isinstance(does, Rollable) or (isinstance(does, TurnAction) and does.ends_turn)
    )
    match does:
        case Treatment():
            fighter.deeds_in(initiative.running(session.referee).turn).patient = does.patient.id
            return open_treatment(session, does)
        case Rollable():
            return roll_for(session, fighter, does.key)
        case TurnAction():
            return dispatch(session, does.request)
    return take_cover(session, table.CombatCover(leave=action.key == "leave-cover"), Named(able))


@handles(OpenArmory, keeper=turn_keeper)
def open_armory(session: Session, control: OpenArmory) -> View:
    return Armory(_moves(session, control))


@handles(PickWeapon, PickStance, keeper=turn_keeper)
def take_up(session: Session, control: PickWeapon | PickStance) -> Result:
    options, picked = _armed(session, control), control.choice
    fighter, weapon = options.attackers[0], next((one for one in options.weapons if weapon_value(one) == picked), None)
    change: dict[str, object] = {"picked_at": session.referee.entry}
    if weapon:
        change |= {"weapon": weapon.name, "stance": None}
        session.referee.emit("readies", fighter, weapon=weapon_label(weapon))
    elif picked in options.stances:
        change |= {"stance": picked}
        session.referee.emit("takes-stance", fighter, stance=picked)
    else:
        raise Refusal("action-gone", name=fighter.name)
    for member in options.attackers:
        for name, value in change.items():
            setattr(member, name, value)
    if fighter.npc or control.fighter:
        return Result(Armory(_moves(session, control)), "secret" if fighter.npc else "private", True, undoable=False)
    return Result(board(session), undoable=False)
