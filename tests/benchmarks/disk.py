"""What one table's database weighs after evenings of fighting, the play that writes most."""

from tests.benchmarks.figures import Figure
from tests.benchmarks.tables import play_evenings, seated

COMMANDS = 2000


async def disk(folder, shrink):
    """It is not shortened, as the journal must fill."""
    async with seated("anarchy", path := folder / "one-table.db") as table:
        await play_evenings(table, COMMANDS)
    yield Figure(f"One table's database after {COMMANDS:,} commands", path.stat().st_size / 2**20, None, "MiB", bar=3)
