"""/character, but for its files."""

from dataclasses import replace

from bot.core.arrivals import add_to_scene, is_free, require_free, require_room
from bot.core.dispatch import handles
from bot.core.handlers.sheets.drafts import draft_of, keeps_refused, new_sheet
from bot.core.handlers.sheets.views import Listing, SheetForm
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.starters import STARTERS, ReadyCompanion, ReadyMade, find_ready_made, in_language
from bot.core.state.lookup import numberings
from bot.core.views import Notice, View
from bot.parsing.names import clean_name
from bot.requests import characters as requests
from bot.requests.controls.table import NewSheet
from bot.requests.press import Press
from bot.rules.combat import attacks, initiative
from bot.rules.events import Event
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import MAX_COMPANIONS, Character
from bot.rules.sheets.gear import Equipped
from bot.rules.systems import AnyBody


@handles(requests.Create)
@keeps_refused
def create(session: Session, request: requests.Create) -> Result:
    require_free(session, name := clean_name(request.name))
    require_room(session, 1)
    if request.stats is None and request.archetype is None:
        press = Press.of(NewSheet(table=session.row.id))
        return Result(SheetForm(name, None, press=press, draft=draft_of(request)), "private")
    ready = None if request.archetype is None else _archetype(session, request.archetype)
    base = ready.sheet(session.referee.system, session.table.language) if ready else None
    sheet, remarks = new_sheet(session, request, base)
    add_character(session, name, sheet, ready.companion if ready else None)
    return Result(replace(report(session, depth="sheet"), remarks=remarks))


def _archetype(session: Session, text: str) -> ReadyMade:
    archetypes, language = STARTERS[session.table.system].archetypes, session.table.language
    if not archetypes:
        raise Refusal("not-in-this-game")
    if (found := find_ready_made(archetypes, text)) is None:
        raise Refusal(
            "unknown-archetype", text=text, names=[in_language(one.name, language) for one in archetypes.values()]
        )
    return found


def add_character(session: Session, name: str, sheet: Equipped, follower: ReadyCompanion | None) -> Character:
    """Creates the user's character, and the `follower` that their archetype comes with, if any."""
    require_room(session, 1 + bool(follower))
    character = Character(id=0, name=name, owner=session.origin.user, body=session.referee.system.new_body(sheet))
    add_to_scene(session, character)
    session.referee.emit("created" if character.present else "drafted", character)
    if follower:
        system = session.referee.system
        its_sheet = STARTERS[system.name].types[follower.type].sheet(system, session.table.language)
        add_companion(session, character, companion_name(session, follower), system.new_body(its_sheet))
    return character


def companion_name(session: Session, follower: ReadyCompanion) -> str:
    """The companion's usual name, numbered if it is taken. An NPC whom the user does not know will be renamed."""
    name, made = (
        in_language(follower.name, session.table.language),
        {fold(one.name) for one in session.roster.in_memory() if not one.npc},
    )

    def will_do(name: str) -> bool:
        namesakes = session.store.characters.all_by_key(session.row.id, fold(name))
        return is_free(session, name) and fold(name) not in made and all(row.npc for row in namesakes)

    return next(filter(will_do, numberings(name)))


def require_can_lead(session: Session, master: Character) -> None:
    """Refuses a character who cannot take one more companion."""
    if master.master:
        raise Refusal("companion-leads-nobody", name=master.name)
    if len(session.roster.companions([master.id])) >= MAX_COMPANIONS:
        raise Refusal("too-many-companions", name=master.name, limit=MAX_COMPANIONS)
    require_room(session, 1)


def add_companion(session: Session, master: Character, name: str, body: AnyBody) -> Character:
    add_to_scene(session, companion := Character(id=0, name=name, body=body, camp=master.camp if master.npc else None))
    companion.follow(master)
    return companion


@handles(requests.Use)
def use(session: Session, request: requests.Use) -> View:
    character = session.find(request.name)
    if character.npc or character.owner != session.origin.user:
        raise Refusal("use-own-only", name=character.name)
    if character.master:
        raise Refusal("use-no-companion", name=character.name)
    for owned in session.roster.owned_by(session.origin.user):
        owned.chosen = owned is character
    session.referee.emit("chosen", character)
    return report(session)


@handles(requests.ListCharacters)
def list_characters(session: Session, request: requests.ListCharacters) -> View:
    characters = session.known(session.roster.everyone())
    return Listing(characters, [row.name for row in session.roster.unreadable() if session.lookup.knows(row)])


@handles(requests.Delete)
def delete(session: Session, request: requests.Delete) -> Result:
    rows = session.lookup.many(request.name)
    if not session.gm and (other := next((one for one in rows if one.npc or one.owner != session.origin.user), None)):
        raise Refusal("not-yours", name=other.name)
    leaving = session.roster.some(row.id for row in rows)
    if any(_is_held(session, character) for character in leaving):
        for character in leaving:
            character.require_settled(even_dead=True)
        return ask_the_gm(session, request, Named(leaving), [Event("request-delete")])
    leaving += (one for one in session.roster.companions(row.id for row in rows) if one not in leaving)
    # The turn and the round belong to the whole table, whoever was removed.
    hidden = all(row.npc for row in rows) and not any(character.seat for character in leaving)
    for row in rows:
        session.roster.put_row(row.id, None)
    if not leaving:
        return private_if(hidden, Notice("unreadable-deleted", {"names": [row.name for row in rows]}))
    remove(session, leaving)
    return private_if(hidden, report(session))


def _is_held(session: Session, character: Character) -> bool:
    """Whether a deletion needs the GM, since making the character again unhurt would get round the sheet lock."""
    combat, locking = session.table.combat, session.table.settings.sheet_lock and not session.gm
    left_the_fight = locking and combat is not None and character.id in combat.entered
    return not (character.body.is_dead or character.master) and (session.locks(character) or left_the_fight)


@confirmed(requests.Delete)
def confirm_deletion(session: Session, request: requests.Delete, named: Named) -> View:
    remove(session, named.targets)
    return report(session)


def remove(session: Session, leaving: list[Character]) -> None:
    """Deletes characters and their companions. The care that they gave ends, and a turn of theirs passes on."""
    leaving = session.roster.with_companions(leaving)
    referee, ids = session.referee, {character.id for character in leaving}
    for character in leaving:
        character.require_settled(even_dead=True)
        session.roster.put_row(character.id, None)
        referee.emit("deleted", character)
    for patient in session.roster.patients():
        if patient.body.care and patient.body.care.healer in ids:
            referee.end_care(patient)
            referee.emit("care-cancelled", patient)
    leave_the_fight(session, leaving)


def leave_the_fight(session: Session, leaving: list[Character]) -> None:
    """Takes them out of the order and drops their waiting defences. The attacks that were to follow go on."""
    referee, waiting = session.referee, [offer for character in leaving for offer in character.waiting]
    for character in leaving:
        character.offers = [offer for offer in character.offers if not offer.wait]
    if fighting := [character for character in leaving if character.seat]:
        initiative.leave(referee, session.roster.active(), fighting)
    for offer in waiting:
        if offer.wait and offer.wait.rest:
            attacks.attack(referee, offer.wait.rest, offer.id)
