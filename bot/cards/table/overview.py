"""The table's /status: a line for each character, and the GM's points."""

from bot.cards.drawing import answers, draws
from bot.cards.fitting import SCREEN, fitted, within
from bot.cards.model import Card, Message
from bot.cards.replies import report_messages
from bot.cards.report.crowds import roll_call
from bot.cards.report.full import note_lines, report_card
from bot.cards.table.gm_points import gm_point_lines
from bot.cards.writer import Writer
from bot.core.handlers.table.views import Overview
from bot.core.views import Outcome


@answers(Overview)
def overview_messages(view: Overview, writer: Writer, outcome: Outcome) -> list[Message]:
    first, *others = report_messages(view, writer, outcome)
    card = first.card
    if len(view.shown) > 1:
        card.lines = [*within(list(roll_call(writer, view.shown)), SCREEN - 6), *note_lines(view, writer)]
        card.buttons = [button for button in card.buttons if button.name == "details"]
    card.lines += gm_point_lines(writer, outcome.table)
    first.card = fitted(card)
    return [first, *others]


@draws(Overview)
def overview_card(view: Overview, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = report_card(view, writer, outcome, brief)
    card.lines += gm_point_lines(writer, outcome.table)
    return card
