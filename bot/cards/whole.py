"""Any view in full, with what does not fit attached as a file."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.cards import guide, history, notices, odds, reference, reports, turns
from bot.cards.fitting import finish, fits, trimmed
from bot.cards.markup import PLAIN
from bot.cards.model import Card, File, Message
from bot.cards.writer import Writer
from bot.core import views
from bot.core.views import Outcome, Report

MAX_ATTACHMENT = 4 * 2**20

Draw = Callable[[Any, Writer, Outcome, bool], Card]
_CARDS: dict[type, Draw] = {
    views.Report: reports.report_card,
    views.Tracker: turns.fighters_card,
    views.Armory: turns.armory_card,
    views.Forecast: odds.forecast_card,
    views.AttackForecast: odds.attack_card,
    views.Pages: history.history_card,
    views.Repeated: history.repeated_card,
    views.RulesView: reference.rules_card,
    views.SettingsView: reference.settings_card,
    views.SetupView: reference.setup_card,
    views.HelpView: guide.every_command_card,
    views.Refused: notices.refusal_card,
    views.Notice: notices.notice_card,
    views.Question: notices.question_card,
    views.Download: notices.download_card,
    views.Listing: notices.listing_card,
    views.TypeList: notices.types_card,
    views.Form: notices.form_card,
    views.FacesForm: notices.faces_card,
}


def in_full(outcome: Outcome, writer: Writer, *, private: bool) -> Message:
    view, draw = outcome.view, _CARDS[type(outcome.view)]
    if isinstance(view, views.Download):
        return Message(finish(draw(view, writer, outcome, False)), private, File(view.name, view.data, keepsake=True))
    whole = (
        draw(view, replace(writer, markup=PLAIN), outcome, False)
        if isinstance(view, Report) and reports.is_long(view)
        else None
    )
    # Most of a long report may be about NPCs whose figures this reader does not get.
    if whole is None or fits(whole):
        for markup in dict.fromkeys((writer.markup, writer.markup.wordy)):
            if fits(card := draw(view, replace(writer, markup=markup), outcome, False)):
                return Message(finish(card), private)
    card = trimmed(draw(view, replace(writer, markup=writer.markup.wordy), outcome, True))
    card.footer = " ".join(filter(None, (card.footer, writer.say("detail-attached"))))
    text = (whole or draw(view, replace(writer, markup=PLAIN), outcome, False)).as_text().encode(errors="replace")
    if len(text) > MAX_ATTACHMENT:
        text = (
            text[: MAX_ATTACHMENT // 2].rpartition(b"\n")[0]
            + b"\n[...]\n"
            + text[-MAX_ATTACHMENT // 2 :].partition(b"\n")[2]
        )
    return Message(finish(card), private, File(writer.say("detail-file"), text + b"\n"))
