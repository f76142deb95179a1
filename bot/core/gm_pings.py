"""Which GM a ping is for."""

from collections.abc import Iterable

from bot.core.session import Session
from bot.rules.sheets.character import Character


def gm_concerned(session: Session, characters: Iterable[Character]) -> str | None:
    """The GM who began the fight, or made an NPC concerned, or opened the scene; or else the last to have acted."""
    combat = session.table.combat
    makers = (one.owner for one in characters if one.npc)
    found = (_actor(session, combat.gm_entry) if combat else None, *makers, _actor(session, session.scene))
    return next(filter(None, found), session.row.last_gm)


def _actor(session: Session, seq: int) -> str | None:
    entry = session.store.journal.by_seq(session.row.id, seq) if seq else None
    return entry.actor if entry else None
