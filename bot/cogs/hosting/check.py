"""`toubib check`: tries all that the bot needs, and says what is wrong. It never joins the gateway."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp
import discord

from bot.cogs.client import Toubib
from bot.cogs.hosting.terms import duties
from bot.cogs.reasons import reason
from bot.cogs.sending.emojis import upload_missing
from bot.config import BadConfig, Config
from bot.core.service import Core
from bot.storage.database import Database
from bot.storage.errors import CannotOpen
from bot.storage.inspection import describe_database, describe_sqlite, require_writable

PATIENCE = 90
LIST_REMEDY = "install a released version of Toubib, or correct the command that Discord names"
EMOJIS_REMEDY = (
    "make room on the application's Emojis page if it is full, or try again later; meanwhile dice and boxes are text"
)


class _Trial(Toubib):
    """A client that has the commands, and does none of the bot's background work."""

    async def setup_hook(self) -> None:
        await self.add_commands()


class _Report:
    def __init__(self) -> None:
        self.faults = 0
        self.token = ""

    def tell(self, verdict: str, subject: str, text: object) -> None:
        line = " ".join(str(text).split())
        # A proxy's error page may quote the request.
        print(f"{verdict:8}{subject}: {line.replace(self.token, '…') if self.token else line}", flush=True)

    def fault(self, subject: str, text: object) -> None:
        self.faults += 1
        self.tell("FAULT", subject, text)

    def skip(self, subjects: tuple[str, ...], needed: str) -> None:
        for subject in subjects:
            self.tell("skipped", subject, f"mend the {needed} first")

    async def attempt(self, subject: str, trial: Callable[[], Awaitable[str]], remedy: str = "") -> bool:
        """Runs one trial and prints its line. `remedy` is shown if Discord refuses what was sent."""
        try:
            async with asyncio.timeout(PATIENCE):
                found = await trial()
        except (BadConfig, CannotOpen) as error:
            self.fault(subject, error)
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            refused = remedy and isinstance(error, discord.HTTPException) and error.status in (400, 403)
            self.fault(subject, f"{reason(error).rstrip('.')}. To mend it, {remedy}" if refused else reason(error))
        else:
            self.tell("ok", subject, found)
            return True
        return False


def _backups(config: Config) -> str:
    if not config.backup_hours:
        return "turned off"
    require_writable(config.backups)
    return f"every {config.backup_hours:g} hours, in {config.backups}"


async def _log_in(client: Toubib, config: Config) -> str:
    await client.login(config.usable_token())
    return f"Discord knows it as {client.user}"


async def _application(client: Toubib) -> str:
    """Looks for two settings of the developer portal that let the bot start, but make it unusable."""
    application = client.application or await client.application_info()
    if application.interactions_endpoint_url:
        raise BadConfig("commands go elsewhere: empty Interactions Endpoint URL on its General Information page")
    if application.bot_require_code_grant:
        raise BadConfig("the invite link cannot work: turn off Requires OAuth2 Code Grant on its Bot page")
    return "anyone may invite it" if application.bot_public else "only its owner may invite it"


async def _commands(client: Toubib) -> str:
    return f"Discord accepted all {len(await client.tree.sync())}"


async def _emojis(client: Toubib) -> str:
    return f"all {len(await upload_missing(client))} are uploaded"


async def check(load: Callable[[], Config]) -> int:
    """Prints a line for each thing tried, and returns the number of faults."""
    logging.getLogger("discord").setLevel(logging.ERROR)
    report, online = _Report(), ("application", "commands", "emojis")
    try:
        config = load()
    except BadConfig as error:
        report.fault("config", error)
        await report.attempt("SQLite", partial(asyncio.to_thread, describe_sqlite))
        report.skip(("database", "backups", "token", *online), "config")
        return report.faults
    report.tell("ok", "config", f"new tables play {config.default_system}")
    await report.attempt("SQLite", partial(asyncio.to_thread, describe_sqlite))
    await report.attempt("database", partial(asyncio.to_thread, describe_database, config.database))
    await report.attempt("backups", partial(asyncio.to_thread, _backups, config))
    # The token is blanked out of every line. A short text is no token, and blanking it would spoil other words.
    report.token = token if len(token := config.token.get_secret_value()) > 10 else ""
    async with Database.open(None) as nowhere, _Trial(Core(nowhere), config) as client:
        if await report.attempt("token", partial(_log_in, client, config)):
            await report.attempt("application", partial(_application, client))
            await report.attempt("commands", partial(_commands, client), LIST_REMEDY)
            await report.attempt("emojis", partial(_emojis, client), EMOJIS_REMEDY)
            report.tell("note", "privacy", duties(client, config))
            print(f"Invite link: {client.invite_link}")
        else:
            report.skip(online, "token")
    return report.faults
