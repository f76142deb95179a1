"""/character, but for its files."""

from bot.core.dispatch import handles
from bot.core.records import sight
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.views import Form, Listing, Notice, View
from bot.parsing.names import clean_name
from bot.parsing.stats import parse_stats
from bot.requests import characters as requests
from bot.requests import controls
from bot.rules import combat, sheets
from bot.rules.character import Character
from bot.rules.refusal import Refusal


@handles(requests.Create)
def create(session: Session, request: requests.Create) -> View:
    name, system = clean_name(request.name), session.game.system
    session.require_free(name)
    session.require_room(1)
    if request.stats is None:
        return Form(name, None)
    body = system.new_body(sheets.new_sheet(system, parse_stats(system.name, request.stats)))
    session.admit(character := Character(id=0, name=name, owner=session.origin.user, body=body))
    session.game.emit("created", character)
    return report(session, depth="sheet")


@handles(requests.Edit, requests.EditWhole)
def edit(session: Session, request: requests.Edit) -> Result:
    character = session.own(request.name)
    if request.stats is None:
        return private_if(character.npc, Form(character.name, character))
    return _edit(session, character, request.stats, whole=isinstance(request, requests.EditWhole))


def _edited(session: Session, control: controls.Rewrite) -> Character:
    if (character := session.roster.get(control.subject)) is None:
        raise Refusal("character-gone")
    return character


@handles(controls.Rewrite, keeper=_edited)
def rewrite(session: Session, control: controls.Rewrite) -> Result:
    return _edit(session, _edited(session, control), "\n".join(control.text), whole=True)


def _edit(session: Session, character: Character, text: str, *, whole: bool) -> Result:
    sheets.edit(session.game, character, parse_stats(session.table.system, text), whole=whole)
    return private_if(character.npc, report(session, depth="sheet"))


@handles(requests.Use)
def use(session: Session, request: requests.Use) -> View:
    character = session.find(request.name)
    if character.npc or character.owner != session.origin.user:
        raise Refusal("use-own-only", name=character.name)
    for owned in session.roster.owned_by(session.origin.user):
        owned.chosen = owned is character
    session.game.emit("chosen", character)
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
    leaving = [character for row in rows if (character := session.roster.get(row.id))]
    for character in leaving:
        character.require_settled(even_dead=True)
    for row in rows:
        session.roster.put_row(row.id, None)
    if not leaving:
        return private_if(
            all(row.npc for row in rows), Notice("unreadable-deleted", {"names": [row.name for row in rows]})
        )
    for character in leaving:
        session.game.emit("deleted", character)
    # The turn and the round belong to the whole table, whoever was removed.
    hidden = all(row.npc for row in rows) and not any(character.seat for character in leaving)
    tidy_after_departure(session, leaving)
    return private_if(hidden, report(session))


def tidy_after_departure(session: Session, gone: list[Character]) -> None:
    """Their care cards close, and if it was the turn of one of them, it passes on."""
    remaining, ids = session.roster.active(), {character.id for character in gone}
    for patient in remaining:
        if patient.body.care and patient.body.care.healer in ids:
            session.game.end_care(patient)
            session.game.emit("care-cancelled", patient)
    if fighting := [character for character in gone if character.seat]:
        combat.leave(session.game, remaining, fighting)
