"""Any view in full, with what does not fit attached as a file."""

from dataclasses import replace

from bot.cards.drawing import CARDS
from bot.cards.fitting import finish, fits, trimmed
from bot.cards.markup import PLAIN
from bot.cards.model import File, Message
from bot.cards.report import full as reports
from bot.cards.writer import Writer
from bot.core import views
from bot.core.views import Outcome, Report

MAX_ATTACHMENT = 4 * 2**20


def in_full(outcome: Outcome, writer: Writer, *, private: bool) -> Message:
    view, draw = outcome.view, CARDS[type(outcome.view)]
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
