"""Where unbroken rest leads: every state of health and its chance, played forward test by test for up to a year."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.healing import patches, rest
from bot.games.anarchy.rules.odds.care import best_pool
from bot.games.anarchy.rules.odds.figures import RestFigures, RestOdds, Timing
from bot.games.anarchy.rules.odds.recovery import NEGLIGIBLE, likely_hits, results
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.words import Monitor
from bot.rules.dice.chance import Chance
from bot.rules.dice.rolls import Terms, amp_rerolls, size
from bot.rules.limits import DAY, HOUR, MINUTE, YEAR
from bot.rules.time.downtime import Convalescence, Futures, median


class Health(NamedTuple):
    physical: int
    # Stun that rest can heal. The cold's boxes go by the clock, whatever the dice.
    stun: int
    cold: int
    stim: bool
    # Only a stim crash depends on it, so it is tracked only while a patch is on.
    weakened: bool
    infected: bool
    missed: bool
    # They have been awake at some point.
    woke: bool
    dying: bool = False

    @classmethod
    def of(cls, runner: Runner) -> "Health":
        stim = runner.stim is not None
        return cls(
            physical=runner.physical,
            stun=runner.healable_stun,
            cold=runner.cold,
            stim=stim,
            weakened=stim and runner.weakened,
            infected=runner.infected,
            missed=runner.missed_recovery,
            woke=runner.can_act,
            dying=runner.dying,
        )


@dataclass(eq=False, slots=True)
class _State:
    """A `Health` with what follows from it, worked out once."""

    health: Health
    # The monitor of the next recovery test, if any is to come.
    tested: Monitor | None
    # Neither dying nor healed, and not just woken: there is nothing to note of it.
    goes_on: bool
    wakes: bool
    after_test: list[tuple["_State", float]] | None = None


Spread = dict[_State, float]


@dataclass
class _Cohort:
    """Futures that share their timers. Only a stim crash, by interrupting rest, splits one."""

    spread: Spread
    now: int
    rested: int
    # When each timer runs out, in seconds from the start.
    deadlines: dict[str, int]


@dataclass
class _Chain:
    runner: Runner
    settings: Settings
    carer_pool: Terms
    horizon: int = YEAR
    agony: float = 0
    unsettled: float = 0
    never_woke: float = 0
    healed: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    woken: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    # Of those who are neither healed nor dying at the horizon, by their physical and stun boxes.
    left: dict[tuple[int, int], float] = field(default_factory=lambda: defaultdict(float))
    _states: dict[Health, _State] = field(default_factory=dict)
    _recoveries: dict[tuple[object, ...], dict[rest.Recovery, float]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._full, self._ghost = self.runner.physical_max, self.runner.clone()

    def run(self, starts: Futures[Runner]) -> RestFigures:
        """Plays the rest from these starting bodies, which differ from `runner` only by their wounds."""
        runner = self.runner
        spread: Spread = defaultdict(float)
        for start, chance in starts:
            spread[self._state(Health.of(start))] += chance
        deadlines: dict[str, int] = {
            name: left for name, left in runner.timers.items() if name in ("first-aid", "stim")
        }
        if runner.cold:
            deadlines["thaw"] = runner.timers.get("thaw", MINUTE)
        cohorts = [_Cohort(spread, 0, runner.rested, deadlines)]
        self._tally(cohorts[0])
        while cohorts:
            cohorts += self._play(cohorts.pop())
        healed = sum(self.healed.values())
        return RestFigures(
            agony=Chance(self.agony, healed + self.unsettled),
            heals=_timing(self.healed, self.agony + self.unsettled),
            wakes=None if runner.can_act else _timing(self.woken, self.never_woke),
            unsettled=Chance(self.unsettled, healed + self.agony),
            healed_at=dict(self.healed),
        )

    def _play(self, cohort: _Cohort) -> Iterator[_Cohort]:
        """Plays a cohort to the horizon in the order of upkeep, and yields those that a stim crash splits off."""
        while cohort.spread:
            period = HOUR if any(state.tested == "stun" for state in cohort.spread) else DAY
            moment = min([cohort.now + period - cohort.rested % period, *cohort.deadlines.values()])
            if moment > self.horizon:
                break
            cohort.rested, cohort.now = (cohort.rested + moment - cohort.now) % DAY, moment
            due = {name for name, when in cohort.deadlines.items() if when == moment}
            cohort.deadlines = {name: when for name, when in cohort.deadlines.items() if name not in due}
            if "first-aid" in due:
                self._change(cohort, lambda health: self._worsened(health) if health.physical else health)
            if period == HOUR and not cohort.rested % HOUR:
                self._test(cohort, "stun")
            if not cohort.rested:
                self._test(cohort, "physical")
            parts = self._crash(cohort) if "stim" in due else [cohort]
            for part in parts:
                if "thaw" in due:
                    self._change(part, lambda health: health._replace(cold=health.cold - 1))
                    if any(state.health.cold for state in part.spread):
                        part.deadlines["thaw"] = moment + MINUTE
                self._tally(part)
            yield from parts[1:]
        for state, chance in cohort.spread.items():
            self._drop(state, chance)

    def _as(self, health: Health) -> Runner:
        """The runner in that health, to put questions to the real rules. The next call overwrites it."""
        vars(self._ghost).update(
            physical=health.physical,
            stun=health.stun + health.cold,
            cold=health.cold,
            stim=self.runner.stim if health.stim else None,
            weakened=health.weakened,
            infected=health.infected,
            missed_recovery=health.missed,
        )
        return self._ghost

    def _state(self, health: Health) -> _State:
        if (state := self._states.get(health)) is None:
            ghost = self._as(health)
            tested = None if health.dying else rest.next_test(ghost)
            wakes = not health.woke and ghost.can_act
            ailing = bool(tested or health.cold or health.stim) and not health.dying
            state = self._states[health] = _State(health, tested, ailing and not wakes, wakes)
        return state

    def _change(self, cohort: _Cohort, change: Callable[[Health], Health]) -> None:
        spread: Spread = defaultdict(float)
        for state, chance in cohort.spread.items():
            spread[self._state(change(state.health))] += chance
        cohort.spread = spread

    def _test(self, cohort: _Cohort, monitor: Monitor) -> None:
        spread: Spread = defaultdict(float)
        for state, chance in cohort.spread.items():
            if state.tested != monitor:
                spread[state] += chance
                continue
            if state.after_test is None:
                state.after_test = self._after_test(state.health, monitor)
            for end, share in state.after_test:
                spread[end] += chance * share
        cohort.spread = spread

    def _tally(self, cohort: _Cohort) -> None:
        """Notes who has just woken, and takes out the futures that have reached their end."""
        spread: Spread = defaultdict(float)
        for state, chance in cohort.spread.items():
            if state.wakes:
                self.woken[cohort.now] += chance
                state = self._state(state.health._replace(woke=True))
            if state.goes_on and chance >= NEGLIGIBLE:
                spread[state] += chance
            elif state.goes_on:
                self._drop(state, chance)
            elif state.health.dying:
                self.agony += chance
                self.never_woke += chance * (not state.health.woke)
            else:
                self.healed[cohort.now] += chance
        cohort.spread = spread

    def _drop(self, state: _State, chance: float) -> None:
        self.unsettled += chance
        self.left[state.health.physical, state.health.stun + state.health.cold] += chance
        self.never_woke += chance * (not state.health.woke)

    def _wounded(self, health: Health, boxes: int) -> Health:
        """A box that leaves the physical monitor full starts the agony, or starts it again."""
        physical = health.physical + boxes
        return health._replace(physical=physical, dying=health.dying or (boxes > 0 and physical >= self._full))

    def _worsened(self, health: Health) -> Health:
        return self._wounded(health._replace(infected=True), 1)

    def _after_test(self, health: Health, monitor: Monitor) -> list[tuple[_State, float]]:
        ends: Spread = defaultdict(float)
        physical, stun, cold, stim, weakened, infected, _, woke, _ = health
        for (heals, cures, infects, missed), chance in self._recovery(self._as(health), monitor).items():
            left, on_feet = (physical, max(0, stun - heals)), False
            if monitor == "physical":
                left, on_feet = (max(0, physical - heals), stun), heals > 0 and physical < self._full
            end = Health(*left, cold, stim, weakened and not on_feet, infected and not cures, missed, woke)
            ends[self._state(self._worsened(end) if infects else end)] += chance
        return list(ends.items())

    def _recovery(self, ghost: Runner, monitor: Monitor) -> dict[rest.Recovery, float]:
        """What the test may do to them, and how likely each is. Many states share a pool."""
        key = (monitor, ghost.infected, pools.recovery_pool(ghost, monitor, self.settings))
        if key not in self._recoveries:
            carer = self.carer_pool if monitor == "physical" else ()
            granted = tuple(
                (pools.recovery_pool(ghost, monitor, self.settings, carer=hits).granted, chance)
                for hits, chance in likely_hits(size(carer), amp_rerolls(carer))
            )
            found = self._recoveries[key] = defaultdict(float)
            for (hits, complication), chance in results(key[-1].own, granted).items():
                if chance > NEGLIGIBLE:
                    found[rest.recovery(ghost, monitor, hits, complication, self.settings)] += chance
        return self._recoveries[key]

    def _crash(self, cohort: _Cohort) -> list[_Cohort]:
        """The stim patch wears off. The cohort keeps those who shrug it off; the others start their rest again."""
        unhurt: Spread = defaultdict(float)
        stunned: Spread = defaultdict(float)
        wounded: Spread = defaultdict(float)
        for state, chance in cohort.spread.items():
            ghost, health = self._as(state.health), state.health._replace(stim=False, weakened=False)
            power, room = patches.crash_power(ghost), ghost.stun_room
            for hits, share in likely_hits(size(pools.grit(ghost))):
                boxes = max(0, power - hits)
                overflow = max(0, boxes - room)
                end = self._wounded(health._replace(stun=health.stun + boxes - overflow), overflow)
                (wounded if overflow else stunned if boxes else unhurt)[self._state(end)] += chance * share
        cohort.spread = unhurt
        first_aid = {"first-aid": cohort.now + self.settings.first_aid_minutes * MINUTE}
        return [
            cohort,
            replace(cohort, spread=stunned, rested=0, deadlines=dict(cohort.deadlines)),
            replace(cohort, spread=wounded, rested=0, deadlines=first_aid | cohort.deadlines),
        ]


def _timing(moments: dict[int, float], never: float) -> Timing:
    ever = sum(moments.values())

    def by(share: float) -> int | None:
        reached = 0.0
        for moment in sorted(moments):
            reached += moments[moment]
            if reached >= share * ever - 1e-12:
                return moment
        return None

    return Timing(Chance(ever, never), by(0.5), by(0.9))


def rest_figures(runner: Runner, carer_pool: Terms, settings: Settings) -> RestFigures:
    """Where rest leads a runner who is not dying, nursed with `carer_pool`, or alone if that is empty."""
    return _Chain(runner, settings, carer_pool).run([(runner, 1)])


def convalescence(
    futures: Futures[Runner], carer_pool: Terms, seconds: int, settings: Settings
) -> Convalescence | None:
    """Where a downtime's rest leads. None for a machine, or under a hazard that the figures would leave out."""
    runner = next((one for one, _ in futures if not one.dying), futures[0][0])
    if runner.sheet.is_machine or any((runner.burning, runner.acid, runner.narcojet, runner.cloud)):
        return None
    figures = (chain := _Chain(runner, settings, carer_pool, seconds)).run(futures)
    boxes = median(sorted(chain.left.items()))
    left = runner.clone(physical=boxes[0], stun=boxes[1]) if boxes else None
    return Convalescence(figures.heals.chance, figures.heals.median, figures.agony, left)


def rest_odds(runner: Runner, others: Sequence[tuple[str, Runner]], settings: Settings) -> RestOdds:
    carers = [(name, other.clone()) for name, other in others]
    for _, other in carers:
        # What lasts by the round is over when the rest begins (T10).
        other.close_round(skipping=True)
    carer, pool = best_pool(carers, settings, magic=False)
    hazards = any((runner.burning, runner.narcojet, runner.run, runner.cold))
    return RestOdds(
        rest_figures(runner, (), settings), rest_figures(runner, pool, settings), carer, size(pool), hazards
    )
