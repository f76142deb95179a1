"""Where unbroken rest leads: a Markov chain over the two monitors, played forward for up to a year."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from bot.games.anarchy.rules import patches, pools, rest
from bot.games.anarchy.rules.odds.care import best_pool
from bot.games.anarchy.rules.odds.figures import RestFigures, RestOdds, Timing
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.words import Monitor
from bot.rules.dice.chance import Chance, all_ways, hit_chances, outcomes
from bot.rules.dice.rolls import Terms, amp_rerolls, size
from bot.rules.limits import DAY, HOUR, MINUTE, YEAR

NEGLIGIBLE = 1e-13
MAX_MOVES = 1_500_000


class Health(NamedTuple):
    physical: int
    # Stun that rest can heal; the cold's boxes go by the clock, whatever the dice.
    stun: int
    infected: bool
    missed: bool
    woke: bool


Spread = dict[Health, float]


@dataclass
class _Cohort:
    """Futures that share their timers. Only a stim crash, by interrupting rest, splits one."""

    spread: Spread
    now: int
    rested: int
    cold: int
    stim: bool
    # Moments, not countdowns.
    deadlines: dict[str, int]


@dataclass
class _Chain:
    runner: Runner
    settings: Settings
    carer_pool: Terms
    agony: float = 0
    unsettled: float = 0
    never_woke: float = 0
    healed: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    woken: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    moves: int = 0
    _states: dict[Health, Health] = field(default_factory=dict)
    _tests: dict[tuple[Health, Monitor, int, bool], Spread] = field(default_factory=dict)
    _rolls: dict[tuple[tuple[int, float], ...], dict[tuple[int, bool], float]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._full = self.runner.physical_max

    def run(self) -> RestFigures:
        runner = self.runner
        start = Health(runner.physical, runner.healable_stun, runner.infected, runner.missed_recovery, runner.can_act)
        deadlines: dict[str, int] = {
            name: left for name, left in runner.timers.items() if name in ("first-aid", "stim")
        }
        if runner.cold:
            deadlines["thaw"] = runner.timers.get("thaw", MINUTE)
        cohorts = [_Cohort({start: 1.0}, 0, runner.rested, runner.cold, runner.stim is not None, deadlines)]
        self._tally(cohorts[0])
        while cohorts:
            cohorts += self._play(cohorts.pop())
        healed = sum(self.healed.values())
        return RestFigures(
            agony=Chance(self.agony, healed + self.unsettled),
            heals=_wait(self.healed, self.agony + self.unsettled),
            wakes=None if runner.can_act else _wait(self.woken, self.never_woke),
            unsettled=self.unsettled,
            healed_at=dict(self.healed),
        )

    def _play(self, cohort: _Cohort) -> Iterator[_Cohort]:
        """In the order of upkeep: untreated wounds, recovery tests, then the crash and the thaw."""
        while cohort.spread and self.moves < MAX_MOVES:
            period = HOUR if any(health.stun for health in cohort.spread) else DAY
            moment = min([cohort.now + period - cohort.rested % period, *cohort.deadlines.values()])
            if moment > YEAR:
                break
            cohort.rested, cohort.now = (cohort.rested + moment - cohort.now) % DAY, moment
            due = {name for name, when in cohort.deadlines.items() if when == moment}
            cohort.deadlines = {name: when for name, when in cohort.deadlines.items() if name not in due}
            if "first-aid" in due:
                self._move(cohort, lambda health: {self._worsened(health): 1.0})
            if period == HOUR and not cohort.rested % HOUR:
                self._move(cohort, partial(self._test, cohort, "stun"))
            if not cohort.rested:
                self._move(cohort, partial(self._test, cohort, "physical"))
            parts = self._crash(cohort) if "stim" in due else [cohort]
            for part in parts:
                if "thaw" in due:
                    part.cold -= 1
                    if part.cold:
                        part.deadlines["thaw"] = moment + MINUTE
                self._tally(part)
            yield from parts[1:]
        for health, chance in cohort.spread.items():
            self._drop(health, chance)

    def _move(self, cohort: _Cohort, move: Callable[[Health], Spread]) -> None:
        spread: Spread = defaultdict(float)
        for health, chance in cohort.spread.items():
            ends = move(health) if self.moves < MAX_MOVES else {health: 1.0}
            self.moves += len(ends)
            for end, share in ends.items():
                if not self._agonizes(health, end, chance * share):
                    spread[end] += chance * share
        cohort.spread = spread

    def _agonizes(self, before: Health, after: Health, chance: float) -> bool:
        if after.physical <= before.physical or after.physical < self._full:
            return False
        self.agony += chance
        self.never_woke += chance * (not after.woke)
        return True

    def _drop(self, health: Health, chance: float) -> None:
        self.unsettled += chance
        self.never_woke += chance * (not health.woke)

    def _tally(self, cohort: _Cohort) -> None:
        spread: Spread = defaultdict(float)
        for health, chance in cohort.spread.items():
            if not health.woke and self._ghost(cohort, health).can_act:
                self.woken[cohort.now] += chance
                health = health._replace(woke=True)
            if not (health.physical or health.stun or health.infected or cohort.cold or cohort.stim):
                self.healed[cohort.now] += chance
            elif chance < NEGLIGIBLE:
                self._drop(health, chance)
            else:
                spread[health] += chance
        cohort.spread = spread

    def _ghost(self, cohort: _Cohort, health: Health) -> Runner:
        self.moves += 10
        changes = {
            "physical": health.physical,
            "stun": health.stun + cohort.cold,
            "cold": cohort.cold,
            "infected": health.infected,
            "missed_recovery": health.missed,
            "stim": self.runner.stim if cohort.stim else None,
        }
        return self.runner.model_copy(update=changes)

    @staticmethod
    def _worsened(health: Health) -> Health:
        return health._replace(physical=health.physical + 1, infected=True)

    def _test(self, cohort: _Cohort, monitor: Monitor, health: Health) -> Spread:
        if bool(health.stun) != (monitor == "stun"):
            return {health: 1.0}
        key = (health, monitor, cohort.cold, cohort.stim)
        if key not in self._tests:
            ghost = self._ghost(cohort, health)
            due = monitor == "stun" or rest.physical_test_due(ghost)
            self._tests[key] = self._results(ghost, monitor, health) if due else {health: 1.0}
        return self._tests[key]

    def _results(self, ghost: Runner, monitor: Monitor, health: Health) -> Spread:
        sizes: dict[int, float] = defaultdict(float)
        carer = self.carer_pool if monitor == "physical" else ()
        for hits, chance in enumerate(hit_chances(size(carer), amp_rerolls(carer))):
            if chance > NEGLIGIBLE:
                sizes[size(pools.recovery_pool(ghost, monitor, self.settings, carer=hits))] += chance
                self.moves += 10
        ends: Spread = defaultdict(float)
        physical, stun, infected, _, woke = health
        for (hits, complication), chance in self._roll(tuple(sizes.items())).items():
            if rest.infects(monitor, hits, complication, self.settings):
                end = Health(physical + 1, stun, True, not hits, woke)
            elif monitor == "stun":
                end = Health(physical, max(0, stun - hits), infected, not hits, woke)
            elif infected:
                end = Health(physical, stun, not hits, not hits, woke)
            else:
                end = Health(max(0, physical - hits), stun, False, not hits, woke)
            # One object a state: a million copies would stall every thread while the collector went through them.
            ends[self._states.setdefault(end, end)] += chance
            self.moves += 1
        return ends

    def _roll(self, sizes: tuple[tuple[int, float], ...]) -> dict[tuple[int, bool], float]:
        """Hits and complications of a pool whose size is itself uncertain."""
        if sizes not in self._rolls:
            results: dict[tuple[int, bool], float] = defaultdict(float)
            for dice, chance in sizes:
                every = all_ways(dice)
                for hits, complication, ways in outcomes(dice):
                    results[hits, complication] += chance * (ways / every)
                self.moves += dice
            self._rolls[sizes] = results
        return self._rolls[sizes]

    def _crash(self, cohort: _Cohort) -> list[_Cohort]:
        """A26. The cohort keeps those who shrug it off; the others start their rest again."""
        unhurt: Spread = defaultdict(float)
        stunned: Spread = defaultdict(float)
        wounded: Spread = defaultdict(float)
        for health, chance in cohort.spread.items():
            ghost = self._ghost(cohort, health)
            power, room = patches.crash_power(ghost), ghost.stun_max - ghost.stun
            for hits, share in enumerate(hit_chances(size(pools.grit(ghost)))):
                boxes = max(0, power - hits)
                overflow = max(0, boxes - room)
                end = health._replace(stun=health.stun + boxes - overflow, physical=health.physical + overflow)
                if not self._agonizes(health, end, chance * share):
                    (wounded if overflow else stunned if boxes else unhurt)[end] += chance * share
        cohort.spread, cohort.stim = unhurt, False
        new_set = (
            {} if self.runner.physical_set else {"first-aid": cohort.now + self.settings.first_aid_minutes * MINUTE}
        )
        return [
            cohort,
            replace(cohort, spread=stunned, rested=0, deadlines=dict(cohort.deadlines)),
            replace(cohort, spread=wounded, rested=0, deadlines={**cohort.deadlines, **new_set}),
        ]


def _wait(moments: dict[int, float], never: float) -> Timing:
    ever = sum(moments.values())

    def by(share: float) -> int | None:
        reached = 0.0
        for moment in sorted(moments):
            reached += moments[moment]
            if reached >= share * ever - 1e-12:
                return moment
        return None

    return Timing(Chance(ever, never), by(0.5), by(0.9))


def rest_odds(runner: Runner, others: Sequence[tuple[str, Runner]], settings: Settings) -> RestOdds:
    carers = [(name, other.clone()) for name, other in others]
    for _, other in carers:
        # T10: what lasts by the round is over when the rest begins.
        other.close_round(skipping=True)
    carer, pool = best_pool(carers, settings, magic=False)
    hazards = any((runner.burning, runner.narcojet, runner.exhaustion, runner.run, runner.cold))
    alone, cared = _Chain(runner, settings, ()).run(), _Chain(runner, settings, pool).run()
    return RestOdds(alone, cared, carer, size(pool), hazards)
