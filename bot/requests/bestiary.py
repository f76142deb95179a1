"""/bestiary."""

from bot.requests.base import Request, Text, TypeName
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


class ListTypes(_Bestiary):
    command = "bestiary list"
    lane = "read"


class DeleteType(_Bestiary):
    command = "bestiary delete"

    name: TypeName


class Starter(_Bestiary):
    command = "bestiary starter"
