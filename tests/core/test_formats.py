"""What earlier versions stored and posted still works. The fixtures never change."""

import json
import shutil
from pathlib import Path

import pytest

from bot.requests.press import Press
from tests.support.tables import sitting

FIXTURES = Path(__file__).parents[1] / "fixtures"
# A server for each button that format 1 had posted, and the statuses that pressing it gave then.
POSTED = json.loads((FIXTURES / "format-1" / "posted.json").read_text(encoding="utf-8"))


async def statuses(table):
    return {name: character.status() for name, character in (await table.characters()).items()}


@pytest.mark.parametrize("case", POSTED, ids=lambda case: case["button"])
async def test_a_button_of_format_1_does_what_it_did_and_its_journal_undoes(case, tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-1" / "posted.sqlite", tmp_path / "t.db"))
    async with sitting(path=path, guild=case["guild"]) as table:
        table.core.clock = lambda: 1_790_000_000.0
        await table.do(f":as {case['user']}", ":dice" + " 5 2 6 3" * 10, Press.decode(case["button"]), ":as gm")
        assert await statuses(table) == case["after"]
        undone = 0
        while (await table.enter("/undo")).ok:
            undone += 1
        assert (table.reason, await table.characters()) == ("nothing-to-undo", {})
        if "forget" not in case["button"]:
            await table.do("/status", *["/redo"] * undone)
            assert await statuses(table) == case["after"]
