"""Keeps a player's requests from flooding the GM."""

from bot.core.journal.open_requests import open_requests
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import Ask
from bot.core.views import Notice
from bot.rules.folding import fold
from bot.rules.limits import MAX_REQUESTS
from bot.rules.refusal import Refusal

# The options that name a request's targets, which it keeps by id.
_NAMING = ("target", "character", "name")


def _gist(ask: Ask) -> tuple[object, ...]:
    """What is asked, however it was typed."""
    options = {
        option: fold(value) if isinstance(value, str) else value
        for option, value in ask.options.items()
        if option not in (*_NAMING, *ask.others)
    }
    return ask.command, ask.variant, ask.targets, ask.others, ask.marks, options


def within_limits(session: Session, result: Result) -> Result:
    """Answers a repeated request in private and drops it, and refuses a player's one request too many."""
    if result.ask is None:
        return result
    theirs = [ask for entry, ask in open_requests(session) if entry.actor == session.origin.user]
    if _gist(result.ask) in map(_gist, theirs):
        session.load_table(session.stored, session.last_entry)
        return Result(Notice("already-asked"), "private")
    if len(theirs) >= MAX_REQUESTS:
        raise Refusal("too-many-requests", limit=MAX_REQUESTS)
    return result
