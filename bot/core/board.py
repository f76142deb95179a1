"""The turn card's contents: the order, and what whoever acts can do."""

import zlib

from bot.core.reports import remedy, show
from bot.core.session import Session
from bot.core.views import Moves, Tracker
from bot.rules.combat.attacks import usual_weapon
from bot.rules.combat.order import Turn, ready, turns
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Weapon


def weapon_value(weapon: Weapon) -> str:
    """What a menu calls it: short whatever its name, and not another's once the list has changed."""
    return str(zlib.crc32(weapon.name.encode()))


def board(session: Session) -> Tracker:
    place = session.scenes.slot(session.scene).tracker
    order = turns(session.roster.fighters(), session.table.combat)
    return Tracker([show(session, one) for turn in order for one in turn], place, order, moves(session, order))


def moves(session: Session, order: list[Turn]) -> Moves | None:
    acting_id, referee = session.table.combat.acting if session.table.combat else None, session.referee
    place = next((index for index, turn in enumerate(order) if any(one.id == acting_id for one in turn)), None)
    if place is None:
        return None
    acting, others = order[place], [one for index, turn in enumerate(order) if index != place for one in turn]
    able = ready(acting)
    attackers = [member for member in able if member.body.can_attack]
    weapon = usual_weapon(referee, attackers[0]) if attackers else None
    weapons = [weapon, *attackers[0].body.sheet.weapons, referee.system.unarmed] if weapon else []
    friends = (one for one in others if able and not (one.npc or acting[0].npc))
    return Moves(
        acting=acting,
        attackers=attackers,
        targets=_targets(acting[0], others) if weapon else [],
        weapons=[one for one in dict.fromkeys(weapons) if one],
        stances=referee.system.stances(attackers[0].body, weapon) if weapon else {},
        patient=next((one for one in friends if remedy(session, one) == "stabilize"), None),
        can_delay=bool(able) and any(ready(turn) for turn in order[place + 1 :]),
    )


def _targets(attacker: Character, others: list[Character]) -> list[Character]:
    """The other side, or with none everyone else. Those still standing come first."""
    foes = [one for one in others if one.npc != attacker.npc] or others
    return sorted((one for one in foes if not one.body.is_dead and not one.fate), key=lambda one: not one.can_act)
