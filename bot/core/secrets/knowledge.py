"""What a player, or all who read a channel, may know. The GM knows everything, and is no concern of this module."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.core.state.records import Sight
from bot.rules.sheets.character import Character
from bot.rules.table import FIRST_SCENE
from bot.storage.queries.journal import ids_in
from bot.storage.rows import EntryOutline, EntryRow


@dataclass(frozen=True, slots=True)
class Knowledge:
    # Where they read: a channel, or a thread and its channel.
    channels: frozenset[int] = frozenset()
    # For a player: who they are, and the characters that they play.
    user: str | None = None
    characters: frozenset[int] = frozenset()
    # The scenes that exist for them.
    scenes: frozenset[int] = frozenset({FIRST_SCENE})
    # The ids of the characters whom the current command shows them, and of those whom it leaves out.
    shown: frozenset[int] = frozenset()
    withheld: frozenset[int] = frozenset()
    # Whether they have been in every scene and channel.
    everywhere: bool = False

    def has_scene(self, scene: int) -> bool:
        return self.everywhere or scene in self.scenes

    def has_met(self, known_in: Collection[str] | None, known_to: Collection[int]) -> bool:
        """Whether they know an NPC who is on stage, from the channels and the characters that have seen it."""
        if self.everywhere or known_in is None:
            return True
        return any(str(one) in known_in for one in self.channels) or not self.characters.isdisjoint(known_to)

    def sight(self, character: Character) -> Sight:
        if character.id not in self.shown:
            met = not character.npc or (character.revealed and self.has_met(character.known_in, character.known_to))
            if not (met and self.has_scene(character.scene)) or character.id in self.withheld:
                return "hidden"
        return "veiled" if character.npc else "open"

    def knows(self, character: Character) -> bool:
        return self.sight(character) != "hidden"

    def reads(self, entry: EntryRow | EntryOutline) -> bool:
        """Whether they may read an entry: its author and, unless it is secret, its channel and its players."""
        if self.user is not None and entry.actor == self.user:
            return True
        if entry.shown is None:
            return False
        heard = not entry.screened and entry.channel in self.channels
        return heard or not self.characters.isdisjoint(ids_in(entry.shown))


# A reader who knows every NPC that is on stage, as a fight's own channel does of its fighters.
ON_STAGE = Knowledge(everywhere=True)
