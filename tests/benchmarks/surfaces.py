"""Discord and the terminal, as the sweep plays them: each move is timed, and gives the controls that it showed.

A time is the processor's, so that whatever else the machine does counts for little.
"""

import asyncio
import contextlib
import re
import time
from dataclasses import dataclass, field, replace

import psutil

from bot.cards.model import Menu
from bot.core.service import Core
from bot.core.views import FacesForm, Refused
from bot.locales import catalog
from bot.requests.base import Upload
from bot.requests.controls.sheets import ReadPosted
from bot.requests.press import Press
from bot.rules.refusal import Refusal
from bot.terminal.lines import parse_line
from tests.benchmarks.moves import STATS
from tests.benchmarks.served import toubib
from tests.benchmarks.tables import GUILD, USERS, seated
from tests.support import fake_discord, payloads, tables
from tests.support.fake_limits import FORM


@dataclass
class Shown:
    """A button or a menu, and whatever its surface needs to press it."""

    command: str
    choices: list[str]
    most: int
    handle: object


@dataclass
class Played:
    command: str
    ms: float
    refused: bool
    shown: list[Shown] = field(default_factory=list)
    # Whether the core sent it to a worker. Only the terminal can tell.
    aside: bool = False


def faces(chance, count):
    return " ".join(str(chance.randint(1, 6)) for _ in range(count))


class InPlace:
    """Stands for the workers, to tell which commands would go to one."""

    used = False

    async def run(self, guild, job):
        self.used = True
        return job()


class Terminal:
    name = "terminal"

    def __init__(self, table, database, chance):
        self.table, self.database, self.chance, self._workers = table, database, chance, InPlace()
        table.core = Core(table.core.database, table.dice, workers=self._workers)

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, database, chance):
        # The terminal saves its files in the current folder.
        with contextlib.chdir(database.parent):
            async with seated("anarchy", database) as table:
                yield cls(table, database, chance)

    def sit(self, system, user, thread):
        channel = int(payloads.place(GUILD, 0, thread)["id"])
        who = {"user": str(USERS[user]), "manages_server": user == "gm"}
        self.table.origin = replace(self.table.origin, system=system, channel=channel, **who)

    async def type(self, line):
        return await self._play(line)

    async def use_apps_menu(self, text):
        """The terminal has none."""
        return []

    async def press(self, shown, values):
        return await self._play(replace(shown.handle, values=tuple(values or ())))

    async def _play(self, move):
        table, self._workers.used, start = self.table, False, time.process_time()
        answer = await table.enter(move)
        assert answer.text is not None
        ms = (time.process_time() - start) * 1000
        if table.sent is None:
            return []
        assert table.reason != "unexpected", move
        controls = tables.controls(answer)
        beside = tuple(one.press for one in controls)
        shown = [
            Shown(
                one.press.command,
                [choice.value for choice in one.choices] if isinstance(one, Menu) else [],
                getattr(one, "most", 0),
                replace(one.press, beside=beside),
            )
            for one in controls
        ]
        played = Played(table.sent.command, ms, type(view := table.outcome.view) is Refused, shown, self._workers.used)
        if isinstance(view, FacesForm):
            return [played, *await self._play(replace(view.press, values=(faces(self.chance, view.count),)))]
        return [played]


class Discord:
    """A move is timed in the bot's own process, until Discord has its answer."""

    name = "Discord"

    def __init__(self, fake, process, database, chance):
        self.fake, self.database, self.chance = fake, database, chance
        self._process = psutil.Process(process.pid)
        # How Linux numbers the clock of another process's processor time.
        self._clock = ~process.pid << 3 | 2
        self._system, self._who = None, {}

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, database, chance):
        async with toubib(database, 1) as (fake, process):
            yield cls(fake, process, database, chance)

    def sit(self, system, user, thread):
        self._system = system
        self._who = {"user_id": USERS[user], "permissions": payloads.MANAGE_SERVER * (user == "gm"), "thread": thread}

    async def type(self, line):
        try:
            request = parse_line(line)
        except Refusal:
            return []
        given = request.model_dump(by_alias=True, exclude_unset=True)
        options = {name: self._sent(option, given[name]) for name, option in request.options().items() if name in given}
        return await self._play(request.command, self.fake.slash(request.command, options, **self._who))

    async def use_apps_menu(self, text):
        messages = {"1": payloads.message(1, {"content": text}, self.fake.place())}
        name = catalog("en").text("menu-make-character")
        data = {"id": "1", "type": 3, "name": name, "target_id": "1", "resolved": {"messages": messages}}
        return await self._play(ReadPosted.command, self.fake.interact(2, data, **self._who))

    def _sent(self, option, value):
        if option.type is Upload:
            return self.fake.attach("sheet.txt", value["data"])
        kind = {"player": payloads.User, "role": payloads.Role}.get(option.name)
        return kind(int(value)) if kind else option.type(value)

    async def press(self, shown, values):
        message, control = shown.handle
        message = self.fake.messages.get(message["id"], message)
        return await self._play(shown.command, self.fake.press(message, control, values, **self._who), message)

    async def _play(self, command, sending, on=None):
        # The fake makes a new object of each message that it edits.
        before, start = dict(self.fake.messages), time.clock_gettime(self._clock)
        reply = await sending
        ms = (time.clock_gettime(self._clock) - start) * 1000
        await self._settled()
        new = [one for id_, one in self.fake.messages.items() if before.get(id_) is not one]
        shown = [
            Shown(
                Press.decode(one["custom_id"]).command,
                [option["value"] for option in one.get("options", ())],
                one.get("max_values", 0),
                (message, one),
            )
            for message in new
            for one in fake_discord.controls(message)
            if "custom_id" in one
        ]
        titles = {embed.get("title") for message in new for embed in message["embeds"]}
        refused = not shown and any(catalog(one).text("title-refused") in titles for one in ("en", "fr"))
        played = [Played(command, ms, refused, shown)]
        if reply.body["type"] == FORM:
            sending = self.fake.submit(reply, self._answers(reply.data), on=on, **self._who)
            played += await self._play(Press.decode(reply.data["custom_id"]).command, sending)
        return played

    def _answers(self, form):
        """For the inputs that the form leaves empty."""
        answers = {}
        for label in form["components"]:
            box, count = label["component"], re.search(r"\d+", label["label"])
            typed = {"name": "Kim", "stats": STATS[self._system], "others": count and faces(self.chance, int(count[0]))}
            if box["custom_id"] in typed and not box.get("value"):
                answers[box["custom_id"]] = typed[box["custom_id"]]
        return answers

    async def _settled(self):
        """Waits for the bot to have sent all that follows its answer."""
        used = None
        while used != (used := time.clock_gettime(self._clock)) or self._process.status() == psutil.STATUS_RUNNING:
            await asyncio.sleep(0.002)
