"""Starting the bot's workers, with the same games as the bot."""

import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib import import_module
from typing import NamedTuple

from bot.core.workers.pool import Workers
from bot.game import GAMES, Game, register
from bot.locales import load_everything

log = logging.getLogger(__name__)


class GameModule(NamedTuple):
    """Where a worker imports a game from: its module, and its package's folders, to which a host may have added."""

    module: str
    folders: list[str]


def _module_of(game: Game) -> GameModule:
    for name, module in list(sys.modules.items()):
        if module is not sys.modules["__main__"] and getattr(module, "__dict__", {}).get("GAME") is game:
            package = name.rpartition(".")[0]
            return GameModule(name, list(sys.modules[package].__path__) if package else [])
    raise LookupError(f"the game {game.system.name} is not the GAME of a module that they can import")


def _equip(modules: dict[str, GameModule]) -> None:
    for name, (module, folders) in modules.items():
        if folders:
            import_module(module.rpartition(".")[0]).__path__ = folders
        if name not in GAMES:
            register(import_module(module).GAME)
    # Loaded now, so that none of it counts against the first job's time.
    load_everything()
    import_module("bot.plotting")


@asynccontextmanager
async def started_workers(count: int) -> AsyncIterator[Workers | None]:
    """Runs the workers. Gives None if the host wants none or they cannot start: the bot then does the work itself."""
    workers = None
    try:
        if count:
            workers = Workers(count, partial(_equip, {name: _module_of(game) for name, game in GAMES.items()}))
            await workers.start()
    except Exception as error:
        log.warning("No worker processes, so long commands will slow other servers: %s", error)
        if workers:
            workers.stop()
        workers = None
    try:
        yield workers
    finally:
        if workers:
            workers.stop()
