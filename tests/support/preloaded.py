"""What the bot does before it reads its settings, done once for all its forks."""

import gc

import bot.cogs.serve  # noqa: F401
from bot.locales import load_everything

load_everything()
gc.freeze()
