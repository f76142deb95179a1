"""What follows from a command in a fight: a quick turn ends (T12), and the turn of one who has fallen passes."""

from copy import deepcopy
from dataclasses import replace

from bot.core.reports import chances_of, report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import Report
from bot.requests.base import Request
from bot.requests.controls.wounds import RollCare
from bot.rules.combat import initiative
from bot.rules.combat.order import acting_now, ready
from bot.rules.sheets.character import Character
from bot.rules.table import Combat


def note_action(session: Session, fighter: Character, *, ends_turn: bool) -> None:
    """Records that a fighter has acted. With quick turns, an action of their own turn may then end it."""
    if (combat := session.table.combat) and fighter.seat:
        deeds = fighter.deeds_in(combat.turn)
        deeds.entry = session.referee.entry
        if ends_turn and session.table.settings.quick_turns:
            deeds.ends_turn = fighter in acting_now(session.roster.fighters(), combat)


def follow_through(session: Session, request: Request, result: Result) -> Result:
    referee, combat, view = session.referee, session.table.combat, result.view
    for scene in () if result.rewind else reordered_scenes(session):
        with session.visiting(scene):
            initiative.follow_turn_order(referee, session.roster.active())
    if not (combat and referee.events and view.done) or result.rewind or result.ask:
        return result
    told, turn, characters = len(referee.events), combat.turn, session.roster.active()
    if isinstance(view, Report):
        view.events = list(view.events)
    if isinstance(request, RollCare):
        _note_care(session, combat, request.patient)
    initiative.follow_turn_order(referee, characters)
    if ending := _ending(session, combat, characters):
        if isinstance(view, Report):
            # The round may end, and the card must show them as the action left them.
            view.shown = deepcopy(view.shown)
        initiative.end_turn(referee, characters, ending)
    initiative.pass_over_the_fallen(referee, characters)
    if len(referee.events) == told and combat.turn == turn:
        return result
    then = report(session, since=told)
    if isinstance(view, Report):
        view.turn = None
        # The action's card has shown its changes, so the next card shows only what has changed since.
        left = {one.character.id: one.character for one in view.shown}
        then.shown = [replace(one, before=left.get(one.character.id, one.before)) for one in then.shown]
    return replace(result, then=then)


def reordered_scenes(session: Session) -> tuple[int, ...]:
    """The other scenes that are fighting, if this command has changed the table's turn order."""
    if session.table.settings.turn_order == session.table_before.settings.turn_order:
        return ()
    return tuple(scene.id for scene in session.scenes.all() if scene.combat and scene.id != session.scene)


def other_fights_changed(session: Session) -> tuple[int, ...]:
    """The other scenes whose turn card must be drawn again: by the turn order, or because someone joined or left."""
    pairs = ((slot.before, slot.character) for slot in session.roster.loaded())
    moved = (new.scene for old, new in pairs if old and new and bool(old.seat) != bool(new.seat))
    return tuple(scene for scene in dict.fromkeys((*reordered_scenes(session), *moved)) if scene != session.scene)


def _note_care(session: Session, combat: Combat, patient: int) -> None:
    before = session.roster.before(patient)
    healer = session.roster.get(before.body.care.healer) if before and before.body.care else None
    if healer and healer.deeds and (healer.deeds.turn, healer.deeds.patient) == (combat.turn, patient):
        note_action(session, healer, ends_turn=True)


def _ending(session: Session, combat: Combat, characters: list[Character]) -> list[Character]:
    """The fighters whose quick turn ends now.

    The last of a turn waits for any defence left to a player. The last of a round also waits for a pending death, and
    gives way to Next if a player could still spend Edge.
    """
    acting = acting_now(characters, combat)
    done = [one for one in acting if one.deeds and one.deeds.turn == combat.turn and one.deeds.ends_turn]
    ending = [one for one in done if not _is_owed(one, characters)]
    if not ending or len(ending) < len(acting):
        return ending
    if any(one.waiting for one in characters):
        return []
    if len(ready(characters)) > len(ending):
        return ending
    if any(one.fate for one in characters):
        return []
    if _edge_on_offer(session, combat, characters):
        for fighter in ending:
            fighter.deeds_in(combat.turn).ends_turn = False
        return []
    return ending


def _is_owed(fighter: Character, characters: list[Character]) -> bool:
    """Whether their action has left a defence waiting or a death pending."""
    pending = (offer for one in characters for offer in one.offers if offer.wait or offer.fate)
    return any(fighter.id in offer.owners or (fighter.deeds and offer.id == fighter.deeds.entry) for offer in pending)


def _edge_on_offer(session: Session, combat: Combat, characters: list[Character]) -> bool:
    recent = ((one, offer) for one in characters for offer in one.offers if offer.id > combat.turn)
    return any(not chance.spender.npc for one, offer in recent for chance in chances_of(session, one, offer))
