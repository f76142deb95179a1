"""What the lists of characters and foes, and the forms, answer with."""

from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from bot.core.handlers.sheets.danger import Danger, Threat
from bot.core.views import Refused, View
from bot.parsing.reader.results import Remark
from bot.requests.press import Press
from bot.rules.sheets.bestiary import NpcType
from bot.rules.sheets.character import Character
from bot.rules.sheets.differences import Difference


@dataclass(frozen=True)
class Listing(View):
    characters: list[Character]
    unreadable: list[str]


class Foe(NamedTuple):
    """A choice of the `foes` menu."""

    value: str
    name: str
    major: bool
    danger: Danger | Threat | None
    about: str = ""
    # For a major NPC, whether they still have wounds.
    hurt: bool = False
    # Whether they would come back unable to act.
    down: bool = False


@dataclass(frozen=True)
class TypeList(View):
    types: list[NpcType]
    # The grade and the menu choice of each of `types`.
    foes: list[Foe]
    # What was just done to them, as the key of a title.
    kind: str
    notes: list[tuple[str, str]]
    remarks: list[Remark] = field(default_factory=list)
    # By name, what changed in those that were saved over an earlier one.
    changes: dict[str, list[Difference]] = field(default_factory=dict)
    # In the whole list: the encounters, and the major NPCs who could come back.
    prepared: list[Foe] = field(default_factory=list)


@dataclass(frozen=True)
class EncounterSaved(View):
    foe: Foe
    replaced: bool


@dataclass(frozen=True)
class OwnFoes(View):
    foes: list[Foe]


class Draft(NamedTuple):
    """A sheet as it was typed."""

    stats: str = ""
    skills: str = ""
    weapons: str = ""
    notes: str = ""


@dataclass(frozen=True)
class SheetForm(View):
    done = False
    name: str
    # The character being edited, if any.
    character: Character | None
    _: KW_ONLY
    # The control that it comes back as.
    press: Press
    # What it opens with, if not the character's sheet.
    draft: Draft = field(default_factory=Draft)
    # Whether it holds the stats alone, as for a file or `/gm set`.
    one_box: bool = False


@dataclass(frozen=True)
class RenameForm(View):
    done = False

    character: Character


@dataclass(frozen=True)
class SizesAsked(Refused):
    """Asks whether a roster's figures are wounds or monitor sizes. The journal keeps the file for the buttons."""


@dataclass(frozen=True)
class SheetRefused(Refused):
    """A sheet with faults or questions. The journal keeps what was typed, for the card's buttons."""

    of_a_file: bool = False
    # Whether it fits in a form.
    fixable: bool = True
