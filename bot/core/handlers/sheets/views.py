"""What the welcome card, the bestiary and the forms answer with."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.handlers.sheets.danger import Danger
from bot.core.views import Form, Refused, Report, TypeList, View
from bot.requests.press import Press
from bot.rules.sheets.character import Character


class Foe(NamedTuple):
    """A choice of the `foes` menu."""

    value: str
    name: str
    major: bool
    danger: Danger | None
    about: str = ""


@dataclass(frozen=True)
class Welcome(View):
    party: list[Character]
    # The ready-made types. The card is public, so the GM's own are apart, and for the GM alone.
    foes: list[Foe]
    own_foes: list[Foe]
    # None for a table whose settings are those of no style.
    style: str | None


@dataclass(kw_only=True)
class Welcomed(Report):
    """What a pick on the welcome card did, and that card as it now stands."""

    welcome: Welcome


@dataclass(frozen=True)
class OwnFoes(View):
    foes: list[Foe]


@dataclass(frozen=True, kw_only=True)
class GradedTypes(TypeList):
    # For the first of the types.
    foes: list[Foe]


@dataclass(frozen=True)
class HouseRulesForm(View):
    names: tuple[str, ...]


class Draft(NamedTuple):
    """A sheet as it was typed."""

    stats: str = ""
    skills: str = ""
    weapons: str = ""
    notes: str = ""


@dataclass(frozen=True, kw_only=True)
class SheetForm(Form):
    # The control that it comes back as.
    press: Press
    # What it opens with, if not the character's sheet.
    draft: Draft = field(default_factory=Draft)


@dataclass(frozen=True)
class RenameForm(View):
    done = False

    character: Character


@dataclass(frozen=True)
class SheetRefused(Refused):
    """What was typed is in this command's journal entry, for the card's buttons."""
