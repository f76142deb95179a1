"""What the bot does for its host: a heartbeat, backups, and forgetting the servers it has left."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.ext import commands

from bot.config import Config
from bot.core.chores import Chores
from bot.rules.limits import HOUR, MINUTE
from bot.storage import backups

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15


class Hosting(commands.Cog):
    def __init__(self, client: discord.AutoShardedClient, chores: Chores, config: Config) -> None:
        self._client, self._chores, self._config = client, chores, config
        self._tasks: list[asyncio.Task[None]] = []

    async def cog_unload(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(OSError):
            self._config.heartbeat.unlink()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self._tasks:
            return
        duties: list[tuple[Callable[[], Awaitable[None]], float]] = [
            (self._beat, HEARTBEAT_SECONDS),
            (self._forget, HOUR),
        ]
        # Of several processes on one database, one is enough to back it up.
        if self._config.backup_hours and 0 in self._chores.shards.ids:
            duties.append((self._back_up, min(10 * MINUTE, self._config.backup_hours * HOUR)))
        self._tasks = [asyncio.create_task(self._repeat(*duty)) for duty in duties]

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._chores.left(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._chores.joined(guild.id)

    @staticmethod
    async def _repeat(duty: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            try:
                await duty()
            except Exception as error:
                log.error("A scheduled job failed, and will be tried again: %s", error)
            await asyncio.sleep(seconds)

    @property
    def _connected(self) -> bool:
        return not any(shard.is_closed() for shard in self._client.shards.values())

    async def _beat(self) -> None:
        if self._connected:
            await self._chores.seconds_to_next_reminder()
            self._config.heartbeat.touch()

    async def _forget(self) -> None:
        # While a shard reconnects, its servers may be missing from the cache without having been left.
        if not self._connected:
            return
        present = {guild.id for guild in self._client.guilds}
        for guild in await self._chores.forget_departed(present, self._config.retention_days):
            log.info("Erased the data of server %s, left %s days ago", guild, self._config.retention_days)

    async def _back_up(self) -> None:
        config = self._config
        earlier = backups.rotation(config.database, config.backups)
        if not earlier or time.time() - earlier[-1].stat().st_mtime >= config.backup_hours * HOUR:
            path = await asyncio.to_thread(backups.rotate, config.database, config.backups, config.backup_keep)
            log.info("Backed up to %s", path)
