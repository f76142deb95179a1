"""Turns, time, the journal and help."""

from typing import Annotated

from pydantic import Field

from bot.requests.base import MaybeOwn, MaybeOwnOrGroup, MaybeTargets, Request, Suggest, Text
from bot.requests.scenes import SceneName
from bot.rules.limits import MAX_GROUP
from bot.rules.sheets.character import InitiativeScore
from bot.rules.table import Side


class CombatStart(Request):
    command = "combat start"
    gm_only = True
    target: MaybeTargets = None
    groups: bool = False


class CombatAdd(Request):
    command = "combat add"
    gm_only = True

    type: Annotated[Text, Suggest("foes")]
    count: Annotated[int, Field(ge=1, le=MAX_GROUP)] = 1
    name: Text | None = None
    side: Side | None = None
    hidden: bool = False


class CombatCover(Request):
    command = "combat cover"

    character: MaybeOwnOrGroup = None
    leave: bool = False


class CombatDelay(Request):
    command = "combat delay"

    character: MaybeOwnOrGroup = None


class CombatJoin(Request):
    command = "combat join"
    character: MaybeOwn = None
    initiative: InitiativeScore | None = None
    side: Side | None = None
    hidden: bool | None = None


class CombatLeave(Request):
    command = "combat leave"
    character: MaybeOwn = None


class CombatShow(Request):
    command = "combat show"


class CombatEnd(Request):
    command = "combat end"
    gm_only = True
    lane = "slow"

    scene: SceneName = None


class RoundNext(Request):
    command = "round next"

    character: MaybeOwnOrGroup = None


class RoundEnd(Request):
    command = "round end"
    gm_only = True


class Time(Request):
    command = "time"
    gm_only = True
    lane = "slow"
    duration: Text
    force: bool = False


class Away(Request):
    command = "away"

    character: MaybeOwn = None
    back: bool = False


class Undo(Request):
    command = "undo"
    gm_only = True
    gm_denial = "undo-by-button"

    target: MaybeTargets = None


class Redo(Request):
    command = "redo"
    gm_only = True


class History(Request):
    command = "history"
    private = True
    lane = "read"
    target: MaybeTargets = None
    page: Annotated[int, Field(ge=1, le=9999)] = 1


class Rules(Request):
    command = "rules"
    private = True
    lane = "read"
    topic: Annotated[Text, Suggest("topic")]


class Help(Request):
    command = "help"
    private = True
    lane = "read"


class PrivacyExport(Request):
    command = "privacy export"
    private = True
    lane = "read"


class PrivacyErase(Request):
    command = "privacy erase"
    private = True
    lane = "read"
