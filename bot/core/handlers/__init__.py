"""One function a command or button. Importing a module registers its handlers."""

from bot.core.handlers import (
    asks,
    care,
    characters,
    combat,
    files,
    gm,
    hazards,
    journal,
    offers,
    privacy,
    reference,
    rolls,
    settings,
    status,
    time,
    wounds,
)

__all__ = [
    "asks", "care", "characters", "combat", "files", "gm", "hazards", "journal", "offers", "privacy", "reference",
    "rolls", "settings", "status", "time", "wounds",
]  # fmt: skip
