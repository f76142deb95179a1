"""/character."""

from bot.requests.base import MaybeAnyone, Own, Request, Text, Upload


class Create(Request):
    command = "character create"
    name: Text
    stats: Text | None = None


class Edit(Request):
    command = "character edit"
    name: Own
    stats: Text | None = None


class EditWhole(Edit):
    """The edit form, which holds the whole sheet: what was deleted from it goes back to its default."""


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


class Import(Request):
    command = "character import"
    lane = "slow"
    file: Upload
    replace: bool = False


class Export(Request):
    command = "character export"
    private = True
    lane = "read"
    name: MaybeAnyone = None
