"""Who has seen an NPC. It is kept on the NPC, so that undo takes it back and it outlives the journal."""

from collections.abc import Collection

from bot.core.result import Result
from bot.core.secrets.knowledge import Knowledge
from bot.core.session import Session
from bot.core.state.records import Cast
from bot.rules.sheets.character import MAX_WITNESSES, Character


def note_witnesses(session: Session, result: Result, cast: Cast) -> None:
    """The NPCs whom a command showed become known to those who may read its entry."""
    if result.audience != "table" or result.rewind or session.stranger:
        return
    shown = session.referee.revealed | {id_ for id_, member in cast.items() if member.sight == "veiled"}
    players = [id_ for id_, member in cast.items() if member.sight == "open"]
    here = session.onlookers.channel
    npcs = [one for one in session.roster.some(shown) if one.npc]
    appears = any(one.seat and not one.revealed for one in npcs)
    for npc in npcs:
        told_here = not (result.screened or _has_heard_of(here, npc))
        _show(npc, [session.origin.channel] if told_here else [], players)
    if session.table.combat and (appears or session.table.combat != session.table_before.combat):
        _show_the_fighters(session)


def _has_heard_of(channel: Knowledge, npc: Character) -> bool:
    return npc.revealed and channel.has_met(npc.known_in, ())


def _show_the_fighters(session: Session) -> None:
    """Makes the fighters on stage known to the fight's channel and its players, since the turn cards list them."""
    fighters, channel = session.roster.fighters(), fight_channel(session)
    players = [one.id for one in fighters if not one.npc]
    for npc in (one for one in fighters if one.npc and one.revealed):
        _show(npc, [] if channel is None else [channel], players)


def fight_channel(session: Session) -> int | None:
    """Where the scene's turn cards are posted, or will be. None if nothing tells."""
    slot = session.scenes.slot(session.scene)
    if slot.turn_card and session.table_before.combat:
        return slot.turn_card[0]
    if slot.scene and session.onlookers.channel.has_scene(slot.id):
        return session.origin.channel if not session.table_before.combat else None
    return int(slot.scene.channel) if slot.scene and slot.scene.channel else None


def _show(npc: Character, channels: Collection[int], players: Collection[int]) -> None:
    if not npc.revealed:
        if not (channels or players or npc.seat):
            return
        npc.revealed, npc.reserved, npc.known_in, npc.known_to = True, False, (), ()
    if npc.known_in is not None:
        npc.known_in = tuple(dict.fromkeys((*npc.known_in, *map(str, channels))))[-MAX_WITNESSES:]
        npc.known_to = tuple(dict.fromkeys((*npc.known_to, *players)))[-MAX_WITNESSES:]


def take_off_stage(npc: Character) -> None:
    """Makes an NPC unknown to all again, and keeps it out of a bare /combat start (T22)."""
    npc.revealed, npc.reserved, npc.known_in, npc.known_to = False, True, (), ()
