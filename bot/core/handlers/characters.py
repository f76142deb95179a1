"""/character, but for its files."""

from bot.core.dispatch import handles
from bot.core.handlers.sheets import read_sheet
from bot.core.records import sight
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.views import Form, Listing, Notice, View
from bot.parsing.names import clean_name
from bot.requests import characters as requests
from bot.rules.combat import attacks, initiative
from bot.rules.refusal import Refusal
from bot.rules.sheets import editing
from bot.rules.sheets.character import Character


@handles(requests.Create)
def create(session: Session, request: requests.Create) -> View:
    name, system = clean_name(request.name), session.referee.system
    session.require_free(name)
    session.require_room(1)
    typed = read_sheet(session, request.stats, request.weapons)
    if request.stats is None:
        return Form(name, None, typed.weapons)
    body = system.new_body(editing.new_sheet(system, typed.stats, typed.skills, typed.weapons))
    session.admit(character := Character(id=0, name=name, owner=session.origin.user, body=body))
    session.referee.emit("created", character)
    view = report(session, depth="sheet")
    view.notes = [("text", text) for text in typed.ignored]
    return view


@handles(requests.Use)
def use(session: Session, request: requests.Use) -> View:
    character = session.find(request.name)
    if character.npc or character.owner != session.origin.user:
        raise Refusal("use-own-only", name=character.name)
    for owned in session.roster.owned_by(session.origin.user):
        owned.chosen = owned is character
    session.referee.emit("chosen", character)
    return report(session)


@handles(requests.ListCharacters)
def list_characters(session: Session, request: requests.ListCharacters) -> View:
    characters = [one for one in session.roster.all() if session.gm or sight(one) != "hidden"]
    return Listing(characters, [row.name for row in session.roster.unreadable() if session.gm or row.known])


@handles(requests.Delete)
def delete(session: Session, request: requests.Delete) -> Result:
    rows = session.lookup.many(request.name)
    if not session.gm and (other := next((one for one in rows if one.npc or one.owner != session.origin.user), None)):
        raise Refusal("not-yours", name=other.name)
    leaving = session.roster.some(row.id for row in rows)
    # The turn and the round belong to the whole table, whoever was removed.
    hidden = all(row.npc for row in rows) and not any(character.seat for character in leaving)
    for row in rows:
        session.roster.put_row(row.id, None)
    if not leaving:
        return private_if(hidden, Notice("unreadable-deleted", {"names": [row.name for row in rows]}))
    remove(session, leaving)
    return private_if(hidden, report(session))


def remove(session: Session, leaving: list[Character]) -> None:
    """Their care cards close, and if it was the turn of one of them, it passes on."""
    referee, ids = session.referee, {character.id for character in leaving}
    for character in leaving:
        character.require_settled(even_dead=True)
        session.roster.put_row(character.id, None)
        referee.emit("deleted", character)
    for patient in session.roster.patients():
        if patient.body.care and patient.body.care.healer in ids:
            referee.end_care(patient)
            referee.emit("care-cancelled", patient)
    if fighting := [character for character in leaving if character.seat]:
        initiative.leave(referee, session.roster.active(), fighting)
    # The attacks that were to follow a defence of theirs go on without them.
    for offer in (offer for character in leaving for offer in character.waiting):
        if offer.wait and offer.wait.rest:
            attacks.attack(referee, offer.wait.rest, offer.id)
