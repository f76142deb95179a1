"""What the user of one command may know, and what its channel may."""

from dataclasses import replace
from functools import cached_property

from bot.core.origin import Origin
from bot.core.secrets.knowledge import Knowledge
from bot.core.state.admissions import Admissions
from bot.core.state.roster import Roster
from bot.core.state.scenes import Scenes
from bot.rules.resolution.referee import Referee
from bot.rules.sheets.character import Character
from bot.rules.table import FIRST_SCENE
from bot.storage.queries.characters import Characters
from bot.storage.rows import CharacterRow, NameRow


class Onlookers:
    """Each property is worked out anew, from what the command has done so far."""

    def __init__(
        self,
        origin: Origin,
        queries: Characters,
        table: int,
        roster: Roster,
        scenes: Scenes,
        referee: Referee,
        admissions: Admissions,
    ) -> None:
        self._origin, self._queries, self._table = origin, queries, table
        self._roster, self._scenes, self._referee, self._admissions = roster, scenes, referee, admissions
        # The NPCs whom the public reply must not name, though they are known.
        self.withheld = frozenset[int]()

    @property
    def channel(self) -> Knowledge:
        """What everyone knows who reads the channel, less what this command is about to show them."""
        channels = frozenset((self._origin.channel, self._origin.parent))
        return Knowledge(channels, scenes=frozenset((FIRST_SCENE, *self._scenes.loaded_in(channels))))

    @property
    def user(self) -> Knowledge:
        """What the user knows as a player. One who was removed learns nothing more through their characters."""
        user, channel = self._origin.user, self.channel
        if self._admissions.status(user) == "barred":
            return replace(channel, user=user)
        own: list[CharacterRow | Character] = [*self._stored_characters]
        own += (one for one in self._roster.in_memory() if one.owner == user and not one.npc)
        scenes = channel.scenes | {one.scene for one in own}
        return Knowledge(channel.channels, user, frozenset(one.id for one in own), scenes)

    @property
    def audience(self) -> Knowledge:
        """What those watching know: the command's channel or, if its scene is unknown there, that scene's channel."""
        known, playing = self.channel, self._roster.scene
        if not known.has_scene(playing):
            scene = self._scenes.get(playing)
            known = Knowledge(frozenset([int(scene.channel)] if scene and scene.channel else ()))
            known = replace(known, scenes=known.scenes | {playing})
        return self.once_shown(known)

    def once_shown(self, known: Knowledge) -> Knowledge:
        shown = self._referee.revealed
        return replace(known, shown=frozenset(shown), withheld=self.withheld) if shown or self.withheld else known

    def user_knows_name(self, row: NameRow | CharacterRow) -> bool:
        """Whether the user knows the name, without loading the character. A player character's is never a secret."""
        if not row.npc:
            return True
        if not (row.known and self._user_at_first.has_scene(row.scene)):
            return False
        return self._user_at_first.has_met(*self._queries.witnesses(self._table, row.id))

    @cached_property
    def _user_at_first(self) -> Knowledge:
        return self.user

    @cached_property
    def _stored_characters(self) -> list[CharacterRow]:
        return self._queries.owned_by(self._table, self._origin.user)
