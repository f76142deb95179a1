"""Making NPCs, and the bestiary of types to make them from."""

import itertools
from contextlib import suppress
from dataclasses import replace

from bot.core.arrivals import add_to_scene, is_free, require_free, require_room
from bot.core.dispatch import anyone, gm_while, handles
from bot.core.handlers.sheets.drafts import keeps_refused, new_sheet
from bot.core.handlers.sheets.foes import graded_foes, prepared_foes
from bot.core.handlers.sheets.line_ups import Reserves
from bot.core.handlers.sheets.views import TypeList
from bot.core.handlers.table.asks import sequel
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.starters import STARTERS
from bot.core.state.records import Ask
from bot.core.views import View
from bot.parsing.names import clean_name, split_member
from bot.requests import bestiary, gm
from bot.requests.controls.sheets import PressStarter, Reserve
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.bestiary import NpcType
from bot.rules.sheets.character import Character, Role
from bot.rules.sheets.differences import differences
from bot.rules.sheets.gear import Equipped


def _npc_names(session: Session, name: str, count: int, *, reinforcing: bool) -> list[str]:
    """The names of new NPCs. Reinforcements carry on their group's numbering, counting those just made."""
    key, made = fold(name), {fold(one.name) for one in session.roster.in_memory() if one.npc}
    alone = session.store.characters.by_key(session.row.id, key)
    if alone and not (alone.npc and reinforcing):
        raise Refusal("name-taken", name=name)
    members = map(split_member, (*(row.key for row in session.lookup.members(key)), *made))
    numbers = [member[1] for member in members if member and member[0] == key]
    taken = bool(alone) or key in made
    if count == 1 and not numbers and not taken:
        return [name]
    names = (clean_name(f"{name} {number}") for number in itertools.count(max(numbers, default=int(taken)) + 1))
    return list(itertools.islice((one for one in names if is_free(session, one)), count))


def make_npcs(
    session: Session, name: str, sheet: Equipped, count: int, *, major: bool, of_type: bool = True
) -> list[Character]:
    names = _npc_names(session, clean_name(name), count, reinforcing=of_type)
    require_room(session, len(names))
    role: Role = "major" if major else "extra"
    made = [
        Character(id=0, name=one, owner=session.origin.user, role=role, body=session.referee.system.new_body(sheet))
        for one in names
    ]
    for npc in made:
        require_free(session, npc.name)
        add_to_scene(session, npc)
        session.referee.emit("created", npc)
    return made


@handles(gm.Npc)
@keeps_refused
def create_npcs(session: Session, request: gm.Npc) -> Result:
    kind = None
    if request.stats is None:
        kind = Reserves(session).type_named(request.name) or session.bestiary.find(request.name)
    sheet, remarks = new_sheet(session, request, kind.sheet if kind else None)
    major = kind.major if kind and "major" not in request.model_fields_set else request.major
    made = make_npcs(
        session, kind.name if kind else request.name, sheet, request.count, major=major, of_type=bool(kind)
    )
    view = report(session, depth="sheet")
    # They are all alike: one sheet says it all.
    del view.shown[1:]
    view.remarks, view.sequel = remarks, ("reserve", None)
    return Result(view, "private", sequel=Ask(request.command, {}, [npc.id for npc in made]))


def _idle_npcs(session: Session, control: Reserve) -> list[Character]:
    made = session.roster.some(sequel(session, control.source).targets)
    if not (idle := [one for one in made if one.npc and not one.seat]):
        raise Refusal("nothing-to-reserve")
    return idle


@handles(Reserve, keeper=gm_while(_idle_npcs))
def keep_in_reserve(session: Session, control: Reserve) -> Result:
    for npc in _idle_npcs(session, control):
        npc.reserved = True
        session.referee.emit("reserved", npc)
    return Result(report(session, depth="buttons"), "secret", answers=control.source)


def save_types(session: Session, types: list[NpcType], notes: list[tuple[str, str]]) -> Result:
    known, body = session.bestiary.names(), session.referee.system.new_body
    changes = {
        one.name: differences(body(former.sheet), body(one.sheet))
        for one in types
        if fold(one.name) in known and (former := _readable(session, one.name))
    }
    session.bestiary.save(types)
    for one in types:
        session.referee.emit("type-saved", text=one.name)
    replaced = [("type-replaced", one.name) for one in types if fold(one.name) in known]
    return Result(replace(_listed(session, types, "saved", [*notes, *replaced]), changes=changes), "secret")


def _readable(session: Session, name: str) -> NpcType | None:
    """The type of that name, or None if it cannot be read, in which case it may still be saved over."""
    with suppress(Refusal):
        return session.bestiary.find(name)
    return None


def _listed(session: Session, types: list[NpcType], kind: str, notes: list[tuple[str, str]]) -> TypeList:
    return TypeList(types, graded_foes(session, types), kind, notes)


@handles(bestiary.SaveType)
@keeps_refused
def save_type(session: Session, request: bestiary.SaveType) -> Result:
    sheet, remarks = new_sheet(session, request)
    kind = NpcType.model_validate({"name": clean_name(request.name), "major": request.major, "sheet": sheet})
    result = save_types(session, [kind], [])
    assert isinstance(result.view, TypeList)
    return replace(result, view=replace(result.view, remarks=remarks))


@handles(bestiary.ListTypes)
def list_types(session: Session, request: bestiary.ListTypes) -> View:
    return replace(_listed(session, session.bestiary.all(), "list", []), prepared=prepared_foes(session))


@handles(bestiary.Starter, PressStarter, keeper=anyone)
def copy_starters(session: Session, request: bestiary.Starter | PressStarter) -> Result:
    system, known = session.referee.system, session.bestiary.names()
    if not (ready := [one.as_type(system, session.table.language) for one in STARTERS[system.name].types.values()]):
        raise Refusal("not-in-this-game")
    new = [kind for kind in ready if fold(kind.name) not in known]
    session.bestiary.save(new)
    for kind in new:
        session.referee.emit("type-saved", text=kind.name)
    kept = [("type-kept", known[fold(kind.name)]) for kind in ready if fold(kind.name) in known]
    return Result(_listed(session, new, "copied", kept), "secret", replaces=True)
