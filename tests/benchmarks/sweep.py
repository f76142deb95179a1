"""Times every command and control, in both games, on both surfaces, at an ordinary table and at larger ones.

A sitting starts from fresh copies of the tables, and each move is made at all. The random player types its lines,
but more often it tries the command, or presses the control, that has been timed least. So a new one joins by itself.
"""

import random
import sqlite3
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from itertools import cycle, product
from pathlib import Path
from statistics import median

from bot.requests import COMMANDS
from bot.requests.controls.base import CONTROLS
from tests.benchmarks.figures import Figure
from tests.benchmarks.moves import DETOURS, MORE_STATS, STATS, Lines
from tests.benchmarks.surfaces import Discord, Terminal
from tests.benchmarks.tables import seated, three_tables

GAMES = ("anarchy", "cyberpunk")
# How the tables after the ordinary one differ from it.
LARGER = ("at ten times the characters", "at ten times the skills and text")
# How many of the tables each surface plays at. What long sheets cost is in the core and the cards, which both share.
SURFACES = {Terminal: 3, Discord: 2}
SITTINGS, MOVES = 2 * len(DETOURS), 10
# The first time that anything is played, it builds its model and parses its texts.
ENOUGH = 2
THREADS = {"main": None, "docks": 0, "club": 1}


@dataclass
class Seat:
    """One table on one surface."""

    surface: Terminal | Discord
    saved: Path
    # Whether the sheets that are typed there are long too.
    wordy: bool = False
    # The latest controls, each with the user who brought it up.
    shown: list = field(default_factory=list)

    def start_afresh(self):
        with closing(sqlite3.connect(self.saved)) as saved, closing(sqlite3.connect(self.surface.database)) as live:
            saved.backup(live)
        self.shown = []

    def as_typed(self, line, system):
        return line.replace(STATS[system], STATS[system] + MORE_STATS[system] * self.wordy)

    def take(self, command):
        found = [at for at, (_, one) in enumerate(self.shown) if one.command == command]
        return self.shown.pop(found[-1]) if found else (None, None)

    def note(self, user, moves):
        self.shown = [*self.shown, *((user, one) for move in moves for one in move.shown)][-40:]
        return moves


class Explorer:
    """The random player of one game, at its ordinary table and its larger ones."""

    def __init__(self, lines, *seats):
        self.lines, self.chance, self.seats = lines, lines.chance, seats
        # By command: its times at the ordinary table. Then for each other table, the times of the moves that both took.
        self.times, self.pairs = defaultdict(list), [defaultdict(list) for _ in seats[1:]]
        self.tries, self.aside = Counter(), Counter()
        self._detours, self._thread = cycle(DETOURS), None

    async def sitting(self):
        for seat in self.seats:
            seat.start_afresh()
            # Not timed: the first command after the copy has to read the schema again.
            seat.surface.sit(self.lines.system, "gm", None)
            await seat.surface.type("/roll 1d6 secret:true")
        self._thread, (user, *lines) = None, next(self._detours)
        for line in lines:
            if line.startswith(":as "):
                user = line.removeprefix(":as ")
            elif line.startswith(":press "):
                await self._press_everywhere(line.removeprefix(":"), user)
            else:
                await self._type(user, self.lines.filled(line))
        for _ in range(5):
            await self._press()
        for _ in range(MOVES):
            await self.chance.choices((self._press, self._type_the_rarest, self._type_anything), (3, 5, 2))[0]()

    def _rarest(self, commands):
        """One that is refused again and again gives way to the others."""
        rarest = min(
            commands,
            key=lambda one: len(self.times[one]) + self.aside[one] + self.tries[one] / 4 + self.chance.random(),
        )
        self.tries[rarest] += 1
        return rarest

    async def _type_anything(self):
        await self._type(self.chance.choice(("gm", "gm", "gm", "ana")), self.lines.random())

    async def _type_the_rarest(self):
        command = self._rarest(self.lines.commands)
        user = "gm" if self.lines.commands[command].gm_only else self.chance.choice(("gm", "gm", "ana"))
        await self._type(user, await self.lines.of(command))

    async def _type(self, user, line):
        if line.startswith(":in "):
            self._thread = THREADS[line.removeprefix(":in ")]
            return
        self._record(*[await self._type_at(seat, user, seat.as_typed(line, self.lines.system)) for seat in self.seats])

    async def _type_at(self, seat, user, line):
        seat.surface.sit(self.lines.system, user, self._thread)
        posted = line.partition(":posted ")[2]
        return seat.note(user, await (seat.surface.use_apps_menu(posted) if posted else seat.surface.type(line)))

    async def _press(self):
        if on_offer := dict.fromkeys(one.command for _, one in self.seats[0].shown):
            await self._press_everywhere(self._rarest(on_offer))

    async def _press_everywhere(self, command, user=None):
        seed = self.chance.random()
        self._record(*[await self._press_at(seat, command, random.Random(seed), user) for seat in self.seats])

    async def _press_at(self, seat, command, chance, user):
        shown_to, shown = seat.take(command)
        if shown is None:
            return []
        user = user or shown_to
        count = shown.choices and chance.randint(1, min(shown.most, len(shown.choices), 4))
        seat.surface.sit(self.lines.system, "gm" if CONTROLS[command].gm_only else user, self._thread)
        return seat.note(user, await seat.surface.press(shown, chance.sample(shown.choices, count) if count else None))

    def _record(self, ordinary, *larger):
        for move in ordinary:
            self.times[move.command] += [move.ms] * (not (move.refused or move.aside))
            self.aside[move.command] += move.aside and not move.refused
        for pairs, twins in zip(self.pairs, larger, strict=True):
            for move, twin in zip(ordinary, twins, strict=False):
                pairs[move.command] += [(move.ms, twin.ms)] * (not (move.refused or twin.refused))


async def explore(folder, shrink):
    """The explorers, by surface and game, once they have played."""
    tables = {game: await three_tables(folder, game, shrink) for game in GAMES}
    found, chance = {}, random.Random(0)
    for kind, count in SURFACES.items():
        async with AsyncExitStack() as stack:
            databases = [folder / f"{kind.name}-{number}.db" for number in range(count)]
            surfaces = [await stack.enter_async_context(kind.open(one, chance)) for one in databases]
            onlooker = await stack.enter_async_context(seated(GAMES[0], databases[0]))
            for game in GAMES:
                seats = map(Seat, surfaces, tables[game], (False, False, True))
                found[kind.name, game] = Explorer(Lines(game, chance, folder, onlooker), *seats)
            for _, game in product(range(SITTINGS // shrink), GAMES):
                await found[kind.name, game].sitting()
    return found


def _named(command, surface, game):
    name = f"`/{command}`" if command in COMMANDS else f"the control `{command.removeprefix('press ')}`"
    return f"{name} ({game}, {surface})"


def _middle(values, key=None):
    """The lower of two, which leaves a first time out."""
    return sorted(values, key=key)[(len(values) - 1) // 2]


def _ranked(figures):
    """Each command once, where it does worst."""
    worst = {}
    for figure in sorted(figures, key=lambda one: -one.ratio):
        worst.setdefault(figure.name.partition(" (")[0], figure)
    return list(worst.values())


def _headlines(figures, measure):
    """Those that miss their bar, and the worst of the others."""
    missed = [one for one in figures if not one.met]
    return [
        *(one.called(f"{one.name[0].upper()}{one.name[1:]}, {measure}") for one in missed),
        *(
            one.called(f"The worst {'other ' * bool(missed)}command {measure}: {one.name}")
            for one in figures[len(missed) :][:1]
        ),
    ]


def _listed(title, figures):
    return "\n".join(map(str, (title, "", Figure.HEADER, *figures[:10])))


def _growth(found, table):
    """Each command's time at that one of the larger tables, against the ordinary one, worst first."""
    figures = []
    for where, explorer in found.items():
        for command, pairs in explorer.pairs[table].items() if explorer.pairs[table:] else ():
            if len(pairs) >= ENOUGH:
                usual, larger = _middle(pairs, key=lambda pair: pair[1] / pair[0])
                figures.append(Figure(_named(command, *where), larger, usual, "ms", bar=12))
    return _ranked(figures)


def report(found):
    """The figures, and the notes that go under their table."""
    aside = {command for explorer in found.values() for command in +explorer.aside}
    slow, counts = [], Counter()
    for where, explorer in found.items():
        damage = median(explorer.times["damage"])
        for command, times in explorer.times.items():
            counts[command] = max(counts[command], len(times) + explorer.aside[command])
            if len(times) >= ENOUGH:
                slow.append(Figure(_named(command, *where), _middle(times), damage, "ms", bar=4))
    slow, known = _ranked(slow), sorted({*COMMANDS, *CONTROLS})
    crowded, wordy = (_growth(found, table) for table in range(len(LARGER)))
    never, middle = [one for one in known if not counts[one]], crowded[len(crowded) // 2]
    figures = [
        Figure("Commands and controls timed", len(known) - len(never), None, f"of {len(known)}"),
        *_headlines(slow, "against `/damage`"),
        *_headlines(crowded, LARGER[0]),
        Figure(f"The median command {LARGER[0]}", middle.ours, middle.against, "ms", bar=1.3),
        *_headlines(wordy, LARGER[1]),
    ]
    notes = [
        _listed("The ten slowest at an ordinary table, against `/damage`:", slow),
        _listed(f"The ten that grow most {LARGER[0]}:", crowded),
        _listed(f"The ten that grow most {LARGER[1]}:", wordy),
        f"Run by a worker, at times or always, at an ordinary table: {', '.join(sorted(aside))}.",
        f"Played too seldom to rank: {', '.join(one for one in known if 0 < counts[one] < ENOUGH) or 'none'}.",
        f"Never played: {', '.join(never) or 'none'}.",
    ]
    return figures, notes


async def sweep(folder, shrink):
    figures, notes = report(await explore(folder, shrink))
    for one in (*figures, *notes):
        yield one
