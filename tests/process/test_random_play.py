"""Seeded random play with awkward names. The fake Discord refuses what the real one would, and that fails the test."""

import random
import re
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot.requests import COMMANDS
from tests.support import payloads
from tests.support.evening import GM, SHEETS, Evening, seeded
from tests.support.fake_discord import controls
from tests.support.fake_limits import FORM
from tests.support.random_play import OWN, REWINDING, SHARED, random_line

AWKWARD = (
    *("🧟" * 58, "*_" * 29, "@everyone <@11>", "</roll:1> `/heal`", "# 1. [a](http://b.c)", "W" * 58, "﷽" * 40),
    *(
        "unarmed",
        "Mains nues",
        "İß ǅ",
        "👨‍👩‍👧‍👦" * 8,
        "{ $name }",
        "<:die_1:1>",
        "party",
        "\\",
        "7",
        "a  b",
        "e" + "\u0301" * 50,
    ),
)
MORE = [
    *["/gm rule name:quick_turns value:{flag}", "/gm rule name:turn_order value:sides"],
    *["/gm rule name:turn_order value:initiative", "/status target:{name}", "/odds target:{name}", "/start", "/recap"],
    *["/character weapon name:{name} weapon:{odd} damage:{number}", "/character edit name:{name} rename:{odd}"] * 2,
    *["/character skill name:{name} skill:{odd} rating:3", "/character roll name:{name} label:{odd} dice:2d6"],
    *["/hazard custom target:{some} name:{odd} dice:-1", "/roll dice:3d6 {odd}", "/test dice:4 target:party"],
    *["/scene open target:{name} name:{odd}", "/scene add target:{name}", "/scene list", "/scene close"],
    *["/character list", "/bestiary list", "/character edit name:{name}", "/rules topic:{odd}", "/help"],
]
PLACES = ({}, {}, {}, {}, {"thread": 0})
PLAYERS = (11, 12)


def as_slash(line):
    """None for a line that leans on the terminal's shorthand."""
    command, *typed = re.split(r" ([a-z]+):", line.removeprefix("/"))
    if command not in COMMANDS:
        return None
    kinds, options = COMMANDS[command].options(), {}
    for name, text in zip(typed[::2], typed[1::2], strict=True):
        if name == "player":
            options[name] = payloads.User(PLAYERS[text == "bob"])
        elif kinds[name].type is bool:
            options[name] = text == "true"
        else:
            options[name] = kinds[name].type(text) if kinds[name].type in (int, float) else text
    return command, options


class Rabble:
    def __init__(self, fake, system, language, seed, names):
        self.fake, self.chance, self.names = fake, random.Random(seed), names
        self.evening = Evening(fake, system, language)

    async def prepare(self):
        evening, odd = self.evening, self.chance.sample(AWKWARD, 6)
        await evening.type(GM, "gm setup", system=evening.system, language=evening.language)
        for user, name, (stats, weapons) in zip((*PLAYERS, GM), odd, SHEETS[evening.system].values(), strict=False):
            await evening.type(user, "character create", name=name, stats=stats, weapons=f"{weapons}, unarmed 4")
        for name in ("Ganger", odd[3]):
            await evening.type(GM, "bestiary save", name=name, stats=SHEETS[evening.system]["Ganger"][0])
            await evening.type(GM, "combat add", type=name, count=2)

    async def move(self):
        chance = self.chance
        user = chance.choice((GM, GM, GM, *PLAYERS))
        recent = [one for one in self.fake.seen_by(user) if controls(one)][-chance.choice((1, 2, 3, 20)) :]
        if recent and chance.random() < 0.55:
            message = chance.choice(recent)
            here = next(where for where in PLACES if self.fake.place(**where) == message["channel_id"])
            evening = self.evening.at(**here)
            pressed = chance.choice(controls(message))
            options = [one["value"] for one in pressed.get("options", ())]
            values = chance.sample(options, chance.randint(1, pressed["max_values"])) if options else None
            reply, on = await self.fake.press(message, pressed, values, **evening.as_user(user)), message
        else:
            evening, on = self.evening.at(**chance.choice(PLACES)), None
            reply = await self.fake.slash(*self._command(), **evening.as_user(user))
        if reply.body["type"] == FORM:
            await self.fake.submit(reply, on=on, **evening.as_user(user))
        # Lets the follow-ups arrive.
        await self.fake.autocomplete("damage", "target", chance.choice(AWKWARD)[:2], user_id=user)

    def _command(self):
        system, chance = self.evening.system, self.chance
        while True:
            lines = [line.replace("{odd}", "<odd>") for line in chance.choice((SHARED + OWN[system] + REWINDING, MORE))]
            line = random_line(system, chance, self.names() or ["Nobody"], lines)
            if command := as_slash(line.replace("<odd>", chance.choice(AWKWARD))):
                return command


@pytest.mark.parametrize(("system", "language"), [("anarchy", "fr"), ("cyberpunk", "en")])
async def test_discord_takes_every_message_and_every_move_is_answered(fake, tmp_path, full, system, language):
    for seed in range(12 if full else 1):
        database = tmp_path / f"{seed}.db"
        fake.messages.clear()
        async with seeded(fake, database, seed):
            rabble = Rabble(fake, system, language, seed, partial(names_in, database))
            await rabble.prepare()
            for _ in range(400 if full else 100):
                await rabble.move()
        assert "WARNING" not in (log := database.with_suffix(".log").read_text()), log
    sent = [one["body"].get("data") or one["body"] for one in fake.requests if isinstance(one["body"], dict)]
    allowed = [one["allowed_mentions"] for one in sent if one.get("content")]
    assert allowed and all(not one["parse"] and {*one.get("users", ())} <= {GM, *PLAYERS} for one in allowed)


def names_in(database):
    with closing(sqlite3.connect(database)) as sql:
        return [name for (name,) in sql.execute("SELECT name FROM characters ORDER BY id")]
