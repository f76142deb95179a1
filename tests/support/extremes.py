"""The largest legal characters, and inputs just or far over each limit."""

MIB = 2**20
_GIANT = "/character create Max STR 99 WIL 99 LOG 99 biotech 99 edge 1 physical_max 99 stun_max 99"
_NURSE = "/character create Doc STR 99 WIL 99 LOG 99 biotech 99 edge 1"

# By system, lines that end with the prognosis.
WORST_CHARACTERS = [
    ("anarchy", [_GIANT, "/damage Max 99P", "/odds Max"]),
    ("anarchy", [_GIANT, _NURSE, "/damage Max 98P", "/damage Max 99S", "/patch Max stim", "/odds Max"]),
    (
        "anarchy",
        [
            _GIANT,
            _NURSE,
            "/gm set Max STR 35 WIL 35 physical 70 stun 99",
            "/gm rule infection_from_stun value:on",
            "/odds Max",
        ],
    ),
    ("anarchy", [_GIANT, _NURSE, "/damage Max 150P", "/stabilize Max healer:Doc modifier:99"]),
    (
        "cyberpunk",
        [
            "/character create Max body 8 destiny 99",
            "/gm set Max wounds 33",
            "/hazard set Max bleeding-brain",
            "/odds Max",
        ],
    ),
]

# Each with the number that its refusal must name.
OVERSIZED_LINES = {
    "/roll 101d6": "100",
    "/roll 60d6+60d6": "100",
    "/roll 101": "100",
    "/roll 100d6>=5 modifier:1": "100",
    f"/roll {'9' * 150}d6": "100",
    f"/roll {'1+' * 100}1": "200",
    "/damage Léa 1001": "1000",
    "/damage Léa 100d1000": "1000",
    f"/character create {'x' * 65} STR 3 WIL 3": "64",
    f"/gm npc {'x' * 63} stats:STR 3 WIL 3 count:2": "64",
    "/character create Zed STR 100 WIL 3": "99",
    "/gm set Léa edge 100": "99",
    "/gm npc Ganger stats:STR 3 WIL 3 count:51": "50",
    "/time 366 days": "365",
    f"/rest {'9' * 30}h": "365",
}

OVERSIZED_FILES = {
    "large.csv": lambda: b"name,str,wil\n".ljust(5 * MIB + 1, b"a"),
    "crowd.csv": lambda: b"name,str,wil\n" + b"".join(b"n%d,3,3\n" % number for number in range(300_000)),
    "wide.csv": lambda: b"name,str,wil\n" + b"," * (5 * MIB - 20) + b"x",
    "blank.csv": lambda: b"name,str,wil\n" + b"\n" * (5 * MIB - 20) + b"x",
    "commas.csv": lambda: b"name,str,wil\n" + b",,\n" * (MIB - 20) + b"x",
    "headless.csv": lambda: b"a\n" * (2 * MIB),
    "quote.csv": lambda: b'name,str,wil\n"' + b"a" * (5 * MIB - 20),
    "deep.json": lambda: b"[" * (2 * MIB) + b"]" * (2 * MIB),
    "deepish.json": lambda: b'{"a":' * 100_000 + b"1" + b"}" * 100_000,
    "flat.json": lambda: b"[" + b"{}," * MIB + b"{}]",
    "keys.json": lambda: (
        b'{"format":"toubib","version":1,"kind":"character",' + b",".join(b'"%d":{}' % n for n in range(190_000)) + b"}"
    ),
    "number.json": lambda: b'{"a":' + b"9" * (5 * MIB - 20) + b"}",
    "strings.json": lambda: b"{" + b'""' * (2 * MIB),
    "comments.json": lambda: b"{" + b"/*" * (MIB // 2),
}

# The longest skip there is: they neither die nor recover, and roll 196 dice each round.
DYING_GIANTS = [
    ("gm npc", {"name": "Troll", "stats": "STR 99 WIL 99", "count": 15, "major": True}),
    ("gm set", {"target": "Troll", "stats": "physical 99"}),
]
A_YEAR = ("time", {"duration": "1 year"})

# After these, `/odds Max` is the slowest there is.
WORST_PROGNOSIS = [
    (
        "character create",
        {"name": "Max", "stats": "STR 35 WIL 35 LOG 99 biotech 99 edge 1 physical_max 99 stun_max 99"},
    ),
    ("character create", {"name": "Doc", "stats": "STR 99 WIL 99 LOG 99 biotech 99 edge 1"}),
    ("gm set", {"target": "Max", "stats": "physical 70 stun 99"}),
    ("gm rule", {"name": "infection_from_stun", "value": "on"}),
]
