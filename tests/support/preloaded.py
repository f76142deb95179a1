"""What the bot does before it reads its settings, done once for all its forks."""

import gc
from functools import partialmethod

import discord

import bot.cogs.hosting.serve  # noqa: F401
from bot.locales import load_everything

load_everything()
# It would wait 2 seconds for more guilds before it is ready.
discord.Client.__init__ = partialmethod(discord.Client.__init__, guild_ready_timeout=0.2)
gc.freeze()
