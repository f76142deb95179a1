"""A table of players who type anything."""

from bot.rules.systems import SYSTEMS

NAMES = ("Léa", "Doc", "Zed", "Boss", "Ganger 1")
SETUP = {
    "anarchy": [
        "/character create Léa STR 3 WIL 3 edge 3 armor 4 essence 4",
        "/character create Doc STR 2 WIL 4 LOG 5 biotech 5 edge 1 cybertech autodoc 3",
        "/character create Zed STR 1 WIL 1 sorcery 3",
        "/gm npc Boss stats:STR 5 WIL 5 edge 2 major:true",
        "/gm npc Ganger stats:STR 3 WIL 2 count:2",
    ],
    "cyberpunk": [
        "/character create Léa body 5 resistance 3 destiny 3 implant 2",
        "/character create Doc body 4 resistance 2 surgery 6 destiny 1",
        "/character create Zed body 2 first_aid 4",
        "/gm npc Boss stats:body 6 resistance 3 destiny 1 major:true",
        "/gm npc Ganger stats:body 3 count:2",
    ],
}
# Each {word} is replaced by one of its values.
SHARED = [
    *["/damage target:{name} amount:{number}{kind}"] * 4,
    *["/round end", ":click {button}"] * 5,
    *["/round next"] * 2,
    *["/stabilize target:{name} healer:{name}", "/heal target:{name} healer:{name}", ":click roll"],
    *["/time duration:{duration} force:{flag}", "/rest duration:{duration} force:{flag}"],
    *["/combat start", "/combat end", "/combat join character:{name}", "/combat leave character:{name}"],
    *["/hazard set target:{name} effect:{effect} power:{small}", "/hazard end target:{name} effect:{effect}"],
    *["/roll dice:{number} character:{name}", "/status", "/history", "/gm setup round_rolls:{rolls}", "/gm refresh"],
    *["/gm restore target:{name}", "/gm restore target:{name}", "/undo", "/gm rule name:round_seconds value:{number}"],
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
        "/rest duration:{duration} carer:Doc",
    ],
    "cyberpunk": [
        *["/damage target:{name} amount:{number} location:{location} kind:{harm}"] * 3,
        "/still character:{name} moving:{flag}",
        "/save character:{name}",
    ],
}
VALUES = {
    "name": NAMES,
    "number": range(1, 13),
    "small": range(6),
    "kind": ("P", "P", "S"),
    "flag": ("true", "false"),
    "duration": ("7s", "1min", "20min", "1h", "5h", "2d"),
    "button": ("edge", "destiny", "accept", "roll", "roll-edge", "cancel", "next", "undo"),
    "rolls": ("auto", "ask"),
    "soak": ("roll", "absorb"),
    "element": ("acid", "air", "water", "electricity", "fire", "cold", "light", "earth"),
    "pace": ("sprint", "jog"),
    "patch": ("stim", "trauma"),
    "help": ("biotech", "spell", "autodoc", "cybertech"),
    "location": ("head", "torso", "left-arm", "right-leg"),
    "harm": ("physical", "stun", "choke"),
}


def random_line(system, random):
    values = {**VALUES, "effect": SYSTEMS[system].choices["effect"]}

    class Picker(dict):
        def __missing__(self, word):
            return random.choice(values[word])

    return random.choice(SHARED + OWN[system]).format_map(Picker())
