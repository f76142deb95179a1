"""Prints the figures of docs/performance.md, and fails if a bar is missed. Linux only."""

import argparse
import asyncio
import os
import platform
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import disk, neighbours, screen, served, start, sweep
from tests.benchmarks.figures import Figure

PARTS = (screen.screen, served.damage, sweep.sweep, served.crowds, neighbours.neighbours, disk.disk, served.memory)
PARTS = {part.__name__: part for part in (*PARTS, start.start)}


async def main(parts, shrink):
    """A part yields figures, and any notes that go under the table."""
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n\n{Figure.HEADER}")
    missed, notes, began = 0, [], time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        for part in parts:
            async for found in PARTS[part](Path(folder), shrink):
                if isinstance(found, Figure):
                    print(found, flush=True)
                    missed += not found.met
                else:
                    notes.append(found)
    print("", *notes, f"The run took {time.monotonic() - began:.0f} seconds.", sep="\n\n")
    return missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="take a fifth of the samples")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="run these parts alone")
    arguments = parser.parse_args()
    sys.exit(bool(asyncio.run(main(arguments.only, 5 if arguments.quick else 1))))
