"""What one table's database weighs after evenings of fighting, the play that writes most."""

from itertools import cycle, islice

from bot.terminal.lines import parse_line
from tests.benchmarks.figures import Figure
from tests.support.tables import sitting

COMMANDS = 2000
PARTY = {"Léa": "samurai", "Doc": "medic", "Zed": "mage", "Kim": "adept"}


def evenings():
    """Four ready characters against six gangers and their boss, in fights of three rounds."""
    yield from (f"/character create {name} archetype:{kind}" for name, kind in PARTY.items())
    yield "/gm npc Ganger count:6 stats:STR 3 AGI 3 WIL 3 armor 9 Firearms 2 Stealth 1 weapons:Heavy pistol, Knife"
    yield "/gm npc Boss major:true stats:STR 5 AGI 4 WIL 5 armor 12 Firearms 4 weapons:Heavy pistol, Sword"
    yield "/gm setup round_rolls:auto"
    gangers, party = cycle(f"Ganger {number}" for number in range(1, 7)), cycle(PARTY)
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


async def one_table(folder, shrink):
    """Only the commands that are accepted count. It is not shortened, as the journal must fill."""
    path, played = folder / "one-table.db", 0
    async with sitting(path=path) as table:
        for line in islice(evenings(), 2 * COMMANDS):
            played += bool((await table.core.submit(table.origin, parse_line(line))).entry)
            if played == COMMANDS:
                break
    assert played == COMMANDS
    yield Figure(f"One table's database after {COMMANDS:,} commands", path.stat().st_size / 2**20, None, "MiB", bar=3)
