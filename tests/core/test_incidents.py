"""An error that nobody expected is answered, logged, and changes nothing."""

import asyncio

import pytest

from bot.core.dispatch import HANDLERS
from bot.core.workers import inside
from bot.core.workers.crossing import pack
from bot.requests import for_game
from bot.requests.characters import EditWhole
from bot.terminal.lines import parse_line
from bot.threads import in_thread


def exhausted(*_):
    return next(iter(()))


@pytest.mark.parametrize("line", ["/roll 4", "/status", "/rest 1h"])
async def test_an_exhausted_iterator_does_not_hang_a_command(table, monkeypatch, caplog, line):
    with monkeypatch.context() as patch:
        patch.setitem(HANDLERS, type(for_game("anarchy", parse_line(line))), exhausted)
        await asyncio.wait_for(table.enter(line), 10)
    assert table.reason == "unexpected" and "StopIteration" in caplog.text
    await table.do("/roll 4")


async def test_nor_a_thread_or_a_worker():
    with pytest.raises(RuntimeError):
        await asyncio.wait_for(in_thread(exhausted), 10)
    with pytest.raises(RuntimeError):
        inside.work(pack(exhausted), 10)


def test_a_field_that_is_no_option_belongs_to_no_other_game():
    request = EditWhole(name="Al", stats="STR 3", opened=4)
    assert for_game("anarchy", request) == request
