"""An Anarchy character in play: wounds, effects and timers, and what derives from them."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from bot.games.anarchy.rules.sheet import AnarchyPoints, Sheet, half_up, monitor_size
from bot.games.anarchy.rules.words import Monitor
from bot.rules.events import Effect
from bot.rules.limits import MAX_HELPERS, MAX_SKIP, MAX_STAT, MINUTE, Count, Power, Seconds, Stat
from bot.rules.models import Frozen
from bot.rules.sheets.body import Body, Care, Conditions, NamedEffect

BOXES_PER_DIE = 3
WEAKENED_PENALTY = 4
MAX_AGONY_TESTS = 9000
MACHINE_MONITOR = 8

Method = Literal["biotech", "spell", "autodoc"]
HelpMethod = Literal[Method, "cybertech"]
Pace = Literal["sprint", "jog"]
Timer = Literal["round", "first-aid", "stim", "trauma", "thaw", "exhaustion", "jog", "other-method"]
Boxes = Annotated[int, Field(ge=0, le=2 * MAX_STAT)]


class Help(Frozen):
    helper: int | None
    method: HelpMethod
    hits: Power


class TeamCare(Care):
    method: Method
    monitor: Monitor = "physical"
    conditions: Conditions = "good"
    remote: bool = False
    uncooperative: bool = False
    helps: Annotated[tuple[Help, ...], Field(max_length=MAX_HELPERS)] = ()

    @property
    def helpers(self) -> tuple[int | None, ...]:
        return tuple(given.helper for given in self.helps)

    @property
    def depends_on_conditions(self) -> bool:
        return self.method != "spell"

    @property
    def unattended(self) -> bool:
        return self.method == "autodoc"


class FirstResult(Frozen):
    """The stabilisation that the other method may still try to beat (A18)."""

    magic: bool
    hits: Power


class Stim(Frozen):
    wakes: bool
    patches: Count


class Exhaustion(Frozen):
    period: Annotated[int, Field(ge=1, le=MAX_SKIP)]
    periods: Count = 0
    # Seconds spent resting or unconscious since the last exertion.
    slept: Count = 0


class Run(Frozen):
    pace: Pace
    free: Annotated[int, Field(ge=1, le=1000)]
    periods: Count = 0


class Runner(Body):
    RESERVES: ClassVar = ("edge", "anarchy", "armor")
    POINTS: ClassVar = ("edge", "anarchy")
    UNCAPPED: ClassVar = ("anarchy",)
    USED_UP: ClassVar = ("boosted",)
    GAUGES: ClassVar = ("physical", "stun")

    system: Literal["anarchy"] = "anarchy"
    sheet: Sheet
    care: TeamCare | None = None
    timers: dict[Timer, Seconds] = Field(default_factory=dict)

    physical: Boxes = 0
    stun: Boxes = 0
    edge: Stat = 0
    anarchy: AnarchyPoints = 0
    armor: Stat = 0

    # Boxes taken since the last care test on each monitor (A19).
    physical_set: Boxes = 0
    stun_set: Boxes = 0
    agony_tests: Count = 0
    failed_stabilizations: Stat = 0
    stabilized: bool = False
    first_result: FirstResult | None = None
    weakened: bool = False
    infected: bool = False
    missed_recovery: bool = False
    stim: Stim | None = None

    acid: Power = 0
    cloud: Power = 0
    burning: Power = 0
    cold: Boxes = 0
    dazzled: Power = 0
    # Their last test against the glare came after their turn, so it stands for the next one.
    glare_tested: bool = False
    slowed: Power = 0
    narcojet: Power = 0
    prone: bool = False
    collapsed: bool = False
    exhaustion: Exhaustion | None = None
    run: Run | None = None
    # Defences made this round (A48).
    defenses: Count = 0
    # An Anarchy point has bought dice for their next test.
    boosted: bool = False

    @property
    def physical_max(self) -> int:
        return self.sheet.physical_max or (
            MACHINE_MONITOR if self.sheet.is_machine else monitor_size(self.sheet.strength)
        )

    @property
    def stun_max(self) -> int:
        return 0 if self.sheet.is_machine else self.sheet.stun_max or monitor_size(self.sheet.willpower)

    @property
    def stun_room(self) -> int:
        """Free stun boxes. A monitor that an edit has shrunk keeps its damage, so it may hold more than its size."""
        return max(0, self.stun_max - self.stun)

    @property
    def lethal(self) -> int:
        """The physical damage that kills: twice the monitor, or a machine's whole monitor (A12, A59)."""
        return self.physical_max * (1 if self.sheet.is_machine else 2)

    @property
    def form(self) -> str:
        return "machine" if self.sheet.is_machine else ""

    @property
    def state(self) -> str:
        """Dead, dying, unconscious or conscious, from the two monitors, stabilisation and a stim patch."""
        if self.physical >= self.physical_max:
            if self.physical >= self.lethal:
                return "dead"
            return "unconscious" if self.stabilized else "dying"
        if self.stun and self.stun >= self.stun_max and not (self.stim and self.stim.wakes):
            return "unconscious"
        return "conscious"

    @property
    def dying(self) -> bool:
        return self.state == "dying"

    @property
    def can_attack(self) -> bool:
        return self.can_act and not self.collapsed

    @property
    def hurt(self) -> bool:
        return bool(self.physical or self.stun)

    @property
    def urgent(self) -> bool:
        return self.dying or any((self.acid, self.burning, self.narcojet, self.dazzled, self.cloud, self.run))

    @property
    def ticking(self) -> bool:
        return bool(self.defenses) or super().ticking

    @property
    def grade(self) -> str:
        """How hurt they look, in quarters of the fuller monitor."""
        quarters = max(-(-4 * self.physical // self.physical_max), -(-4 * self.stun // (self.stun_max or 1)))
        return f"grade-{min(quarters, 4)}"

    def close_round(self, *, skipping: bool = False) -> list[NamedEffect]:
        self.defenses = 0
        return super().close_round(skipping=skipping)

    @property
    def healable_stun(self) -> int:
        """The stun boxes less the cold's, which neither care nor rest heals (A37)."""
        return self.stun - self.cold

    def monitor_penalty(self, monitor: Monitor) -> int:
        """A die for every three filled boxes. A machine has no penalty (A7, A59)."""
        if self.sheet.is_machine:
            return 0
        filled = min(self.physical, self.physical_max) if monitor == "physical" else min(self.stun, self.stun_max)
        return filled // BOXES_PER_DIE

    @property
    def full_penalty(self) -> int:
        return self.monitor_penalty("physical") + self.monitor_penalty("stun")

    @property
    def felt_penalty(self) -> int:
        """The wound penalty, less what amps ignore (A57)."""
        return max(0, self.full_penalty - self.sheet.ignore_wounds)

    @property
    def masked_penalty(self) -> int:
        """The wound penalty that a stim patch masks, unless it is what keeps them awake (A25)."""
        return half_up(self.felt_penalty) if self.stim and not self.stim.wakes else 0

    @property
    def wound_penalty(self) -> int:
        return self.felt_penalty - self.masked_penalty

    @property
    def is_weakened(self) -> bool:
        """Whether they suffer from a stabilisation, which is felt only once they are awake (A16)."""
        return self.weakened and self.can_act

    @property
    def penalty(self) -> int:
        return max(self.wound_penalty, WEAKENED_PENALTY * self.is_weakened) + self.dazzled

    @property
    def stim_relief(self) -> int:
        """The dice that a stim patch really gives back: it does nothing for being weakened (A26)."""
        least = WEAKENED_PENALTY * self.is_weakened
        return max(self.felt_penalty, least) - max(self.wound_penalty, least)

    @property
    def initiative_loss(self) -> int:
        """What cold and earth take off their initiative (A37, A40)."""
        return self.cold + self.slowed

    @property
    def effects(self) -> list[Effect]:
        timers = self.timers
        candidates = (
            self.care and Effect("in-care"),
            self.stabilized and Effect("stabilized"),
            self.is_weakened and Effect("weakened"),
            self.infected and Effect("infected"),
            self.stim and Effect("stim", seconds=timers.get("stim")),
            "trauma" in timers and Effect("trauma", seconds=timers["trauma"]),
            self.acid and Effect("acid", rounds=self.acid),
            self.burning and Effect("burning", power=self.burning, rounds=self.burning),
            self.cold and Effect("cold", power=self.cold, seconds=self._thaw_seconds),
            self.dazzled and Effect("dazzled", power=self.dazzled),
            self.slowed and Effect("slowed", power=self.slowed),
            self.prone and Effect("prone"),
            self.exhaustion and Effect("exhaustion"),
            self.run and Effect("running"),
            self.collapsed and Effect("collapsed"),
            self.narcojet and Effect("narcojet", power=self.narcojet),
            self.boosted and Effect("boosted"),
        )
        return [effect for effect in candidates if isinstance(effect, Effect)]

    @property
    def conditions(self) -> list[str]:
        return ["cloud"] if self.cloud else []

    @property
    def _thaw_seconds(self) -> int | None:
        return self.timers["thaw"] + MINUTE * (self.cold - 1) if "thaw" in self.timers else None

    def overgrown_field(self) -> str | None:
        # It becomes a modifier, which has four digits at most.
        return "agony_tests" if self.agony_tests > MAX_AGONY_TESTS * self.sheet.strength else None

    def figures(self) -> dict[str, int | str]:
        names = ("physical", "stun", "physical_max", "stun_max", "penalty", "armor", "edge", "anarchy")
        return {name: getattr(self, name) for name in names} | {"penalty": self.penalty - self.named_dice}
