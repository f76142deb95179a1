"""The turn card's contents: the order, and what whoever acts can do."""

from bot.core.choices.menu_values import menu_value
from bot.core.handlers.fight.actions import actions_of
from bot.core.reports import show
from bot.core.session import Session
from bot.core.views import Board, Moves
from bot.rules.combat.attacks import usual_weapon, weapons_of
from bot.rules.combat.order import Turn, current_turn, ready, turns
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Weapon


def weapon_value(weapon: Weapon) -> str:
    return menu_value(weapon.name)


def board(session: Session) -> Board:
    order = turns(session.roster.fighters(), session.table.combat)
    each = [moves_of(session, group, order) for group in groups_to_act(session)]
    shown = [show(session, one) for turn in order for one in turn]
    return Board(shown, session.scenes.slot(session.scene).turn_card, order, next(iter(each), None), each)


def groups_to_act(session: Session) -> list[Turn]:
    """The group whose turn it is. By sides, all that have yet to end theirs, first those who have not begun."""
    combat = session.table.combat
    turn = current_turn(session.roster.fighters(), combat) if combat else []
    if not (combat and combat.phase):
        return [turn] if turn else []
    groups = [group for group in turns(turn) if ready(group)] or turns(turn)
    return sorted(groups, key=lambda group: any(one.deeds and one.deeds.turn == combat.turn for one in group))


def moves_of(session: Session, group: Turn, order: list[Turn]) -> Moves:
    referee, combat, able = session.referee, session.table.combat, ready(group)
    others = [one for turn in order for one in turn if one not in group and not one.lurks]
    attackers = [member for member in able if member.body.can_attack]
    weapon = usual_weapon(referee, attackers[0]) if attackers else None
    place = next(index for index, turn in enumerate(order) if group[0] in turn)
    can_delay = bool(able and combat and not combat.leads) and any(ready(turn) for turn in order[place + 1 :])
    friends = [one for one in others if one.side == group[0].side]
    actions = actions_of(session, able, friends, can_delay=can_delay) if able else []
    return Moves(
        acting=group,
        attackers=attackers,
        targets=_targets(group[0], others) if weapon else [],
        weapons=list(dict.fromkeys([weapon, *weapons_of(referee, attackers[0])])) if weapon else [],
        stances=referee.system.stances(attackers[0].body, weapon) if weapon else {},
        actions=actions,
    )


def _targets(attacker: Character, others: list[Character]) -> list[Character]:
    """The other side's fighters who can still act (T11). In a fight that has one side only, everyone else."""
    foes = [one for one in others if one.side != attacker.side] or others
    return [one for one in foes if one.can_act]
