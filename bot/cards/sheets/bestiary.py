"""Lists of NPC types and encounters, and the menu that starts a fight against one."""

from bot.cards.drawing import draws
from bot.cards.fitting import MAX_CHOICES, within
from bot.cards.model import Button, Card, Choice, Menu
from bot.cards.report.buttons import entry_button
from bot.cards.report.characters import stat_values
from bot.cards.report.full import said_notes
from bot.cards.sheets.differences import changes_line
from bot.cards.sheets.remarks import remark_lines
from bot.cards.sheets.sections import section_lines
from bot.cards.writer import Writer
from bot.core.handlers.sheets.views import EncounterSaved, Foe, OwnFoes, TypeList
from bot.core.starters import STARTERS
from bot.core.views import Outcome
from bot.requests.controls.sheets import PressStarter
from bot.requests.controls.table import PickFoes
from bot.requests.press import Press

LINES_OF_FOES = 8


def _marks(writer: Writer, foe: Foe) -> list[str]:
    state = [writer.say("foe-still-down" if foe.down else "foe-still-hurt")] * (foe.hurt or foe.down)
    marks = [*[writer.say("role-major")] * foe.major, *state]
    return [*marks, *([writer.word("danger", foe.danger)] if foe.danger else [])]


def _foe_line(writer: Writer, foe: Foe) -> str:
    return " · ".join(filter(None, [writer.name(foe.name), *_marks(writer, foe), writer.quote(foe.about)]))


def foes_menu(writer: Writer, outcome: Outcome, foes: list[Foe], *more: Choice) -> Menu:
    choices = (
        Choice(foe.value, foe.name, writer.heading(" · ".join(filter(None, (*_marks(writer, foe), foe.about)))))
        for foe in foes
    )
    return Menu(Press.of(PickFoes(table=outcome.table_id)), writer.say("menu-foes"), "foes", (*choices, *more))


def _starter_button(writer: Writer, outcome: Outcome) -> list[Button]:
    button = Button(
        Press.of(PressStarter(table=outcome.table_id)), writer.say("button-starter"), "starter", (), "primary"
    )
    return [button] if STARTERS[outcome.table.system].types else []


@draws(OwnFoes)
def own_foes_card(view: OwnFoes, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.say("own-foes" if view.foes else "no-own-foes"))
    if view.foes:
        card.lines += within([_foe_line(writer, foe) for foe in view.foes], LINES_OF_FOES)
        card.menus.append(foes_menu(writer, outcome, view.foes))
    if not 0 < len(view.foes) <= MAX_CHOICES:
        card.lines.append(writer.say("bestiary-advice" if view.foes else "bestiary-empty"))
    return card


@draws(EncounterSaved)
def encounter_card(view: EncounterSaved, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    return Card(
        writer.say("encounter-replaced" if view.replaced else "encounter-saved"),
        [_foe_line(writer, view.foe), writer.say("encounter-advice")],
        buttons=[entry_button(writer, outcome, "undo")] * outcome.undoable,
    )


@draws(TypeList)
def types_card(view: TypeList, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.say(f"bestiary-{view.kind}", count=len(view.types)))
    card.lines += (f"⚔ {_foe_line(writer, foe)}" for foe in view.prepared)
    for kind, foe in zip(view.types, view.foes, strict=True):
        card.lines.append(_foe_line(writer, foe))
        if kind.name in view.changes:
            card.lines.append(changes_line(writer, view.changes[kind.name]))
        if not (brief or view.kind == "copied"):
            card.lines += (writer.stats(stat_values(kind.sheet), " · "), *section_lines(writer, kind.sheet))
    notes = [*said_notes(writer, view.notes), *remark_lines(writer, view.remarks)]
    # A long list loses its end, so its notes go first.
    card.lines = [*notes, *card.lines] if len(view.types) > 1 else [*card.lines, *notes]
    if view.types or view.prepared:
        card.lines.append(writer.say("bestiary-advice"))
        card.menus.append(foes_menu(writer, outcome, [*view.prepared, *view.foes]))
    if not view.types and view.kind == "list":
        card.lines.append(writer.say("bestiary-empty"))
        card.buttons += _starter_button(writer, outcome)
    if outcome.undoable:
        card.buttons.append(entry_button(writer, outcome, "undo"))
    return card
