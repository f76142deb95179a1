"""That the sweep reaches what it should. Its times are not looked at."""

import random

from bot.requests import COMMANDS
from bot.requests.controls.base import CONTROLS
from tests.benchmarks.moves import Lines
from tests.benchmarks.surfaces import Terminal
from tests.benchmarks.sweep import Explorer, Seat, report
from tests.benchmarks.tables import play_evenings, seated


async def test_it_plays_commands_and_controls_and_names_the_rest(tmp_path):
    async with seated("anarchy", saved := tmp_path / "saved.db") as table:
        await play_evenings(table, 10)
    chance = random.Random(0)
    async with Terminal.open(tmp_path / "a.db", chance) as one, Terminal.open(tmp_path / "b.db", chance) as other:
        explorer = Explorer(Lines("anarchy", chance, tmp_path, one.table), Seat(one, saved), Seat(other, saved))
        for _ in range(8):
            await explorer.sitting()
    played = {command for command, times in explorer.times.items() if times} | set(+explorer.aside)
    assert len(played & COMMANDS.keys()) > 25 and len(played & CONTROLS.keys()) > 10
    explorer.times["damage"].append(1)
    _, notes = report({("terminal", "anarchy"): explorer})
    never = notes[-1].removeprefix("Never played: ").removesuffix(".").split(", ")
    assert set(never) == {*COMMANDS, *CONTROLS} - played - {"damage"}
