"""/away: a character whose player is absent is left alone (T20)."""

from bot.core.dispatch import handles
from bot.core.door import is_kept_out
from bot.core.reports import report
from bot.core.session import Session
from bot.core.views import View
from bot.requests import table
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character


@handles(table.Away)
def away(session: Session, request: table.Away) -> View:
    named = session.with_followers(_meant(session, request))
    for character in named:
        session.require_control(character)
        if character.npc:
            raise Refusal("away-players-only", name=character.name)
        character.require_admitted()
    if not (moving := [one for one in named if one.present != request.back]):
        raise Refusal("not-away" if request.back else "already-away", name=named[0].name)
    for character in moving:
        if request.back:
            if is_kept_out(session, character):
                raise Refusal("player-was-removed", name=character.name)
            character.presence = "here"
            session.referee.emit("is-back", character)
        else:
            _require_safe(character)
            send_away(session, character)
    return report(session, moving if request.back else ())


def _meant(session: Session, request: table.Away) -> list[Character]:
    """The character named, or else all of the player's absent ones to bring back, or their usual one to send away."""
    if request.character is not None:
        return session.find_anywhere(request.character)
    absent = [one for one in session.roster.played_by(session.origin.user) if request.back and not one.present]
    return absent or [session.own(None)]


def _require_safe(character: Character) -> None:
    character.require_settled(even_dead=character.master is not None)
    body = character.body
    if character.seat or character.waiting:
        raise Refusal("away-fighting", name=character.name)
    if not body.is_dead and (body.urgent or body.state == "dying" or body.owed is not None):
        raise Refusal("away-in-danger", name=character.name)


def send_away(session: Session, character: Character) -> None:
    """Marks the character as away, ends the care that they were giving or getting, and waives their called tests."""
    character.presence = "away"
    character.calls = [call.model_copy(update={"passed": True}) if call.pending else call for call in character.calls]
    session.referee.emit("goes-away", character)
    with session.visiting(character.scene):
        for patient in session.roster.patients():
            if patient.body.care and character.id in (patient.id, patient.body.care.healer):
                session.referee.end_care(patient)
                session.referee.emit("care-cancelled", patient)
