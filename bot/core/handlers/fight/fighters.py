"""Which fighter a user acts for."""

from bot.core.handlers.fight.board import groups_to_act
from bot.core.session import Session
from bot.rules.combat.order import Turn, current_turn, ready
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character


def own_groups(session: Session) -> list[Turn]:
    """The groups whose turn it is and that the user plays. For the GM: the NPCs and their own, or else anyone.

    By sides a master and their companions share a phase, and the master comes first.
    """
    groups = [group for group in groups_to_act(session) if all(map(session.controls, group))]
    groups.sort(key=lambda group: group[0].master is not None)
    return [group for group in groups if group[0].npc or group[0].owner == session.origin.user] or groups


def playing(session: Session, fighter: int) -> Turn:
    """The fighter or the group for whom the user acts now. By sides, a control may say which `fighter` it is for."""
    combat, groups = session.table.combat, groups_to_act(session)
    if combat and combat.phase and (named := session.roster.get(fighter or None)):
        session.require_control(named, "not-your-turn")
        return _group_of(groups, named)
    if own := own_groups(session):
        return own[0]
    if not (combat and groups):
        session.require_gm()
        raise Refusal("turn-over")
    if done := [one for one in current_turn(session.roster.fighters(), combat) if session.controls(one)]:
        return _group_of(groups, done[0])
    first = groups[0][0]
    raise Refusal("gm-only") if first.npc else Refusal("not-your-turn", name=first.name)


def _group_of(groups: list[Turn], fighter: Character) -> Turn:
    if group := next((group for group in groups if fighter in group), None):
        return group
    raise out_of_turn(fighter)


def out_of_turn(fighter: Character) -> Refusal:
    if not fighter.seat:
        return Refusal("not-fighting", name=fighter.name)
    if not fighter.can_act:
        return Refusal("cannot-act", name=fighter.name, state=fighter.body.state)
    return Refusal("already-acted" if fighter.seat.acted else "not-their-turn", name=fighter.name)


def acting_or_own(session: Session, text: str | None) -> list[Character]:
    """The characters named, or else whoever's turn it is if the user plays them, or else their usual character."""
    if text is not None:
        named = session.find_all(text)
        for character in named:
            session.require_control(character)
        return named
    if own := own_groups(session):
        return ready(own[0]) or own[0]
    return [session.own(None)]
