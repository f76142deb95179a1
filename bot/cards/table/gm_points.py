"""The GM's points, on the table's card."""

from bot.cards.writer import Writer
from bot.rules.gm_points import gm_points
from bot.rules.table import Table


def gm_point_lines(writer: Writer, table: Table) -> list[str]:
    return [writer.compose(f"gm-points-{name}", count=count) for name, count in gm_points(table).items()]
