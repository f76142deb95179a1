"""Toubib: dice and wounds for tabletop games. Importing it loads every game."""

from bot.games import load_games

load_games(first="anarchy")
