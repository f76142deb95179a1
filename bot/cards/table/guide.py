"""/help: the first steps and five commands for this reader, with a menu for the rest."""

from bot.cards.drawing import answers, draws
from bot.cards.fitting import finish
from bot.cards.model import Card, Choice, Menu, Message
from bot.cards.writer import Writer, slug
from bot.core.handlers.table.views import HelpView
from bot.core.views import Outcome
from bot.requests import commands_of
from bot.requests.controls.table import HelpPage
from bot.requests.press import Press

_FOR_PLAYERS = ("character create", "attack", "roll", "stabilize", "status")
_FOR_THE_GM = ("bestiary save", "combat add", "damage", "rest", "undo")
# By a command's first word. The last page takes all the others.
_PAGES = {
    "fight": ("attack", "roll", "damage", "combat", "round"),
    "care": ("stabilize", "heal", "rest", "time", "status", "odds"),
    "sheets": ("start", "character", "bestiary"),
    "hazards": ("hazard",),
    "gm": ("gm", "undo", "redo"),
    "other": (),
}


def _pages(outcome: Outcome) -> dict[str, list[str]]:
    pages: dict[str, list[str]] = {name: [] for name in _PAGES}
    for command, request in commands_of(outcome.table.system).items():
        if outcome.gm or not request.gm_only:
            usual = next((name for name, words in _PAGES.items() if command.split()[0] in words), "other")
            pages[request.help_page or usual].append(command)
    return {name: commands for name, commands in pages.items() if commands}


def _line(writer: Writer, command: str) -> str:
    about = writer.say(f"command-{slug(command)}.about")
    return f"`{writer.command(command)}` {writer.heading(about.removeprefix(writer.say('help-gm-mark')).strip())}"


def help_card(view: HelpView, writer: Writer, outcome: Outcome) -> Card:
    pages, system = _pages(outcome), outcome.table.system
    if view.page in pages:
        card = Card(writer.say(f"help-page-{view.page}"), [_line(writer, command) for command in pages[view.page]])
    else:
        reader = "gm" if outcome.gm else "player"
        first = [writer.say(f"help-start-{reader}"), writer.say(f"help-{reader}-{system}")]
        lines = [_line(writer, command) for command in (_FOR_THE_GM if outcome.gm else _FOR_PLAYERS)]
        card = Card(writer.say("help-title", system=system), [*first, "", *lines, "", writer.say("help-kept")])
    choices = tuple(Choice(name, writer.say(f"help-page-{name}")) for name in ("start", *pages))
    card.menus.append(Menu(Press.of(HelpPage(table=outcome.table_id)), writer.say("menu-help"), "help", choices))
    return card


@draws(HelpView)
def every_command_card(view: HelpView, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.say("menu-help"))
    for name, commands in _pages(outcome).items():
        card.lines += (
            writer.say(f"help-page-{name}"),
            "  ".join(f"`{writer.command(command)}`" for command in commands),
        )
    return card


@answers(HelpView)
def help_messages(view: HelpView, writer: Writer, outcome: Outcome) -> list[Message]:
    return [Message(finish(help_card(view, writer, outcome)), outcome.private)]
