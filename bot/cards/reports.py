"""The card for a command that did something, and for /status and the tracker."""

from bot.cards.buttons import care_buttons, entry_button, next_button, offer_buttons, owed_buttons
from bot.cards.care import care_field
from bot.cards.characters import character_field, one_line, roll_call, worst_tone
from bot.cards.events import event_lines, is_milestone
from bot.cards.model import Card, Field
from bot.cards.writer import Writer
from bot.core.reports import is_request
from bot.core.views import Outcome, Report, Tracker

FIGHTERS_IN_BRIEF = 25
MILESTONES_IN_BRIEF = 10


def is_long(report: Report) -> bool:
    """Known without writing it all out first."""
    return len(report.events) > 80 or len(report.shown) > 12


def is_short(card: Card) -> bool:
    return len(card.body) <= 2200 and len(card.fields) <= 14


def report_card(report: Report, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    ended = next((event for event in report.events if event.kind == "round-ends"), None)
    title = writer.say("title-round", round=ended.values["round"]) if ended else writer.title(outcome.command)
    told = (
        event
        for event in report.events
        if event is not ended and not is_request(event) and (not brief or is_milestone(event))
    )
    card = Card(title, [*event_lines(writer, told, report.cast), *event_lines(writer, report.request, report.cast)])
    shown = [one for one in report.shown if writer.sees_characters(one.character) != "hidden"]
    if ended and not card.lines and not shown:
        card.lines.append(writer.say("nothing-due"))
    if brief:
        if len(card.lines) > MILESTONES_IN_BRIEF:
            card.lines[MILESTONES_IN_BRIEF // 2 : -MILESTONES_IN_BRIEF // 2] = ["…"]
        card.lines += roll_call(writer, shown)
    elif report.depth != "buttons":
        for one in shown:
            fields = (character_field(writer, one, report.depth), care_field(writer, one))
            card.fields += [field for field in fields if field]
    card.tone = worst_tone(one.character for one in shown) if report.depth != "buttons" else "info"
    card.fields += _notes(report, writer)

    for one in shown:
        card.buttons += offer_buttons(writer, one, outcome.table_id)
        card.buttons += owed_buttons(writer, one.character, outcome.table_id)
        card.buttons += care_buttons(writer, one, outcome.table_id, named=len(shown) > 1)
    if report.request:
        card.lines.append(writer.say("awaits-gm"))
        card.buttons += (
            entry_button(writer, outcome, "confirm", "confirm"),
            entry_button(writer, outcome, "decline", "cancel"),
        )
    if report.turn:
        acting = report.turn.acting
        line = writer.say("turn-of", who=[acting]) if acting else writer.say("nobody-can-act")
        card.fields.append(Field(writer.say("round-number", round=outcome.table.round), f"▶ {line}"))
        card.buttons += next_button(writer, outcome)
    return card


def _notes(report: Report, writer: Writer) -> list[Field]:
    notes = [
        *(("unreadable", name) for name, sight in report.unreadable if writer.sees_all or sight != "hidden"),
        *report.notes,
    ]
    kinds = dict.fromkeys(kind for kind, _ in notes)
    lines = [
        writer.compose(
            f"note-{kind}",
            items=writer.listing((writer.quote(text) for found, text in notes if found == kind), limit=15),
        )
        for kind in kinds
    ]
    return [Field(writer.say("notes"), "\n".join(lines))] if lines else []


def tracker_card(tracker: Tracker, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    combat = outcome.table.combat
    if combat is None:
        return Card(writer.say("tracker-over"), [writer.say("event-combat-ends")])
    lines: list[str] = []
    acting = 0
    for shown in tracker.fighters:
        character = shown.character
        if (line := one_line(writer, character)) is None:
            continue
        figures = writer.sees_characters(character) == "open"
        mark = "✓" if character.seat and character.seat.acted else "·"
        if character.id == combat.acting:
            mark, acting = "▶", len(lines)
        score = f"{character.initiative if figures else '?':>2}"
        dazes = [hint for hint in shown.hints if figures and hint.kind == "dazed"]
        left = "".join(f" · {writer.say('rounds-left', count=hint.values['rounds'])}" for hint in dazes[:1])
        lines.append(f"{writer.markup.fixed(f'{mark} {score}')} {line}{left}")
    if brief:
        lines = [*lines[acting:], *lines[:acting]][:FIGHTERS_IN_BRIEF]
    if combat.acting is None:
        lines.append(writer.say("nobody-can-act"))
    return Card(writer.say("tracker", round=outcome.table.round), lines, buttons=next_button(writer, outcome))
