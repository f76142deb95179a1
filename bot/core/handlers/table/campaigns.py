"""/gm table: several campaigns on one server, each in the channels given to it."""

from bot.core.dispatch import anyone, handles
from bot.core.handlers.table.welcome import STYLE_SETTINGS, welcome
from bot.core.result import Result
from bot.core.session import Session, unsaved_table
from bot.core.state.lookup import numberings
from bot.core.views import Notice, Question, View
from bot.locales import catalog
from bot.parsing.names import clean_entry
from bot.requests import gm
from bot.requests.controls.table import ConfirmNewTable, SeparateCampaign
from bot.requests.press import Press
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.rules.table import Table
from bot.storage.rows import TableRow

_INHERITED = {"system", "language", "round_rolls", "reminder"}


@handles(gm.NewTable)
def give_a_table(session: Session, request: gm.NewTable) -> View | Result:
    origin, name = session.origin, None if request.name is None else clean_entry(request.name)
    if name and (known := session.table_named(name)):
        return _join(session, known)
    if origin.home and session.row.channel == origin.home and session.row.name is None:
        return _name_an_old_table(session, name)
    _require_no_table(session)
    if name is None and origin.channel not in (0, origin.home):
        return _ask(session, "thread-table")
    return _founded(session, name)


@handles(ConfirmNewTable, keeper=anyone)
def confirm_new_table(session: Session, control: ConfirmNewTable) -> Result:
    _require_no_table(session)
    return _founded(session, None)


@handles(SeparateCampaign, keeper=anyone)
def separate_campaign(session: Session, control: SeparateCampaign) -> Result:
    """Gives the channel a table, and its welcome card to that table. Asks first if a party would lose its channel."""
    _require_no_table(session)
    if session.origin.channel != session.origin.home:
        return _ask(session, "thread-table")
    if session.is_played_here():
        return _ask(session, "separate-table")
    _found(session, None)
    return Result(welcome(session), replaces=True, journal_as=gm.NewTable.command)


def _ask(session: Session, question: str) -> Result:
    press = Press.of(ConfirmNewTable(table=session.row.id))
    return Result(Question(question, press, {"channel": session.origin.home}), "private")


def _require_no_table(session: Session) -> None:
    if not session.origin.home:
        raise Refusal("no-channel")
    if session.row.channel == session.origin.home:
        raise Refusal("channel-has-table")


def _found(session: Session, name: str | None) -> None:
    """Starts an empty table, with the set-up and the style of the one that the channel leaves."""
    origin, former, role = session.origin, session.table, session.row.gm_role
    settings = former.settings.model_dump(include=STYLE_SETTINGS)
    table = Table.model_validate({**former.model_dump(include=_INHERITED), "settings": settings})
    name = name or _default_name(session)
    session.load_table(unsaved_table(origin, table, origin.home))
    session.row = session.row._replace(gm_role=role, name=name)
    session.referee.emit("table-founded")


def _founded(session: Session, name: str | None) -> Result:
    _found(session, name)
    notice = Notice("table-founded", {"channel": session.origin.home, "name": session.row.name})
    return Result(notice, "private", replaces=True, journal_as=gm.NewTable.command)


def _default_name(session: Session) -> str:
    """The channel's name, with a number if a table has it already."""
    try:
        stem = clean_entry((session.origin.home_name or session.origin.channel_name)[: MAX_NAME - 4])
    except Refusal:
        stem = catalog(session.table.language).text("table-unnamed")
    return next(name for name in numberings(stem) if not session.table_named(name))


def _name_an_old_table(session: Session, name: str | None) -> View:
    """Names a table that was made before format 4, when tables had no name."""
    session.row = session.row._replace(name=name or _default_name(session))
    return Notice("table-named", {"name": session.row.name})


def _join(session: Session, table: TableRow) -> Result:
    _require_no_table(session)
    if not session.is_gm_of(table):
        raise Refusal("table-of-another-gm", name=table.name)
    if table.id == session.row.id:
        raise Refusal("already-joined", name=table.name)
    if not session.is_gm_of(session.row) and session.is_played_here():
        raise Refusal("channel-of-another-gm")
    origin = session.origin
    session.load_table(table, session.store.tables.last_entries(origin.guild)[table.id] or 0)
    session.referee.emit("channel-joined", channel=origin.home)
    return Result(Notice("channel-joined", {"channel": origin.home, "name": table.name}), "secret", joins=True)
