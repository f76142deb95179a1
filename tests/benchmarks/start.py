"""How long the terminal takes to start."""

import asyncio
import sys
import time
from asyncio.subprocess import PIPE
from pathlib import Path

from tests.benchmarks.figures import Figure, side_by_side


async def until_its_first_line(*argv):
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        sys.executable, *argv, stdin=PIPE, stdout=PIPE, cwd=Path(__file__).parents[2]
    )
    process.stdin.write(b"/roll 3d6\n")
    assert await process.stdout.readline()
    elapsed = time.perf_counter() - began
    process.stdin.close()
    await process.communicate()
    return [elapsed * 1000]


async def start(folder, shrink):
    medians = await side_by_side(
        lambda: until_its_first_line("-m", "bot", "play"),
        lambda: until_its_first_line("-c", "import discord; print(flush=True)"),
        max(3, 9 // shrink),
    )
    yield Figure("From start to the terminal's first answer, against importing discord.py", *medians, "ms", bar=3)
