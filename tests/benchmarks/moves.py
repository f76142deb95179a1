"""What the sweep types: the random player's lines, and lines made up from each command's own options."""

from bot.requests import commands_of, takes
from bot.rules.systems import SYSTEMS
from tests.benchmarks.tables import LORES, NAMES, PARTY, TALE, USERS
from tests.support.random_play import OWN, REWINDING, SHARED, SPLITTING, VALUES, random_line

# For an option that suggests nothing, by its name.
TYPED = {
    **{name: f"{{{name}}}" for name in VALUES},
    **{"name": "Kim", "rename": "Kim", "label": "Luck", "amount": "{number}", "damage": "{number}", "period": "1h"},
    **{"player": "{user}", "weapons": "Club 3", "stats": "<stats>", "file": "<roster>", "faces": "5 6 1"},
}
# Ways to the cards that chance alone would seldom come to. Each is a user, then what they type.
# `:posted` uses the Apps menu of a message that has the rest of the line. `:in` changes thread, `:as` changes user,
# and `:press` presses the latest control of that name.
DETOURS = [
    ("gm", "/start", "/bestiary list", "/help"),
    ("gm", "/bestiary delete Ganger", "/bestiary list", "/gm table", "/gm erase"),
    ("gm", "/gm setup round_rolls:ask", "/test dice:4 target:Léa", "/damage Léa 4", "/heal Léa healer:Doc", "/recap"),
    ("cy", "/start", "/character create Kim <stats>"),
    ("ana", "/damage target:Boss amount:3", "/roll 3d6 secret:true", "/roll dice:Stelth", "/character use Léa"),
    ("ana", "/character edit Léa", "/character create Kim", "/status target:Léa"),
    ("ana", "/privacy export", "/privacy erase"),
    ("ana", "/damage Léa 4", "/heal Léa healer:Léa", "/status Léa"),
    ("gm", "/gm setup round_rolls:ask", "/roll 3d6 faces:1 2 3", "/test dice:Stealth target:party threshold:2"),
    ("gm", "/gm setup round_rolls:ask", "/test dice:4 target:party", "/hazard custom Léa Fog", "/hazard end Léa Fog"),
    ("gm", "/character create Kim archetype:medic", "/character create Jo stats:<stats> <doubt>"),
    ("gm", "/gm import <sized>", "/character import <doubtful>"),
    ("gm", "/gm npc Rat stats:<stats>", "/test dice:Stealth target:party, Rat", "/roll 3d6 faces:1 2 3"),
    ("gm", "/roll 3d6 faces:1 2 3", "/gm setup round_rolls:ask", "/damage target:party amount:<grave>", "/round end"),
    ("gm", "/roll 3d6 faces:1 2 3", "/damage Léa <grave>", "/stabilize Léa healer:Doc", "/odds Léa"),
    ("gm", "/damage target:party amount:<grave>", "/time 1h force:true", "/status Léa"),
    (
        "gm",
        "/damage Léa 4",
        "/heal Léa healer:Doc",
        "/assist Léa helper:Zed",
        "/anarchy character:Zed heal:stun target:Léa",
    ),
    ("gm", "/damage party 4", "/damage Léa 2P fire", "/rest 1d"),
    ("gm", "/roll 3d6 faces:1 2 3", "/gm setup round_rolls:ask", "/attack target:party attacker:Ganger"),
    ("gm", *(f"/character delete {name}" for name in PARTY), "/start", ":posted Kim\n<stats>"),
    ("gm", ":in docks", "/scene open target:Léa", "/damage Léa 4", "/time 20min", "/scene close"),
    ("gm", "/damage party 4", "/bestiary encounter name:Ambush types:Ganger 2, Boss", "/start"),
    ("gm", "/gm set Zed conjuring 3", "/status Zed", "/undo", "/redo"),
    ("gm", "/combat start", "/round next", "/combat show"),
    ("gm", "/combat start", "/damage party 4", "/combat end"),
    ("gm", ":in docks", "/scene open target:Léa", "/hazard device ones:2 resistance:3", "/scene close"),
    ("gm", "/gm set Doc armor 1", "/gm set Léa, Doc armor 2", "/gm set Doc armor 3", "/undo target:Léa", "/history"),
    ("gm", "/damage Zed 4", "/heal Zed healer:Doc", ":as ana", ":press assist"),
    (
        "gm",
        ":in docks",
        "/gm npc Rat stats:<stats>",
        "/combat start Rat",
        ":in main",
        "/combat show",
        ":press move-fight",
    ),
    ("ana", "/away", "/away back:true"),
]
DOUBT = {"anarchy": "Firearms 4 Firearms 5", "cyberpunk": "attack 4 attack 5"}
STATS = {"anarchy": "STR 3 WIL 3 edge 2", "cyberpunk": "body 4 destiny 2"}
# What the table of long sheets adds to each sheet that is typed.
MORE_STATS = {
    "anarchy": f"\nSkills: {', '.join(f'{name} (LOG) 2' for name in LORES)}\nNotes: {TALE}",
    "cyberpunk": f"\nSkills: {', '.join(f'{name} 2' for name in LORES)}\nNotes: {TALE}",
}
GRAVE = {"anarchy": "13P", "cyberpunk": "16"}
# By game, the files that a line may name.
FILES = {
    "anarchy": {
        "roster": "name,str,wil\nKim,3,3\n",
        "doubtful": "Kim\nSTR 3 WIL 3 edge 2\nFirearms 4 Firearms 5\n",
        "sized": "name,str,wil,physical,stun\nKim,3,3,10,10\n",
    },
    "cyberpunk": {
        "roster": "name,body\nKim,4\n",
        "doubtful": "Kim\nbody 4 destiny 2\nattack 4 attack 5\n",
        "sized": "name,body,wounds\nKim,4,40\n",
    },
}


class Lines:
    def __init__(self, system, chance, folder, table):
        """`table` is asked for its autocomplete."""
        self.system, self.chance, self._table = system, chance, table
        self.commands = commands_of(system)
        self._blanks = {"stats": STATS[system], "grave": GRAVE[system], "doubt": DOUBT[system]}
        for name, text in FILES[system].items():
            self._blanks[name] = folder / f"{system}-{name}.txt"
            self._blanks[name].write_text(text)

    def filled(self, *lines):
        """One of these, with a value for each of its blanks."""
        line = random_line(self.system, self.chance, NAMES, lines)
        for name, value in self._blanks.items():
            line = line.replace(f"<{name}>", str(value))
        for name, id_ in USERS.items():
            line = line.replace(f"player:{name}", f"player:{id_}")
        return line

    def random(self):
        return self.filled(*SHARED, *OWN[self.system], *REWINDING, *SPLITTING[::2])

    async def of(self, command):
        """With its required options, and a few of the others."""
        known = [line for line in (*SHARED, *OWN[self.system], *SPLITTING) if f"{line} ".startswith(f"/{command} ")]
        if known and self.chance.random() < 0.7:
            return self.filled(*known)
        line = f"/{command}"
        for name, option in self.commands[command].options().items():
            likely = option.suggest or name in TYPED
            wanted = option.required or self.chance.random() < (0.5 if likely else 0.1)
            if wanted and takes(self.system, command, name):
                line += f" {name}:{await self._value(option)}"
        return self.filled(line)

    async def _value(self, option):
        if option.type is bool:
            return "{flag}"
        if option.type in (int, float):
            return int(min(max(self.chance.randint(1, 6), option.least or 0), option.most or 6))
        if option.suggest in ("targets", "character", "own", "own-group"):
            return "{name}"
        listed = SYSTEMS[self.system].choices.get(option.group, option.choices)
        values = listed or (await self._suggested(option.suggest) if option.suggest else ())
        return self.chance.choice(values) if values else TYPED.get(option.name, "{number}")

    async def _suggested(self, source):
        return [one.value for one in await self._table.core.suggest(self._table.origin, source, "", "en")]
