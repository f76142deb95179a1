"""Any command may turn out long, so every request, outcome and change must survive the way to a worker and back."""

from dataclasses import replace

import pytest

from bot.cards.markup import PLAIN
from bot.cards.replies import reply
from bot.core.command import Command
from bot.core.result import Erasure
from bot.core.workers.crossing import pack, unpack
from bot.requests import COMMANDS
from bot.rules.refusal import Refusal
from tests.support.random_play import SETUP, RandomPlay
from tests.support.tables import crashed, sitting


def crossed(value):
    return unpack(pack(value))


def worded(outcome):
    return [replace(message, picture=message.picture and message.picture.alt) for message in reply(outcome, PLAIN)]


@pytest.fixture
def crossings(monkeypatch):
    """Makes every command and its result cross, and lists the outcomes before and after."""
    prepare, found = Command.prepare, []

    def across(command, dice, effort, store):
        outcome, change = prepare(crossed(command), dice, effort, store)
        if isinstance(change, Erasure):
            return outcome, change
        found.append((outcome, crossed(outcome)))
        return crossed((outcome, change))

    monkeypatch.setattr(Command, "prepare", across)
    return found


@pytest.mark.parametrize("system", SETUP)
async def test_every_outcome_of_random_play_crosses(system, crossings, full):
    async with sitting(system, seed=5) as table:
        await table.do(*SETUP[system])
        play = RandomPlay(table, 5, splits=True)
        for _ in range(3000 if full else 120):
            move, answer = await play.move()
            assert not crashed(answer), move
        table.origin = replace(table.origin, user="gm", manages_server=True)
        # And the views that random play does not ask for.
        for command in COMMANDS:
            assert not crashed(await table.enter(f"/{command}")), command
    assert len({type(before.view) for before, _ in crossings}) > 12
    for before, after in crossings:
        assert worded(after) == worded(before)


@pytest.mark.parametrize("system", SETUP)
async def test_a_prognosis_and_its_chart_cross(system, crossings):
    async with sitting(system) as table:
        await table.do(*SETUP[system], f"/gm set Léa {'physical 11' if system == 'anarchy' else 'wounds 14'}")
        draw = (await table.do("/odds Léa")).messages[0].picture.draw
    assert crossed(draw).args[1] == draw.args[1]
    assert worded(crossings[-1][1]) == worded(crossings[-1][0])


def test_every_command_and_a_refusal_cross():
    assert crossed(COMMANDS) == COMMANDS
    refusal = crossed(Refusal("name-taken", name="Léa", reason=3))
    assert (refusal.reason, refusal.values) == ("name-taken", {"name": "Léa", "reason": 3})
