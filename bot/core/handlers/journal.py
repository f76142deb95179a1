"""/undo and /history."""

import math

from bot.core.dispatch import anyone, handles
from bot.core.handlers.privacy import erase_question
from bot.core.records import FORMER, STORY
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import Pages, Question, View
from bot.requests import controls, gm, table
from bot.requests.press import Press
from bot.rules.refusal import Refusal
from bot.rules.table import Table
from bot.storage.journal import KEPT_ENTRIES, ids_in
from bot.storage.rows import EntryRow

PAGE_SIZE = 6


def _last_change(session: Session, control: controls.Undo) -> None:
    entry = session.store.journal.last_change(session.row.id)
    if entry is None or entry.seq != control.change:
        pressed = session.store.journal.by_seq(control.table, control.change)
        raise Refusal("already-undone" if pressed and pressed.state == "undone" else "not-last-change")


@handles(table.Undo, controls.Undo, keeper=_last_change)
def undo(session: Session, request: table.Undo | controls.Undo) -> Result:
    entry = session.store.journal.last_change(session.row.id)
    if entry is None:
        raise Refusal("nothing-to-undo", limit=KEPT_ENTRIES)
    if entry.command == gm.NewTable.command:
        return Result(erase_question(session), "private")
    if isinstance(request, table.Undo) and entry.channel != session.origin.channel:
        values: dict[str, object] = {"title": entry.command, "user": entry.actor, "channel": entry.channel}
        return Result(Question("undo", Press("undo", entry.table_id, entry.seq), values), "private")
    return _put_back(session, entry)


def _put_back(session: Session, entry: EntryRow) -> Result:
    former = FORMER.validate_json(session.store.journal.former(entry.table_id, entry.seq) or "{}")
    session.game.emit("undone", title=entry.command, user=entry.actor or "")
    for id_, row in former.characters.items():
        session.roster.put_row(id_, row)
    for character in session.roster.all():
        # A plain roll is no change to undo, but its Edge button belongs to the moment that has just gone.
        character.offers = [offer for offer in character.offers if offer.fate or offer.id < entry.seq]
    if former.table:
        session.game.table = Table.model_validate_json(former.table)
    for id_ in former.characters:
        now, before = session.roster.get(id_), session.roster.before(id_)
        if now is None and before:
            session.game.emit("deleted", before)
        elif now and (before is None or now.body != before.body or now.fate != before.fate):
            session.game.emit("put-back", now)
    view = report(session, care=len(former.characters) <= 10, secret=entry.shown is None)
    return Result(view, "secret" if entry.shown is None else "table", undoes=entry.seq)


@handles(table.History)
def history(session: Session, request: table.History) -> View:
    ids = {row.id for row in session.lookup.many(request.target)} if request.target is not None else set()
    return _page(session, ids, session.game.entry - 1, request.page)


@handles(controls.Page, keeper=anyone)
def turn_page(session: Session, control: controls.Page) -> Result:
    return Result(_page(session, {control.subject} - {0}, control.newest, control.page), "private", replaces=True)


def _page(session: Session, ids: set[int], newest: int, page: int) -> Pages:
    """Counted from `newest`, so that pages do not shift as play goes on."""
    journal, table_id, numbers = session.store.journal, session.row.id, []
    for seq, actor, subjects, shown in journal.outline(table_id):
        own_secret = actor == session.origin.user and shown is None
        visible = subjects if session.gm or own_secret else shown
        if seq <= newest and visible is not None and (not ids or ids & ids_in(visible)):
            numbers.append(seq)
    pages = max(1, math.ceil(len(numbers) / PAGE_SIZE))
    page = max(1, min(page, pages))
    rows = [journal.by_seq(table_id, seq) for seq in numbers[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]]
    press = Press("page", table_id, newest, next(iter(ids), 0), page) if len(ids) <= 1 else None
    return Pages([(row, STORY.validate_json(row.story)) for row in rows if row], page, pages, press)


@handles(controls.Details, keeper=anyone)
def details(session: Session, control: controls.Details) -> View:
    """The figures behind a public reply that a player's command produced."""
    if (entry := session.store.journal.by_seq(control.table, control.change)) is None:
        raise Refusal("stale-button")
    story = STORY.validate_json(entry.story)
    result = report(
        session, [one for id_ in story.cast if (one := session.roster.get(id_))], care=len(story.cast) <= 10
    )
    result.events, result.cast = story.events, story.cast
    return result
