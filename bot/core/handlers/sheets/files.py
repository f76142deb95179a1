"""Import and export."""

import re

from bot.core.dispatch import handles
from bot.core.handlers.sheets.npcs import save_types
from bot.core.handlers.sheets.whole_table import dump_table, replace_table
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.views import Download, View
from bot.parsing.formats import archive
from bot.parsing.formats.contents import FileContents
from bot.parsing.formats.reading import read_file
from bot.parsing.names import split_member
from bot.requests import characters, gm
from bot.requests.base import Upload
from bot.rules.events import Event
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.bestiary import NpcType
from bot.rules.sheets.character import Character, Role
from bot.storage.rows import CharacterRow


@handles(characters.Export)
def export_character(session: Session, request: characters.Export) -> View:
    character = session.own(None) if request.name is None else session.find(request.name)
    if character.npc and not session.gm:
        raise Refusal("npc-figures")
    stem = re.sub(r"[^a-z0-9]+", "-", fold(character.name)).strip("-") or "character"
    return Download(f"{stem}.json", archive.dump(archive.character_document(character)), 1)


@handles(gm.ExportTable)
def export_table(session: Session, request: gm.ExportTable) -> View:
    data, everyone = dump_table(session), session.roster.everyone()
    return Download("toubib-table.json", data, len(everyone), [row.name for row in session.roster.unreadable()])


@handles(characters.Import)
def import_characters(session: Session, request: characters.Import) -> Result:
    contents = _read_characters(session, request)
    rows = (session.store.characters.by_key(session.row.id, fold(one.name)) for one in contents.characters)
    theirs = session.roster.some(row.id for row in rows if row and not row.npc and row.owner == session.origin.user)
    locked = [character for character in theirs if session.locks(character) and not character.body.is_dead]
    if not (request.replace and locked):
        return _import(session, contents, session.origin.user, replace=request.replace)
    _namesakes(session, contents, session.origin.user, replace=True)
    # The request keeps what was read, and not the file.
    data = archive.dump([archive.character_document(one) for one in contents.characters])
    summary = [Event("request-import", values={"text": one.name}) for one in contents.characters]
    return ask_the_gm(session, characters.Import(file=Upload(data), replace=True), Named(locked), summary)


@confirmed(characters.Import)
def confirm_import(session: Session, request: characters.Import, named: Named) -> Result:
    return _import(session, _read_characters(session, request), named.asker or session.origin.user, replace=True)


def _read_characters(session: Session, request: characters.Import) -> FileContents:
    contents = read_file(session.table.system, request.file.data)
    if contents.table:
        raise Refusal("file-is-a-table")
    return contents


def _import(session: Session, contents: FileContents, owner: str, *, replace: bool) -> Result:
    _add(session, contents, owner, "player", replace=replace)
    return private_if(any(character.npc for character in contents.characters), _summary(session, contents))


@handles(gm.ImportTable)
def import_table(session: Session, request: gm.ImportTable) -> View | Result:
    contents = read_file(session.table.system, request.file.data)
    if request.bestiary:
        return _fill_bestiary(session, contents, replace=request.replace)
    if contents.table:
        replace_table(session, contents.table, contents, replace=request.replace)
    else:
        _add(session, contents, session.origin.user, "extra" if request.npc else None, replace=request.replace)
    return _summary(session, contents)


def _fill_bestiary(session: Session, contents: FileContents, *, replace: bool) -> Result:
    """From a table's export come its types, and one for each of its NPCs or groups."""
    if contents.table and contents.table.system != session.table.system:
        raise Refusal("file-of-other-system", system=contents.table.system)
    types = {fold(one.name): one for one in contents.types}
    for one in contents.characters:
        name = member[0] if contents.table and (member := split_member(one.name)) else one.name
        if contents.table and not one.npc:
            contents.note("not-a-type", one.name)
        else:
            types.setdefault(fold(name), NpcType(name=name, major=one.role == "major", sheet=one.body.sheet))
    if not types:
        raise Refusal("file-empty")
    known = session.bestiary.names()
    if not replace and (taken := [one.name for key, one in types.items() if key in known]):
        raise Refusal("import-would-overwrite", names=taken)
    return save_types(session, list(types.values()), contents.notes)


def _namesakes(session: Session, contents: FileContents, owner: str, *, replace: bool) -> list[CharacterRow | None]:
    rows = [session.store.characters.by_key(session.row.id, fold(one.name)) for one in contents.characters]
    taken = [(one.name, row) for one, row in zip(contents.characters, rows, strict=True) if row]
    if taken and not replace:
        raise Refusal("import-would-overwrite", names=[name for name, _ in taken])
    for name, row in taken:
        # On a player's behalf, the GM overwrites no more than the player could.
        if (not session.gm or owner != session.origin.user) and (row.npc or row.owner != owner):
            raise Refusal("name-taken", name=name)
    session.require_room(rows.count(None))
    return rows


def _add(session: Session, contents: FileContents, owner: str, role: Role | None, *, replace: bool) -> None:
    for character, row in zip(contents.characters, _namesakes(session, contents, owner, replace=replace), strict=True):
        character.owner, character.role = (
            owner,
            character.role if (role, character.role) == ("extra", "major") else role or character.role,
        )
        if row is None:
            session.require_free(character.name)
            session.admit(character)
        else:
            _take_place(session, character, row.id)
        session.referee.system.settle(character.body, session.referee.context(character))
        session.referee.emit("replaced" if row else "imported", character)


def _take_place(session: Session, character: Character, id_: int) -> None:
    """The file brings the sheet and the wounds; owner, role, scene and seat stay as they were."""
    character.id = id_
    if former := session.roster.get(id_):
        former.require_settled(even_dead=session.gm)
        character.portrait = character.portrait or former.portrait
        character.offers += former.waiting
        for name in ("owner", "role", "revealed", "chosen", "reserved", "scene", "camp", "seat", "deeds", "calls"):
            setattr(character, name, getattr(former, name))
    session.roster.put(character)
    if not character.body.can_act:
        session.referee.leave_patients(character)


def _summary(session: Session, contents: FileContents) -> View:
    result = report(session, depth="sheet" if len(contents.characters) == 1 else "state")
    result.notes += contents.notes
    return result
