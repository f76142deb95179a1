"""A table to type at, in this process."""

import contextlib
import random

from bot.core.dice import TableDice
from bot.core.origin import Origin
from bot.core.records import from_row
from bot.storage.database import Database
from bot.terminal.table import TerminalTable


class SeededDice:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, count, sides=6):
        return [self.random.randint(1, sides) for _ in range(count)]


class Sitting(TerminalTable):
    async def do(self, *lines):
        """Each line must be accepted. Returns the last answer."""
        for line in lines:
            answer = await self.enter(line)
            assert answer.ok, f"{line}: {answer.text}"
        return answer

    async def refused(self, line):
        """The line must be refused on purpose, and change nothing. Returns the reason."""
        before = await self.dump()
        answer = await self.enter(line)
        assert not answer.ok, f"{line}: {answer.text}"
        assert not crashed(answer), line
        assert all(message.private for message in answer.messages)
        assert await self.dump() == before
        return answer.text

    async def status(self, name):
        return (await self.do(f":show {name}")).status

    async def dump(self):
        """The table and its characters, as stored."""

        def read(store):
            row, _, _ = store.tables.open(self.origin.guild, self.origin.home, None)
            return (row.data, store.characters.all(row.id)) if row else None

        return await self.core.database.glance(read)

    async def characters(self):
        return {row.name: from_row(row) for row in ((await self.dump()) or ("", []))[1]}


def crashed(answer):
    return "went wrong" in answer.text or "erreur est survenue" in answer.text


@contextlib.asynccontextmanager
async def sitting(system="anarchy", language="en", seed=0, path=None, **where):
    origin = Origin(**{"guild": 0, "user": "gm", "manages_server": True, **where}, system=system, language=language)
    async with Database.open(path) as database:
        yield Sitting(database, origin, dice=TableDice(SeededDice(seed)))
