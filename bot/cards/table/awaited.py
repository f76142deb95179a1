"""What the table is waiting for, and the controls that answer it: for a reminder, a recap or the home card."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from bot.cards.drawing import draws
from bot.cards.fight.turn_menus import TurnMenus
from bot.cards.fitting import within
from bot.cards.model import Button, Card, Menu
from bot.cards.report.buttons import button_label, call_buttons, chance_buttons, entry_button, owed_buttons
from bot.cards.report.crowds import crowd_name
from bot.cards.report.events import event_lines, member
from bot.cards.wounds.care_controls import care_controls
from bot.cards.writer import Writer
from bot.core.handlers.rolls.called_tests import call_of
from bot.core.handlers.table.awaited import Awaited, Wait
from bot.core.views import Outcome, Shown
from bot.requests.controls.fight import EndTurn
from bot.requests.controls.sheets import OpenSheet
from bot.requests.press import Press

REQUEST_LINES = 3
# Lives first, then what holds a fight up, then the rest.
_URGENCY = ("fate", "roll", "defense", "turn", "care", "test", "request")


def by_urgency(waits: Iterable[Wait]) -> list[list[Wait]]:
    """Groups the waits of one kind that began together, the most urgent kind first and then the oldest."""
    alike: dict[tuple[str, int], list[Wait]] = {}
    for wait in sorted(waits, key=lambda wait: (_URGENCY.index(wait.kind), wait.entry)):
        alike.setdefault((wait.kind, wait.entry), []).append(wait)
    return list(alike.values())


def wait_line(writer: Writer, group: list[Wait], *more: str) -> str:
    first, names = group[0], crowd_name(one.shown.character.name for one in group if one.shown)
    if asked := _what_is_asked(writer, first):
        what = writer.compose("awaited-from", user=writer.user(first.asker), what=asked)
    else:
        what = writer.say(f"awaited-{first.kind}", name=names, count=len(group))
    return f"⏳ {' · '.join(filter(None, (what, *more)))}"


def _what_is_asked(writer: Writer, wait: Wait) -> str | None:
    """The command of a request, and whom it is for: "Damage (Léa)"."""
    if not (wait.story and (ask := wait.story.ask)):
        return None
    targets = (member(wait.story.cast, id_) for id_ in ask.targets if id_ in wait.story.cast)
    names = crowd_name(one.name for one in targets if writer.sees(one.sight) != "hidden")
    return writer.title(ask.command) + f" ({writer.quote(names)})" * bool(names)


def request_terms(writer: Writer, wait: Wait) -> str:
    """In one line, what a request says besides who asks and for whom."""
    if not wait.story:
        return ""
    terms = (event for event in wait.story.events if event.kind not in ("asks", "request-by"))
    return " ".join(within(list(event_lines(writer, terms, wait.story.cast)), REQUEST_LINES))


def wait_lines(writer: Writer, waits: Iterable[Wait]) -> list[str]:
    return [wait_line(writer, group) for group in by_urgency(waits)]


def _fate(writer: Writer, wait: Wait, shown: Shown, outcome: Outcome) -> Iterable[Button]:
    character = shown.character
    if writer.sees_characters(character) == "open":
        return chance_buttons(writer, [shown], outcome.table_id)
    # An NPC's points are figures: the GM gets them in private.
    press = Press.of(OpenSheet(table=outcome.table_id, subject=character.id))
    return [Button(press, writer.say("button-details"), "details", emphasis="primary")]


def _owed(writer: Writer, wait: Wait, shown: Shown, outcome: Outcome) -> Iterable[Button]:
    return (one for one in owed_buttons(writer, shown.character, outcome) if one.press.entry == wait.entry)


def _care(writer: Writer, wait: Wait, shown: Shown, outcome: Outcome) -> Iterable[Button]:
    buttons, _ = care_controls(writer, shown, outcome, named=True)
    return (one for one in buttons if one.name in ("roll", "roll-edge", "cancel"))


def _test(writer: Writer, wait: Wait, shown: Shown, outcome: Outcome) -> Iterable[Button]:
    call = call_of(shown.character, wait.entry)
    return call_buttons(writer, shown.character, call, outcome) if call else ()


def _turn(writer: Writer, wait: Wait, shown: Shown, outcome: Outcome) -> Iterable[Button]:
    character = shown.character
    press = Press.of(EndTurn(table=outcome.table_id, turn=wait.entry, fighter=character.id))
    return [Button(press, writer.say("button-next"), "next", (character.name,), priority=0)]


_BUTTONS: dict[str, Callable[[Writer, Wait, Shown, Outcome], Iterable[Button]]] = {
    "fate": _fate,
    "roll": _owed,
    "defense": _owed,
    "care": _care,
    "test": _test,
    "turn": _turn,
}


def wait_controls(writer: Writer, waits: Sequence[Wait], outcome: Outcome) -> tuple[list[Button], list[Menu]]:
    """The buttons that answer these waits, and the turn card's menus for the first fight that waits."""
    buttons: list[Button] = []
    for wait in waits:
        if wait.shown is None:
            buttons += _request_buttons(writer, wait, outcome, named=len(waits) > 1)
        elif wait.kind == "fate" or writer.sees_characters(wait.shown.character) != "hidden":
            buttons += _BUTTONS[wait.kind](writer, wait, wait.shown, outcome)
    if sum(one.name == "next" for one in buttons) > 1:
        buttons = [_named(writer, one) if one.name == "next" else one for one in buttons]
    turns = [wait for wait in waits if wait.moves]
    each = {wait.moves.acting[0].id: wait.moves for wait in turns if wait.moves and wait.scene == turns[0].scene}
    if not each:
        return buttons, []
    menus = TurnMenus(writer.bare, [*each.values()], outcome.table_id, turns[0].entry, min(each) * (len(each) == 1))
    return buttons, [menu for menu in menus.public() if menu.name != "weapon"]


def _named(writer: Writer, button: Button) -> Button:
    return replace(button, label=button_label(writer, "button-next", *button.subjects))


def request_lines(writer: Writer, wait: Wait) -> list[str]:
    """What a player asks, so that the GM knows what Confirm does."""
    return within(list(event_lines(writer, wait.story.events, wait.story.cast)), REQUEST_LINES) if wait.story else []


def _request_buttons(writer: Writer, wait: Wait, outcome: Outcome, *, named: bool) -> list[Button]:
    buttons = [
        entry_button(writer, outcome, "confirm", entry=wait.entry),
        entry_button(writer, outcome, "decline", "cancel", wait.entry),
    ]
    if not (named and (what := _what_is_asked(writer.bare, wait))):
        return buttons
    return [replace(one, label=f"{one.label} · {what}") for one in buttons]


@draws(Awaited)
def awaited_card(view: Awaited, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    buttons, menus = wait_controls(writer, view.waits, outcome)
    asked = [line for wait in view.waits for line in request_lines(writer, wait)]
    return Card(writer.say("title-reminder"), asked, buttons=buttons, menus=menus)
