"""The short cards: refusals, questions, lists, files and reminders."""

from bot.cards.buttons import entry_button
from bot.cards.characters import gear_lines, one_line, stat_values
from bot.cards.crowds import crowd_name
from bot.cards.drawing import draws
from bot.cards.fitting import finish
from bot.cards.model import Button, Card
from bot.cards.reports import said_notes
from bot.cards.writer import Writer
from bot.core.background import Reminder
from bot.core.views import Download, FacesForm, Form, Listing, Notice, Outcome, Question, Refused, TypeList


@draws(Refused)
def refusal_card(view: Refused, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    return Card(writer.say("title-refused"), [writer.refusal(view.refusal)], tone="refused")


@draws(Notice)
def notice_card(view: Notice, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    return Card(writer.title(outcome.command), [writer.say(f"notice-{view.kind}", **view.values)])


@draws(Question)
def question_card(view: Question, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    button = Button(view.press, writer.say("button-confirm"), "confirm", emphasis="danger")
    card = Card(
        writer.say(f"question-{view.kind}.title"),
        [writer.say(f"question-{view.kind}", **view.values)],
        buttons=[button],
    )
    for index, (entry, story) in enumerate(view.entries):
        names = crowd_name(one.name for one in story.cast.values())
        what = writer.say("named-command", title=entry.command) + (f" · {writer.quote(names)}" if names else "")
        card.lines.append(f"{'•' if index else '↩'} {what}")
    card.lines += ["…"] * (bool(view.entries) and len(view.entries) <= int(str(view.values["count"])))
    return card


@draws(Download)
def download_card(view: Download, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.title(outcome.command), [writer.say("exported", count=view.characters)])
    if view.left_out:
        card.lines.append(writer.compose("note-unreadable", items=writer.listing(map(writer.name, view.left_out))))
    return card


@draws(Listing)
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


@draws(Form)
def form_card(view: Form, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    """For a surface with no forms."""
    line = writer.say("stats-wanted", name=view.name, example=("example-stats", outcome.table.system))
    return Card(writer.say("title-refused"), [line], tone="refused")


@draws(FacesForm)
def faces_card(view: FacesForm, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    """For a surface with no forms."""
    return Card(writer.say("title-refused"), [writer.say("faces-wanted", count=view.count)], tone="refused")


@draws(TypeList)
def types_card(view: TypeList, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.say(f"bestiary-{view.kind}", count=len(view.types)), said_notes(writer, view.notes))
    for kind in view.types:
        name = writer.name(kind.name) + (f" ({writer.say('role-major')})" if kind.major else "")
        if brief:
            card.lines.append(name)
        else:
            card.lines += (f"{name} · {writer.stats(stat_values(kind.sheet), ' · ')}", *gear_lines(writer, kind.sheet))
    card.lines.append(writer.say("bestiary-advice" if view.types else "bestiary-empty"))
    if outcome.undoable:
        card.buttons.append(entry_button(writer, outcome, "undo"))
    return card


def reminder_card(reminders: list[Reminder], writer: Writer) -> Card:
    """All that is due in one channel. The GM, told of a player who stays away, can act in their place."""
    card, crowds = Card(writer.say("title-reminder")), dict[tuple[str, bool], list[str]]()
    for reminder in reminders:
        crowds.setdefault((reminder.kind, reminder.overdue), []).append(reminder.name)
        if reminder.press:
            label = writer.bare.say(f"reminder-{reminder.kind}.button", name=reminder.name)
            card.buttons.append(Button(reminder.press, label, reminder.kind, (reminder.name,), "primary"))
    for (kind, overdue), names in crowds.items():
        name = writer.name(crowd_name(filter(None, names))) if any(names) else writer.say("someone")
        card.lines.append(writer.compose(f"reminder-{kind}{'.overdue' if overdue else ''}", name=name))
    return finish(card)
