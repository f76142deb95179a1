"""The points that a game gives its GM."""

from bot.rules.systems import SYSTEMS
from bot.rules.table import Table


def gm_points(table: Table) -> dict[str, int]:
    """What is left of each kind."""
    return {name: table.gm_points.get(name, first) for name, first in SYSTEMS[table.system].gm_points.items()}


def add_gm_points(table: Table, name: str, points: int) -> int:
    """Returns how many that makes."""
    table.gm_points[name] = gm_points(table)[name] + points
    return table.gm_points[name]
