import random
from collections import Counter
from itertools import pairwise

import pytest

from bot.core.origin import Origin
from bot.core.service import Core
from bot.requests.rolls import Roll
from bot.storage.database import Database


async def real_faces(times):
    async with Database.open(None) as database:
        core = Core(database)
        outcomes = [await core.submit(Origin(1, "ana"), Roll(dice="100d6")) for _ in range(times)]
    return [face for outcome in outcomes for face in outcome.view.events[0].roll.faces[0]]


async def test_the_bots_dice_come_from_the_operating_system(monkeypatch):
    # The name under which the standard library holds os.urandom.
    monkeypatch.setattr(random, "_urandom", bytes)
    assert await real_faces(1) == [1] * 100


@pytest.mark.parametrize(("length", "limit"), [(1, 51), (2, 110)])
async def test_the_bots_dice_are_uniform_alone_and_in_pairs(length, limit):
    """Chi-squared, with limits that fair dice exceed about once in a thousand million runs."""
    faces = await real_faces(300)
    counts = Counter(faces if length == 1 else list(pairwise(faces))[::2])
    expected = counts.total() / 6**length
    assert len(counts) == 6**length
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < limit
