"""A Cyberpunk character: the sheet, what is stored, and what derives from it."""

from enum import IntEnum
from typing import ClassVar, Literal, get_args

from pydantic import Field

from bot.rules.events import Effect
from bot.rules.limits import Count, PositiveStat, Seconds, Stat
from bot.rules.sheets.body import Body, Care
from bot.rules.sheets.gear import Equipped

Limb = Literal["left-arm", "right-arm", "left-leg", "right-leg"]
LOCATIONS = ("head", "torso", *get_args(Limb))
CareSkill = Literal["first-aid", "medicine", "surgery"]
SKILLS: tuple[CareSkill, ...] = get_args(CareSkill)
Haemorrhage = Literal["limb", "internal", "brain"]
Timer = Literal["round", "save", "coma", "bleeding", "stabilized", "unconscious", "stunned"]
Daze = Literal["unconscious", "stunned"]


class Tier(IntEnum):
    UNHURT = 0
    LIGHT = 1
    SERIOUS = 2
    GRAVE = 3
    CRITICAL = 4
    MORTAL = 5

    @property
    def label(self) -> str:
        return self.name.lower()

    @property
    def penalty(self) -> int:
        return max(0, self - 1)

    @property
    def skill(self) -> CareSkill:
        """The least skill that can heal a wound of this tier (C19)."""
        return "surgery" if self is Tier.MORTAL else "medicine" if self >= Tier.GRAVE else "first-aid"


def covers(skill: CareSkill, needed: CareSkill) -> bool:
    """Surgery can stand in for medicine, and medicine for first aid (C18)."""
    return SKILLS.index(skill) >= SKILLS.index(needed)


class Sheet(Equipped):
    RATED_BY_STAT: ClassVar = ("first_aid", "medicine", "surgery", "attack", "aim")

    body: PositiveStat
    resistance: Stat = 0
    destiny: Stat = 0
    first_aid: Stat = 0
    medicine: Stat = 0
    surgery: Stat = 0
    implant: Stat = 0
    initiative: Stat = 0
    attack: Stat = 0
    aim: Stat = 0
    armor: Stat = 0


class MedicalCare(Care):
    method: CareSkill


class Punk(Body):
    RESERVES: ClassVar = ("destiny", "implant")
    POINTS: ClassVar = ("destiny",)
    GAUGES: ClassVar = ("wounds",)

    system: Literal["cyberpunk"] = "cyberpunk"
    sheet: Sheet
    care: MedicalCare | None = None
    timers: dict[Timer, Seconds] = Field(default_factory=dict)

    wounds: Count = 0
    destiny: Stat = 0
    implant: Stat = 0
    dead: bool = False
    coma: bool = False
    # The round ends that each daze has left. The timer of the same name also ends it, if that runs out first (C7).
    dazes: dict[Daze, Stat] = Field(default_factory=dict)
    # How long the stun that follows the blackout will last (C6).
    stun_after: Stat = 0

    bleeding: list[Haemorrhage] = Field(default_factory=list, max_length=3)
    limbs: dict[Limb, Literal["broken", "lost"]] = Field(default_factory=dict)
    # The broken limbs that have been set, each with the seconds of rest that it still needs.
    knitting: dict[Limb, Seconds] = Field(default_factory=dict)
    still: bool = False
    # Semi-real wound points: `bruises` fade by the round, and `choked` only once the hold ends (C16).
    bruises: Count = 0
    choked: Count = 0
    choke: bool = False

    stabilized: bool = False
    treated: CareSkill | None = None
    failed_care: Stat = 0

    @property
    def tier(self) -> Tier:
        """Each Body points of wounds make a tier, up to mortal (C1)."""
        return Tier(min(-(-self.wounds // self.sheet.body), Tier.MORTAL))

    @property
    def state(self) -> str:
        if self.dead:
            return "dead"
        if self.coma:
            return "coma"
        return "unconscious" if "unconscious" in self.dazes else "stunned" if self.dazes else "conscious"

    @property
    def penalty(self) -> int:
        """What the tier and each broken or lost limb add to every difficulty (C1, C14)."""
        return self.tier.penalty + len(self.limbs)

    @property
    def hurt(self) -> bool:
        return bool(self.wounds) or "broken" in self.limbs.values()

    @property
    def unset_breaks(self) -> list[Limb]:
        """The broken limbs that will not mend until a doctor has set them (C14)."""
        return [limb for limb, harm in self.limbs.items() if harm == "broken" and limb not in self.knitting]

    @property
    def urgent(self) -> bool:
        fading = self.saves_periodically or (self.coma and not self.held)
        return not self.dead and any((fading, self.dazes, self.bleeding, self.bruises, self.choke))

    @property
    def saves_periodically(self) -> bool:
        """The mortally wounded save again and again, until they are treated, stabilised or in a coma (C8, C9)."""
        return self.tier is Tier.MORTAL and not (self.dead or self.coma or self.mending or self.held)

    @property
    def mending(self) -> bool:
        """Treated, by a skill that is still enough: bleeding may since have reached a tier beyond it."""
        return self.treated is not None and covers(self.treated, self.tier.skill)

    @property
    def held(self) -> bool:
        """Whether a stabilisation is still holding off the saves of a mortal wound."""
        return "stabilized" in self.timers

    @property
    def conditions(self) -> list[str]:
        return [*self.dazes, *["coma"] * self.coma]

    def turns_out(self, acted: bool) -> tuple[int, int]:
        """The turns that they will miss in their present state, and then stunned once they wake (C6, C7)."""
        if "unconscious" not in self.dazes:
            return max(0, self.dazes.get("stunned", 0) - acted), 0
        blackout = self.dazes["unconscious"]
        return max(0, blackout - acted), max(self.stun_after, self.dazes.get("stunned", 0) - blackout)

    @property
    def grade(self) -> str:
        return "tier-injured" if not self.wounds and (self.bleeding or self.limbs) else f"tier-{self.tier.label}"

    @property
    def can_attack(self) -> bool:
        """The mortally wounded can crawl or call, but not attack (C22)."""
        return self.can_act and self.tier is not Tier.MORTAL

    def stir(self) -> None:
        """Acting ends keeping still (C15)."""
        self.still = False

    def is_still(self, resting: bool) -> bool:
        """Whether they bleed slowly: by choice, at rest, or out cold (C15)."""
        return resting or self.still or self.state in ("unconscious", "coma")

    @property
    def effects(self) -> list[Effect]:
        candidates = (
            self.care and Effect("in-care"),
            self.stabilized and Effect("stabilized", seconds=self.timers.get("stabilized")),
            self.treated and Effect("treated"),
            *(Effect(f"bleeding-{kind}") for kind in self.bleeding),
            *(Effect(f"{harm}-{limb}") for limb, harm in self.limbs.items()),
            self.still and Effect("still"),
            self.choke and Effect("choke"),
        )
        return [effect for effect in candidates if isinstance(effect, Effect)]

    def figures(self) -> dict[str, int | str]:
        numbers = {name: getattr(self, name) for name in ("wounds", "penalty", "destiny", "implant")}
        return {"tier": self.tier.label, **numbers, "penalty": self.penalty - self.named_dice}
