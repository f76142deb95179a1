"""/bestiary."""

from typing import Annotated

from bot.requests.base import Request, Suggest, Text, TypeName
from bot.requests.written import Written


class _Bestiary(Request):
    gm_only = True
    private = True


class SaveType(_Bestiary, Written):
    command = "bestiary save"

    name: TypeName
    stats: Text
    weapons: Text | None = None
    major: bool = False


class SaveEncounter(_Bestiary):
    command = "bestiary encounter"
    lane = "slow"

    name: Annotated[Text, Suggest("encounter")]
    types: Annotated[Text | None, Suggest("foes")] = None


class ListTypes(_Bestiary):
    command = "bestiary list"
    lane = "read"


class DeleteType(_Bestiary):
    command = "bestiary delete"

    name: TypeName


class Starter(_Bestiary):
    command = "bestiary starter"
