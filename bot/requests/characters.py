"""/character."""

from typing import Annotated

from bot.requests.base import PER_GAME, MaybeAnyone, Own, OwnOrGroup, Request, Suggest, Text, Words
from bot.requests.written import Followed, FromFile, Written
from bot.rules.limits import Modifier, Stat
from bot.rules.sheets.gear import Defense, Rerolls
from bot.rules.words import Attribute, ElementName


class Create(Written):
    command = "character create"
    name: Text
    stats: Text | None = None
    weapons: Text | None = None
    archetype: Annotated[Text | None, Suggest("archetype")] = None


class Companion(Written):
    command = "character companion"
    name: Text
    type: Annotated[Text | None, Suggest("companion-type")] = None
    stats: Text | None = None
    weapons: Text | None = None
    master: Annotated[Text | None, Suggest("own")] = None


class Edit(Written):
    command = "character edit"
    name: OwnOrGroup
    stats: Text | None = None
    weapons: Text | None = None
    rename: Text | None = None
    portrait: Text | None = None


class EditWhole(Edit):
    """The edit form, which holds the whole sheet: what was deleted from it goes back to its default."""

    variant = "whole"
    # The last journal entry when the form was opened, or 0 if that is not known.
    opened: int = 0


class SetSkill(Followed):
    command = "character skill"

    name: OwnOrGroup
    skill: Annotated[Text, Suggest("skill")]
    rating: Stat
    attribute: Annotated[Attribute | None, PER_GAME, Words("stat")] = None
    specialization: Annotated[Text | None, PER_GAME] = None
    bonus: Stat | None = None
    rerolls: Annotated[Rerolls | None, PER_GAME] = None


class SetWeapon(Request):
    command = "character weapon"

    name: OwnOrGroup
    weapon: Annotated[Text, Suggest("new-weapon")]
    damage: Text | None = None
    skill: Annotated[Text | None, Suggest("skill")] = None
    ranges: Annotated[Text | None, PER_GAME] = None
    defense: Annotated[Defense | None, PER_GAME] = None
    element: Annotated[ElementName | None, PER_GAME] = None
    modifier: Modifier | None = None
    area: bool | None = None
    remove: bool = False


class Use(Request):
    command = "character use"
    private = True
    name: Own


class ListCharacters(Request):
    command = "character list"
    private = True
    lane = "read"


class Delete(Request):
    command = "character delete"
    name: Own


class Import(FromFile):
    command = "character import"
    lane = "slow"


class Export(Request):
    command = "character export"
    private = True
    lane = "read"
    name: MaybeAnyone = None
