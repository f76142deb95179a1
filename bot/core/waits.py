"""Who the table is waiting for. It is worked out from the state, so it is right after an undo or an import too."""

from collections.abc import Iterable, Iterator

from bot.core.records import sight
from bot.core.result import Result
from bot.core.session import Session
from bot.rules.sheets.character import Character
from bot.rules.table import Table
from bot.storage.rows import WaitRow


def _waits(session: Session, table: Table, character: Character | None) -> Iterator[WaitRow]:
    if character is None:
        return
    name = "" if sight(character) == "hidden" else character.name

    def wait(kind: str, entry: int | str, on: Character | None) -> WaitRow:
        user = on.owner if on and not on.npc else None
        return WaitRow(f"{kind}:{character.id}:{entry}:{character.owner}", kind, name, user)

    if character.fate:
        yield wait("fate", character.fate.id, character)
    if character.body.owed is not None:
        yield wait("roll", character.body.owed, character)
    for offer in character.waiting:
        yield wait("defense", f"{offer.id}.{offer.part}", character)
    for call in character.calls:
        yield wait("test", call.id, character)
    if care := character.body.care:
        gm_rolls = table.combat and session.referee.system.care_is_slow(care)
        yield wait("care", care.id, None if gm_rolls else session.roster.get(care.healer))
    if table.combat and table.combat.acting == character.id:
        yield wait("turn", table.combat.turn, character)


def wait_changes(
    session: Session, changed: Iterable[int], table_changed: bool, result: Result | None = None
) -> tuple[list[WaitRow], list[str]]:
    """The waits that begin, and the keys of those that end."""
    now = session.table
    former = session.table_before if table_changed else now
    ids = set(changed)
    if table_changed:
        ids |= {table.combat.acting for table in (former, now) if table.combat and table.combat.acting is not None}
    before = {wait.key: wait for id_ in ids for wait in _waits(session, former, session.roster.before(id_))}
    after = {wait.key: wait for id_ in ids for wait in _waits(session, now, session.roster.get(id_))}
    # One that is now for someone else, or under another name, begins again.
    begun = [wait for key, wait in after.items() if before.get(key) != wait]
    ended = list(before.keys() - after.keys())
    if result and result.ask:
        begun.append(WaitRow(f"request:{session.referee.entry}", "request", "", None))
    if result and result.answers:
        ended.append(f"request:{result.answers}")
    return begun, ended
