"""A report as the table gets it: the outcome, the dice that decided it, the monitor that changed, one next step."""

from collections.abc import Iterator
from itertools import islice

from bot.cards.fight.attacks import Blow, blow_lines, blows
from bot.cards.fitting import height, within
from bot.cards.looks import LOOKS
from bot.cards.model import Card
from bot.cards.report.buttons import chance_buttons, hint_buttons, owed_buttons, sequel_buttons, sequel_menus
from bot.cards.report.characters import at_a_glance, one_line, survival, worst_tone
from bot.cards.report.crowds import roll_call
from bot.cards.report.events import event_line, event_lines, member
from bot.cards.report.full import note_lines
from bot.cards.report.headlines import Headline, headline
from bot.cards.rolls.breakdown import roll_result
from bot.cards.sheets.remarks import remark_lines
from bot.cards.sheets.sheet_controls import add_sheet_controls
from bot.cards.wounds.care import care_lines, tend_button
from bot.cards.wounds.care_controls import care_controls
from bot.cards.writer import Writer
from bot.core.traits import Trait, has, is_order, is_skip
from bot.core.views import Outcome, Report, Shown
from bot.rules.events import Event

GLANCE = 20
# More characters than this get a line each, and more events than that are not even tried in full.
FEW_CHARACTERS, FEW_EVENTS = 2, 40
_TOLD_BY_THE_TITLE = ("attacks", "lands", "misses", "deals", "defense-waits")


def glance_card(report: Report, writer: Writer, outcome: Outcome, room: int = GLANCE) -> Card:
    found = blows(report.events, report.cast)
    title = headline(writer, report, outcome.command, found)
    shown = [one for one in report.shown if writer.sees_characters(one.character) != "hidden"]
    card = Card(
        title.text, tone=title.tone if report.depth == "buttons" else worst_tone(one.character for one in shown)
    )
    remarks = within(remark_lines(writer, report.remarks), room // 3)
    notes = [*[""] * bool(remarks), *remarks, *within(note_lines(report, writer), room // 2)]
    card.lines = [
        *_body(report, writer, outcome, title, found, shown, max(room // 2, room - height([title.text, *notes]))),
        *notes,
    ]
    if report.request:
        # It is a footer so that it goes when the card is answered.
        card.footer = writer.say("awaits-gm")
    if report.depth == "round" and not card.lines:
        card.lines.append(writer.say("nothing-due"))
    faces = (one.character for one in sorted(shown, key=lambda one: one.character.id != title.about))
    card.thumbnail = next(faces).portrait if shown and (len(shown) == 1 or title.about) else None
    card.thumbnail = report.portrait or card.thumbnail
    _add_controls(card, report, writer, outcome, shown)
    add_sheet_controls(card, report, writer, outcome)
    return card


def _body(
    report: Report, writer: Writer, outcome: Outcome, title: Headline, found: list[Blow], shown: list[Shown], room: int
) -> list[str]:
    if report.request:
        told = (event for event in report.request if event not in title.told)
        return within(list(event_lines(writer, told, report.cast)), room - 1)
    events = [
        event for event in report.events if not has(event, Trait.ASIDE) and all(event is not one for one in title.told)
    ]
    if report.turn:
        events = [event for event in events if not is_order(event)]
    skipped = any(is_skip(event) for event in report.events)
    if report.depth == "buttons" or any(event.kind == "joins" for event in title.told):
        shown = []
    few = len(shown) <= FEW_CHARACTERS and not skipped
    in_full = len(events) <= FEW_EVENTS and not skipped and len(found) <= 1
    dice = list(_dice(report, writer, events, alone=title.tells_the_attack)) if in_full else []
    left = max(room // 2, room - height(dice))
    states = list(_states(report, writer, outcome, title, shown, left) if few else roll_call(writer, shown))
    if in_full and height([*dice, *states]) <= room:
        return [*dice, *states]
    crowd = list(roll_call(writer, shown)) if few else states
    outline = list(_outline(report, writer, events, found, skipped=skipped))
    for lines in ([*outline, *states], [*outline, *crowd]):
        if height(lines) <= room:
            return lines
    outline = within(list(_outline(report, writer, events, found, skipped=True)), max(room // 2, room - height(crowd)))
    return [*outline, *within(states if report.depth == "sheet" else crowd, room - height(outline))]


def _states(
    report: Report, writer: Writer, outcome: Outcome, title: Headline, shown: list[Shown], room: int
) -> Iterator[str]:
    hurried = outcome.table.combat is not None or report.depth == "round"
    for one in shown:
        theirs = title.text if len(shown) == 1 and title.about == one.character.id else None
        care, odds = care_lines(writer, one, whole=False), survival(writer, one)
        left = room // len(shown) - height([*care, *odds])
        lines = at_a_glance(writer, one, report.depth, title=theirs, hurried=hurried, room=left)
        if not lines and not any(event.roll for event in report.events):
            lines = list(filter(None, [one_line(writer, one.character)] * (theirs is None)))
        yield from (line for line in lines if not (care and line.startswith("→")))
        yield from (*care, *odds)


def _dice(report: Report, writer: Writer, events: list[Event], *, alone: bool) -> Iterator[str]:
    """Every roll in full. An attack's is named after its weapon."""
    weapon = None
    for event in events:
        if event.kind == "attacks":
            weapon = writer.label("weapon", str(event.values["weapon"]))
        if has(event, Trait.SHOWN) or (alone and event.kind in _TOLD_BY_THE_TITLE):
            continue
        if LOOKS[writer.system].goes_unsaid(event):
            continue
        if line := event_line(
            writer, event, report.cast, weapon if event.roll and event.roll.test == "attack" else None
        ):
            yield line


def _outline(report: Report, writer: Writer, events: list[Event], found: list[Blow], *, skipped: bool) -> Iterator[str]:
    """A line for each blow, or else for each roll, and the milestones."""
    yield from _one_attack(report, writer, events, found)
    yield from blow_lines(writer, found)
    # Of a milestone that someone passes several times, the last says it all.
    latest = {(event.kind, event.who): event for event in events}
    for event in events:
        line = None
        if event.roll and not (found or skipped):
            line = _short_roll(writer, event, report)
        elif event.kind in ("holds-fire", "cannot-fire", "label", "real-dice", "with-element") or (
            has(event, Trait.MILESTONE) and not has(event, Trait.SHOWN)
        ):
            line = event_line(writer, event, report.cast)
        if line and (event.roll or event.who is None or latest[event.kind, event.who] is event):
            yield line


def _one_attack(report: Report, writer: Writer, events: list[Event], found: list[Blow]) -> Iterator[str]:
    """If the blows are all one attacker's, their dice. If there is one blow, the sum of its damage too."""
    attacks = [event for event in events if event.roll and event.roll.test == "attack"]
    if len({blow.attacker for blow in found}) != 1 or writer.sees(found[0].attacker.sight) != "open":
        return
    rolled = (event for event in events if event.roll and event.roll.test == "damage")
    sums = (event for event in events if event.kind == "blow" and len(found) == 1)
    weapon = writer.label("weapon", found[0].weapon) if found[0].weapon else None
    for event in (*attacks[:1], *islice(rolled, 1), *sums):
        yield from filter(None, [event_line(writer, event, report.cast, weapon if event in attacks else None)])
    if any(blow.harm.element_wounds for blow in found):
        element = next(event for event in events if event.kind == "exposed").values["element"]
        yield writer.say("damage-with-element", element=element)


def _short_roll(writer: Writer, event: Event, report: Report) -> str | None:
    assert event.roll
    if writer.sees(*(member(report.cast, id_).sight for id_ in (event.who, event.other) if id_ is not None)) != "open":
        return event_line(writer, event, report.cast)
    result = writer.compose(
        "labelled", label=writer.word("test", event.roll.test), value=roll_result(writer, event.roll)
    )
    return result if event.who is None else f"{writer.name(member(report.cast, event.who).name)} · {result}"


def _add_controls(card: Card, report: Report, writer: Writer, outcome: Outcome, shown: list[Shown]) -> None:
    rolled = report.depth == "buttons"
    for one in () if rolled else shown:
        buttons, menus = care_controls(writer, one, outcome, named=len(shown) > 1)
        card.buttons += (*owed_buttons(writer, one.character, outcome), *buttons)
        card.menus += menus
    card.buttons += chance_buttons(writer, shown, outcome.table_id)
    card.buttons += sequel_buttons(writer, report, outcome)
    card.menus += sequel_menus(writer, report, outcome)
    patients = sorted(
        (one for one in shown if one.remedy and not one.character.npc), key=lambda one: one.remedy != "stabilize"
    )
    if patients and not rolled and (goal := patients[0].remedy):
        card.buttons.append(tend_button(writer, patients[0].character, goal, outcome.table_id))
    card.buttons += () if rolled else hint_buttons(writer, shown, outcome.table_id)
