"""Long work, in this process."""

import itertools
from types import SimpleNamespace

import pytest

from bot.core import erasure, pacing
from bot.rules.time import clock
from tests.support.tables import sitting

CROWD = ("/gm npc Troll stats:STR 9 WIL 9 count:30 major:true", "/gm set Troll physical 14")


async def played(line, path=None):
    async with sitting(seed=3, path=path) as table:
        answer = await table.do(*CROWD, line)
        return answer, [row.data for row in (await table.dump())[1]]


async def test_a_command_that_leaves_the_writer_keeps_its_dice(monkeypatch):
    answer, rows = await played("/round end")
    calls, breathe = iter(range(10)), clock.breathe

    def out_of_time():
        breathe()
        if next(calls, None) == 9:
            raise pacing.TooLong

    monkeypatch.setattr(clock, "breathe", out_of_time)
    again, same_rows = await played("/round end")
    assert (again.rolled, same_rows) == (answer.rolled, rows)


@pytest.mark.parametrize(("step", "restarts"), [(0, 0), (pacing.LONG_SECONDS, 1)])
async def test_the_writer_gives_up_long_work_only(step, restarts):
    """On a clock that moves by a step at each look, so that the machine's speed plays no part."""
    now = itertools.count(1, step).__next__
    async with sitting() as table:
        await table.do(*CROWD)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(pacing, "time", SimpleNamespace(monotonic=now, thread_time=now, sleep=lambda seconds: None))
            reads, read = [], table.core.database.read
            patch.setattr(table.core.database, "read", lambda work: reads.append(work) or read(work))
            assert (await table.do("/round end")).rolled and len(reads) == restarts


async def test_the_short_steps_of_an_erasure_add_up_to_long_work(monkeypatch):
    """Only long work gives way. Each look at this clock costs a hundredth of what makes work long."""
    now, pauses = itertools.count(1, pacing.LONG_SECONDS / 100).__next__, []
    async with sitting() as table:
        await table.do(":as ann", "/character create Léa STR 3 WIL 3", *["/roll STR"] * 60)
        await table.do("/privacy erase")
        monkeypatch.setattr(erasure, "ENTRIES_A_STEP", 1)
        monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=now, thread_time=now, sleep=pauses.append))
        monkeypatch.setattr(table.core._pacer, "_writing", lambda: True)
        await table.do(":click confirm")
        assert pauses and not await table.characters()


async def test_a_skip_too_long_to_tell_in_full_ends_the_same(monkeypatch):
    whole, rows = await played("/time 2min")
    monkeypatch.setattr(clock, "DICE_TOLD", 100)
    thinned, same_rows = await played("/time 2min")
    assert (thinned.rolled, thinned.messages[0], same_rows) == (whole.rolled, whole.messages[0], rows)
    told = [answer.details.file.data.decode() for answer in (whole, thinned)]
    assert ["only if they changed something" in text for text in told] == [False, True]
    assert len(told[1]) < len(told[0])
