"""What the bot does for its host: a heartbeat, backups, and forgetting the servers it has left."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord
from discord.ext import commands, tasks

from bot.config import Config
from bot.core.background import BackgroundJobs
from bot.rules.limits import DAY, HOUR, MINUTE
from bot.storage import backups, leftovers
from bot.storage.inspection import describe_sqlite
from bot.storage.lock import has_checkpoint_race
from bot.storage.permissions import make_private

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15
COPIES_SECONDS = 10 * MINUTE


@contextmanager
def _survived() -> Iterator[None]:
    """Logs an error, which would otherwise end the scheduled loop for good."""
    try:
        yield
    except Exception as error:
        log.error("A scheduled job failed, and will be tried again: %s", error)


class Hosting(commands.Cog):
    def __init__(self, client: discord.AutoShardedClient, jobs: BackgroundJobs, config: Config) -> None:
        self._client, self._jobs, self._config = client, jobs, config
        # Servers that have the commands but not the bot user, and were already noted as in use this hour.
        self._noted: set[int] = set()
        self._last_sweep = time.time()
        # For each shard that is connecting, the servers that Discord has announced so far.
        self._announced: dict[int, set[int]] = {}
        # Servers that a new connection did not list, though discord.py keeps them in its cache.
        self._gone: set[int] = set()

    async def cog_load(self) -> None:
        await self._jobs.recount_departures()

    async def cog_unload(self) -> None:
        loops = (self._beat, self._forget, self._tend_copies)
        for loop in loops:
            loop.cancel()
        await asyncio.gather(*filter(None, (loop.get_task() for loop in loops)), return_exceptions=True)
        with suppress(OSError):
            self._config.heartbeat.unlink()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self._beat.is_running():
            return
        self._beat.start()
        self._forget.start()
        # Of several processes on one database, one is enough to back it up.
        if 0 in self._jobs.shards.ids:
            self._tend_copies.change_interval(seconds=min(COPIES_SECONDS, self._config.backup_hours * HOUR or DAY))
            self._tend_copies.start()
        if has_checkpoint_race():
            log.info("SQLite %s", describe_sqlite())

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._announced[shard] = set()

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def note_present(self, guild: discord.Guild) -> None:
        self._gone.discard(guild.id)
        self._announced.get(guild.shard_id, set()).add(guild.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        """Finds the servers that removed the bot while it was disconnected, since no event tells of them."""
        listed = self._announced.pop(shard, set()) | self._gone
        for guild in self._client.guilds:
            if guild.shard_id == shard and not guild.unavailable and guild.id not in listed:
                self._gone.add(guild.id)
                with _survived():
                    await self.on_guild_remove(guild)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._noted.discard(guild.id)
        await self._jobs.left(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._jobs.joined(guild.id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Notes that a server which has the commands but not the bot user is still in use."""
        if (
            not (guild := interaction.guild_id)
            or guild in self._noted
            or (self._client.get_guild(guild) and guild not in self._gone)
        ):
            return
        self._noted.add(guild)
        try:
            await self._jobs.used(guild)
        except Exception as error:
            self._noted.discard(guild)
            log.warning("Could not note that server %s is in use: %s", guild, error)

    @property
    def _connected(self) -> bool:
        return not any(shard.is_closed() for shard in self._client.shards.values())

    @tasks.loop(seconds=HEARTBEAT_SECONDS)
    async def _beat(self) -> None:
        with _survived():
            if self._connected:
                await self._jobs.seconds_to_next_reminder()
                self._config.heartbeat.touch()

    @tasks.loop(hours=1)
    async def _forget(self) -> None:
        with _survived():
            if self._forget.current_loop:
                self._noted.clear()
                # Another process, such as the terminal, may have erased something and ended before it could do this.
                await self._jobs.core.database.flush_log()
            # While a shard reconnects, its servers may be missing from the cache without having been left.
            if self._connected:
                present, days = {guild.id for guild in self._client.guilds} - self._gone, self._config.retention_days
                for guild in await self._jobs.forget_departed(present, days):
                    log.info("Erased the data of server %s, left at least %s days ago", guild, days)

    @tasks.loop(seconds=COPIES_SECONDS)
    async def _tend_copies(self) -> None:
        # The sweep runs even if the backup fails: when the disk is full, it is what makes room.
        for job in (self._back_up, self._sweep):
            with _survived():
                await asyncio.to_thread(job)

    def _back_up(self) -> None:
        config = self._config
        if not config.backup_hours:
            return
        earlier = backups.rotation(config.database, config.backups)
        if not earlier or time.time() - earlier[-1].stat().st_mtime >= config.backup_hours * HOUR:
            log.info("Backed up to %s", backups.rotate(config.database, config.backups, config.backup_keep))

    def _sweep(self) -> None:
        database, folder, now = self._config.database, self._config.backups, time.time()
        make_private(dated := backups.rotation(database, folder))
        # While backups are on but failing, the last good one is kept however old it is.
        expiring = dated[:-1] if self._config.backup_hours else dated
        for path in (
            *leftovers.delete_older(leftovers.unfinished(database, database.parent), self._last_sweep),
            *leftovers.delete_older(leftovers.unfinished(database, folder), self._last_sweep),
            *leftovers.delete_older(expiring, now - self._config.backup_days * DAY),
            *leftovers.expire_migration_copies(database),
        ):
            log.info("Deleted the old copy %s", path)
        self._last_sweep = now
