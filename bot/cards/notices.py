"""The short cards: refusals, questions, lists, files and reminders."""

from bot.cards.characters import one_line
from bot.cards.model import Button, Card
from bot.cards.writer import Writer
from bot.core.chores import Reminder
from bot.core.views import Download, Form, Listing, Notice, Outcome, Question, Refused


def refusal_card(view: Refused, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    return Card(writer.say("title-refused"), [writer.refusal(view.refusal)], tone="refused")


def notice_card(view: Notice, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    return Card(writer.title(outcome.command), [writer.say(f"notice-{view.kind}", **view.values)])


def question_card(view: Question, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    button = Button(view.press, writer.say("button-confirm"), "confirm", emphasis="danger")
    return Card(writer.title(outcome.command), [writer.say(f"question-{view.kind}", **view.values)], buttons=[button])


def download_card(view: Download, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.title(outcome.command), [writer.say("exported", count=view.characters)])
    if view.left_out:
        card.lines.append(writer.compose("note-unreadable", items=writer.listing(map(writer.name, view.left_out))))
    return card


def listing_card(view: Listing, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.title(outcome.command))
    for character in sorted(view.characters, key=lambda one: one.npc):
        role = writer.say(
            f"role-{character.role if writer.sees_all or not character.npc else 'npc'}", user=character.owner
        )
        card.lines.append(f"{one_line(writer, character)} · {role}" + (" ★" if character.chosen else ""))
    if view.unreadable:
        card.lines.insert(0, writer.compose("note-unreadable", items=writer.listing(map(writer.name, view.unreadable))))
    card.lines = card.lines or [writer.say("refusal-nobody")]
    return card


def form_card(view: Form, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    """For a surface with no forms."""
    line = writer.say("stats-wanted", name=view.name, example=("example-stats", outcome.table.system))
    return Card(writer.say("title-refused"), [line], tone="refused")


def reminder_card(reminder: Reminder, writer: Writer) -> Card:
    name = writer.name(reminder.name) if reminder.name else writer.say("someone")
    return Card(writer.say("title-reminder"), [writer.compose(f"reminder-{reminder.kind}", name=name)])
