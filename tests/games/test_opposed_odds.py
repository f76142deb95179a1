"""The odds behind an opposed test's Details, against icepool."""

import icepool
import pytest

from tests.support import oracles
from tests.support.tables import sitting


def told_odds(table):
    (odds,) = (event.values for event in table.outcome.view.events if event.kind == "test-odds")
    return odds["yes"], odds["tie"]


@pytest.mark.parametrize(
    ("line", "ours", "theirs", "ties"),
    [
        *((f"dice:{ours} against:{theirs}", (ours, 5), theirs, False) for ours in (1, 6, 15) for theirs in (1, 8, 20)),
        ("dice:7 against:hard", (7, 5), 10, False),
        ("dice:stealth character:Léa against:Guard", (7, 5), 4, False),
        ("dice:stealth character:Léa against:Guard edge:true", (7, 4), 4, False),
        ("dice:con character:Léa against:Guard", (6, 5), 4, True),
        ("dice:con character:Léa against:4", (6, 5), 4, False),
    ],
)
async def test_anarchy(line, ours, theirs, ties):
    async with sitting() as table:
        await table.do(
            "/character create Léa stats:STR 3 WIL 3 AGI 4 CHA 4 Edge 1 Stealth 3 Con 2",
            "/gm npc Guard stats:STR 3 WIL 3 LOG 3 CHA 2",
            f"/roll {line}",
        )
        expected = oracles.opposed(oracles.pool(*ours).marginals[0], oracles.hits(theirs), ties=ties)
        assert told_odds(table) == pytest.approx(tuple(map(float, expected)), abs=1e-12)


@pytest.mark.parametrize("theirs", [1, 4, 6, 12])
async def test_cyberpunk(theirs):
    async with sitting("cyberpunk") as table:
        await table.do(
            "/character create Léa stats:body 4 Stealth 5",
            f"/gm npc Guard stats:body 4 Stealth {theirs}",
            "/roll dice:Stealth character:Léa against:Guard",
        )
        expected = (5 + icepool.d6 >= theirs + icepool.d6).probability(True)
        assert told_odds(table) == pytest.approx((float(expected), 0), abs=1e-12)
