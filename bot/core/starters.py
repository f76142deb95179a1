"""What a game gives a new table: ready characters, ready foes, and the settings worth a first look."""

import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any

from bot.parsing.sheets import read_sheet
from bot.parsing.words import phrase
from bot.rules.models import Frozen
from bot.rules.settings import SystemName
from bot.rules.sheets import editing
from bot.rules.sheets.bestiary import NpcType
from bot.rules.sheets.gear import Equipped
from bot.rules.system import System
from bot.rules.systems import SYSTEMS
from bot.rules.table import Language

# The same in every language, or one for each.
Translated = str | dict[Language, str]


def in_language(text: Translated, language: Language) -> str:
    return text if isinstance(text, str) else text[language]


class ReadyCompanion(Frozen):
    """A companion of a ready-made type, given by its key."""

    type: str
    name: Translated


class ReadyMade(Frozen):
    """An archetype or an NPC type, with its sheet as it would be typed."""

    name: Translated
    about: Translated = ""
    # Other words for a type, in any language.
    also: tuple[str, ...] = ()
    major: bool = False
    stats: Translated
    skills: Translated = ""
    weapons: Translated = ""
    notes: Translated = ""
    # The companion that an archetype comes with.
    companion: ReadyCompanion | None = None

    @property
    def names(self) -> list[str]:
        """Its name in every language."""
        return [self.name] if isinstance(self.name, str) else list(self.name.values())

    def sheet(self, system: System[Any], language: Language) -> Equipped:
        texts = (in_language(text, language) for text in (self.stats, self.skills, self.weapons, self.notes))
        return _sheet(system.name, *texts)

    def as_type(self, system: System[Any], language: Language) -> NpcType:
        return NpcType(name=in_language(self.name, language), major=self.major, sheet=self.sheet(system, language))


@cache
def _sheet(game: SystemName, stats: str, skills: str, weapons: str, notes: str) -> Equipped:
    read = read_sheet(game, stats, weapons, skills=skills)
    return editing.new_sheet(SYSTEMS[game], read.stats, read.skills, read.weapons, [notes, *read.notes], read.rolls)


def read_ready_made(file: Traversable) -> dict[str, ReadyMade]:
    entries = tomllib.loads(file.read_text(encoding="utf-8"))
    return {key: ReadyMade.model_validate(entry) for key, entry in entries.items()}


def find_ready_made(among: Mapping[str, ReadyMade], text: str) -> ReadyMade | None:
    """The archetype or the type with that key, or with that name in any language."""
    for key, one in among.items():
        if phrase(text) in map(phrase, (key, *one.names)):
            return one
    return None


@dataclass(frozen=True)
class Yardstick:
    """What the danger of an NPC type is measured with."""

    # The archetype who fights as well as the average one.
    archetype: str
    # How much damage puts an unhurt body out of a fight.
    endurance: Callable[[Any], int]


@dataclass(frozen=True)
class Starters:
    archetypes: Mapping[str, ReadyMade] = field(default_factory=dict)
    types: Mapping[str, ReadyMade] = field(default_factory=dict)
    yardstick: Yardstick | None = None
    # The settings of the welcome card's form, which holds five.
    house_rules: tuple[str, ...] = ("odds", "sheet_lock", "real_dice")
    # By skill, the companion that the card of anyone who has it offers to summon.
    summons: Mapping[str, ReadyCompanion] = field(default_factory=dict)

    def summoned_by(self, sheet: Equipped) -> ReadyCompanion | None:
        return next((one for name, one in self.summons.items() if (skill := sheet.skill(name)) and skill.rating), None)


# Filled by `bot.game.register`.
STARTERS: dict[SystemName, Starters] = {}
