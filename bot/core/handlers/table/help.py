"""/help."""

from bot.core.dispatch import anyone, handles
from bot.core.handlers.table.views import HelpView
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.requests import table
from bot.requests.controls.table import HelpPage


@handles(table.Help)
def help_page(session: Session, request: table.Help) -> View:
    return HelpView()


@handles(HelpPage, keeper=anyone)
def turn_help_page(session: Session, control: HelpPage) -> Result:
    return Result(HelpView(next(iter(control.picked), None)), "private", replaces=True)
