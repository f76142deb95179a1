"""Whom a GM's command may not mention: in a private thread, a mention can bring its reader in."""

from bot.core.session import Session
from bot.rules.table import FIRST_SCENE


def outsiders(session: Session) -> frozenset[str]:
    """The players concerned who have never played in this private channel, and have no character in its scene."""
    origin = session.origin
    if not (session.gm and origin.restricted):
        return frozenset()
    scenes = session.onlookers.channel.scenes - {FIRST_SCENE}
    players = [one for one in session.roster.in_memory() if not one.npc]
    owners = {one.owner for one in players} - {origin.user, *(one.owner for one in players if one.scene in scenes)}
    return frozenset(
        owner
        for owner in owners
        if owner
        and not session.store.journal.has_played(session.row.id, owner, origin.channel)
        and not any(row.scene in scenes for row in session.store.characters.owned_by(session.row.id, owner))
    )
