"""The entries of a sheet that users name: skills, weapons, saved rolls and counters."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, field_validator

from bot.rules.dice.expressions import Expression
from bot.rules.folding import fold
from bot.rules.limits import MAX_DAMAGE, MAX_DICE, MAX_EXPRESSION, MAX_NAME, MAX_SIDES, Modifier, Stat
from bot.rules.models import Frozen
from bot.rules.refusal import Refusal
from bot.rules.words import PLAIN_DAMAGE, Attribute, DamageKind, ElementName

MAX_SKILLS = 40
MAX_WEAPONS = 20
MAX_REROLLS = 3
MAX_NOTES = 1000
MAX_SAVED_ROLLS = 20
MAX_COUNTERS = 20
MAX_COUNTER = 999_999_999
# The counters that have a name in every language.
COMMON_COUNTERS = ("karma", "nuyen", "eurodollars")

Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
Rerolls = Annotated[int, Field(ge=0, le=MAX_REROLLS)]
Range = Literal["close", "near", "far"]
Defense = Literal["physical", "astral", "resist", "none"]
# The modifier at close, near and far range. None is out of reach.
Ranges = tuple[Modifier | None, Modifier | None, Modifier | None]


class Skill(Frozen):
    # The key of a skill that the system knows, such as `close_combat`, or else the user's own words.
    name: Name
    rating: Stat = 0
    # For a skill that the system does not know, or that this sheet rolls with another attribute than the usual.
    attribute: Attribute | None = None
    specialization: Name | None = None
    # What amps give (A45).
    bonus: Stat = 0
    rerolls: Rerolls = 0


def _dice_are_sound(damage: Expression) -> bool:
    sound = all(term.count > 0 and 2 <= term.sides <= MAX_SIDES and abs(term.sign) == 1 for term in damage.dice)
    return sound and damage.count <= MAX_DICE and damage.highest <= MAX_DAMAGE


class Weapon(Frozen):
    name: Name
    # The key of its class among the game's `weapon_classes`.
    model: Name | None = None
    damage: Expression = Expression()
    # Half of this attribute, rounded up, adds to the damage.
    half: Attribute | None = None
    kind: DamageKind = PLAIN_DAMAGE
    # As `Skill.name`. None leaves it to the game.
    skill: Name | None = None
    # A specialisation that applies to it whatever its name.
    specialization: Name | None = None
    ranges: Ranges = (0, 0, 0)
    defense: Defense = "physical"
    element: ElementName | None = None
    modifier: Modifier = 0
    area: bool = False
    avoids_armor: bool = False

    @field_validator("damage")
    @classmethod
    def _can_be_rolled(cls, damage: Expression) -> Expression:
        if abs(damage.bonus) > MAX_DAMAGE or (damage.dice and not _dice_are_sound(damage)):
            raise ValueError("the damage is out of bounds")
        return damage

    @field_validator("ranges")
    @classmethod
    def _reaches_something(cls, ranges: Ranges) -> Ranges:
        if ranges == (None, None, None):
            raise ValueError("every range is out of reach")
        return ranges


class SavedRoll(Frozen):
    label: Name
    # As /roll takes it.
    dice: Annotated[str, Field(min_length=1, max_length=MAX_EXPRESSION)]


class Counter(Frozen):
    """A figure that the table keeps and the rules never touch, such as karma or rounds of ammunition (T24)."""

    # One of `COMMON_COUNTERS`, or else the user's own words.
    name: Name
    value: Annotated[int, Field(ge=0, le=MAX_COUNTER)]


class Equipped(Frozen):
    """The part of a sheet that all games share."""

    # Skills whose rating is a stat of the sheet. Their entry, if they have one, holds only the rest.
    RATED_BY_STAT: ClassVar[tuple[str, ...]] = ()
    # Stats that a card leaves out for as long as they keep their default.
    GOES_UNSAID: ClassVar[tuple[str, ...]] = ()

    skills: Annotated[tuple[Skill, ...], Field(max_length=MAX_SKILLS)] = ()
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MAX_WEAPONS)] = ()
    # Whatever was written on the sheet and is no stat.
    notes: Annotated[str, Field(max_length=MAX_NOTES)] = ""
    rolls: Annotated[tuple[SavedRoll, ...], Field(max_length=MAX_SAVED_ROLLS)] = ()
    counters: Annotated[tuple[Counter, ...], Field(max_length=MAX_COUNTERS)] = ()

    @property
    def lacks(self) -> tuple[str, ...]:
        """The stats that this kind of character does not have."""
        return ()

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """Nothing in a sheet can change, so the copies of a body share it."""
        return self

    @classmethod
    @cache
    def stat_names(cls) -> tuple[str, ...]:
        """The numbers and flags, as opposed to the named entries."""
        return tuple(name for name in cls.model_fields if name not in Equipped.model_fields)

    def skill(self, name: str) -> Skill | None:
        key = fold(name)
        entry = next((skill for skill in self.skills if fold(skill.name) == key), None)
        if name not in self.RATED_BY_STAT:
            return entry
        rating = getattr(self, name)
        return (entry or Skill(name=name)).model_copy(update={"rating": rating}) if rating or entry else None

    @property
    def trained(self) -> list[Skill]:
        names = dict.fromkeys((*(skill.name for skill in self.skills), *self.RATED_BY_STAT))
        return [skill for name in names if (skill := self.skill(name))]

    def rolled_as(self, word: str) -> tuple[str, bool]:
        """The skill that a word of a roll stands for, and whether the word is its specialisation."""
        owner = next((skill for skill in self.trained if skill.specialization == word), None)
        return (owner.name, True) if owner and not self.skill(word) else (word, False)

    def weapon(self, name: str) -> Weapon | None:
        key = fold(name)
        return next((weapon for weapon in self.weapons if fold(weapon.name) == key), None)

    def with_skills(self, skills: Iterable[Skill]) -> Self:
        """A skill already there keeps whatever the new one leaves unset. Rating 0 removes it, unless it specialises."""
        entries, ratings = {fold(skill.name): skill for skill in self.skills}, {}
        for given in skills:
            key = fold(given.name)
            skill = entries[key].model_copy(update=given.model_dump(exclude_unset=True)) if key in entries else given
            if skill.name in self.RATED_BY_STAT:
                ratings[skill.name], skill = given.rating, skill.model_copy(update={"rating": 0})
            entries[key] = skill
            if not (given.rating or given.specialization) or skill == Skill(name=skill.name):
                del entries[key]
        sheet = self.model_copy(update={**ratings, "skills": tuple(entries.values())})
        if len(sheet.trained) > MAX_SKILLS:
            raise Refusal("too-many-skills", limit=MAX_SKILLS)
        return sheet

    def with_weapons(self, weapons: Iterable[Weapon]) -> Self:
        """Adds the weapons. Each replaces any of the same name."""
        entries = {fold(weapon.name): weapon for weapon in (*self.weapons, *weapons)}
        if len(entries) > MAX_WEAPONS:
            raise Refusal("too-many-weapons", limit=MAX_WEAPONS)
        return self.model_copy(update={"weapons": tuple(entries.values())})

    def with_counters(self, counters: Iterable[Counter]) -> Self:
        """Adds the counters. Each replaces any of the same name."""
        entries = {fold(counter.name): counter for counter in (*self.counters, *counters)}
        if len(entries) > MAX_COUNTERS:
            raise Refusal("too-many-counters", limit=MAX_COUNTERS)
        return self.model_copy(update={"counters": tuple(entries.values())})

    def with_notes(self, notes: Iterable[str]) -> Self:
        """Adds the lines that the notes do not hold yet."""
        text = "\n".join(dict.fromkeys(filter(None, (*self.notes.split("\n"), *notes))))
        if len(text) > MAX_NOTES:
            raise Refusal("notes-too-long", limit=MAX_NOTES)
        return self.model_copy(update={"notes": text})

    def without_weapon(self, weapon: Weapon) -> Self:
        return self.model_copy(update={"weapons": tuple(one for one in self.weapons if one != weapon)})
