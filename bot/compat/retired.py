"""Released names that the bot itself no longer uses, each with the least code that does what it did."""

from operator import attrgetter

from bot.cards.writer import Writer
from bot.game import GAMES
from bot.games.anarchy.foundry import items
from bot.games.anarchy.foundry.values import Json
from bot.locales import FOLDERS
from bot.parsing.formats import roster_cells, roster_columns
from bot.parsing.formats.contents import FileContents
from bot.rules.systems import default_system, settings_model

Settings = settings_model(default_system())
PARTIES = {name: game.party for name, game in GAMES.items()}
FILES = tuple(
    sorted({file.name.removesuffix(".ftl") for folder in FOLDERS.values() for file in (folder / "en").iterdir()})
)
session_game = property(attrgetter("referee"))


def source(language: str, name: str) -> str:
    found = (folder / language / f"{name}.ftl" for folder in FOLDERS.values())
    return "\n".join(file.read_text(encoding="utf-8") for file in found if file.is_file())


def variant(self: Writer, key: str) -> str:
    """A game's own wording now has the same key as the shared one."""
    return key


class Items(items.Items):
    def __init__(self, actor: Json, cargo: FileContents) -> None:
        super().__init__(actor, cargo)


def read_columns(system: str, header: list[str], cargo: FileContents) -> dict[int, str]:
    columns = roster_columns.read_columns(system, header, cargo, lambda place: False)
    return {place: column.key for place, column in columns.items()}


def holds_a_character(system: str, values: list[tuple[str, str]]) -> bool:
    return any(roster_columns.is_strict(system, key) for key, _ in values)


def add_row(system: str, values: list[tuple[str, str]], cargo: FileContents) -> None:
    cells = [(roster_columns.Column(key, key, roster_columns.is_strict(system, key)), cell) for key, cell in values]
    roster_cells.add_row(system, cells, set(dict(values)), cargo, sizes=False)
