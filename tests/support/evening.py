"""A GM and four players at the real process, who see the chat and tap on it."""

import asyncio
import contextlib
import re
from dataclasses import dataclass, field, replace

from tests.support.fake_discord import FakeDiscord, controls, until
from tests.support.payloads import MANAGE_SERVER
from tests.support.seeded_bot import BUSY

GM = 10
PLAYERS = {"Léa": 11, "Doc": 12, "Kestrel": 13, "Brick": 14}
LINE = 42

SHEETS = {
    "anarchy": {
        "Léa": ("STR 3 WIL 3 AGI 6 LOG 3 Edge 3 Armor 6 Firearms 4", "Heavy pistol, Sword"),
        "Doc": ("STR 2 WIL 4 AGI 3 LOG 5 Edge 2 Armor 6 Biotech 5 Firearms 2", "Taser"),
        "Kestrel": ("STR 3 WIL 3 AGI 5 LOG 4 Edge 2 Armor 9 Firearms 5", "SMG"),
        "Brick": ("STR 7 WIL 3 AGI 4 LOG 2 Edge 1 Armor 9 Close Combat 4", "Club"),
        "Ganger": ("STR 4 WIL 2 AGI 4 LOG 2 Armor 3 Firearms 3", "Heavy pistol"),
        "Mage": ("STR 2 WIL 6 AGI 3 LOG 4 Edge 2 Sorcery 5", "Bolt 6P/AA"),
    },
    "cyberpunk": {
        "Léa": ("Body 4 Resistance 2 Destiny 2 Attack 5 Aim 4 Armor 1 Initiative 3", "Colt 2d6, Katana 1d6+3"),
        "Doc": ("Body 3 Resistance 2 Destiny 1 Attack 3 First aid 6 Medicine 6 Surgery 6", "Derringer 1d6"),
        "Kestrel": ("Body 4 Resistance 3 Destiny 1 Attack 5 Armor 2", "Uzi 2d6"),
        "Brick": ("Body 6 Resistance 3 Attack 4 Armor 2", "Batte 1d6+3"),
        "Ganger": ("Body 3 Resistance 1 Attack 3", "Revolver 1d6+1"),
        "Mage": ("Body 4 Resistance 2 Destiny 1 Attack 5", "Laser 2d6"),
    },
}
IN_FRENCH = {
    "Heavy pistol": "Pistolet lourd",
    "Sword": "Épée",
    "SMG": "Mitraillette",
    "Club": "Matraque",
    "Bolt": "Éclair",
}


def lines(message):
    """As a phone shows them: 42 characters, an emoji counting as three."""
    texts = [message.get("content")]
    for embed in message["embeds"]:
        texts += (embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text"))
        texts += (text for field in embed.get("fields", ()) for text in (field["name"], field["value"]))
    shown = re.sub(r"<(/[^:]+):\d+>", r"\1", re.sub(r"<:\w+:\d+>", "...", "\n".join(filter(None, texts))))
    return sum(-(-len(line) // LINE) or 1 for line in shown.replace("**", "").split("\n"))


def control(message, action):
    return next((one for one in controls(message) if one["custom_id"].startswith(f"toubib:{action}:")), None)


@dataclass
class Evening:
    fake: FakeDiscord
    system: str
    language: str
    inputs: int = 0
    # A `room`, a `thread` of it, and whether that is `private`.
    where: dict = field(default_factory=dict)

    def at(self, **where):
        return replace(self, where=where)

    def as_user(self, user):
        self.inputs += 1
        locale = "fr" if self.language == "fr" else "en-US"
        return {"user_id": user, "permissions": MANAGE_SERVER * (user == GM), "locale": locale, **self.where}

    async def settled(self, reply=None):
        """Waits for the follow-ups and edits, which come after the answer."""
        async with asyncio.timeout(60):
            while (await self.fake.autocomplete("damage", "target", BUSY, user_id=GM)).data["choices"]:
                await asyncio.sleep(0.005)
        return reply

    async def type(self, user, command, **options):
        return await self.settled(await self.fake.slash(command, options, **self.as_user(user)))

    def holder(self, action, user=GM):
        """The latest message that this user sees here with such a control."""
        here = self.fake.place(self.where.get("room", 0), self.where.get("thread"), self.where.get("guild", 0))
        seen = (one for one in reversed(self.fake.seen_by(user)) if one["channel_id"] == here)
        return next((one for one in seen if control(one, action)), None)

    async def tap(self, user, action, *labels, on=None):
        """Presses a button, or picks the options of a menu that start with these labels."""
        await until(lambda: on or self.holder(action, user))
        message = on or self.holder(action, user)
        pressed = control(message, action)
        values = [one["value"] for one in pressed.get("options", ()) if one["label"].startswith(labels)]
        return await self.settled(await self.fake.press(message, pressed, values or None, **self.as_user(user)))

    @property
    def turn_card(self):
        return self.holder("next")

    @property
    def acting(self):
        """The user whose turn it is."""
        title = self.turn_card["embeds"][-1]["title"]
        return next((user for name, user in PLAYERS.items() if name in title), GM)

    async def attack(self):
        """Whoever acts picks the first target on the turn card, or as many as their group can."""
        menu = control(self.turn_card, "strike")
        labels = [one["label"] for one in menu["options"][: menu["max_values"]]]
        return await self.tap(self.acting, "strike", *labels)

    async def prepare(self):
        """Four sheets, and two types in the bestiary."""
        await self.type(GM, "gm setup", system=self.system, language=self.language)
        for name, (stats, weapons) in SHEETS[self.system].items():
            for english, french in IN_FRENCH.items() if self.language == "fr" else ():
                weapons = weapons.replace(english, french)
            if name in PLAYERS:
                await self.type(PLAYERS[name], "character create", name=name, stats=stats, weapons=weapons)
            else:
                await self.type(GM, "bestiary save", name=name, stats=stats, weapons=weapons, major=name == "Mage")

    async def start_fight(self):
        """The standard fight: the four, against six gangers and a mage."""
        await self.type(GM, "combat add", type="Ganger", count=6)
        await self.type(GM, "combat add", type="Mage")

    async def quick_round(self):
        """Everyone attacks once. Returns the inputs, the new messages, and the lines of the longest message."""
        self.inputs, longest = 0, 0
        with self.new_messages() as posted:
            while self.turn_card["embeds"][-1]["title"].endswith(" 1"):
                card = self.turn_card["id"]
                await self.attack()
                longest = max(longest, *map(lines, self.fake.messages.values()))
                if self.turn_card["id"] == card:
                    await self.tap(self.acting, "next")
        return self.inputs, len(posted), max(longest, *map(lines, posted))

    @contextlib.contextmanager
    def new_messages(self):
        """Fills the list with what the block posted, as it stands at the end."""
        known, posted = set(self.fake.messages), []
        yield posted
        posted += (message for id_, message in self.fake.messages.items() if id_ not in known)


@contextlib.asynccontextmanager
async def seeded(fake, database, seed=0):
    """The real process, once its pictures are ready."""
    env = {"TOUBIB_DATABASE": str(database), "TOUBIB_BACKUP_HOURS": "0", "SEED": str(seed)}
    log = database.with_suffix(".log")
    with log.open("w") as errors:
        async with fake.spawn("-m", "tests.support.seeded_bot", env=env, cwd=database.parent, stderr=errors) as bot:
            await until(lambda: "emojis are ready" in log.read_text(), 60)
            yield bot
    assert "Traceback" not in log.read_text(), log.read_text()
