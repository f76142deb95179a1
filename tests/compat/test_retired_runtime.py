"""Released names of storage, the core and the cogs still do what they did."""

from functools import partial

import pytest

from bot.cards.model import Button, Card, Message
from bot.compat import retired_runtime as retired
from bot.core.commit import Erasure
from bot.core.long_work import Stopping
from bot.requests.press import Press
from bot.storage.connection import Connection, connect
from bot.storage.database import Database
from bot.storage.rows import WaitRow
from tests.support.tables import SeededDice


def test_an_erasure_is_made_from_one_write_or_from_steps():
    done = []
    steps = iter([done.append] * 2)
    for store, erasure in enumerate(
        [Erasure(done.append), Erasure(write=done.append), Erasure(lambda _: next(steps, None))]
    ):
        retired.write_if_current(erasure, store)
    assert done == [0, 1, 2, 2]


@pytest.mark.parametrize(
    ("positional", "named", "left"),
    [
        ([["Zed"]], {}, "request:4"),
        ([], {"names": ["Zed"]}, "request:4"),
        ([[4]], {}, "turn:2"),
        ([], {"requests": [4]}, "turn:2"),
    ],
)
async def test_waits_are_forgotten_by_name_or_by_request(table, positional, named, left):
    def forget(store):
        waits = [("turn:1", "turn", "Léa", "ann"), ("turn:2", "turn", "Zed", "bob"), ("request:4", "request", "", None)]
        store.waits.begin(1, map(WaitRow._make, waits), 5, 0, None)
        store.waits.forget(1, "ann", *positional, **named)
        return store.waits.sql.execute("SELECT key FROM waits").fetchall()

    assert await table.core.database.write(forget) == [(left,)]


def test_the_same_dice_come_back_until_another_roll_is_asked_for():
    dice = retired.SameDice(SeededDice(0))
    first = dice.roll(20), dice.roll(20)
    dice.rewind()
    assert (dice.roll(20), len(dice.roll(3))) == (first[0], 3)


async def test_a_pacer_ends_work_where_it_breathes(monkeypatch):
    pacer = retired.Pacer(lambda: False)
    monkeypatch.setattr(retired, "LONG_SECONDS", -1)
    with pytest.raises(retired.TooLong), pacer.on_writer():
        retired.breathe()

    def work(store):
        with pacer.on_snapshot(store, retired.Job()):
            pacer.stop()
            retired.breathe()

    async with Database.open(None) as database:
        with pytest.raises(Stopping):
            await database.read(work)


async def test_a_writer_runs_its_jobs_even_if_nobody_waits():
    connection, told = await Connection(partial(connect, None, writer=True)).start(), []
    writer = retired.Writer(connection)
    writer.submit(lambda store: "done", 1, told.append)
    assert writer.busy
    await writer.finish()
    await connection.close()
    assert (told, writer.busy) == (["done"], False)


async def test_a_characters_data_and_activity_are_updated_in_place(table):
    def update(store):
        rows = [store.characters.by_id(1, 1)._replace(data="{}", activity=5)]
        retired.update_data(store.characters, 1, rows)
        retired.update_activity(store.characters, 1, rows)
        return [store.characters.by_id(1, 1)] == rows

    assert await table.core.database.write(update)


async def test_a_message_as_json():
    card = Card("Title", buttons=[Button(Press("details", 1), "Details", "details")])
    payload = retired.to_json(Message(card, True, pings=["42"]), {})
    assert (payload["content"], payload["flags"], payload["embeds"][0]["title"]) == ("<@42>", 64, "Title")
    assert payload["components"][0]["components"][0]["custom_id"] == "toubib:details:1:0:0:0"
