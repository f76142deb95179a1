"""Adding a character to the table: whether there is room, and whether the name is free."""

from bot.core.session import Session
from bot.rules.folding import fold
from bot.rules.limits import MAX_CHARACTERS
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character


def add_to_scene(session: Session, character: Character) -> None:
    """Adds a character to the scene, under an id never used at the table. A stranger's waits to be admitted."""
    character.scene = session.scene
    if session.stranger:
        character.presence = "waiting"
    character.id = max(character.id, session.row.last_character + 1)
    session.row = session.row._replace(last_character=character.id)
    session.roster.put(character)


def require_room(session: Session, newcomers: int) -> None:
    if session.store.characters.count(session.row.id) + newcomers > MAX_CHARACTERS:
        raise Refusal("too-many-characters", limit=MAX_CHARACTERS)


def require_free(session: Session, name: str) -> None:
    """Refuses a name that is taken, as far as the user knows. An NPC whom they do not know will be renamed."""
    key = fold(name)
    if session.outsider or session.granting:
        # Whoever chose the name may know no NPC, yet two player characters cannot share one.
        rows = session.store.characters.all_by_key(session.row.id, key)
        taken = any(not row.npc and (session.stranger or not row.waiting) for row in rows)
    else:
        taken = bool(session.lookup.exactly(key) or session.lookup.members(key))
    if taken:
        raise Refusal("name-taken", name=name)


def is_free(session: Session, name: str) -> bool:
    try:
        require_free(session, name)
    except Refusal:
        return False
    return True
