"""Prints the table of docs/performance.md, and fails if a bar is missed. Linux only: memory is read from /proc."""

import argparse
import asyncio
import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import disk, neighbours, screen, served

MEASURES = (
    screen.quick_round,
    served.round_trip,
    served.table_size,
    served.turns,
    served.scenes,
    served.round_end,
    neighbours.beside_long_work,
    served.memory,
    disk.one_table,
)


async def main(quick, only):
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    print("\n| Measure | Toubib | Against | Ratio | Bar |\n|---|---|---|---|---|")
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        for measure in (measure for measure in MEASURES if only in measure.__name__):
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
