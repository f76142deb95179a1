"""The welcome card's contents, and the styles of play that it offers."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.handlers.sheets.foes import own_foes, ready_foes
from bot.core.handlers.table.home import home
from bot.core.handlers.table.views import Welcome, Welcomed
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import Report
from bot.requests.controls.table import OnWelcome, PickStyle, SeparateCampaign
from bot.requests.press import Press
from bot.rules.limits import DAY


class Style(NamedTuple):
    settings: dict[str, object]
    reminder: int | None = None


STYLES = {
    "live": Style({"quick_turns": True, "turn_order": "initiative"}),
    "post": Style({"quick_turns": True, "turn_order": "sides"}, reminder=DAY),
    "classic": Style({"quick_turns": False, "turn_order": "initiative"}),
}
STYLE_SETTINGS = {name for style in STYLES.values() for name in style.settings}


def style_of(session: Session) -> str | None:
    settings = session.table.settings.model_dump()
    return next((name for name, style in STYLES.items() if style.settings.items() <= settings.items()), None)


def welcome(session: Session, *, with_own_foes: bool = False, news: str | None = None) -> Welcome:
    table = session.table
    party = [one for one in session.roster.everyone() if one.in_party and not one.body.is_dead]
    own = own_foes(session) if with_own_foes else []
    elsewhere = bool(party or table.played) and not session.is_played_here()
    separable = session.gm and session.origin.home not in (0, session.row.channel)
    at_home = home(session, news) if (table.played or table.combat) and not session.outsider else None
    foes = ready_foes(table.system, table.language)
    return Welcome(party, foes, own, style_of(session), elsewhere, separable, at_home)


def redrawn(session: Session, control: OnWelcome, news: str | None = None) -> Result:
    """The home card, in place of the one that was pressed."""
    card = replace(welcome(session, news=news), separable=_was_separable(control))
    # A press on the private copy must not make this a channel of play, where strangers may look.
    return Result(card, "secret" if card.elsewhere else "table", replaces=True)


def _was_separable(control: OnWelcome) -> bool:
    """Whether the pressed card had the GM's button for a separate campaign, which a player's press must not remove."""
    return Press.of(SeparateCampaign(table=control.table)) in control.beside


def with_welcome(session: Session, control: OnWelcome, result: Result) -> Result:
    """Adds a fresh welcome card to the result, if the control was on one."""
    on_the_card = Press.of(PickStyle(table=control.table)) in control.beside
    if not (on_the_card and isinstance(result.view, Report)):
        return result
    # A player's pick makes this a channel of play.
    card = replace(welcome(session), elsewhere=session.outsider, separable=_was_separable(control))
    return replace(result, view=Welcomed(**vars(result.view), welcome=card), replaces=True)
