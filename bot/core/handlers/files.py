"""Import and export."""

import re

from bot.core.dispatch import handles
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.views import Download, View
from bot.parsing.files import archive
from bot.parsing.files.cargo import Cargo
from bot.parsing.files.reading import read_file
from bot.parsing.words import fold
from bot.requests import characters, gm
from bot.rules.character import Character, Role
from bot.rules.refusal import Refusal
from bot.rules.table import Table


@handles(characters.Export)
def export_character(session: Session, request: characters.Export) -> View:
    character = session.own(None) if request.name is None else session.find(request.name)
    if character.npc and not session.gm:
        raise Refusal("npc-figures")
    stem = re.sub(r"[^a-z0-9]+", "-", fold(character.name)).strip("-") or "character"
    return Download(f"{stem}.json", archive.dump(archive.character_document(character)), 1)


@handles(gm.ExportTable)
def export_table(session: Session, request: gm.ExportTable) -> View:
    everyone = session.roster.all()
    data = archive.dump(archive.table_document(session.table, everyone))
    return Download("toubib-table.json", data, len(everyone), [row.name for row in session.roster.unreadable()])


@handles(characters.Import)
def import_characters(session: Session, request: characters.Import) -> Result:
    cargo = read_file(session.table.system, request.file.data)
    if cargo.table:
        raise Refusal("file-is-a-table")
    _add(session, cargo, "player", replace=request.replace)
    return private_if(any(character.npc for character in cargo.characters), _summary(session, cargo))


@handles(gm.ImportTable)
def import_table(session: Session, request: gm.ImportTable) -> View:
    cargo = read_file(session.table.system, request.file.data)
    if cargo.table:
        _replace_table(session, cargo.table, cargo.characters, replace=request.replace)
    else:
        _add(session, cargo, "extra" if request.npc else None, replace=request.replace)
    return _summary(session, cargo)


def _add(session: Session, cargo: Cargo, role: Role | None, *, replace: bool) -> None:
    queries, table = session.store.characters, session.row.id
    namesakes = [queries.by_key(table, fold(character.name)) for character in cargo.characters]
    if not replace and (taken := [one.name for one, row in zip(cargo.characters, namesakes, strict=True) if row]):
        raise Refusal("import-would-overwrite", names=taken)
    session.require_room(namesakes.count(None))
    for character, row in zip(cargo.characters, namesakes, strict=True):
        character.owner, character.role = session.origin.user, role or character.role
        if row is None:
            session.require_free(character.name)
            session.admit(character)
        else:
            if not session.gm and (row.npc or row.owner != session.origin.user):
                raise Refusal("name-taken", name=character.name)
            _take_place(session, character, row.id)
        session.game.system.settle(character.body, session.game.scene(character))
        session.game.emit("replaced" if row else "imported", character)


def _take_place(session: Session, character: Character, id_: int) -> None:
    """The file brings the sheet and the wounds; owner, role and seat stay as they were."""
    character.id = id_
    if former := session.roster.get(id_):
        former.require_settled(even_dead=session.gm)
        for name in ("owner", "role", "revealed", "chosen", "seat"):
            setattr(character, name, getattr(former, name))
    session.roster.put(character)


def _replace_table(session: Session, table: Table, newcomers: list[Character], *, replace: bool) -> None:
    present = session.store.characters.names(session.row.id, hidden=True)
    if present and not replace:
        raise Refusal("import-would-replace-table")
    for row in present:
        session.roster.put_row(row.id, None)
    session.game.table, newcomers = archive.renumbered(table, newcomers, session.row.last_character)
    session.game.emit("table-imported")
    for character in newcomers:
        session.admit(character)
        session.game.system.settle(character.body, session.game.scene(character))
        session.game.emit("imported", character)


def _summary(session: Session, cargo: Cargo) -> View:
    result = report(session, depth="sheet" if len(cargo.characters) == 1 else "state")
    result.notes += cargo.notes
    return result
