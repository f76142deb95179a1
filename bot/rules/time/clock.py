"""Round ends and time skips (T1 to T6)."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from bot.rules.combat.attacks import roll_what_waits
from bot.rules.dice.rolls import PoolRoll, Terms, worth
from bot.rules.limits import DAY, HOUR, MINUTE
from bot.rules.refusal import Refusal
from bot.rules.resolution.referee import Referee
from bot.rules.resolution.steps import NOBODY, OwedRoll, Repose, Upkeep
from bot.rules.sheets.character import Character, in_order

MAX_STEPS = 5000
# Bounds the work of one skip: player characters and NPCs each get this many updates.
MAX_UPDATES = 20_000
# Past either limit, an update that changes no figure is played but its events are dropped, to bound the memory.
EVENTS_TOLD, DICE_TOLD = 20_000, 250_000
LONGEST_SKIP_IN_CARE = 5 * MINUTE


@dataclass(frozen=True)
class Rest:
    targets: frozenset[int] = frozenset()
    # At each test, the best of them who can act nurses the patient.
    carers: Sequence[Character] = ()
    improved: bool = False
    modifier: int = 0
    # The pool of a hired carer, who has no sheet and replaces `carers`.
    hired: Terms = ()
    # A downtime is not stopped by the setbacks in its game's `DowntimeRules.bears` (T23).
    downtime: bool = False
    # Whether it ends as soon as it can do no more for any of its targets.
    until_healed: bool = False


def roughly(seconds: int) -> int:
    """Rounds a duration to its two largest units, such as days and hours."""
    step = HOUR if seconds >= DAY else MINUTE if seconds >= 10 * MINUTE else 1
    return (seconds + step // 2) // step * step


def best_carer(patient: Character, pools: Iterable[tuple[Character, Terms]]) -> tuple[Character, Terms] | None:
    able = (found for found in pools if found[0].id != patient.id and found[0].can_act)
    return max(able, key=lambda found: worth(found[1]), default=None)


def require_no_wait(characters: list[Character], seconds: int) -> None:
    """Refuses a skip while a player character awaits their fate, or a long one while they give or get care."""
    players = [character for character in characters if not character.npc]
    if waiting := [character for character in players if character.fate]:
        raise Refusal("clock-awaits-fate", awaited=waiting)
    ids = {character.id for character in players}
    patients = [one for one in characters if one.body.care and ids & {one.id, one.body.care.healer}]
    if patients and seconds > LONGEST_SKIP_IN_CARE:
        raise Refusal("skip-in-care", who=patients)


def end_round(referee: Referee, characters: list[Character]) -> None:
    characters = [character for character in characters if character.present]
    if waiting := [character for character in characters if character.fate]:
        raise Refusal("clock-awaits-fate", awaited=waiting)
    table = referee.table
    referee.emit("round-ends", round=table.round)
    tick = Upkeep(seconds=table.settings.round_seconds, round_end=True)
    for character in in_order(characters):
        if not character.body.is_dead:
            character.body.timers.pop("round", None)
            referee.play(character, tick)
    table.clock += tick.seconds
    table.round += 1


def skip(
    referee: Referee,
    characters: list[Character],
    seconds: int,
    *,
    force: bool,
    rest: Rest | None = None,
    on_update: Callable[[], None] = lambda: None,
) -> int:
    """Lets time pass, from deadline to deadline. Returns how much did.

    `on_update` is called before each update of a character, and may raise to abandon the skip.
    """
    rest, referee.whole_scene = rest or Rest(), True
    # No time passes for those who are not here, unless they are among those who rest (T20).
    characters = [one for one in characters if one.present or one.id in rest.targets]
    run = _Skip(referee, in_order([one for one in characters if not one.body.is_dead]), force, rest, on_update)
    run.check(seconds)
    if any(character.waiting for character in characters):
        # Roll the waiting defences first. If their wounds now forbid the skip, no time passes.
        roll_what_waits(referee, characters)
        try:
            run.check(seconds)
        except Refusal:
            referee.emit("stop-defenses")
            return 0
    elapsed = run.play(seconds)
    referee.at = 0
    if run.untold:
        referee.emit("skip-untold")
    referee.table.clock += elapsed
    if not referee.table.combat:
        referee.table.round = 1
    return elapsed


@dataclass
class _Skip:
    referee: Referee
    characters: list[Character]
    force: bool
    rest: Rest
    on_update: Callable[[], None]
    # The moment up to which each character has been played.
    reached: dict[int, int] = field(default_factory=dict)
    updates: Counter[int | str] = field(default_factory=Counter)
    in_care: list[int] = field(default_factory=list)
    aside: set[int] = field(default_factory=set)
    stops: list[tuple[Character | None, str]] = field(default_factory=list)
    dice_told: int = 0
    untold: bool = False
    # In a rest until healed, the ids of those whom more rest can still help.
    mending: set[int] = field(default_factory=set)
    # Each carer's pool by id, kept until that carer changes.
    carer_pools: dict[int, Terms] = field(default_factory=dict)

    def check(self, seconds: int) -> None:
        """Refuses a skip while a player character awaits their fate or is in mortal danger (T4, T6)."""
        require_no_wait(self.characters, 0)
        emergencies = [(character, self._emergency(character)) for character in self.characters if character.halts_time]
        for cause in () if self.force else dict.fromkeys(cause for _, cause in emergencies if cause):
            raise Refusal(f"skip-{cause}", who=[character for character, found in emergencies if found == cause])
        require_no_wait(self.characters, seconds)

    def play(self, seconds: int) -> int:
        queue: list[tuple[int, int]] = []
        for index, character in enumerate(self.characters):
            self._begin(character)
            self._schedule(queue, index, 0)
        self.in_care = [index for index, character in enumerate(self.characters) if character.body.care]
        now = steps = 0
        while queue and queue[0][0] <= seconds and not self._is_over():
            now, due = queue[0][0], []
            while queue and queue[0][0] == now:
                due.append(heapq.heappop(queue)[1])
            for index in due:
                self._advance(self.characters[index], now)
                self._follow_patients(queue, now)
                if not self._set_aside(self.characters[index], now < seconds):
                    self._schedule(queue, index, now)
            steps += any(self.characters[index].halts_time for index in due)
            if steps >= MAX_STEPS or self.updates["players"] >= MAX_UPDATES:
                self.stops.append((None, "steps"))
        end = now if self._is_over() else seconds
        for character in self.characters:
            self._advance(character, end)
        for who, cause in (
            {(who and who.id, cause): (who, cause) for who, cause in self.stops}.values() if end < seconds else ()
        ):
            self.referee.emit(f"stop-{cause}", who, duration=end)
        return end

    def _is_over(self) -> bool:
        return bool(self.stops) or (self.rest.until_healed and not self.mending)

    def _follow_patients(self, queue: list[tuple[int, int]], now: int) -> None:
        """Plays again the patients whose care has just ended, as when their healer falls, since agony resumes (A15)."""
        for index in [index for index in self.in_care if not self.characters[index].body.care]:
            self.in_care.remove(index)
            self._advance(patient := self.characters[index], now)
            if patient.halts_time and not self.force and (cause := self._emergency(patient)):
                self.stops.append((patient, cause))
            self._schedule(queue, index, now)

    def _set_aside(self, character: Character, time_left: bool) -> bool:
        """Counts an update, and says if they are now left out: an NPC past its limit cannot stop the skip (T5)."""
        self.updates.update((character.id, "players" if character.halts_time else "npcs"))
        if (
            not character.halts_time
            and time_left
            and (self.updates[character.id] >= MAX_STEPS or self.updates["npcs"] >= MAX_UPDATES)
        ):
            self.aside.add(character.id)
            self.referee.emit("set-aside", character, duration=self.referee.at)
        return character.id in self.aside

    def _begin(self, character: Character) -> None:
        if character.fate:
            return
        self.referee.context(character).close_round(character.body, skipping=True)
        if character.id in self.rest.targets and self.referee.system.start_rest:
            with self.referee.changing(character) as context:
                self.referee.system.start_rest(character.body, context)
        if character.body.owed is not None:
            self._watch(character, OwedRoll())

    def _schedule(self, queue: list[tuple[int, int]], index: int, now: int) -> None:
        character, system = self.characters[index], self.referee.system
        body, resting, context = character.body, character.id in self.rest.targets, self.referee.context(character)
        self.mending.discard(character.id)
        if body.is_dead or character.fate:
            return
        if self.rest.until_healed and resting:
            helps = system.downtime.rest_helps
            if helps(body, context) if helps else system.rest_deadline(body, resting, context) is not None:
                self.mending.add(character.id)
        if system.needs_rounds(body, resting, context):
            body.timers.setdefault("round", context.settings.round_seconds)
        else:
            body.timers.pop("round", None)
        waits = [*body.timers.values(), system.rest_deadline(body, resting, context)]
        if (wait := min((wait for wait in waits if wait is not None), default=None)) is not None:
            heapq.heappush(queue, (now + max(1, wait), index))

    def _advance(self, character: Character, now: int) -> None:
        """Plays the character up to that moment. One whose death is pending stays as they are until the GM decides."""
        seconds = now - self.reached.get(character.id, 0)
        if seconds and not (character.body.is_dead or character.fate or character.id in self.aside):
            self.on_update()
            self.reached[character.id] = self.referee.at = now
            self._tell(character, Upkeep(seconds=seconds, repose=self._repose(character)))

    def _tell(self, character: Character, step: Upkeep) -> None:
        events, first = self.referee.events, len(self.referee.events)
        before = character.status() if first > EVENTS_TOLD or self.dice_told > DICE_TOLD else None
        self._watch(character, step)
        if before is None:
            self.dice_told += sum(len(event.roll.faces) for event in events[first:] if isinstance(event.roll, PoolRoll))
        elif before == character.status() and not self.stops:
            del events[first:]
            self.untold = True

    def _watch(self, character: Character, step: Upkeep | OwedRoll) -> None:
        """Plays the step, and notes any reason to stop the skip (T3)."""
        body, first_event, system = character.body, len(self.referee.events), self.referee.system
        state, emergency, reprieve = body.state, self._emergency(character), system.reprieve(body)
        was_hurt, borne = body.hurt, system.downtime.bears if self.rest.downtime else ()
        self.referee.play(character, step)
        self.carer_pools.pop(character.id, None)
        if self.rest.downtime and not character.npc and was_hurt and not character.body.hurt:
            self.referee.emit("back-to-health", character)
        if not character.halts_time:
            return
        kinds = {event.kind for event in self.referee.events[first_event:]}.difference(borne)
        body, arisen = character.body, self._emergency(character)
        if character.fate:
            self.stops.append((character, "fate"))
        elif body.state != state and body.state in ("dying", "dead"):
            self.stops.append((character, body.state))
        elif arisen and not emergency and (reprieve or not self.force):
            self.stops.append((character, reprieve or arisen))
        elif self.rest.targets and kinds.intersection(system.setbacks):
            self.stops.append((character, "worsens"))

    def _emergency(self, character: Character) -> str | None:
        return self.referee.system.emergency(character.body, character.id in self.rest.targets)

    def _repose(self, character: Character) -> Repose | None:
        if character.id not in (rest := self.rest).targets:
            return None
        carer, pool = self._carer(character)
        return Repose(improved=rest.improved, modifier=rest.modifier, carer=carer, carer_pool=pool)

    def _carer(self, patient: Character) -> tuple[int | None, Terms]:
        if not (pool_of := self.referee.system.carer_pool):
            return None, ()
        if self.rest.hired:
            return NOBODY, self.rest.hired
        pools, settings = self.carer_pools, self.referee.table.settings
        pools.update({one.id: pool_of(one.body, settings) for one in self.rest.carers if one.id not in pools})
        best = best_carer(patient, ((one, pools[one.id]) for one in self.rest.carers))
        return (best[0].id, best[1]) if best else (None, ())
