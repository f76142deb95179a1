"""The discord.py client, with its cogs."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.components import Components
from bot.cogs.hosting.chores import Hosting
from bot.cogs.hosting.gateway import believe_interactions, survive_bad_events
from bot.cogs.hosting.registration import register
from bot.cogs.responder import Responder
from bot.cogs.sending.embeds import NOBODY
from bot.cogs.sending.emojis import Emojis
from bot.cogs.sending.reminders import Reminders
from bot.cogs.slash import FrenchTranslator, command_cogs, message_command
from bot.config import Config
from bot.core.background import BackgroundJobs
from bot.core.service import Core, incident
from bot.storage.rows import Shards

log = logging.getLogger(__name__)

# Replies to commands need no permission. These are for editing older cards and sending reminders. Connect is for the
# text chat of a voice channel, which is closed without it.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    connect=True,
)
# Seconds, within the 10 that Docker allows: for the commands in hand to be played, then for their answers to leave.
SHUTDOWN_PATIENCE, ANSWER_PATIENCE = 2, 5
# Otherwise discord.py warns at each start that voice, which the bot never uses, needs more libraries.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class _Tree(app_commands.CommandTree["Toubib"]):
    async def interaction_check(self, interaction: discord.Interaction["Toubib"]) -> bool:
        return self.client.responder.admit()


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
            tree_cls=_Tree,
            shard_count=config.shard_count,
        )
        self.shard_ids = config.shard_ids
        believe_interactions(self)
        survive_bad_events(self)
        # By name: each emoji's markup, and each top-level command's id. They are shared, and filled in later.
        self.pictures: dict[str, str] = {}
        self.command_ids: dict[str, int] = {}
        self.responder = Responder(self, core, config, self.pictures, self.command_ids)
        self._config, self._force_sync = config, force_sync
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        config = self._config
        shards = Shards(config.shard_count or 1, tuple(config.shard_ids)) if config.shard_ids else Shards()
        jobs = BackgroundJobs(self.responder.core, shards)
        await self.responder.unanswered.load()
        await self.responder.reach.load()
        await self.add_commands()
        await self.add_cog(Reminders(self, jobs, self.responder.reach, self.responder.chat, self.command_ids))
        await self.add_cog(Hosting(self, jobs, config))
        self.command_ids.update(await register(self.tree, jobs, force=self._force_sync))
        await self.add_cog(Emojis(self, self.pictures))
        log.info("Invite link: %s", self.invite_link)

    async def add_commands(self) -> None:
        for cog in (*command_cogs(self.responder), Components(self.responder)):
            await self.add_cog(cog)
        self.tree.add_command(message_command(self.responder))
        await self.tree.set_translator(FrenchTranslator())

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def on_ready(self) -> None:
        log.info("Ready, on %s servers", len(self.guilds))

    async def close(self) -> None:
        await self.responder.close(SHUTDOWN_PATIENCE, ANSWER_PATIENCE)
        await super().close()

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        refusal = incident(error, "an interaction")
        if interaction.type is not discord.InteractionType.autocomplete and not interaction.response.is_done():
            await self.responder.answer(interaction, refusal)
