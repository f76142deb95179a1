"""What the shared readers ask of a game: how its sheets are written, and which foreign files it reads."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from bot.parsing.formats.contents import FileContents
from bot.rules.settings import SystemName
from bot.rules.sheets.body import Stats
from bot.rules.sheets.gear import Equipped, Weapon

# A JSON document, after the line or the entry of the file where it starts.
Numbered = tuple[int, Any]


class Importer(Protocol):
    """Reads the JSON files of another program."""

    def rows(self, documents: list[Numbered], contents: FileContents) -> list[Numbered] | None:
        """If the file as a whole is one of that program's databases, the documents to read from it."""

    def recognises(self, document: Any) -> bool: ...

    def read(self, document: Any, contents: FileContents) -> None: ...


@dataclass(frozen=True)
class Arm:
    """A weapon as it was written, before its sheet has given it a skill."""

    weapon: Weapon
    # One of `Syntax.weapon_kinds`, if a word of its name, its description or its heading tells.
    kind: str | None
    # The key of its name and description.
    about: str
    # Whether its name is a spell's, and whether it was said to be one.
    spell: bool
    said_spell: bool
    skill_given: bool
    ranges_given: bool
    # It came with no damage.
    by_name: bool


@dataclass(frozen=True)
class Syntax:
    # Stats whose names are everyday words too. They may label a roll, or head a roster's column of free text.
    everyday_words: tuple[str, ...] = ()
    # What /roll takes besides stats and skills.
    tests: tuple[str, ...] = ()
    # The skills that sheets name freely and that go by several names, listed under `common-skill-<key>` in its locales.
    common_skills: tuple[str, ...] = ()
    # By stat, the size that a monitor has when the sheet gives none. None if the attributes do not tell.
    monitor_sizes: Mapping[str, Callable[[Stats], int | None]] = field(default_factory=dict)
    # The optional fields of a `Weapon` that mean something in this game.
    weapon_details: tuple[str, ...] = ()
    # The kinds of damage that are written as a letter, as in `6P`.
    lettered_damage: tuple[str, ...] = ()
    # A weapon of no class, from its name and whether half an attribute adds to its damage.
    plain_weapon: Callable[[str, bool], Weapon] = lambda name, half: Weapon(name=name)
    importers: tuple[Importer, ...] = ()
    # Whether any word with a number is a score of the sheet's own.
    any_score: bool = False
    # The stats that numbers with no names are taken for. The last may be left out.
    bare_order: tuple[str, ...] = ()
    # Stats that implants lower: of `6 (4)` they keep the lower figure, and any other the higher.
    lowered: tuple[str, ...] = ()
    # By skill, the flag that it sets on a new sheet.
    implies: Mapping[str, str] = field(default_factory=dict)
    # The kinds of weapon that words may name, under `arm-<kind>` in the locales, each with what it is like, if any.
    weapon_kinds: Mapping[str, Weapon | None] = field(default_factory=dict)
    # The weapon with each skill that it may take, given those that its sheet has. Several are a question.
    wielders: Callable[[Arm, Sequence[str]], list[Weapon]] = lambda arm, trained: [arm.weapon]
    # The skill of a weapon that has none.
    attack_skill: str | None = None
    # How to roll what is listed under `spells` or `knowledge`, which is kept as a saved roll.
    rolled_as: Mapping[str, str] = field(default_factory=dict)
    # The skill that a weapon would attack with, if that is at 0.
    untrained: Callable[[Weapon, Equipped], str | None] = lambda weapon, sheet: None


# Filled by `bot.game.register`.
SYNTAX: dict[SystemName, Syntax] = {}
