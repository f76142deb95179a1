"""Every speed figure, each as a ratio measured in this one run. Linux only: memory is read from /proc."""

import argparse
import asyncio
import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import fights, in_process, neighbours, served

# As in docs/performance.md.
SECTIONS = {
    "The bot, against a bare discord.py bot or against itself": (
        *(served.round_trip, served.floor, fights.attacks, fights.turns),
        *(served.table_size, served.journal_size, served.memory),
    ),
    "Dice and odds, against other libraries": (in_process.dice, in_process.agony_curve),
    "Worst cases": (
        neighbours.four_skips,
        neighbours.erasure,
        neighbours.flood,
        in_process.worst_prognosis,
        in_process.limits,
    ),
}


async def main(quick, only):
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        for title, measures in SECTIONS.items():
            if chosen := [measure for measure in measures if only in measure.__name__]:
                print(f"\n## {title}\n\n| Measure | Toubib | Against | Ratio | Bar | Goal |\n|---|---|---|---|---|---|")
            for measure in chosen:
                async for figure in measure(Path(folder), 10 if quick else 1):
                    print(figure, flush=True)
                    missed += not figure.met
    return missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the commands")
    parser.add_argument("--only", default="", help="only the measures whose name contains this")
    arguments = parser.parse_args()
    sys.exit(1 if asyncio.run(main(arguments.quick, arguments.only)) else 0)
