"""Sending the command list to Discord, and knowing the ids it gave, by which commands are mentioned."""

import hashlib
import json
import logging
from collections.abc import Iterable

from discord import app_commands
from discord.ext import commands, tasks

from bot.cogs.reasons import reason
from bot.cogs.sending.delivery import DISCORD_FAULTS
from bot.cogs.slash import FrenchTranslator
from bot.core.background import BackgroundJobs
from bot.storage.errors import Unavailable

log = logging.getLogger(__name__)

RETRY_MINUTES = 10


class Registration(commands.Cog):
    def __init__(self, tree: app_commands.CommandTree, jobs: BackgroundJobs, ids: dict[str, int]) -> None:
        self._tree, self._jobs, self._ids = tree, jobs, ids

    async def cog_unload(self) -> None:
        self._fetch_ids.cancel()

    async def sync(self, *, force: bool) -> None:
        """Only if the list has changed, unless forced."""
        tree, translator = self._tree, FrenchTranslator()
        payload = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
        digest = hashlib.sha256(json.dumps([tree.client.application_id, payload], sort_keys=True).encode()).hexdigest()
        if force or digest != await self._jobs.synced_commands():
            await self._remember(await tree.sync())
            await self._jobs.note_synced_commands(digest)
            log.info("Sent %s commands to Discord", len(payload))
        elif ids := await self._jobs.command_ids():
            self._ids.update(ids)
        else:
            self._fetch_ids.start()

    async def _remember(self, registered: Iterable[app_commands.AppCommand]) -> None:
        self._ids.update({command.name: command.id for command in registered})
        await self._jobs.note_command_ids(self._ids)

    @tasks.loop(minutes=RETRY_MINUTES)
    async def _fetch_ids(self) -> None:
        try:
            await self._remember(await self._tree.fetch_commands())
        except DISCORD_FAULTS as error:
            log.warning("Commands are named in plain text until their ids are known: %s", reason(error))
        except Unavailable as error:
            log.warning("The commands' ids could not be stored: %s", error)
        else:
            self._fetch_ids.stop()
