"""Import and export."""

import dataclasses
import re
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from bot.core.arrivals import add_to_scene, require_free, require_room
from bot.core.dispatch import dispatch, handles
from bot.core.handlers.history.pages import REFUSED_SHEET
from bot.core.handlers.sheets.characters import require_can_lead
from bot.core.handlers.sheets.counters import out_of_the_notes
from bot.core.handlers.sheets.drafts import answers_of, keeps_refused
from bot.core.handlers.sheets.npcs import save_types
from bot.core.handlers.sheets.sheet_forms import typist
from bot.core.handlers.sheets.views import SizesAsked
from bot.core.handlers.sheets.whole_table import dump_table, replace_table
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed, sequel
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.state.lookup import stem_of
from bot.core.views import Download, View
from bot.parsing.formats import archive
from bot.parsing.formats.contents import FileContents
from bot.parsing.formats.reading import read_text, text_of
from bot.parsing.names import printable
from bot.requests import COMMANDS, characters, gm
from bot.requests.base import Upload
from bot.requests.controls.sheets import SizesOrWounds
from bot.requests.written import FromFile
from bot.rules.events import Event
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets import editing
from bot.rules.sheets.bestiary import NpcType
from bot.rules.sheets.character import Character, Role
from bot.rules.sheets.differences import change_event, heals
from bot.storage.rows import CharacterRow

F = TypeVar("F", bound=FromFile)


@handles(characters.Export)
def export_character(session: Session, request: characters.Export) -> View:
    character = session.own(None) if request.name is None else session.find(request.name)
    if character.npc and not session.gm:
        raise Refusal("npc-figures")
    stem = re.sub(r"[^a-z0-9]+", "-", fold(character.name)).strip("-") or "character"
    companions = session.roster.companions([character.id])
    return Download(
        f"{stem}.json", archive.dump(archive.character_document(character, companions)), 1 + len(companions)
    )


@handles(gm.ExportTable)
def export_table(session: Session, request: gm.ExportTable) -> View:
    data, everyone = dump_table(session), session.roster.everyone()
    return Download("toubib-table.json", data, len(everyone), [row.name for row in session.roster.unreadable()])


def _read(session: Session, request: FromFile, *, updating: bool) -> FileContents:
    def former(name: str) -> Character | None:
        row = session.lookup.exactly(fold(printable(name))) if updating else None
        # Nothing must tell a player of a sheet that is not theirs.
        return found if row and session.controls(found := session.roster.get(row.id)) else None

    text, answers = request.file.data.decode(), answers_of(request)
    return read_text(session.table.system, text, sizes=bool(request.sizes), former=former, answers=answers)


def _decoded(request: F) -> F:
    """The request with its file as plain text, so that it can be kept for a question or for the GM."""
    return request.model_copy(update={"file": Upload(text_of(request.file.data).encode())})


def _as_text(handler: Callable[[Session, F], Result]) -> Callable[[Session, F], Result]:
    keeping = keeps_refused(handler)
    return wraps(handler)(lambda session, request: keeping(session, _decoded(request)))


def _ask_about_sizes(session: Session, request: FromFile, contents: FileContents) -> Result:
    session.referee.emit("sheet-refused")
    kept = Named([]).with_request(request)
    view = SizesAsked(Refusal("sizes-or-wounds", names=contents.down))
    return Result(view, "secret", sequel=kept, journal_as=REFUSED_SHEET)


@handles(SizesOrWounds, keeper=typist)
def sizes_or_wounds(session: Session, control: SizesOrWounds) -> Result:
    kept = sequel(session, control.draft)
    request = COMMANDS[kept.command].model_validate({**kept.options, "sizes": bool(control.sizes)})
    return dataclasses.replace(dispatch(session, request), answers=control.draft, replaces=True)


@handles(characters.Import)
@_as_text
def import_characters(session: Session, request: characters.Import) -> Result:
    contents = _read(session, request, updating=request.replace)
    if contents.table:
        raise Refusal("file-is-a-table")
    rows = _namesakes(session, contents, session.origin.user, replace=request.replace)
    if contents.down and request.sizes is None:
        return _ask_about_sizes(session, request, contents)
    pairs = [(session.roster.get(row and row.id), one) for row, one in zip(rows, contents.characters, strict=True)]
    held = [former for former, one in pairs if former and _needs_the_gm(session, former, one)]
    # One who is at the table already does not get a new companion unasked.
    leaders = [contents.masters.get(one.name) for former, one in pairs if not (former or session.gm)]
    held += [former for former, one in pairs if former and one in leaders and former not in held]
    if not held:
        return _import(session, contents, session.origin.user, replace=request.replace)
    summary = [Event("request-import", values={"text": one.name}) for _, one in pairs if not one.id]
    summary += (change_event(former.id, former.body, one.body) for former, one in pairs if former)
    return ask_the_gm(session, request, Named(held), summary)


def _needs_the_gm(session: Session, former: Character, newer: Character) -> bool:
    return not (session.gm or former.body.is_dead) and (session.locks(former) or heals(former.body, newer.body))


@confirmed(characters.Import)
def confirm_import(session: Session, request: characters.Import, named: Named) -> Result:
    contents = _read(session, _decoded(request).model_copy(update={"confirmed": True}), updating=True)
    return _import(session, contents, named.asker or session.origin.user, replace=True)


def _import(session: Session, contents: FileContents, owner: str, *, replace: bool) -> Result:
    _add(session, contents, owner, "player", replace=replace)
    return private_if(any(character.npc for character in contents.characters), _summary(session, contents))


@handles(gm.ImportTable)
@_as_text
def import_table(session: Session, request: gm.ImportTable) -> Result:
    contents = _read(session, request, updating=request.replace and not request.bestiary)
    if contents.down and request.sizes is None:
        return _ask_about_sizes(session, request, contents)
    if request.bestiary:
        return _fill_bestiary(session, contents, replace=request.replace)
    if contents.table:
        replace_table(session, contents.table, contents, replace=request.replace)
    else:
        _add(session, contents, session.origin.user, "extra" if request.npc else None, replace=request.replace)
    return Result(_summary(session, contents), "private")


def _fill_bestiary(session: Session, contents: FileContents, *, replace: bool) -> Result:
    """Saves a file's sheets as types.

    A table's export gives its types, its encounters, and a type for each NPC group.
    """
    if contents.table and contents.table.system != session.table.system:
        raise Refusal("file-of-other-system", system=contents.table.system)
    types = {fold(one.name): one for one in contents.types}
    for one in contents.characters:
        name = stem_of(one.name) if contents.table else one.name
        if contents.table and not one.npc:
            contents.note("not-a-type", one.name)
        else:
            types.setdefault(fold(name), NpcType(name=name, major=one.role == "major", sheet=one.body.sheet))
    encounters = contents.encounters
    for encounter in encounters:
        types.pop(fold(encounter.name), None)
    if not (names := [one.name for one in types.values()] + [one.name for one in encounters]):
        raise Refusal("file-empty")
    known = session.bestiary.names()
    if not replace and (taken := [name for name in names if fold(name) in known]):
        raise Refusal("import-would-overwrite", names=taken)
    session.bestiary.save_encounters(encounters)
    notes = [*contents.notes, *(("encounter-kept", one.name) for one in encounters)]
    return save_types(session, list(types.values()), notes)


def _namesakes(session: Session, contents: FileContents, owner: str, *, replace: bool) -> list[CharacterRow | None]:
    rows = [session.lookup.exactly(fold(one.name)) for one in contents.characters]
    taken = [(one.name, row) for one, row in zip(contents.characters, rows, strict=True) if row]
    if taken and not replace:
        raise Refusal("import-would-overwrite", names=[name for name, _ in taken])
    for name, row in taken:
        # On a player's behalf, the GM overwrites no more than the player could.
        if (not session.gm or owner != session.origin.user) and (row.npc or row.owner != owner):
            raise Refusal("name-taken", name=name)
    require_room(session, rows.count(None))
    return rows


def _add(session: Session, contents: FileContents, owner: str, role: Role | None, *, replace: bool) -> None:
    for character, row in zip(contents.characters, _namesakes(session, contents, owner, replace=replace), strict=True):
        if character.id and (former := session.roster.get(character.id)):
            # A newer copy of a sheet, which was read over the character as they are.
            deadly = session.gm and (former.body.is_dead or character.name in contents.down)
            with editing.revising(session.referee, former, by_the_gm=deadly):
                sheet, was = character.body.sheet, former.body.sheet
                former.body = character.body
                former.body.sheet = out_of_the_notes(
                    session.table.system, sheet, (one.name for one in sheet.counters), was
                )
            continue
        character.owner, character.role = (
            owner,
            character.role if (role, character.role) == ("extra", "major") else role or character.role,
        )
        former = session.roster.get(row and row.id)
        if row is None:
            require_free(session, character.name)
            admit_from_file(session, character, contents)
        else:
            _take_place(session, character, row.id)
        session.referee.system.settle(character.body, session.referee.context(character))
        session.referee.emit("replaced" if row else "imported", character)
        if former:
            session.referee.events.append(change_event(former.id, former.body, character.body))


def admit_from_file(session: Session, character: Character, contents: FileContents) -> None:
    """Adds an imported character. A companion's master must have been added first."""
    if master := contents.masters.get(character.name):
        require_can_lead(session, master)
    add_to_scene(session, character)
    if master:
        character.follow(master)


def _take_place(session: Session, character: Character, id_: int) -> None:
    """Replaces a character with an export's sheet and wounds. Their owner, role, scene and initiative stay."""
    character.id = id_
    if former := session.roster.get(id_):
        former.require_settled(even_dead=session.gm)
        character.portrait = character.portrait or former.portrait
        character.offers += former.waiting
        known, place = ("revealed", "known_in", "known_to"), ("scene", "presence", "master", "camp", "seat")
        for name in ("owner", "role", "chosen", "reserved", "deeds", "calls", *known, *place):
            setattr(character, name, getattr(former, name))
    session.roster.put(character)
    if not character.body.can_act:
        session.referee.leave_patients(character)


def _summary(session: Session, contents: FileContents) -> View:
    result = report(session, depth="sheet" if len(contents.characters) == 1 else "state")
    result.notes += contents.notes
    result.remarks += contents.remarks
    return result
