"""Seeded random play with awkward names. The fake Discord refuses what the real one would, and that fails the test."""

import asyncio
import random
import re
import sqlite3
from contextlib import closing

import pytest

from bot.locales import catalog
from bot.requests import COMMANDS
from tests.support import payloads
from tests.support.evening import GM, SHEETS, Evening, seeded
from tests.support.fake_discord import controls, until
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
PLACES = (*[{}] * 8, {"thread": 0}, {"room": payloads.UNSEEN}, {"room": payloads.VOICE})
LOCKED = {"thread": 1}
# A command, the option whose suggestion is sent by its label, and its other options.
BY_LABEL = (
    *(("rules", "topic", {}), ("gm rule", "name", {})),
    *(("gm rule", "value", {"name": name}) for name in ("turn_order", "quick_turns")),
)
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
    def __init__(self, fake, system, language, seed, database):
        self.fake, self.chance, self.database = fake, random.Random(seed), database
        # Cards as they once stood, which someone may still press.
        self.copies = []
        self.evening = Evening(fake, system, language)

    async def prepare(self):
        evening, odd = self.evening, self.chance.sample(AWKWARD, 6)
        await evening.type(GM, "gm setup", system=evening.system, language=evening.language)
        for user, name, (stats, weapons) in zip((*PLAYERS, GM), odd, SHEETS[evening.system].values(), strict=False):
            await evening.type(user, "character create", name=name, stats=stats, weapons=f"{weapons}, unarmed 4")
        for name in ("Ganger", odd[3]):
            await evening.type(GM, "bestiary save", name=name, stats=SHEETS[evening.system]["Ganger"][0])
            await evening.type(GM, "combat add", type=name, count=2)
        # So that someone is pinged, whatever chance brings.
        await evening.type(GM, "test", dice="4")

    async def move(self):
        moves = (self._press, self._type, self._press_together, self._send_a_label, self._type_in_a_locked_thread)
        await self.chance.choices(moves, (48, 42, 5, 3, 2))[0](user := self.chance.choice((GM, GM, GM, *PLAYERS)))
        # Lets the follow-ups arrive.
        await self.fake.autocomplete("damage", "target", self.chance.choice(AWKWARD)[:2], user_id=user)

    async def _press(self, user, message=None):
        chance = self.chance
        recent = [one for one in self.fake.seen_by(user) if controls(one)][-chance.choice((1, 2, 3, 20)) :]
        if not (message := message or (recent and chance.choice(recent))):
            return
        if not message["flags"]:
            self.copies.append(message)
        where = self.evening.at(**next(one for one in PLACES if self.fake.place(**one) == message["channel_id"]))
        pressed = chance.choice(controls(message))
        options = [one["value"] for one in pressed.get("options", ())]
        values = chance.sample(options, chance.randint(1, pressed["max_values"])) if options else None
        reply = await self.fake.press(message, pressed, values, **where.as_user(user))
        if reply.body["type"] == FORM:
            await self.fake.submit(reply, on=message, **where.as_user(user))

    async def _press_together(self, _):
        if copies := [one for one in self.copies[-5:] if one["id"] in self.fake.messages]:
            copy = self.chance.choice(copies)
            await asyncio.gather(*(self._press(user, copy) for user in (GM, *PLAYERS)))

    async def _type(self, user):
        evening = self.evening.at(**self.chance.choice(PLACES))
        reply = await self.fake.slash(*self._command(), **evening.as_user(user))
        if reply.body["type"] == FORM:
            await self.fake.submit(reply, **evening.as_user(user))

    async def _send_a_label(self, _):
        (command, option, others), who = self.chance.choice(BY_LABEL), self.evening.as_user(GM)
        label = self.chance.choice(await self.fake.labels(command, option, others, **who))
        answer = await self.fake.answer_to(await self.fake.slash(command, {**others, option: label}, **who))
        assert catalog(self.evening.language).text("title-refused") not in answer, label

    async def _type_in_a_locked_thread(self, user):
        fake, id_ = self.fake, self.fake.snowflake()
        fake.locked.add(fake.place(**LOCKED))
        await fake.deliver(id_, 2, payloads.command(*self._command()), **self.evening.at(**LOCKED).as_user(user))
        await until(lambda: any(str(id_) in one["path"] for one in fake.requests[-20:]))
        assert not self._read("SELECT seq FROM journal WHERE interaction = ?", id_)

    def _read(self, query, *values):
        with closing(sqlite3.connect(self.database)) as sql:
            return [value for (value,) in sql.execute(query, values)]

    def _command(self):
        system, chance = self.evening.system, self.chance
        while True:
            lines = [line.replace("{odd}", "<odd>") for line in chance.choice((SHARED + OWN[system] + REWINDING, MORE))]
            line = random_line(
                system, chance, self._read("SELECT name FROM characters ORDER BY id") or ["Nobody"], lines
            )
            if command := as_slash(line.replace("<odd>", chance.choice(AWKWARD))):
                return command


@pytest.mark.parametrize(("system", "language"), [("anarchy", "fr"), ("cyberpunk", "en")])
async def test_discord_takes_every_message_and_every_move_is_answered(fake, tmp_path, full, system, language):
    for seed in range(12 if full else 1):
        database = tmp_path / f"{seed}.db"
        fake.messages.clear()
        async with seeded(fake, database, seed):
            rabble = Rabble(fake, system, language, seed, database)
            await rabble.prepare()
            for _ in range(400 if full else 100):
                await rabble.move()
        assert "WARNING" not in (log := database.with_suffix(".log").read_text()), log
    sent = [one["body"].get("data") or one["body"] for one in fake.requests if isinstance(one["body"], dict)]
    allowed = [one["allowed_mentions"] for one in sent if one.get("content")]
    assert allowed and all(not one["parse"] and {*one.get("users", ())} <= {GM, *PLAYERS} for one in allowed)
