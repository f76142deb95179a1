"""Making NPCs, and the bestiary of types to make them from."""

from bot.core.dispatch import handles
from bot.core.handlers.asks import sequel
from bot.core.handlers.sheets import read_sheet
from bot.core.records import Ask
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import TypeList, View
from bot.parsing.names import clean_name, split_member
from bot.requests import bestiary, controls, gm
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets import editing
from bot.rules.sheets.bestiary import NpcType
from bot.rules.sheets.character import Character, Role
from bot.rules.sheets.gear import Equipped


def _npc_names(session: Session, name: str, count: int, *, reinforcing: bool) -> list[str]:
    """Reinforcements carry on their group's numbering."""
    key = fold(name)
    alone = session.store.characters.by_key(session.row.id, key)
    if alone and not (alone.npc and reinforcing):
        raise Refusal("name-taken", name=name)
    numbers = [member[1] for row in session.lookup.members(key) if (member := split_member(row.key))]
    if count == 1 and not numbers and not alone:
        return [name]
    first = max(numbers, default=int(bool(alone))) + 1
    return [clean_name(f"{name} {number}") for number in range(first, first + count)]


def make_npcs(
    session: Session, name: str, sheet: Equipped, count: int, *, major: bool, of_type: bool = True
) -> list[Character]:
    names = _npc_names(session, clean_name(name), count, reinforcing=of_type)
    session.require_room(len(names))
    role: Role = "major" if major else "extra"
    made = [
        Character(id=0, name=one, owner=session.origin.user, role=role, body=session.referee.system.new_body(sheet))
        for one in names
    ]
    for npc in made:
        session.require_free(npc.name)
        session.admit(npc)
        session.referee.emit("created", npc)
    return made


@handles(gm.Npc)
def create_npcs(session: Session, request: gm.Npc) -> Result:
    typed, name, major = read_sheet(session, request.stats, request.weapons), request.name, request.major
    stats: dict[str, object] = dict(typed.stats)
    if request.stats is None:
        kind = session.bestiary.find(name)
        name, stats, major = kind.name, dict(kind.sheet), major if "major" in request.model_fields_set else kind.major
    sheet = editing.new_sheet(session.referee.system, stats, typed.skills, typed.weapons)
    made = make_npcs(session, name, sheet, request.count, major=major, of_type=request.stats is None)
    view = report(session, depth="sheet")
    # They are all alike: one sheet says it all.
    del view.shown[1:]
    view.notes, view.sequel = [("text", text) for text in typed.ignored], ("reserve", None)
    return Result(view, "private", sequel=Ask(request.command, {}, [npc.id for npc in made]))


def _idle_npcs(session: Session, control: controls.Reserve) -> list[Character]:
    made = session.roster.some(sequel(session, control.source).targets)
    if not (idle := [one for one in made if one.npc and not one.seat]):
        raise Refusal("nothing-to-reserve")
    return idle


def _reserver(session: Session, control: controls.Reserve) -> None:
    _idle_npcs(session, control)


@handles(controls.Reserve, keeper=_reserver)
def keep_in_reserve(session: Session, control: controls.Reserve) -> Result:
    for npc in _idle_npcs(session, control):
        npc.reserved = True
        session.referee.emit("reserved", npc)
    return Result(report(session, depth="buttons"), "secret", answers=control.source)


def save_types(session: Session, types: list[NpcType], notes: list[tuple[str, str]]) -> Result:
    known = session.bestiary.names()
    session.bestiary.save(types)
    for one in types:
        session.referee.emit("type-saved", text=one.name)
    replaced = [("type-replaced", one.name) for one in types if fold(one.name) in known]
    return Result(TypeList(types, "saved", [*notes, *replaced]), "secret")


@handles(bestiary.SaveType)
def save_type(session: Session, request: bestiary.SaveType) -> Result:
    typed = read_sheet(session, request.stats, request.weapons)
    sheet = editing.new_sheet(session.referee.system, typed.stats, typed.skills, typed.weapons)
    kind = NpcType.model_validate({"name": clean_name(request.name), "major": request.major, "sheet": sheet})
    return save_types(session, [kind], [("text", text) for text in typed.ignored])


@handles(bestiary.ListTypes)
def list_types(session: Session, request: bestiary.ListTypes) -> View:
    return TypeList(session.bestiary.all())


@handles(bestiary.DeleteType)
def delete_type(session: Session, request: bestiary.DeleteType) -> Result:
    key = session.bestiary.key_of(request.name)
    session.referee.emit("type-deleted", text=session.bestiary.names()[key])
    session.bestiary.changed[key] = None
    return Result(report(session), "secret")
