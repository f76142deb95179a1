"""Damage, care, rest and time, hazards, and the rolls and points that follow from them."""

from bot.core.handlers.wounds.hits import damage

__all__ = ["damage"]
