"""The buttons that a character's state calls for."""

from collections.abc import Iterator

from bot.cards.model import Button, Emphasis
from bot.cards.writer import Writer
from bot.core.views import Outcome, Shown
from bot.requests.press import Action, Press
from bot.rules.character import Character

ROLLS_OFFERED = 3


def _label(writer: Writer, key: str, *details: str) -> str:
    # Discord shows a label as it is, so names are not escaped here.
    return " · ".join((writer.say(key), *details))


def offer_buttons(writer: Writer, shown: Shown, table: int) -> Iterator[Button]:
    character = shown.character
    for chance in shown.chances[-ROLLS_OFFERED:]:
        offer, spender = chance.offer, chance.spender
        if writer.sees_characters(spender) == "open":
            point, names = spender.body.POINTS[0], (spender.name, character.name)
            label = _label(
                writer, f"button-{point}", writer.word("test", offer.rolls[chance.choice].test), spender.name
            )
            press = Press("luck", table, offer.id, character.id, offer.key(chance.choice))
            yield Button(press, label, point, names, "success", 0 if offer.fate else 2)
    if (fate := character.fate) and writer.sees_characters(character) == "open":
        label = _label(writer, "button-accept", character.name)
        yield Button(
            Press("accept", table, fate.id, character.id, fate.key()), label, "accept", (character.name,), "danger", 0
        )


def owed_buttons(writer: Writer, character: Character, table: int) -> Iterator[Button]:
    body = character.body
    if body.owed is None or character.fate or writer.sees_characters(character) != "open":
        return
    actions: dict[Action, str] = {"owed": "roll"}
    if body.POINTS[0] == "edge":
        actions["owed-edge"] = "roll-edge"
    for action, name in actions.items():
        label = _label(writer, f"button-{name}", character.name)
        yield Button(Press(action, table, body.owed, character.id), label, name, (character.name,), "primary", 0)


def care_buttons(writer: Writer, shown: Shown, table: int, *, named: bool) -> Iterator[Button]:
    patient, care = shown.character, shown.character.body.care
    if care is None or shown.care is None:
        return
    actions: dict[Action, str] = {"care": "roll", "care-edge": "roll-edge", "assist": "assist", "drop-care": "cancel"}
    if patient.body.POINTS[0] != "edge":
        del actions["care-edge"], actions["assist"]
    names = (patient.name, *([shown.care.healer.name] if shown.care.healer else []))
    for action, name in actions.items():
        label = _label(writer, f"button-{name}", *([patient.name] if named else []))
        emphasis: Emphasis = "primary" if action == "care" else "secondary"
        yield Button(Press(action, table, care.id, patient.id), label, name, names, emphasis)


def next_button(writer: Writer, outcome: Outcome) -> list[Button]:
    if (combat := outcome.table.combat) is None:
        return []
    return [Button(Press("next", outcome.table_id, combat.turn), writer.say("button-next"), "next", (), "primary", 0)]


def entry_button(writer: Writer, outcome: Outcome, action: Action, name: str) -> Button:
    """A button about the command itself."""
    press = Press(action, outcome.table_id, outcome.entry or 0)
    return Button(press, writer.say(f"button-{action}"), name, (), "success" if action == "confirm" else "secondary", 0)
