"""/undo and /redo."""

import zlib
from dataclasses import replace
from itertools import takewhile

from bot.core.dispatch import gm_while, handles
from bot.core.handlers.history.privacy import erase_question
from bot.core.handlers.history.views import UndoAsked
from bot.core.handlers.table.asks import Named, confirmed, drop_request
from bot.core.journal.footprints import depends, merged, name_token
from bot.core.journal.open_requests import open_requests
from bot.core.journal.rewinding import footprints, former_of, put_back, retell
from bot.core.reports import report
from bot.core.result import Result, Rewind
from bot.core.session import Session
from bot.core.state.lookup import group_of
from bot.core.state.records import STORY, Ask, Footprint, Former, Story, read_story
from bot.core.views import Question
from bot.requests import gm, table
from bot.requests.controls.history import RedoChange, UndoAll, UndoChange
from bot.requests.controls.table import Confirm
from bot.requests.press import ControlName, Press
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.table import FIRST_SCENE
from bot.storage.queries.journal import KEPT_ENTRIES
from bot.storage.rows import EntryRow

ENTRIES_NAMED = 8
_REDOS = (table.Redo.command, RedoChange.command)


def _entry(session: Session, seq: int) -> EntryRow:
    if (entry := session.store.journal.by_seq(session.row.id, seq)) is None:
        raise Refusal("nothing-to-undo", limit=KEPT_ENTRIES)
    return entry


def _undoable_entry(session: Session, seq: int) -> EntryRow:
    if (entry := _entry(session, seq)).state != "change":
        raise Refusal("already-undone" if entry.state == "undone" else "stale-button")
    return entry


def _doer(session: Session, control: UndoChange) -> str | None:
    return _undoable_entry(session, control.change).actor


@handles(table.Undo)
def undo(session: Session, request: table.Undo) -> Result:
    if request.target is not None:
        return _undo(session, _last_change_to(session, request.target))
    entry, made = _last_change(session)
    if asked := open_requests(session, made, session.scene):
        waiting = asked[-1][0]
        if slip := _slip_of(waiting):
            return _undo(session, _undoable_entry(session, slip))
        return drop_request(session, waiting.seq)
    if entry is None:
        raise Refusal("nothing-to-undo", limit=KEPT_ENTRIES)
    if _made_elsewhere(session, entry) and entry.command != gm.NewTable.command:
        values: dict[str, object] = {"title": entry.command, "user": entry.actor, "channel": entry.channel}
        press = Press.of(UndoChange(table=entry.table_id, change=entry.seq))
        return Result(Question("undo", press, values), "private")
    return _undo(session, entry)


def _made_elsewhere(session: Session, entry: EntryRow) -> bool:
    """Whether the entry was typed in another channel that has no scene, and so may belong to another evening."""
    unattached = session.scene == FIRST_SCENE and session.scenes.at(entry.channel) is None
    return unattached and entry.channel != session.origin.channel


def _last_change(session: Session) -> tuple[EntryRow | None, int]:
    """The scene's latest change, and the number of the entry that made it or last redid it."""
    journal = session.store.journal
    if (entry := journal.last_change(session.row.id, session.scene)) is None:
        return None, 0
    for note in takewhile(lambda one: one.seq > entry.seq, journal.latest(session.row.id, session.scene)):
        if note.command in _REDOS and (story := read_story(note.story)) and story.sequel:
            redone = journal.by_seq(session.row.id, story.sequel.marks["entry"])
            if redone and redone.state == "change":
                return redone, note.seq
    return entry, entry.seq


def _last_change_to(session: Session, text: str) -> EntryRow:
    if deletion := _deletion_of(session, fold(text)):
        return _entry(session, deletion)
    rows = session.lookup.many(text)
    ids = {row.id for row in rows}
    for seq, footprint in footprints(session, newest_first=True):
        if footprint.about & ids:
            return _entry(session, seq)
    raise Refusal("nothing-to-undo-for", names=[row.name for row in rows])


def _deletion_of(session: Session, key: str) -> int | None:
    """The entry that deleted the character or the group of that name, if nobody has the name now."""
    if session.store.characters.by_key(session.row.id, key) or session.lookup.members(key):
        return None
    for seq, footprint in footprints(session, newest_first=True):
        rows = former_of(session, seq)[0].characters.values() if name_token(key) in footprint.writes else ()
        if any(row and key in (row.key, group_of(row)) and not session.roster.get(row.id) for row in rows):
            return seq
    return None


@handles(UndoChange, UndoAll, keeper=_doer)
def press_undo(session: Session, control: UndoChange) -> Result:
    if not session.gm:
        return _ask_to_undo(session, _entry(session, control.change))
    agreed = control.fingerprint if isinstance(control, UndoAll) else None
    return _undo(session, _entry(session, control.change), agreed)


def _slip_of(request: EntryRow) -> int | None:
    """For a player's request for an undo, the entry to undo. None for any other request."""
    story = read_story(request.story)
    return story.ask.marks["entry"] if story and story.ask and story.ask.command == table.Undo.command else None


def _request_to_undo(session: Session, seq: int) -> int | None:
    return next((one.seq for one, _ in open_requests(session, seq) if _slip_of(one) == seq), None)


def _ask_to_undo(session: Session, entry: EntryRow) -> Result:
    session.referee.emit("asks-undo", title=entry.command)
    session.referee.emit("request-by", user=session.origin.user)
    asker, story = session.usual_character(), STORY.validate_json(entry.story)
    if not session.onlookers.audience.reads(entry):
        story = Story([], {})
    view = UndoAsked(asker.name if asker else None, (entry, story))
    return Result(view, ask=Ask(table.Undo.command, {}, [], marks={"entry": entry.seq}))


@confirmed(table.Undo)
def grant_undo(session: Session, request: table.Undo, named: Named) -> Result:
    return _undo(session, _undoable_entry(session, named.marks["entry"]))


def _undo(session: Session, entry: EntryRow, agreed: int | None = None) -> Result:
    if entry.command == gm.NewTable.command:
        return Result(erase_question(session), "private")
    session.enter(entry.scene)
    seqs, touched = list[int](), merged([])
    for seq, footprint in footprints(session, entry.seq):
        if not seqs or depends(footprint, touched):
            seqs.append(seq)
            touched = merged([touched, footprint])
    if len(seqs) > 1 and agreed != (fingerprint := zlib.crc32(str(seqs).encode())):
        named = [(one := _entry(session, seq), STORY.validate_json(one.story)) for seq in seqs[: ENTRIES_NAMED + 1]]
        press = Press.of(UndoAll(table=entry.table_id, change=entry.seq, fingerprint=fingerprint))
        return Result(Question("undo-all", press, {"count": len(seqs) - 1}, named), "private", replaces=bool(agreed))
    entries = [_entry(session, seq) for seq in reversed(seqs)]
    # Each puts back only what it changed, so the changes in between stay.
    result = _rewind(session, entries, [former_of(session, seq) for seq in reversed(seqs)], touched)
    return replace(result, answers=_request_to_undo(session, entry.seq))


def _redoable(session: Session, control: RedoChange | table.Redo) -> EntryRow:
    last = session.store.journal.last_undo(session.row.id, session.scene)
    if last is None or (isinstance(control, RedoChange) and control.undo != last.seq):
        raise Refusal("nothing-to-redo" if isinstance(control, table.Redo) else "stale-redo")
    return last


@handles(table.Redo, RedoChange, keeper=gm_while(_redoable))
def redo(session: Session, request: table.Redo | RedoChange) -> Result:
    latest = next(session.store.journal.latest(session.row.id, session.scene), None)
    dropped = latest and latest.command == table.Undo.command and latest.answers
    if (
        isinstance(request, table.Redo)
        and dropped
        and latest != session.store.journal.last_undo(session.row.id, session.scene)
    ):
        raise Refusal("redo-dropped-request")
    last = _redoable(session, request)
    former, touched = former_of(session, last.seq)
    for seq, footprint in footprints(session, last.seq):
        if depends(footprint, touched):
            raise Refusal("redo-overtaken", title=_entry(session, seq).command)
    entries = [entry for seq in former.undone if (entry := session.store.journal.by_seq(session.row.id, seq))]
    if len(entries) < len(former.undone):
        raise Refusal("nothing-to-redo")
    return _rewind(session, entries, [(former, touched)], touched, redoes=last.seq)


def _rewind(
    session: Session,
    entries: list[EntryRow],
    formers: list[tuple[Former, Footprint]],
    touched: Footprint,
    redoes: int | None = None,
) -> Result:
    public = [entry for entry in entries if entry.shown is not None]
    for entry in public or entries:
        session.referee.emit("redone" if redoes else "undone", title=entry.command, user=entry.actor or "")
    ids = put_back(session, formers)
    reopened = _reopened(entries) if not redoes else None
    if reopened:
        session.referee.emit("request-reopened")
    view = report(session, care=len(ids) <= 10, secret=not public)
    seqs = sorted(entry.seq for entry in entries)
    view.sequel = reopened or (("undo", seqs[0]) if redoes else ("redo", None))
    rewind = Rewind(seqs, touched, retell(session, ids, seqs[0], view.cast, redo=bool(redoes)), redoes)
    sequel = Ask(table.Undo.command, {}, [], marks={"entry": seqs[0]}) if redoes else None
    return Result(view, "table" if public else "secret", rewind=rewind, sequel=sequel)


def _reopened(entries: list[EntryRow]) -> tuple[ControlName, int] | None:
    """If a request's confirmation has been undone, the button that confirms it again."""
    oldest = entries[-1]
    return ("confirm", oldest.answers) if oldest.command == Confirm.command and oldest.answers else None
