"""The table's /status."""

from dataclasses import dataclass

from bot.core.views import Report


@dataclass
class Overview(Report):
    """Everyone's state, and nothing that belongs to another card."""
