"""Released names that the bot itself no longer uses, each with the least code that does what it did."""

from operator import attrgetter

from bot.cards.writer import Writer
from bot.game import GAMES
from bot.games.anarchy.foundry import items
from bot.games.anarchy.foundry.values import Json
from bot.locales import FOLDERS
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
