"""`toubib serve`: the bot's process, from start to a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from bot.cogs.client import Toubib
from bot.cogs.hosting.workers import started_workers
from bot.cogs.reasons import reason
from bot.config import BadConfig, Config
from bot.core.service import Core
from bot.locales import load_everything
from bot.storage.database import Database
from bot.storage.errors import Superseded, Unavailable

log = logging.getLogger(__name__)


class CannotConnect(Exception):
    """The message is one line for whoever hosts the bot."""


def keep_pauses_short() -> None:
    # A busy thread hands the interpreter over after 1 ms and not 5, since a command needs it dozens of times.
    sys.setswitchinterval(0.001)
    # The code and its models stay to the end, so the collector need not walk them while a command waits.
    gc.freeze()


def _set_up_logging(level: str) -> None:
    # Only our own loggers follow the level down to debug: the libraries' would print tokens and users' text.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(level.upper())


async def serve(config: Config, *, force_sync: bool = False) -> None:
    try:
        token = config.usable_token()
    except BadConfig as error:
        raise CannotConnect(error) from None
    _set_up_logging(config.log_level)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers, and stops on Ctrl-C by itself.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with Database.open(config.database) as database, started_workers(config.workers) as workers:
        load_everything()
        async with Toubib(Core(database, workers=workers), config, force_sync=force_sync) as client:
            keep_pauses_short()
            await _run_until(stop, client, token)
    log.info("Stopped")


async def _run_until(stop: asyncio.Event, client: Toubib, token: str) -> None:
    running, stopping = asyncio.create_task(client.start(token)), asyncio.create_task(stop.wait())
    superseded = asyncio.create_task(client.responder.core.database.superseded.wait())
    tasks = (running, stopping, superseded)
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if superseded.done():
            raise CannotConnect(Superseded())
        if not stop.is_set():
            await running
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        raise CannotConnect(reason(error)) from None
    except Unavailable as error:
        raise CannotConnect(f"cannot write to the database: {error}") from None
    finally:
        await client.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
