"""A player may take the name of an NPC whom they do not know of, since a refusal would give it away."""

from itertools import chain, count

from bot.core.session import Session
from bot.core.state.lookup import group_of
from bot.locales import catalog
from bot.parsing.names import split_member
from bot.rules.folding import fold
from bot.rules.limits import MAX_NAME
from bot.rules.sheets.character import Character

# Characters kept free in a name for a group's numbers, and for the number of a second NPC renamed alike.
_ROOM_FOR_NUMBERS = 12


def make_way(session: Session) -> None:
    """Renames the NPCs whose name a player character has just taken. One who waits to be admitted takes none yet."""
    for one in session.roster.in_memory():
        before = session.roster.before(one.id)
        if one.npc or (before and (before.name, before.at_the_door) == (one.name, one.at_the_door)):
            continue
        if one.at_the_door or (before and before.at_the_door):
            _tell_apart(session, one)
        if not one.at_the_door and (npcs := _called(session, fold(one.name))):
            _rename(session, npcs)
            session.remember(renamed=session.memo.renamed | {npc.id for npc in npcs})


def _place(character: Character) -> tuple[str, bool]:
    """What must be unique to a character: their name, among those admitted or among those who wait."""
    return fold(character.name), character.at_the_door


def _tell_apart(session: Session, newcomer: Character) -> None:
    """Gives them a number if another player character has their name: "Doc (2)"."""

    def is_taken(name: str) -> bool:
        session.roster.some(row.id for row in session.store.characters.all_by_key(session.row.id, fold(name)))
        others = (one for one in session.roster.in_memory() if one is not newcomer and not one.npc)
        return (fold(name), newcomer.at_the_door) in map(_place, others)

    numbered = (f"{newcomer.name[: MAX_NAME - 7]} ({number})" for number in count(2))
    newcomer.name = next(name for name in chain([newcomer.name], numbered) if not is_taken(name))


def _called(session: Session, key: str) -> list[Character]:
    """The NPC or the group of that name."""
    rows = session.store.characters.names(session.row.id, key, hidden=True)
    found = session.roster.some(row.id for row in rows if row.npc and key in (row.key, group_of(row)))
    return [one for one in found if one.npc and fold(one.name).startswith(key)]


def marked(name: str, language: str, attempt: int = 1) -> str:
    """What an NPC is called when a player character has its name: "Boss (NPC)"."""
    word = catalog(language).text("npc-mark")
    return f"{name[: MAX_NAME - len(word) - _ROOM_FOR_NUMBERS].rstrip()} ({word}{attempt if attempt > 1 else ''})"


def _rename(session: Session, npcs: list[Character]) -> None:
    taken = {row.key for row in session.store.characters.names(session.row.id, hidden=True)}
    taken |= {fold(one.name) for one in session.roster.in_memory()}
    for npc in npcs:
        stem, number = split_member(npc.name) or (npc.name, None)
        tail = "" if number is None else f" {number}"
        names = (marked(stem, session.table.language, attempt) + tail for attempt in count(1))
        npc.name = next(name for name in names if fold(name) not in taken)
        taken.add(fold(npc.name))


def news_for_the_gm(session: Session) -> tuple[str, ...]:
    """The new names of renamed NPCs. They are told to the GM until one of the GM's commands is journalled."""
    if not (session.gm and (renamed := session.memo.renamed)):
        return ()
    if session.referee.events:
        session.remember(renamed=frozenset())
    mark = f"({catalog(session.table.language).text('npc-mark')}"
    # An undo may have given one its name back.
    return tuple(one.name for one in session.roster.some(sorted(renamed)) if one.npc and mark in one.name)
