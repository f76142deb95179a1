"""Entries of the journal: its pages, and one that a player asks to undo."""

from dataclasses import replace
from itertools import islice

from bot.cards.drawing import answers, draws
from bot.cards.fitting import finish, within
from bot.cards.model import Button, Card, Field, Message
from bot.cards.replies import ping
from bot.cards.report.buttons import entry_button
from bot.cards.report.events import event_lines
from bot.cards.writer import Writer
from bot.core.handlers.history.views import Pages, UndoAsked
from bot.core.state.records import Story
from bot.core.views import Outcome, Repeated
from bot.storage.rows import EntryRow

LINES_IN_BRIEF = 4
ROOM_IN_BRIEF = 550


def _entry_field(writer: Writer, entry: EntryRow, story: Story, brief: bool) -> Field:
    heading = writer.title(entry.command) + (f" ({writer.say('history-undone')})" if entry.state == "undone" else "")
    lines = [f"{writer.user(entry.actor)} · {writer.markup.moment(entry.at)}"]
    told = event_lines(writer, story.events, story.cast)
    if not brief:
        return Field(heading, "\n".join([*lines, *told, *[writer.say("history-cut")] * bool(story.cut)]))
    for index, line in enumerate(islice(told, LINES_IN_BRIEF + 1)):
        if index == LINES_IN_BRIEF or len(line) + sum(map(len, lines)) > ROOM_IN_BRIEF:
            lines.append("…")
            break
        lines.append(line)
    return Field(heading, "\n".join(lines))


@draws(Pages)
def history_card(pages: Pages, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.title("history"), fields=[_entry_field(writer, *entry, brief) for entry in pages.entries])
    if not pages.entries:
        card.lines.append(writer.say("history-empty"))
    card.footer = writer.say("history-page", page=pages.page, pages=pages.pages)
    for name, page in (("newer", pages.page - 1), ("older", pages.page + 1)):
        if pages.press and 1 <= page <= pages.pages:
            card.buttons.append(Button(replace(pages.press, index=page), writer.say(f"button-{name}"), name))
    return card


@draws(Repeated)
def repeated_card(repeated: Repeated, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    return Card(writer.say("already-done"), fields=[_entry_field(writer, *repeated.entry, brief)])


@draws(UndoAsked)
def undo_request_card(view: UndoAsked, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    entry, story = view.entry
    asker = writer.quote(view.asker) if view.asker else writer.say("a-player")
    card = Card(
        writer.compose("wants-undo", asker=asker, what=writer.title(entry.command)), footer=writer.say("awaits-gm")
    )
    told = (event for event in story.events if not event.roll and entry.shown is not None)
    card.lines = within(list(event_lines(writer, told, story.cast)), LINES_IN_BRIEF)
    card.lines.append(writer.say("event-request-by", user=outcome.origin.user))
    card.buttons += entry_button(writer, outcome, "confirm"), entry_button(writer, outcome, "decline", "cancel")
    return card


@answers(UndoAsked)
def undo_request_messages(view: UndoAsked, writer: Writer, outcome: Outcome) -> list[Message]:
    message = Message(finish(undo_request_card(view, writer, outcome, True)), private=False)
    ping(message, outcome, [], gm=True)
    return [message]
