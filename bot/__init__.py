"""Toubib: dice and wounds for tabletop games. Importing it loads every game."""

from importlib import import_module

from bot.compat import hook

# First, so that it sees every module of the bot being imported.
hook.install()
import_module("bot.games").load_games(first="anarchy")
