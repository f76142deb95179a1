"""One function a command or button. Importing a module registers its handlers."""

from bot.core.handlers import (
    asks,
    attacks,
    care,
    care_card,
    characters,
    combat,
    files,
    gm,
    hazards,
    help,
    journal,
    npcs,
    offers,
    owed,
    privacy,
    reference,
    rolls,
    settings,
    sheets,
    status,
    time,
    turns,
    undo,
    wounds,
)

__all__ = [
    "asks", "attacks", "care", "care_card", "characters", "combat", "files", "gm", "hazards", "help", "journal",
    "npcs", "offers", "owed", "privacy", "reference", "rolls", "settings", "sheets", "status", "time", "turns",
    "undo", "wounds",
]  # fmt: skip
