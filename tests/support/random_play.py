"""A table of players who type and press anything."""

import random
import re
from dataclasses import replace

from bot.cards.model import Menu
from bot.core.views import FacesForm
from bot.rules.systems import SYSTEMS
from tests.support.tables import controls

NAMES = ("Léa", "Doc", "Zed", "Boss", "Ganger 1", "Ganger 2")
SETUP = {
    "anarchy": [
        "/character create Léa stats:STR 3 WIL 3 edge 3 armor 4 essence 4 Firearms 4 weapons:Heavy pistol, Sword",
        "/character create Doc STR 2 WIL 4 LOG 5 biotech 5 edge 1 cybertech autodoc 3",
        "/character create Zed STR 1 WIL 1 sorcery 3",
        "/character weapon Zed Blast damage:4P skill:sorcery element:fire area:true",
        "/gm assign Léa ana",
        "/gm assign Doc bob",
        "/bestiary save Ganger stats:STR 3 WIL 2 Firearms 3 weapons:Heavy pistol, Sword",
        "/gm npc Boss stats:STR 5 WIL 5 edge 2 Firearms 5 major:true weapons:Heavy pistol",
        "/gm npc Ganger count:2",
    ],
    "cyberpunk": [
        "/character create Léa stats:body 5 resistance 3 destiny 3 implant 2 attack 4 weapons:Colt 2d6, Knife 3",
        "/character create Doc stats:body 4 resistance 2 surgery 6 destiny 1 attack 2 weapons:Colt 1d6",
        "/character create Zed body 2 first_aid 4 attack 3",
        "/character weapon Zed Blast damage:1d6 area:true",
        "/gm assign Léa ana",
        "/gm assign Doc bob",
        "/bestiary save Ganger stats:body 3 attack 4 weapons:Colt 1d6+1, Knife 2",
        "/gm npc Boss stats:body 6 resistance 3 destiny 1 attack 5 aim 4 major:true weapons:Colt 2d6+2",
        "/gm npc Ganger count:2",
    ],
}
# Each {word} is replaced by one of its values.
SHARED = [
    *["/damage target:{name} amount:{number}{kind}"] * 3,
    *["/attack target:{name} attacker:{name}", "/attack target:{some} attacker:{some}", "/attack target:{name}"] * 3,
    *["/attack target:{some} attacker:Zed", "/attack target:party attacker:Ganger"] * 2,
    *["/round end", "/round next"] * 3,
    *["/stabilize target:{name} healer:{name}", "/heal target:{name} healer:{name}"],
    *["/time duration:{duration} force:{flag}", "/rest duration:{duration} force:{flag}"],
    *["/rest", "/rest", "/rest", "/start"],
    *["/combat start groups:{flag}", "/combat start", "/combat end", "/combat show", "/combat delay"],
    *["/combat join character:{name}", "/combat join character:{some} initiative:{number}"],
    *["/combat leave character:{some}", "/combat delay character:{name}", "/combat add type:{type} count:{few}"],
    *["/hazard set target:{name} effect:{effect} power:{small}", "/hazard end target:{name} effect:{effect}"],
    *["/hazard custom target:{some} name:Fog dice:-{few} rounds:{few}", "/hazard end target:{name} effect:Fog"],
    *["/roll dice:{number} character:{some}", "/status", "/history", "/gm setup round_rolls:{rolls}", "/gm refresh"],
    *["/gm restore target:{name}", "/gm restore target:{some}", "/gm rule name:round_seconds value:{number}"] * 2,
    *["/character edit name:{name} rename:{spare}", "/character delete name:{name}", "/gm npc name:{type}"],
    *["/character weapon name:{name} weapon:Club damage:{number}", "/gm assign target:{name} player:{user}"],
    *["/bestiary delete Thug", "/odds target:{name} attacker:{name}"],
    *["/combat cover character:{name} leave:{flag}", "/round next character:{name}", "/recap", "/gm hide {name}"],
    *["/gm rule name:quick_turns value:{flag}", "/gm rule name:turn_order value:{order}"],
    *["/combat join character:{name} side:party", "/heal target:party pool:{number}"],
    *["/test dice:{number} target:{some} threshold:{few} secret:{flag}", "/test dice:{number} against:{number}"],
    *["/roll dice:{number} character:{name} against:{name} opposing:{number}"],
    *["/damage target:{name} amount:{number} secret:true"],
    *["/gm set target:{some} stats:Karma +{few}", "/character edit name:{name} stats:Karma -{few}, armor +1"],
    *["/character companion name:{pet} type:{type} master:{name}", "/character companion name:{pet} type:Ganger"],
    *["/away character:{name} back:{flag}"],
    *["/bestiary encounter name:Ambush types:{type} {few}, {foe}", "/bestiary encounter name:Ambush"],
    *["/combat add type:Ambush hidden:{flag}", "/combat add type:{foe}, {type}"],
]
SPLITTING = [
    *[":in {channel}"] * 6,
    *["/scene open target:{some}", "/scene add target:{name}", "/scene add target:{some}"] * 4,
    *["/scene open name:{channel}", "/scene close name:{channel}", "/scene list", "/combat end"],
]
OWN = {
    "anarchy": [
        "/damage target:{name} amount:{number} soak:{soak}",
        "/hazard element target:{name} element:{element} power:{small}",
        "/hazard element target:{name} element:fire power:{small} ignition:3",
        "/hazard fall target:{name} meters:{number}",
        "/hazard run target:{name} pace:{pace}",
        "/hazard exhaustion target:{name} period:{duration}",
        "/hazard narcojet target:{name} power:{small}",
        "/patch target:{name} kind:{patch}",
        "/assist target:{name} helper:{name} method:{help}",
        "/anarchy character:{name} heal:stun target:{name}",
        "/anarchy character:{name} use:{use} gm:{flag}",
        "/roll dice:athletics character:{name} against:{number} helpers:{name}",
        "/rest duration:{duration} carer:Doc",
        "/attack target:{some} attacker:{name} edge:true",
        "/roll dice:defense character:{name} edge:{flag}",
        "/gm set target:{name} stats:edge +{few}",
        "/character edit name:{name} stats:armor {small}",
        "/character create {spare} STR 3 WIL 3 edge 2",
        "/bestiary save Thug stats:STR {number} WIL 3 edge 1 major:{flag}",
    ],
    "cyberpunk": [
        *["/damage target:{name} amount:{number} location:{location} kind:{harm}"] * 3,
        "/still character:{name} moving:{flag}",
        "/save character:{name}",
        "/attack target:{some} attacker:{name} location:{location}",
        "/gm set target:{name} stats:destiny +{few}",
        "/character edit name:{name} stats:armor {small}",
        "/character create {spare} stats:body 4 destiny 2 attack 3 weapons:Colt 1d6",
        "/bestiary save Thug stats:body {number} destiny 1 major:{flag} weapons:Colt 3",
    ],
}
REWINDING = ["/undo", "/undo target:{name}", "/undo target:{some}", "/redo", "/redo"]
VALUES = {
    "number": range(1, 13),
    "small": range(6),
    "few": range(1, 4),
    "kind": ("P", "P", "S"),
    "flag": ("true", "false"),
    "duration": ("7s", "1min", "20min", "1h", "5h", "2d"),
    "rolls": ("auto", "ask", "ask"),
    "soak": ("roll", "absorb"),
    "element": ("acid", "air", "water", "electricity", "fire", "cold", "light", "earth"),
    "pace": ("sprint", "jog"),
    "patch": ("stim", "trauma"),
    "help": ("biotech", "spell", "autodoc", "cybertech"),
    "location": ("head", "torso", "left-arm", "right-leg"),
    "harm": ("physical", "stun", "choke"),
    "type": ("Ganger", "Thug"),
    "foe": ("Boss", "Boss", "Thug", "Cyborg"),
    "spare": ("Léa", "Doc", "Zed", "Kim"),
    "pet": ("Rex", "Wasp", "Kim"),
    "user": ("ana", "bob"),
    "order": ("initiative", "sides"),
    "use": ("boost", "interrupt", "story"),
    "channel": ("main", "docks", "club"),
}
USERS = (*["gm"] * 8, "ana", "ana", "bob", "cy")
REWINDS = ("undo", "undo-all", "redo")


def random_line(system, random, names=NAMES, lines=None):
    crowds = ("Ganger", "party", *(", ".join(random.choices(names, k=2)) for _ in range(2)))
    values = {**VALUES, "effect": SYSTEMS[system].choices["effect"], "name": names, "some": (*crowds, names[0])}

    class Picker(dict):
        def __missing__(self, word):
            return random.choice(values[word])

    return random.choice(lines or SHARED + OWN[system]).format_map(Picker())


class RandomPlay:
    """Mostly presses what has just been shown, and now and then something long out of date."""

    def __init__(self, table, seed, *, rewinds=True, users=USERS, without="^$", splits=False):
        self.table, self.chance, self.rewinds, self.users = table, random.Random(seed), rewinds, users
        self.system, self.shown, self.form = table.origin.system, [], None
        self.lines = [line for line in SHARED + OWN[self.system] if not re.search(without, line)]
        self.lines += SPLITTING * splits

    async def move(self):
        """Returns the line or the press, and its answer."""
        table, chance = self.table, self.chance
        if not self.form:
            user = chance.choice(self.users)
            table.origin = replace(table.origin, user=user, manages_server=user == "gm")
        move = self._press() if self.form or (self.shown and chance.random() < 0.4) else await self._line()
        answer = await table.enter(move)
        self.form = table.outcome.view if table.outcome and isinstance(table.outcome.view, FacesForm) else None
        fresh = [one for one in controls(answer) if self.rewinds or one.press.action not in REWINDS]
        # Nearly every card has Details and Undo, which would crowd the other controls out.
        fresh = [one for one in fresh if one.name not in ("details", "undo") or chance.random() < 0.08]
        beside = tuple(one.press for one in controls(answer))
        self.shown += [replace(one, press=replace(one.press, beside=beside)) for one in fresh]
        return move, answer

    async def _line(self):
        names = [row.name for row in (await self.table.dump())[1]] or NAMES
        lines = REWINDING if self.rewinds and self.chance.random() < 0.08 else self.lines
        return random_line(self.system, self.chance, names, lines)

    def _press(self):
        chance = self.chance
        if self.form:
            faces = " ".join(str(chance.randint(1, 6)) for _ in range(self.form.count))
            return replace(self.form.press, values=(faces,))
        control = chance.choice(self.shown[-chance.choice((4, 4, 10, 10, 60)) :])
        if not isinstance(control, Menu):
            return control.press
        picked = chance.sample(control.choices, chance.randint(1, min(control.most, len(control.choices))))
        return replace(control.press, values=tuple(choice.value for choice in picked))
