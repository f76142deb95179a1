"""The controls of a character's own card."""

from bot.cards.model import Button, Card, Choice, Menu
from bot.cards.writer import Writer
from bot.core.choices.menu_values import menu_value
from bot.core.starters import STARTERS
from bot.core.views import Outcome, Report
from bot.requests.controls.sheets import EditSheet, RenameSheet, RollSkill, Summon
from bot.requests.controls.table import PickArchetype
from bot.requests.press import Press

# Details comes after these, and makes five.
MOST_CONTROLS = 4


def add_sheet_controls(card: Card, report: Report, writer: Writer, outcome: Outcome) -> None:
    """Adds a sheet's own controls, in the room that the card's more pressing ones leave."""
    made = [event for event in report.events if event.kind in ("created", "drafted")]
    if report.depth != "sheet" or len(report.shown) != 1 or len(made) > 1:
        return
    character, where = report.shown[0].character, {"table": outcome.table_id, "subject": report.shown[0].character.id}
    if writer.sees_characters(character) != "open" or character.fate or character.body.is_dead:
        return
    choices = tuple(Choice(menu_value(key), label, name=key) for key, label in report.rollable)
    if choices and _room(card):
        card.menus.append(Menu(Press.of(RollSkill(**where)), writer.say("menu-skill"), "skill", choices))
    if _room(card):
        card.buttons.append(Button(Press.of(EditSheet(**where)), writer.say("button-edit"), "edit", (character.name,)))
    if not character.master and STARTERS[writer.system].summoned_by(character.body.sheet) and _room(card):
        card.buttons.append(Button(Press.of(Summon(**where)), writer.say("button-summon"), "summon", (character.name,)))
    # An archetype's name is nobody's choice.
    if outcome.command == PickArchetype.command and _room(card):
        card.buttons.append(
            Button(Press.of(RenameSheet(**where)), writer.say("button-rename"), "rename", (character.name,))
        )


def _room(card: Card) -> bool:
    return len(card.buttons) + len(card.menus) < MOST_CONTROLS
