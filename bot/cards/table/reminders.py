"""A reminder's card."""

from dataclasses import replace

from bot.cards.fitting import SCREEN, finish, within
from bot.cards.model import Button, Card
from bot.cards.report.crowds import crowd_name
from bot.cards.table.awaited import awaited_card
from bot.cards.writer import Writer
from bot.core.background import Reminder
from bot.core.handlers.table.awaited import Awaited
from bot.core.views import Outcome


def reminder_card(reminders: list[Reminder], writer: Writer, awaited: Outcome | None) -> Card:
    """One wait, with the controls that answer it. The GM, told of a player who stays away, can act in their place."""
    card, crowds = Card(writer.say("title-reminder")), dict[tuple[str, bool], list[str]]()
    if awaited and isinstance(awaited.view, Awaited):
        reader = replace(writer, system=awaited.table.system, knowledge=awaited.channel_knows)
        card = awaited_card(awaited.view, reader, awaited, True)
    asked, card.lines, card.tone = card.lines, [], "waiting"
    for reminder in reminders:
        crowds.setdefault((reminder.kind, reminder.overdue), []).append(reminder.name)
        if reminder.press:
            label = writer.bare.say(f"reminder-{reminder.kind}.button", name=reminder.name)
            card.buttons.append(Button(reminder.press, label, reminder.kind, (reminder.name,), "primary"))
    for (kind, overdue), names in crowds.items():
        name = writer.name(crowd_name(filter(None, names))) if any(names) else writer.say("someone")
        card.lines.append(writer.compose(f"reminder-{kind}{'.overdue' if overdue else ''}", name=name))
    card.lines += within(asked, SCREEN // 2)
    return finish(card)
