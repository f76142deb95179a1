"""A secret shows nowhere: what is played in a thread or in the GM's channel reaches no player elsewhere."""

import random
import re
from dataclasses import replace

import pytest

from bot.cards.markup import PLAIN
from bot.cards.model import Menu
from bot.cards.table.reminders import reminder_card
from bot.cards.writer import Writer
from bot.core.background import BackgroundJobs
from bot.rules.refusal import Refusal
from bot.storage.rows import Shards
from tests.support.plots import GUESSES, IN_PREPARATION, IN_THE_CELLAR, MARK, STATS, commands, completed, guessed
from tests.support.random_play import OWN, SHARED, random_line
from tests.support.tables import controls, crashed, everything, sitting

MAIN, CELLAR, PREPARATION = {"channel": 10, "home": 10}, {"channel": 11, "home": 10}, {"channel": 12, "home": 12}
DAMAGE = {"anarchy": "3P", "cyberpunk": "3"}
MARKED = [
    "/roll dice:1d6 # labelxyzzy",
    "/roll dice:3 # labelxyzzy character:{name}",
    "/hazard custom target:{name} name:Effectxyzzy dice:-1",
    "/test dice:3 # callxyzzy target:{name}",
    "/damage target:{name} amount:{number}",
]
# With these the GM would choose to tell the whole table, or make an NPC one of its player characters.
TELLING = "assign|create|rename|/gm npc|combat add|bestiary"


class Plot:
    def __init__(self, table, seed):
        self.table, self.chance, self.system = table, random.Random(seed), table.origin.system
        self.controls, self.asked = [], 0
        self.lines = [line for line in SHARED + OWN[self.system] if not re.search(TELLING, line)] + MARKED * 4

    def sit(self, user, place):
        self.table.origin = replace(self.table.origin, user=user, manages_server=user == "gm", **place)

    async def begin(self):
        stats = STATS[self.system]
        for user, name in (("ana", "Léa"), ("bo", "Doc")):
            self.sit(user, MAIN)
            await self.table.do(f"/character create {name} stats:{stats} weapons:Gun {DAMAGE[self.system]}")
        self.sit("gm", MAIN)
        await self.table.do("/gm setup reminder:1min", f"/bestiary save Typexyzzy stats:{stats}")
        for name in (*IN_THE_CELLAR, IN_PREPARATION):
            await self.table.do(f"/gm npc {name} stats:{stats} major:true weapons:Bladexyzzy {DAMAGE[self.system]}")
        self.sit("gm", CELLAR)
        await self.table.do(f"/scene open name:Plotxyzzy target:Léa, {', '.join(IN_THE_CELLAR)}", "/combat start")
        self.sit("gm", PREPARATION)
        assert (await self.play(f"/damage {IN_PREPARATION} 1")).ok

    async def play(self, move):
        answer = await self.table.enter(move)
        assert not crashed(answer), move
        self.controls += controls(answer)
        return answer

    def line(self, names, lines):
        return random_line(self.system, self.chance, names, lines)

    def press(self):
        control = self.chance.choice(self.controls[-self.chance.choice((5, 20, 500)) :])
        picked = (self.chance.choice(control.choices).value,) if isinstance(control, Menu) else ()
        return replace(control.press, values=picked)

    def request(self, command):
        try:
            return command.build(guessed(command, self.chance))
        except Refusal:
            return "/status"

    async def conspire(self):
        if self.chance.random() < 0.25:
            self.sit("gm", PREPARATION)
            await self.play(self.line([IN_PREPARATION], MARKED))
        else:
            self.sit(self.chance.choice(("gm", "gm", "ana")), CELLAR)
            await self.play(self.line(["Léa", *IN_THE_CELLAR], self.lines))

    async def outsider_tries(self, move):
        self.sit(self.chance.choice(("bo", "bo", "bo", "stranger")), MAIN)
        self.require_unmarked(move, everything(await self.play(move)))

    async def insider_types_in_public(self):
        """Ana and the GM may read the secrets, and the channel may not."""
        views = [one for one in commands(self.system) if one.lane == "read" or one.command == "combat show"]
        self.sit(self.chance.choice(("gm", "ana")), MAIN)
        lines = [line for line in self.lines if line not in MARKED and "combat start" not in line]
        move = self.chance.choice(
            (self.request(self.chance.choice(views)), self.line(["Léa", *IN_THE_CELLAR], lines), "/time 1h", "/undo")
        )
        answer = await self.table.enter(move)
        assert not crashed(answer), move
        self.require_unmarked(move, repr([one for one in answer.messages if not one.private]))

    async def complete(self):
        self.sit("bo", MAIN)
        for _, option in completed(self.system):
            typed, named = self.chance.choice(("", "", *GUESSES)), self.chance.choice((None, *GUESSES))
            found = await self.table.core.suggest(self.table.origin, option.suggest, typed, "en", named)
            self.require_unmarked(option, repr(found))

    async def remind(self):
        core, now = self.table.core, self.table.core.clock()
        core.clock = lambda: now + 61
        jobs = BackgroundJobs(core, Shards(1, [0]))
        if due := [one for one in await jobs.claim_reminders() if one.channel == MAIN["channel"]]:
            card = reminder_card(due, Writer("en", PLAIN), await jobs.answers_to(due))
            self.require_unmarked("reminder", repr(card))

    def require_unmarked(self, move, text):
        assert MARK not in text.lower(), f"{self.table.origin.user}: {move!r}\n{text}"
        self.asked += 1


@pytest.mark.parametrize("system", STATS)
async def test_a_secret_shows_nowhere(system, full):
    for seed in range(25 if full else 2):
        async with sitting(system, seed=seed) as table:
            await (plot := Plot(table, seed)).begin()
            everything_there_is = plot.chance.sample(commands(system), len(commands(system)))
            for number, command in enumerate(everything_there_is):
                await plot.conspire()
                await plot.outsider_tries(plot.request(command))
                await plot.outsider_tries(plot.press())
                await plot.insider_types_in_public()
                if number % 6 == 0:
                    await plot.outsider_tries(plot.chance.choice(("/history", "/scene list", "/status", "/recap")))
                    await plot.complete()
                    await plot.remind()
            assert plot.asked > 200
            plot.sit("ana", CELLAR)
            assert MARK in everything(await table.do("/scene list"))
