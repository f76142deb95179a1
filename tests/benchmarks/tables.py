"""The tables that the benchmark plays at."""

import shutil
from itertools import cycle, islice, product

from bot.core.starters import STARTERS
from bot.storage.queries.journal import KEPT_ENTRIES
from bot.terminal.lines import parse_line
from tests.support import payloads
from tests.support.fake_discord import FakeDiscord
from tests.support.tables import sitting

# By the names that the random player gives them, under the ids that Discord would. The last has no seat.
USERS = {"gm": 42, "ana": 11, "bob": 12, "cy": 13}
GUILD = FakeDiscord().guild_ids[0]
CHANNEL = int(payloads.place(GUILD, 0, None)["id"])
PARTY = ("Léa", "Doc", "Zed", "Max")
NAMES = (*PARTY, "Boss", *(f"Ganger {number}" for number in range(1, 7)))
ARCHETYPES = {"anarchy": ("samurai", "medic", "mage", "adept"), "cyberpunk": ("solo", "medic", "netrunner", "nomad")}
GANGER = {
    "anarchy": "stats:STR 3 AGI 3 WIL 3 armor 9 Firearms 2 Stealth 1 weapons:Heavy pistol, Knife",
    "cyberpunk": "stats:body 3 resistance 1 attack 4 weapons:Colt 1d6+1, Knife 2",
}
BOSS = {
    "anarchy": "major:true stats:STR 5 AGI 4 WIL 5 edge 2 armor 12 Firearms 4 weapons:Heavy pistol, Sword",
    "cyberpunk": "major:true stats:body 6 resistance 3 destiny 1 attack 5 aim 4 weapons:Colt 2d6+2",
}
WORDS = list(map("".join, product(("Bra", "Dru", "Klo", "Mev", "Tzi"), ("nak", "rim", "sul", "vox", "peth", "gwa"))))
LORES = [f"{word} lore" for word in WORDS]
TALE = " ".join(f"Owes {word} a favour." for word in WORDS)


def seated(system, path):
    return sitting(system, path=path, guild=GUILD, user=str(USERS["gm"]), channel=CHANNEL, home=CHANNEL)


def evenings(system):
    """Four ready characters against six gangers and their boss, in fights of three rounds."""
    yield from (
        f"/character create {name} archetype:{kind}" for name, kind in zip(PARTY, ARCHETYPES[system], strict=True)
    )
    yield from (f"/gm assign Léa {USERS['ana']}", f"/gm assign Doc {USERS['bob']}")
    yield from (f"/bestiary save Ganger {GANGER[system]}", "/gm npc Ganger count:6", f"/gm npc Boss {BOSS[system]}")
    yield "/gm setup round_rolls:auto"
    gangers, party = cycle(NAMES[5:]), cycle(PARTY)
    while True:
        yield "/combat start"
        for _ in range(3):
            for name in PARTY:
                yield from (f"/attack target:{next(gangers)} attacker:{name}", "/round next")
            yield from ("/attack target:party attacker:Ganger", "/round next")
            yield from (f"/attack target:{next(party)} attacker:Boss", "/round next")
            yield from (f"/roll dice:Stealth character:{next(party)}", f"/damage {next(party)} 1S")
            yield "/gm restore party, Ganger, Boss"
        yield "/combat end"


async def play_evenings(table, commands):
    """Only the commands that are accepted count."""
    for line in islice(evenings(table.origin.system), 2 * commands):
        commands -= bool((await table.core.submit(table.origin, parse_line(line))).entry)
        if not commands:
            return
    raise AssertionError("most commands were refused")


async def three_tables(folder, system, shrink):
    """Databases: 4 characters, 7 NPCs and a full journal; then ten times the characters; then ten times each sheet."""
    ordinary, large, wordy = (folder / f"{system}-{size}.db" for size in ("ordinary", "large", "wordy"))
    async with seated(system, ordinary) as table:
        await play_evenings(table, KEPT_ENTRIES // shrink)
        await table.enter("/combat end")
        await table.do("/gm restore party, Ganger, Boss")
    shutil.copy(ordinary, large)
    async with seated(system, large) as table:
        kinds = cycle(STARTERS[system].archetypes)
        await table.do(*(f"/character create Runner{number}x archetype:{next(kinds)}" for number in range(36)))
        await table.do(*["/gm npc Ganger count:27"] * 2, f"/gm npc Brute count:9 {BOSS[system]}")
    shutil.copy(ordinary, wordy)
    async with seated(system, wordy) as table:
        await lengthen_sheets(table)
    return ordinary, large, wordy


async def lengthen_sheets(table):
    """Nearly all the skills, weapons and notes that a sheet may have, with room left for those of the sweep."""
    everyone, system = "name:party, Ganger, Boss", table.origin.system
    attribute = "attribute:logic" * (system == "anarchy")
    await table.do(*(f"/character skill {everyone} skill:{name} rating:2 {attribute}" for name in LORES))
    await table.do(*(f"/character weapon {everyone} weapon:{name} blade damage:3" for name in WORDS[:14]))
    await table.do(f"/character edit {everyone} stats:Notes: {TALE}")
