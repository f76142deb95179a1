"""A table to type at, in this process."""

import contextlib
import random
from dataclasses import replace

from bot.core.dice import TableDice
from bot.core.origin import Origin
from bot.core.state.records import from_row
from bot.core.views import Refused
from bot.rules.combat.order import current_turn, ready, turns
from bot.rules.systems import settings_model
from bot.rules.table import Scene, Table, first_scene
from bot.storage.database import Database
from bot.terminal.table import TerminalTable

# With the settings of both games.
Settings = settings_model("anarchy")


class SeededDice:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, count, sides=6):
        return [self.random.randint(1, sides) for _ in range(count)]


class Sitting(TerminalTable):
    """It takes a `Press` wherever it takes a line, and keeps the last request `sent` and its `outcome`."""

    sent = outcome = None
    draws = False

    async def enter(self, line):
        self.sent = self.outcome = None
        if isinstance(line, str):
            return await super().enter(line)
        answer = await self._submit(line)
        answer.rolled = self.dice.collect(refused=not answer.ok)
        return answer

    async def _submit(self, request):
        self.sent = request
        return await super()._submit(request)

    async def _show(self, outcome):
        self.outcome = outcome
        return await super()._show(outcome)

    async def _files_of(self, message):
        """A chart takes long to draw, so only the tests that set `draws` get it."""
        return await super()._files_of(message if self.draws else replace(message, picture=None))

    @property
    def reason(self):
        """Why the last line was refused, if it was."""
        return self.outcome.view.refusal.reason if self.outcome and isinstance(self.outcome.view, Refused) else None

    @property
    def events(self):
        return [event.kind for event in self.outcome.view.events]

    async def do(self, *lines):
        """Each line must be accepted. Returns the last answer."""
        for line in lines:
            answer = await self.enter(line)
            assert answer.ok, f"{line}: {answer.text}"
        return answer

    async def refused(self, line, reason=None):
        """The line must be refused on purpose, for that `reason` if given, and change nothing. Returns the words."""
        before = await self.contents()
        answer = await self.enter(line)
        assert not answer.ok, f"{line}: {answer.text}"
        assert self.reason != "unexpected", line
        assert reason in (None, self.reason), f"{line}: {self.reason}"
        assert all(message.private for message in answer.messages)
        assert await self.contents() == before
        return answer.text

    async def status(self, name):
        return (await self.do(f":show {name}")).status

    async def dump(self):
        """The table and its characters, as stored."""

        def read(store):
            row, _, _ = store.tables.open(self.origin.guild, self.origin.home, None)
            return (row.data, store.characters.all(row.id)) if row else None

        return await self.core.database.glance(read)

    async def scenes(self):
        """By id, the first among them."""

        def read(store):
            row, _, _ = store.tables.open(self.origin.guild, self.origin.home, None)
            return store.scenes.all(row.id)

        others = [Scene.model_validate_json(row.data) for row in await self.core.database.glance(read)]
        return {scene.id: scene for scene in (first_scene(await self.state()), *others)}

    async def contents(self):
        """All that play can change. A table that does not exist yet is the same as an untouched one."""
        blank = Table(system=self.origin.system, language=self.origin.language).model_dump_json()
        return await self.dump() or (blank, []), await self.types()

    async def characters(self):
        return {row.name: from_row(row) for row in ((await self.dump()) or ("", []))[1]}

    async def state(self):
        return Table.model_validate_json((await self.dump())[0])

    async def boxes(self, *names):
        characters = await self.characters()
        return [characters[name].body.physical for name in names]

    async def order(self):
        """The names of each turn, and of those who may act now."""
        characters, combat = list((await self.characters()).values()), (await self.state()).combat
        acting = ready(current_turn(characters, combat))
        return [[one.name for one in turn] for turn in turns(characters, combat)], [one.name for one in acting]

    async def types(self):
        def read(store):
            row, _, _ = store.tables.open(self.origin.guild, self.origin.home, None)
            return store.types.all(row.id) if row else []

        return await self.core.database.glance(read)


def controls(answer):
    """The buttons and menus of an answer, with those behind its Details."""
    messages = filter(None, (answer.details, *answer.messages))
    return [control for message in messages for control in (*message.card.menus, *message.card.buttons)]


def press_of(answer, action, *values):
    """The first control of that action, with what is picked or typed in it: by default, a menu's last choice."""
    found = next((control for control in controls(answer) if control.press.action == action), None)
    assert found, f"no {action} in {answer.text}"
    values = values or [choice.value for choice in getattr(found, "choices", ())[-1:]]
    return replace(found.press, values=tuple(map(str, values)))


def actions(answer):
    return {control.press.action for control in controls(answer)}


def pings(answer):
    return [user for message in answer.messages for user in message.pings]


def everything(answer):
    """All that an answer shows: its Details, its controls and its attachments too."""
    shown = [answer.text, *map(repr, controls(answer)), *(path.read_text(encoding="utf-8") for path in answer.files)]
    return "\n".join(shown)


def crashed(answer):
    return "went wrong" in answer.text or "erreur est survenue" in answer.text


@contextlib.asynccontextmanager
async def sitting(system="anarchy", language="en", seed=0, path=None, **where):
    origin = Origin(**{"guild": 0, "user": "gm", "manages_server": True, **where}, system=system, language=language)
    async with Database.open(path) as database:
        yield Sitting(database, origin, dice=TableDice(SeededDice(seed)))
