"""/gm."""

from typing import Annotated, NewType

from pydantic import Field

from bot.requests.base import PER_GAME, MaybeTargets, OneOf, Request, Suggest, Targets, Text, TypeName
from bot.requests.written import Followed, FromFile, Written
from bot.rules.limits import MAX_GROUP
from bot.rules.systems import SYSTEMS, KnownSystem
from bot.rules.table import Door, Language, RoundRolls

# Discord sends ids for these; the terminal, names.
Member = NewType("Member", str)
Role = NewType("Role", str)


class _Gm(Request):
    gm_only = True
    private = True


class Npc(_Gm, Written):
    command = "gm npc"
    name: TypeName
    stats: Text | None = None
    count: Annotated[int, Field(ge=1, le=MAX_GROUP)] = 1
    major: bool = False
    weapons: Text | None = None


class Set(_Gm, Followed):
    command = "gm set"
    target: Targets
    stats: Text


class Restore(_Gm):
    command = "gm restore"
    target: Targets


class Refresh(_Gm):
    command = "gm refresh"
    target: MaybeTargets = None
    armor: Annotated[bool, PER_GAME] = False


class Assign(_Gm):
    command = "gm assign"
    target: Targets
    player: Annotated[Member, Field(min_length=1, max_length=64)]


class Remove(_Gm):
    command = "gm remove"
    player: Annotated[Member, Field(min_length=1, max_length=64)]


class Hide(_Gm):
    command = "gm hide"
    target: Targets


class Setup(_Gm):
    command = "gm setup"
    system: Annotated[KnownSystem | None, OneOf(SYSTEMS)] = None
    language: Language | None = None
    role: Annotated[Role, Field(min_length=1, max_length=64)] | None = None
    round_rolls: RoundRolls | None = None
    reminder: Text | None = None
    door: Door | None = None


class Rule(_Gm):
    command = "gm rule"
    name: Annotated[Text | None, Suggest("setting")] = None
    value: Annotated[Text | None, Suggest("value")] = None


class NewTable(_Gm):
    command = "gm table"
    name: Annotated[Text | None, Suggest("table")] = None


class ExportTable(_Gm):
    command = "gm export"
    lane = "read"


class ImportTable(_Gm, FromFile):
    command = "gm import"
    lane = "slow"
    npc: bool = False
    bestiary: bool = False


class Erase(_Gm):
    command = "gm erase"
    lane = "read"
