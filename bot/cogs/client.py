"""The discord.py client, with its cogs."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.characters import Characters
from bot.cogs.components import Components
from bot.cogs.desk import Desk
from bot.cogs.embeds import NOBODY
from bot.cogs.gm import GameMaster
from bot.cogs.hazards import Hazards
from bot.cogs.hosting import Hosting
from bot.cogs.play import Play
from bot.cogs.reminders import Reminders
from bot.cogs.slash import FrenchTranslator
from bot.cogs.table import Table
from bot.config import Config
from bot.core.chores import Chores
from bot.core.service import Core, incident
from bot.storage.rows import Shards

log = logging.getLogger(__name__)

# Replies to commands need none of these. They are for editing the tracker and sending reminders.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
SHUTDOWN_PATIENCE = 6


def _forget_furniture(client: discord.Client) -> None:
    """Each interaction brings its own channel and roles, so caching every server's would only cost memory.

    discord.py has no setting for this: the lists are dropped from the event before it is parsed.
    """
    parsers = client._connection.parsers
    parse = parsers["GUILD_CREATE"]
    parsers["GUILD_CREATE"] = lambda data: parse({**data, "channels": [], "roles": [], "threads": []})


class Toubib(commands.AutoShardedBot):
    def __init__(self, core: Core, config: Config, *, force_sync: bool = False) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=NOBODY,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=config.shard_count,
        )
        self.shard_ids = config.shard_ids
        _forget_furniture(self)
        self.desk = Desk(self, core, config.default_system)
        self._config, self._force_sync = config, force_sync
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        config = self._config
        shards = Shards(config.shard_count or 1, tuple(config.shard_ids)) if config.shard_ids else Shards()
        chores = Chores(self.desk.core, shards)
        for cog in (Play, Characters, Table, Hazards, GameMaster, Components):
            await self.add_cog(cog(self.desk))
        await self.add_cog(Reminders(self, chores))
        await self.add_cog(Hosting(self, chores, config))
        await self.tree.set_translator(FrenchTranslator())
        await self._sync_if_changed(chores)
        log.info("Invite link: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        # The command tree has these already: a listener would cost each of them a task, for nothing.
        if event_name != "interaction" or "custom_id" in (args[0].data or ()):
            super().dispatch(event_name, *args, **kwargs)

    async def on_ready(self) -> None:
        log.info("Ready, on %s servers", len(self.guilds))

    async def close(self) -> None:
        await self.desk.close(SHUTDOWN_PATIENCE)
        await super().close()

    async def _sync_if_changed(self, chores: Chores) -> None:
        translator = FrenchTranslator()
        payload = [await command.get_translated_payload(self.tree, translator) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps([self.application_id, payload], sort_keys=True).encode()).hexdigest()
        if self._force_sync or digest != await chores.synced_commands():
            await self.tree.sync()
            await chores.note_synced_commands(digest)
            log.info("Sent %s commands to Discord", len(payload))

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        refusal = incident(error, "an interaction")
        if interaction.type is not discord.InteractionType.autocomplete and not interaction.response.is_done():
            await self.desk.answer(interaction, refusal)
