"""/history, and the Details behind a card."""

import math
from dataclasses import replace

from bot.core.dispatch import anyone, handles
from bot.core.handlers.history.views import Pages
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import STORY
from bot.core.traits import Trait, has
from bot.core.views import View, Whisper
from bot.requests import table
from bot.requests.controls.history import OpenDetails, OpenSecret, TellGm, TurnPage
from bot.requests.press import Press
from bot.rules.refusal import Refusal
from bot.storage.queries.journal import ids_in

PAGE_SIZE = 6
# The command under which a refused sheet is kept for its buttons.
REFUSED_SHEET = "refused sheet"


@handles(table.History)
def history(session: Session, request: table.History) -> View:
    # The history of a character who is now in another scene is still there for those who saw it.
    lookup = replace(session.lookup, on_found=None)
    ids = {row.id for row in lookup.many(request.target)} if request.target is not None else set()
    return _page(session, ids, session.referee.entry - 1, request.page)


@handles(TurnPage, keeper=anyone)
def turn_page(session: Session, control: TurnPage) -> Result:
    return Result(_page(session, {control.subject} - {0}, control.newest, control.page), "private", replaces=True)


def _page(session: Session, ids: set[int], newest: int, page: int) -> Pages:
    """One page of the history, counted back from the entry `newest` so that pages do not shift as play goes on."""
    journal, table_id, numbers = session.store.journal, session.row.id, []
    drafts, user = journal.numbers_of(table_id, REFUSED_SHEET), session.onlookers.user
    # A character's history follows them from scene to scene.
    for entry in journal.outline(table_id, None if ids else session.channel_scene):
        if entry.seq <= newest and entry.seq not in drafts and (session.gm or user.reads(entry)):
            named = entry.subjects if session.gm or entry.shown is None else entry.shown
            numbers += [entry.seq] if not ids or ids & ids_in(named) else []
    pages = max(1, math.ceil(len(numbers) / PAGE_SIZE))
    page = max(1, min(page, pages))
    rows = [journal.by_seq(table_id, seq) for seq in numbers[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]]
    press = Press.of(TurnPage(table=table_id, newest=newest, subject=min(ids, default=0), page=page))
    return Pages(
        [(row, STORY.validate_json(row.story)) for row in rows if row], page, pages, press if len(ids) <= 1 else None
    )


@handles(OpenDetails, OpenSecret, keeper=anyone)
def details(session: Session, control: OpenDetails) -> View:
    """All that a command's card left out, as this user may see it, with its characters as they are now."""
    if (entry := session.store.journal.by_seq(control.table, control.change)) is None:
        raise Refusal("details-gone")
    if not session.may_read(entry):
        session.require_gm()
    story = STORY.validate_json(entry.story)
    named = (id_ for id_, member in story.cast.items() if session.gm or member.sight != "hidden")
    featured = session.known(session.roster.some(named))
    sheet = len(featured) == 1 and (
        entry.command.startswith("character") or any(has(event, Trait.SHEET) for event in story.events)
    )
    view = report(
        session, featured, depth="sheet" if sheet else "state", care=len(featured) <= 10, secret=entry.shown is None
    )
    view.events, view.cast = story.events, story.cast
    own = session.gm or entry.actor == session.origin.user
    view.sequel = ("undo", entry.seq) if own and entry.state == "change" else None
    if (
        isinstance(control, OpenSecret)
        and story.ask
        and not session.store.journal.is_answered(control.table, entry.seq)
    ):
        view.sequel = "confirm", entry.seq
    return view


def _roller(session: Session, control: TellGm) -> str | None:
    if (entry := session.store.journal.by_seq(control.table, control.roll)) is None:
        raise Refusal("details-gone")
    if session.store.journal.is_answered(control.table, control.roll):
        raise Refusal("already-done")
    return entry.actor


@handles(TellGm, keeper=_roller)
def tell_the_gm(session: Session, control: TellGm) -> Result:
    session.enter(session.channel_scene)
    session.referee.emit("tells-gm")
    return Result(Whisper(control.roll), answers=control.roll)
