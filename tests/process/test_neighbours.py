"""No server holds up another. These go by the order of events; the benchmark has the times."""

from dataclasses import replace

from bot.requests import COMMANDS
from tests.support.journals import fill_journals, on_disk
from tests.support.tables import sitting


async def test_others_write_between_the_steps_of_an_erasure(database, query, monkeypatch):
    left = lambda: query("SELECT count(*) FROM journal WHERE actor = 'gm'")[0][0]  # noqa: E731
    async with sitting(path=database) as table:
        await table.do("/character create Zorglub STR 3 WIL 3", "/damage Zorglub 1")
        fill_journals(database, tables=2, entries=150)
        await table.do(":as bob", "/privacy erase", ":click confirm", ":as gm", "/privacy erase")
        read, seen, neighbour = table.core.database.read, [], replace(table.origin, guild=1, user="cy")

        async def after_a_neighbours_roll(work):
            assert (await table.core.submit(neighbour, COMMANDS["roll"].build({"dice": "1d6"}))).entry
            seen.append(left())
            return await read(work)

        monkeypatch.setattr(table.core.database, "read", after_a_neighbours_roll)
        await table.do(":click confirm")
    assert seen[:4] == [300, 200, 100, 0]
    assert b"Zorglub" not in on_disk(database)
