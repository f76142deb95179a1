"""The games, one folder each. A folder's `GAME` is all that the rest of the bot knows of it."""

from importlib import import_module
from pkgutil import iter_modules

from bot.game import GAMES, register


def load_games(first: str) -> None:
    """Registers every game in this folder. `first` becomes the game of a table that has not chosen one."""
    for name in sorted((found.name for found in iter_modules(__path__)), key=lambda name: name != first):
        if name not in GAMES:
            register(import_module(f"{__name__}.{name}").GAME)
