"""Several patients on one card."""

from bot.cards.drawing import answers, draws
from bot.cards.fitting import fitted, height, within
from bot.cards.model import Card, Message
from bot.cards.replies import report_messages
from bot.cards.report.characters import one_line
from bot.cards.report.crowds import crowd_name, roll_call
from bot.cards.report.events import event_line
from bot.cards.report.full import report_card
from bot.cards.report.glance import GLANCE
from bot.cards.rolls.breakdown import roll_result
from bot.cards.writer import Writer
from bot.core.handlers.wounds.ward import WardRound
from bot.core.views import Outcome, Shown
from bot.rules.events import Event


@answers(WardRound)
def ward_messages(view: WardRound, writer: Writer, outcome: Outcome) -> list[Message]:
    first, *others = report_messages(view, writer, outcome)
    treated = [(one, rolls) for one in view.shown if (rolls := _rolls_on(view, one))]
    healer = writer.quote(view.healer.name) if view.healer else writer.say("stand-in")
    patients = writer.quote(crowd_name(one.character.name for one, _ in treated))
    first.card.title = writer.compose("outcome-heal-begins", healer=healer, name=patients)
    reasons = within(_reasons(writer, view), GLANCE // 3)
    first.card.lines = [*_patients(writer, view, treated, GLANCE - height(reasons)), *reasons]
    first.card = fitted(first.card)
    return [first, *others]


@draws(WardRound)
def ward_card(view: WardRound, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = report_card(view, writer, outcome, brief)
    card.lines += _reasons(writer, view)
    return card


def _rolls_on(view: WardRound, shown: Shown) -> list[Event]:
    """The care rolls made on this patient, who in self-care is the roller too."""
    return [one for one in view.events if one.roll and (one.other or one.who) == shown.character.id]


def _patients(writer: Writer, view: WardRound, treated: list[tuple[Shown, list[Event]]], room: int) -> list[str]:
    """Each patient with their dice or, with less room, their result. A crowd is summed up."""
    with_dice: list[str] = []
    with_results: list[str] = []
    for one, rolls in treated:
        state = one_line(writer, one.character, one.before) or ""
        with_dice += filter(None, (state, *(event_line(writer, roll, view.cast) for roll in rolls)))
        test, figures = rolls[0].roll, writer.sees_characters(one.character, view.healer) == "open"
        with_results.append(f"{state} · {roll_result(writer, test)}" if test and figures else state)
    crowd = within(list(roll_call(writer, [one for one, _ in treated])), room)
    return next((lines for lines in (with_dice, with_results) if height(lines) <= room), crowd)


def _reasons(writer: Writer, view: WardRound) -> list[str]:
    return [writer.refusal(refusal) for one, refusal in view.passed_over if writer.sees_characters(one) == "open"]
