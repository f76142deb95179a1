"""Cyberpunk's rules by topic, for /rules. Their text is in locales/*/rules.ftl."""

from bot.core.topics import Rulebook, numbered

RULEBOOK = Rulebook(
    topics={
        "tiers": ("C1",),
        "saves": numbered("C", 2, 7),
        "mortal": numbered("C", 8, 10),
        "locations": numbered("C", 11, 14),
        "bleeding": ("C15",),
        "semi-real": numbered("C", 16, 17),
        "medicine": numbered("C", 18, 20),
        "convalescence": ("C21",),
        "blows": numbered("C", 22, 24),
        "contests": ("C25", "C26"),
    },
    settings={"bleeding_saves": "C15", "daily_healing": "C21"},
)
