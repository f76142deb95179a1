"""From an outcome to the messages that answer it: one for the table and, if it leaves figures out, one for the GM."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.cards import history, notices, odds, reference, reports
from bot.cards.buttons import entry_button
from bot.cards.fitting import fits, fitting_buttons, trimmed
from bot.cards.markup import PLAIN, Markup
from bot.cards.model import Card, File, Message
from bot.cards.writer import Writer
from bot.core import views
from bot.core.views import Outcome

MAX_ATTACHMENT = 4 * 2**20
MAX_PINGS = 80

_CARDS: dict[type, Callable[[Any, Writer, Outcome, bool], Card]] = {
    views.Report: reports.report_card,
    views.Tracker: reports.tracker_card,
    views.Forecast: odds.forecast_card,
    views.Pages: history.history_card,
    views.Repeated: history.repeated_card,
    views.RulesView: reference.rules_card,
    views.SettingsView: reference.settings_card,
    views.SetupView: reference.setup_card,
    views.HelpView: reference.help_card,
    views.Refused: notices.refusal_card,
    views.Notice: notices.notice_card,
    views.Question: notices.question_card,
    views.Download: notices.download_card,
    views.Listing: notices.listing_card,
    views.Form: notices.form_card,
}


def is_heavy(outcome: Outcome) -> bool:
    """Whether writing the reply could take long enough to matter to an event loop."""
    view = outcome.view
    if isinstance(view, views.Report):
        return reports.is_long(view)
    return isinstance(view, views.Pages | views.Listing | views.Tracker | views.Repeated)


def reply(outcome: Outcome, markup: Markup, language: str | None = None) -> list[Message]:
    language = language or outcome.table.language
    writer = Writer(language, markup, sees_all=outcome.gm and outcome.private, odds=outcome.table.settings.odds)
    messages = [_message(outcome, writer, private=outcome.private)]
    if isinstance(outcome.view, views.Report) and not outcome.private:
        messages[0].pings = outcome.view.pings[:MAX_PINGS]
    if writer.withheld and outcome.gm:
        full = _message(outcome, Writer(language, markup, sees_all=True), private=True)
        if (full.card.as_text(), full.card.buttons) != (messages[0].card.as_text(), messages[0].card.buttons):
            full.card.title = writer.compose("for-the-gm", heading=full.card.title)
            messages.append(full)
    elif writer.veiled and outcome.entry and not outcome.private and not _is_request(outcome.view):
        messages[0].card.buttons.append(entry_button(writer, outcome, "details", "details"))
    if outcome.undoable and outcome.gm:
        messages[-1].card.buttons.append(entry_button(writer, outcome, "undo", "undo"))
    for message in messages:
        message.card.buttons = fitting_buttons(message.card.buttons)
    return messages


def _is_request(view: views.View) -> bool:
    """Nothing has been rolled yet, so there are no figures to ask for."""
    return isinstance(view, views.Report) and bool(view.request)


def _readable(view: views.View, card: Card) -> bool:
    """A report is read on a phone in mid-game, and is kept shorter than Discord would allow."""
    return fits(card) and (not isinstance(view, views.Report) or reports.is_short(card))


def _message(outcome: Outcome, writer: Writer, *, private: bool) -> Message:
    view, draw = outcome.view, _CARDS[type(outcome.view)]
    if isinstance(view, views.Download):
        return Message(draw(view, writer, outcome, False), private, File(view.name, view.data, keepsake=True))
    if not (isinstance(view, views.Report) and reports.is_long(view)):
        card = draw(view, writer, outcome, False)
        if _readable(view, card):
            return Message(card, private)
    plain = replace(writer, markup=PLAIN)
    whole = draw(view, plain, outcome, False)
    writer.withheld, writer.veiled = plain.withheld, plain.veiled
    # Most of a long report may be about NPCs whose figures this reader does not get.
    if _readable(view, whole) and _readable(view, card := draw(view, writer, outcome, False)):
        return Message(card, private)
    card = trimmed(draw(view, writer, outcome, True))
    card.footer = " ".join(filter(None, (card.footer, writer.say("detail-attached"))))
    text = whole.as_text().encode(errors="replace")
    if len(text) > MAX_ATTACHMENT:
        text = (
            text[: MAX_ATTACHMENT // 2].rpartition(b"\n")[0]
            + b"\n[...]\n"
            + text[-MAX_ATTACHMENT // 2 :].partition(b"\n")[2]
        )
    return Message(card, private, File(writer.say("detail-file"), text + b"\n"))
