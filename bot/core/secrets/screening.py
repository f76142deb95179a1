"""Every result passes here before it is drawn or filed. One that its channel may not know becomes private."""

from dataclasses import replace

from bot.core.result import Result
from bot.core.secrets.knowledge import ON_STAGE
from bot.core.session import Session
from bot.core.state.records import CastMember
from bot.core.traits import is_skip
from bot.core.views import Board, Report
from bot.rules.dice.rolls import PlainRoll
from bot.rules.sheets.character import Character


def screen(session: Session, result: Result) -> Result:
    view = result.view
    if isinstance(view, Report) and any(is_skip(event) for event in view.events):
        _leave_out_the_foes(session, view)
    if isinstance(view, Report) and _tells_only_of_the_unseen(session, view):
        result = replace(result, audience="secret")
    if not _is_foreign(session, result):
        return result
    for report in (one for one in (view, result.then) if isinstance(one, Report)):
        report.pings = []
    return replace(result, screened=True)


def _leave_out_the_foes(session: Session, view: Report) -> None:
    """Hides from the table what a time skip does to the foes, unless the command named them (T22)."""
    cast = session.roster.some(view.cast)
    foes = {one.id for one in cast if one.npc and one.side != "party"} - session.referee.revealed
    session.onlookers.withheld = frozenset(foes)
    view.cast |= {id_: CastMember(view.cast[id_].name, "hidden") for id_ in foes}


def _tells_only_of_the_unseen(session: Session, view: Report) -> bool:
    """Whether a public card would be empty, and so tell that someone is there. A turn that passes is no secret."""
    roster, events = session.roster, view.events
    if not events or session.referee.revealed:
        return False
    if view.turn and all(event.kind != "joins" for event in events):
        return False
    ids = dict.fromkeys(event.who or 0 for event in events)
    return all(any(one and _is_unseen(session, one) for one in (roster.get(id_), roster.before(id_))) for id_ in ids)


def _is_unseen(session: Session, character: Character) -> bool:
    """Whether the table does not know of them. A fighter who is on stage is on the turn card, so is known."""
    return character.lurks if character.seat else session.is_unseen(character)


def _is_foreign(session: Session, result: Result) -> bool:
    """Whether it would tell its channel of another scene, or of an NPC whom the player has met elsewhere."""
    channel, roster = session.onlookers.channel, session.roster
    if not (channel.has_scene(session.scene) or _is_only_dice(session, result)):
        return True
    if any(not channel.has_scene(slot.id) for slot in session.scenes.changes() if not (slot.before and slot.scene)):
        return True
    if isinstance(result.view, Board) and not session.referee.events and fighters_unknown_here(session):
        return True
    asked = session.store.journal.by_seq(session.row.id, result.answers) if result.answers else None
    if asked and asked.screened and asked.shown is not None:
        return True
    # It is for the GM to choose where an NPC appears.
    named = () if session.gm else roster.some(session.referee.revealed)
    return any(one.npc and not channel.knows(one) and session.knows(one) for one in named)


def _is_only_dice(session: Session, result: Result) -> bool:
    """Whether the result is a roll that may be public in any channel: its pool shows no wound and no effect."""
    if result.verdicts is None or result.then:
        return False
    events = session.referee.events
    rollers = session.roster.some(event.who for event in events)
    if any(one.npc for one in rollers):
        return False
    if all(isinstance(event.roll, PlainRoll) or event.kind in ("label", "real-dice") for event in events):
        return True
    return not any(one.body.hurt or one.body.named or one.effects for one in rollers)


def fighters_unknown_here(session: Session) -> list[Character]:
    """The fighters on the turn card whom this channel has not met."""
    channel = session.onlookers.once_shown(session.onlookers.channel)
    return [one for one in session.roster.fighters() if ON_STAGE.knows(one) and not channel.knows(one)]


def may_move_the_fight_here(session: Session) -> bool:
    """Whether its turn cards would tell nothing new to this channel, or else to any player of the scene."""
    if not session.onlookers.channel.has_scene(session.scene):
        return False
    if not (unknown := fighters_unknown_here(session)):
        return True
    players = {one.id for one in session.roster.party() if not one.body.is_dead}
    return bool(players) and all(players.issubset(one.known_to) for one in unknown)
