"""The door (T18): what a stranger may do, who is a user whom the table has not admitted, and how users get in.

`require_admission` stops a stranger's request unless it is listed here, so a new command is closed to them.
`mind_the_door` then looks at what the command did, and refuses it if it touched anything but their own character.
"""

from dataclasses import replace

from bot.core.journal.footprints import changed_fields
from bot.core.reports import involved
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.lookup import SHORTHANDS
from bot.core.state.roster import Slot
from bot.core.traits import Trait, has
from bot.core.views import Newcomer
from bot.parsing.words import vocabulary
from bot.requests import care, characters, recap, rolls, scenes, start, table
from bot.requests.base import Request
from bot.requests.controls import history, sheets
from bot.requests.controls.base import CloserLook
from bot.requests.controls.rolls import AcceptRoll, Again
from bot.requests.controls.table import HelpPage, NewSheet, PickArchetype
from bot.requests.controls.wounds import SpendPoint
from bot.rules.folding import fold
from bot.rules.limits import MAX_NEWCOMERS
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character

_ROLLING = (rolls.Roll, Again, AcceptRoll, sheets.RollSkill, SpendPoint)
_READING = (table.Help, HelpPage, table.Rules, history.OpenDetails, table.PrivacyExport, table.PrivacyErase)
_MAKING = (characters.Create, characters.Import, NewSheet, PickArchetype, sheets.ReadPosted)
_EDITING = (
    *(characters.Edit, characters.SetSkill, characters.SetWeapon, characters.Use, characters.Delete, rolls.SaveRoll),
    *(sheets.EditSheet, sheets.RenameSheet, sheets.Rewrite, sheets.SizesOrWounds, *sheets.TYPED_CONTROLS),
)
_ANYWHERE = (*_ROLLING, *_READING, *_MAKING, *_EDITING, history.Forget)
_WHERE_IT_IS_PLAYED = (
    *(start.Start, care.Status, care.Odds, table.CombatShow, table.History, history.TurnPage, CloserLook),
    *(characters.ListCharacters, characters.Export, scenes.ListScenes, recap.Recap),
)


def require_admission(session: Session, request: Request) -> None:
    if not session.stranger:
        return
    if isinstance(request, _MAKING):
        _require_welcome(session)
    elif isinstance(request, _ANYWHERE):
        return
    elif not isinstance(request, _WHERE_IT_IS_PLAYED):
        raise _not_admitted(session)
    elif session.outsider and not _shows_their_own(session, request):
        raise Refusal("played-elsewhere")


def _not_admitted(session: Session) -> Refusal:
    """The refusal for a stranger, which says what they can do about it."""
    if status := session.admissions.status(session.origin.user):
        return Refusal("seat-awaited" if status == "waiting" else "seat-barred")
    return Refusal("door-closed" if session.table.door == "closed" else "no-seat")


def _require_welcome(session: Session) -> None:
    status = session.admissions.status(session.origin.user)
    if status == "barred" or (status is None and session.table.door == "closed"):
        raise _not_admitted(session)


def _shows_their_own(session: Session, request: Request) -> bool:
    """Whether an outsider's request shows only their own character, which is all that a name can mean for them."""
    if isinstance(request, sheets.OpenSheet):
        return session.controls(session.roster.get(request.subject))
    return isinstance(request, characters.Export) or (isinstance(request, care.Status) and request.target is not None)


def mind_the_door(session: Session, result: Result) -> Result:
    """Confines a stranger's change to their character. Others' may shut the door, or admit an owner."""
    slots = [slot for slot in session.roster.loaded() if slot.character != slot.before]
    if session.stranger:
        return _confined(session, result, slots)
    if result.rewind:
        _keep_what_later_play_earned(session, result.rewind.entries)
    elif not session.table.played:
        session.table.played = session.table.combat is not None or any(_is_wounded(session, one) for one in slots)
    for slot in slots:
        if (one := slot.character) and one.owner and not one.npc and not session.admissions.status(one.owner):
            session.admissions.set_status(one.owner, "waiting" if one.at_the_door else "seated")
    return result


def _is_wounded(session: Session, slot: Slot) -> bool:
    """Whether a player character has just been hurt. The wounds that one arrives with do not count."""
    if not (slot.before and slot.character) or slot.character.npc or not slot.character.body.hurt:
        return False
    return not slot.before.body.hurt or any(has(e, Trait.WOUND) and e.who == slot.id for e in session.referee.events)


def _keep_what_later_play_earned(session: Session, undone: list[int]) -> None:
    """After an undo, keeps a player admitted if they have another character, and the door shut if play has gone on."""
    for user, admission in session.admissions.changed.items():
        if admission is None and session.roster.owned_by(user):
            session.admissions.put({user: session.admissions.before(user)})
    if session.whole_before.played and not session.table.played:
        last = session.store.journal.last_change(session.row.id)
        if last and last.seq not in undone:
            session.table.played = any(one.seat or (one.body.hurt and not one.npc) for one in session.roster.everyone())


def _confined(session: Session, result: Result, slots: list[Slot]) -> Result:
    roster, user = session.roster, session.origin.user
    touched = {*(slot.id for slot in slots), *involved(session.referee.events)}
    if (
        not all(session.controls(roster.before(id_) or roster.get(id_)) for id_ in touched)
        or result.ask
        or changed_fields(session)
        or session.scenes.changes()
        or session.bestiary.changed
    ):
        raise _not_admitted(session)
    # The table remembers nothing of them, not even that real dice were used.
    session.row = session.row._replace(memo=session.stored.memo)
    kept = [slot.character for slot in slots if slot.character]
    # The GM's `party` must not come to mean a stranger's character.
    if misleading := next((one for one in kept if fold(one.name) in vocabulary("who", SHORTHANDS)), None):
        raise Refusal("name-taken", name=misleading.name)
    if made := [one for one in kept if roster.before(one.id) is None and not one.master]:
        if len(made) > 1 or roster.owned_by(user):
            raise Refusal("one-character-to-wait")
        result = replace(result, newcomer=_knock(session, made[0]))
    return replace(result, undoable=False)


def _knock(session: Session, character: Character) -> Newcomer:
    admissions, user = session.admissions, session.origin.user
    _require_welcome(session)
    if (first_time := admissions.status(user) is None) and len(admissions.waiting()) >= MAX_NEWCOMERS:
        raise Refusal("door-crowded", limit=MAX_NEWCOMERS)
    admissions.set_status(user, "waiting")
    return Newcomer(user, character, first_time)


def let_in(session: Session, user: str) -> None:
    """Admits a user, and brings back the characters that waited with them or left when they were removed."""
    if (status := session.admissions.status(user)) == "seated":
        return
    session.admissions.set_status(user, "seated")
    for character in session.roster.owned_by(user) if status else ():
        character.presence = "here"
    if status:
        session.referee.emit("admitted", user=user)


def bring_in(session: Session, named: list[Character]) -> None:
    """Makes the characters named into a fight present, with their master or their companions.

    The GM who names one whose player is not admitted thereby admits that player.
    """
    admit_players_of(session, named)
    absent = session.roster.some(one.master or one.id for one in named if not one.present)
    for character in session.roster.with_companions(absent):
        if not character.present:
            character.presence = "here"
            session.referee.emit("is-back", character)


def newcomers(session: Session) -> list[Newcomer]:
    """The users who wait for the GM to admit them, each with their character."""
    owned = ((user, session.roster.played_by(user)) for user in session.admissions.waiting())
    return [Newcomer(user, character) for user, characters in owned for character in characters]


def admit_players_of(session: Session, named: list[Character]) -> None:
    for character in named:
        if character.owner and is_kept_out(session, character):
            session.require_gm()
            let_in(session, character.owner)


def is_kept_out(session: Session, character: Character) -> bool:
    """Whether the character is absent because their player waits to be admitted, or has been removed."""
    return not character.present and session.admissions.status(character.owner) in ("waiting", "barred")
