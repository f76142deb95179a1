"""The real cogs on simcord. Nothing else in the tests imports it."""

import contextlib
import json
from dataclasses import dataclass

import discord
import simcord

from bot.cogs.client import Toubib
from bot.config import Config
from bot.core.dice import TableDice
from bot.core.service import Core
from bot.storage.database import Database
from tests.support.tables import SeededDice


def text(message):
    return json.dumps([message.content, [embed.to_dict() for embed in message.embeds]], ensure_ascii=False)


@dataclass
class Live:
    """A message of a channel's history, which is otherwise a snapshot, as it stands whenever it is looked at."""

    channel: object
    id: int

    @property
    def now(self):
        return next(one for one in self.channel.history() if one.id == self.id)

    def __getattr__(self, name):
        return getattr(self.now, name)


def latest(channel, wanted=lambda message: True):
    return Live(channel, next(message for message in reversed(channel.history()) if wanted(message)).id)


def title(message):
    return message.embeds[0].title


def _controls(message, kind):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [one for row in rows for one in row["components"] if one["type"] == kind.value]


def buttons(message):
    return {one["label"]: one["custom_id"] for one in _controls(message, discord.ComponentType.button)}


def menus(message):
    found = _controls(message, discord.ComponentType.select)
    return {menu["placeholder"]: [option["label"] for option in menu["options"]] for menu in found}


async def pick(member, message, *labels):
    for menu in _controls(message, discord.ComponentType.select):
        if values := [option["value"] for option in menu["options"] if option["label"].startswith(labels)]:
            return await member.select(getattr(message, "now", message), values, custom_id=menu["custom_id"])
    raise LookupError(labels)


async def press(member, message, label):
    return await member.click(
        getattr(message, "now", message), custom_id=next(id_ for name, id_ in buttons(message).items() if label in name)
    )


@dataclass
class Server:
    env: object
    config: Config
    dice: TableDice
    stack: contextlib.AsyncExitStack
    now: float = 1_800_000_000.0

    async def new_bot(self):
        database = await self.stack.enter_async_context(Database.open(self.config.database))
        self.bot = Toubib(Core(database, self.dice, lambda: self.now), self.config)
        return self.bot

    async def restart(self):
        await self.stop_cogs()
        await self.env.restart_bot(await self.new_bot())

    async def stop_cogs(self):
        # simcord never closes a bot.
        for name in ("Hosting", "Reminders", "Emojis"):
            await self.bot.remove_cog(name)

    async def wait(self, seconds):
        self.now += seconds
        await self.env.advance_time(min(seconds, 61))

    def add_guild(self):
        """A server with a GM who has Manage Server, and four players."""
        guild = self.env.create_guild()
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        gm = guild.add_member(self.env.create_user("gm"), roles=[admins])
        players = [guild.add_member(self.env.create_user(f"player{number}")) for number in range(4)]
        return guild, guild.create_text_channel("table"), gm, players

    def sent(self, path_ending):
        """The bodies of the bot's requests, for what a message object does not keep."""
        return [entry.json for entry in self.env.http_requests if entry.path.endswith(path_ending)]


@contextlib.asynccontextmanager
async def simulated(folder, seed=0):
    config = Config(database=folder / "toubib.db", backup_hours=0, shard_count=1)
    async with contextlib.AsyncExitStack() as stack:
        server = Server(None, config, TableDice(SeededDice(seed)), stack)
        # Not simcord.run, which must end in the task that began it: a fixture does not.
        server.env = simcord.Env(await server.new_bot(), settle_timeout=10)
        await server.env.start()
        stack.push_async_callback(server.env.shutdown)
        stack.push_async_callback(server.stop_cogs)
        server.guild, server.channel, server.gm, server.players = server.add_guild()
        yield server
        server.env.raise_errors()
