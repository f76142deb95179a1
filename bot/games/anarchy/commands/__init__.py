"""Anarchy's own commands. Importing a module registers its handlers."""

from bot.games.anarchy.commands import care, hazards, points, turn

__all__ = ["care", "hazards", "points", "turn"]
