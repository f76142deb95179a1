"""A report in full, as Details shows it."""

from bot.cards.drawing import draws
from bot.cards.fight.attacks import blows
from bot.cards.model import Card, Field
from bot.cards.report.buttons import chance_buttons, owed_buttons, sequel_buttons
from bot.cards.report.characters import character_fields, worst_tone
from bot.cards.report.crowds import roll_call
from bot.cards.report.events import event_lines
from bot.cards.report.headlines import headline
from bot.cards.sheets.remarks import remark_lines
from bot.cards.wounds.care import care_fields
from bot.cards.wounds.care_controls import care_controls
from bot.cards.writer import Writer
from bot.core.traits import Trait, has
from bot.core.views import Outcome, Report

MILESTONES_IN_BRIEF = 10


def is_long(report: Report) -> bool:
    """Whether the report is long, judged without writing it out."""
    return len(report.events) > 120 or len(report.shown) > 14


@draws(Report)
def report_card(report: Report, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    title = headline(writer, report, outcome.command, blows(report.events, report.cast)).text
    told = (event for event in report.events if not brief or has(event, Trait.MILESTONE))
    card = Card(title, list(event_lines(writer, told, report.cast)))
    shown = [one for one in report.shown if writer.sees_characters(one.character) != "hidden"]
    if brief:
        if len(card.lines) > MILESTONES_IN_BRIEF:
            card.lines[MILESTONES_IN_BRIEF // 2 : -MILESTONES_IN_BRIEF // 2] = ["…"]
        card.lines += roll_call(writer, shown)
    elif report.depth != "buttons":
        card.fields += (
            field
            for one in shown
            for field in (*character_fields(writer, one, report.depth), *care_fields(writer, one))
        )
    card.tone = worst_tone(one.character for one in shown) if report.depth != "buttons" else "info"
    card.thumbnail = shown[0].character.portrait if len(shown) == 1 else None
    if notes := [*remark_lines(writer, report.remarks), *note_lines(report, writer, limit=40)]:
        card.fields.append(Field(writer.say("notes"), "\n".join(notes)))
    card.buttons += chance_buttons(writer, shown, outcome.table_id, every=True)
    for one in shown if report.depth != "buttons" else ():
        buttons, menus = care_controls(writer, one, outcome, named=len(shown) > 1)
        card.buttons += (*owed_buttons(writer, one.character, outcome), *buttons)
        card.menus += menus
    card.buttons += sequel_buttons(writer, report, outcome)
    return card


def note_lines(report: Report, writer: Writer, limit: int = 15) -> list[str]:
    unreadable = (("unreadable", name) for name, sight in report.unreadable if writer.sees(sight) != "hidden")
    return said_notes(writer, [*unreadable, *report.notes], limit)


def said_notes(writer: Writer, notes: list[tuple[str, str]], limit: int = 15) -> list[str]:
    return [
        writer.compose(
            f"note-{kind}", items=writer.listing((writer.quote(text) for found, text in notes if found == kind), limit)
        )
        for kind in dict.fromkeys(kind for kind, _ in notes)
    ]
