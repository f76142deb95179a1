"""That the sweep reaches what it should. Its times are not looked at."""

import random

import pytest

from bot.requests import COMMANDS
from bot.requests.controls.base import CONTROLS
from tests.benchmarks.moves import STATS, Lines
from tests.benchmarks.surfaces import Terminal
from tests.benchmarks.sweep import Explorer, Seat, report
from tests.benchmarks.tables import lengthen_sheets, play_evenings, seated


@pytest.mark.parametrize("system", STATS)
async def test_long_sheets_are_kept_and_can_be_typed(system, tmp_path):
    async with seated(system, tmp_path / "wordy.db") as table:
        await play_evenings(table, 10)
        await lengthen_sheets(table)
        await table.do(Seat(None, None, wordy=True).as_typed(f"/character create Kim stats:{STATS[system]}", system))
        sheets = [one.body.sheet for one in (await table.characters()).values()]
    assert len(sheets) == 12 and all(len(one.skills) >= 30 and len(one.notes) > 500 for one in sheets)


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
