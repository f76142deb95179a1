"""One command at one table: what a handler works with."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from pydantic import ValidationError

from bot.core.dice import parse_faces
from bot.core.origin import Origin
from bot.core.secrets.onlookers import Onlookers
from bot.core.state.admissions import Admissions
from bot.core.state.bestiary import Bestiary
from bot.core.state.lookup import Lookup
from bot.core.state.readable import salvaged
from bot.core.state.records import Memo, from_row, read_table
from bot.core.state.roster import Roster
from bot.core.state.scenes import Scenes
from bot.core.workers.effort import Effort
from bot.rules.dice.expressions import Dice
from bot.rules.dice.hand import Hand
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.resolution.referee import Referee
from bot.rules.sheets.character import Character
from bot.rules.systems import SYSTEMS
from bot.rules.table import FIRST_SCENE, Table, copy_timeline
from bot.storage.rows import CharacterRow, EntryRow, NameRow, TableRow
from bot.storage.store import Store


def unsaved_table(origin: Origin, table: Table, channel: int = 0) -> TableRow:
    """The row of a table that is not stored yet. It has id 0 until something happens there."""
    return TableRow(0, origin.guild, channel, None, None, 0, None, None, table.model_dump_json())


class Session:
    def __init__(
        self, store: Store, origin: Origin, dice: Dice, now: float, first_entry: int = 1, effort: Effort | None = None
    ) -> None:
        self.store, self.origin, self.dice, self.now = store, origin, dice, now
        self.first_entry, self.effort = first_entry, effort or Effort()
        # Whether the GM is carrying out a player's request.
        self.granting = False
        row, last_entry, self.repeated = store.tables.open(origin.guild, origin.home, origin.interaction)
        self.load_table(row or unsaved_table(origin, Table(system=origin.system, language=origin.language)), last_entry)
        self.gm = self.is_gm_of(self.row)

    def load_table(self, row: TableRow, last_entry: int = 0) -> None:
        self.stored = self.row = row
        self.last_entry, self.unreadable = last_entry, False
        try:
            self.whole_before = read_table(row.data)
        except ValidationError:
            self.whole_before, self.unreadable = self._salvage(row), True
        self.table_before, table = self.whole_before.model_copy(), self.whole_before.clone()
        self.roster = Roster(self.store.characters, row.id, table.system, self.effort)
        self.admissions = Admissions(self.store.admissions, row.id)
        self.bestiary = Bestiary(self.store.types, row.id, SYSTEMS[table.system])
        self.referee = Referee(table, self.dice, max(last_entry + 1, self.first_entry), company=self.roster)
        self._scenes = Scenes(self.store.scenes, row, self.whole_before, table)
        # The scene being played, and the name of the character who tied the command to it, if one has.
        self.scene = FIRST_SCENE
        self._tied_by: str | None = None
        local = [self._scenes.at(channel) for channel in dict.fromkeys((self.origin.channel, self.origin.parent))]
        self.channel_scene = next((scene.id for scene in local if scene), FIRST_SCENE)
        self.onlookers = Onlookers(
            self.origin, self.store.characters, row.id, self.roster, self._scenes, self.referee, self.admissions
        )
        self.enter(self.channel_scene)

    def _salvage(self, row: TableRow) -> Table:
        characters = list(filter(None, map(from_row, self.store.characters.all(row.id))))
        system = characters[0].body.system if characters else self.origin.system
        return salvaged(row.data, system, fighting=any(one.seat for one in characters))

    @property
    def table(self) -> Table:
        return self.referee.table

    @property
    def scenes(self) -> Scenes:
        if played := self._scenes.get(self.scene):
            copy_timeline(self.table, played)
        return self._scenes

    @property
    def whole_table(self) -> Table:
        """The table as it is stored: with the first scene's clock and combat, whichever is being played."""
        whole = self.table.model_copy()
        copy_timeline(self.scenes.get(FIRST_SCENE) or whole, whole)
        return whole

    def enter(self, id_: int) -> None:
        """Plays in that scene from now on, or in the first if it is closed. `table` gets its clock and its combat."""
        slot = self.scenes.slot(id_ if self._scenes.get(id_) else FIRST_SCENE)
        assert slot.scene
        self.scene = self.roster.scene = slot.id
        copy_timeline(slot.scene, self.table)
        copy_timeline(slot.before or slot.scene, self.table_before)

    @contextmanager
    def visiting(self, id_: int) -> Iterator[None]:
        """Plays in another scene for the length of the block."""
        left, tied_by, self._tied_by = self.scene, self._tied_by, None
        self.enter(id_)
        try:
            yield
        finally:
            self.enter(left)
            self._tied_by = tied_by

    def play_with(self, characters: Iterable[Character | CharacterRow]) -> None:
        """A command plays in the scene of the characters that it names, and is refused if they are in two (T16)."""
        for one in characters:
            if self._tied_by is None:
                self.enter(one.scene)
                self._tied_by = one.name
            elif one.scene != self.scene:
                raise Refusal("two-scenes", name=self._tied_by, other=one.name)

    @property
    def lookup(self) -> Lookup:
        return Lookup(self.store.characters, self.row.id, self._knows_name, self._shorthand, self._found, self.stranger)

    def _knows_name(self, row: NameRow | CharacterRow) -> bool:
        if self.outsider:
            return not row.npc and row.owner == self.origin.user
        return self.gm or self.onlookers.user_knows_name(row)

    def _found(self, rows: list[CharacterRow]) -> None:
        if not self.gm:
            if absent := next((row for row in rows if not self.knows_scene(row.scene)), None):
                raise Refusal("not-here", name=absent.name)
            # An NPC whom a player names is one whom they know, even if their channel does not.
            self.referee.revealed.update(row.id for row in rows if row.npc)
        self.play_with(rows)

    def knows(self, character: Character) -> bool:
        """Whether the user may know of an NPC, or how a player character is."""
        return bool(self.known([character]))

    def known(self, characters: Iterable[Character]) -> list[Character]:
        return list(characters if self.gm else filter(self.onlookers.user.knows, characters))

    def knows_scene(self, id_: int) -> bool:
        return self.gm or id_ == FIRST_SCENE or self.onlookers.user.has_scene(id_)

    def may_read(self, entry: EntryRow) -> bool:
        return self.gm or self.onlookers.user.reads(entry)

    def is_unseen(self, character: Character) -> bool:
        """Whether it is an NPC whom those watching this command have not met."""
        return character.npc and not self.onlookers.audience.knows(character)

    def find_anywhere(self, text: str | None) -> list[Character]:
        """The characters named, or else the user's own, without entering their scene."""
        with self.visiting(self.scene):
            rows = None if text is None else replace(self.lookup, on_found=None).many(text)
            return [self.own(None)] if rows is None else [self.roster.load(row) for row in rows]

    def _shorthand(self, word: str) -> list[int]:
        return [self.own(None).id] if word == "me" else [one.id for one in self.roster.party()]

    @property
    def memo(self) -> Memo:
        try:
            return Memo.model_validate_json(self.row.memo)
        except ValidationError:
            return Memo()

    def remember(self, **facts: object) -> None:
        self.row = self.row._replace(memo=self.memo.model_copy(update=facts).model_dump_json(exclude_defaults=True))

    def first_time(self, advice: str) -> bool:
        told = self.memo.told
        self.remember(told=told | {advice})
        return advice not in told

    @property
    def stranger(self) -> bool:
        """Whether the user is not admitted, at a table that requires it (T18)."""
        if self.gm:
            return False
        admission = self.admissions.before(self.origin.user)
        return admission.status != "seated" if admission else not self.whole_before.door_is_open

    @cached_property
    def outsider(self) -> bool:
        """Whether the user is a stranger in a channel where the table is not played.

        They know only their own character.
        """
        return self.stranger and not self.is_played_here()

    def is_played_here(self) -> bool:
        """Whether this channel was given to the table, or has seen it play."""
        origin = self.origin
        given = bool(self.row.channel) and origin.channel == origin.home
        return given or self.store.journal.has_seen_play(self.row.id, origin.channel)

    def is_gm_of(self, table: TableRow) -> bool:
        return self.origin.manages_server or table.gm_role in self.origin.roles

    def table_named(self, name: str) -> TableRow | None:
        """The server's table of that name."""
        tables = self.store.tables.of_guild(self.origin.guild)
        return next((table for table in tables if table.name and fold(table.name) == fold(name)), None)

    def require_gm(self) -> None:
        if not self.gm:
            raise Refusal("gm-only")

    def controls(self, character: Character | None) -> bool:
        """Whether the user may act for the character. A stranger may only for the one that waits with them."""
        if self.gm or character is None or character.npc or character.owner != self.origin.user:
            return self.gm
        return character.at_the_door or not self.stranger

    def require_control(self, character: Character | None, denial: str = "not-yours") -> None:
        if not self.controls(character):
            raise Refusal(denial, name=character.name) if character and not character.npc else Refusal("gm-only")

    def find(self, text: str) -> Character:
        return self.roster.load(self.lookup.one(text))

    def find_all(self, text: str) -> list[Character]:
        return [self.roster.load(row) for row in self.lookup.many(text)]

    def living(self, text: str) -> list[Character]:
        """The living among those named. If all are dead, the first is kept for the rules to refuse."""
        found = self.find_all(text)
        return [character for character in found if not character.body.is_dead] or found[:1]

    def living_or_party(self, text: str | None) -> list[Character]:
        if text is not None:
            return self.living(text)
        if party := [character for character in self.roster.party() if not character.body.is_dead]:
            return party
        raise Refusal("no-party")

    def _playable(self) -> list[Character]:
        return list(filter(self.controls, self.roster.played_by(self.origin.user)))

    def usual_character(self) -> Character | None:
        """The user's chosen or only character, among those of this scene if they have any there."""
        owned = self._playable()
        living = [character for character in owned if not character.body.is_dead] or owned
        living = [character for character in living if character.present] or living
        near = [character for character in living if character.scene == self.scene] or living
        return next((one for one in near if one.chosen), near[0] if len(near) == 1 else None)

    def default_character(self) -> Character | None:
        """The user's usual character, whose scene the command then plays in."""
        if character := self.usual_character():
            self.play_with([character])
        return character

    def own(self, text: str | None) -> Character:
        """The character that the user names and controls, or else their usual one."""
        if text is not None:
            self.require_control(character := self.find(text))
            return character
        if default := self.default_character():
            return default
        owned = self._playable()
        raise Refusal("choose-character", who=owned) if owned else Refusal("no-character")

    def own_all(self, text: str | None) -> list[Character]:
        """The living characters that the user names and controls, or else their usual one."""
        characters = [self.own(None)] if text is None else self.living(text)
        for character in characters:
            self.require_control(character)
        return characters

    def actor(self, text: str | None) -> Character:
        """The user's character, as `own` finds it, who must also be able to act."""
        character = self.own(text)
        character.require_able()
        return character

    def with_followers(self, named: Sequence[Character]) -> list[Character]:
        """The characters named and their companions. Refuses a companion named without its master."""
        ids = {one.id for one in named}
        for one in named:
            if one.master not in ids and (master := self.roster.get(one.master)):
                raise Refusal("follows-master", name=one.name, other=master.name)
        return self.roster.with_companions(named)

    def locks(self, character: Character) -> bool:
        """Whether this user's changes to the sheet must go through the GM."""
        if self.gm or character.at_the_door:
            return False
        return self.table.settings.sheet_lock and (character.seat is not None or not character.can_act)

    def take_faces(self, text: str | None, rolls: int = 1) -> None:
        """Has the next rolls use the faces of real dice, if the user typed any."""
        if text is not None:
            if not self.table.settings.real_dice:
                raise Refusal("real-dice-off")
            self.referee.hand = Hand(parse_faces(text), rolls)
            self.remember(by_hand=True)
