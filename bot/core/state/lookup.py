"""From a typed name to characters. To a player, an NPC they have not met is no different from a typo."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from bot.core.state.records import from_row
from bot.parsing.name_lists import listed_names, mentioned_user
from bot.parsing.names import split_member
from bot.parsing.words import loose, nearest, vocabulary
from bot.rules.folding import fold
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.storage.queries.characters import Characters
from bot.storage.rows import CharacterRow, NameRow

NAMES_LISTED = 10
SHORTHANDS = ("me", "party")


def stem_of(name: str) -> str:
    """A name without its number in a group: "Ganger" for "Ganger 3"."""
    return member[0] if (member := split_member(name)) else name


def numberings(name: str) -> Iterator[str]:
    """The names to try when one may be taken: "Doc", "Doc 2", "Doc 3" and so on."""
    return (f"{name} {number}" if number > 1 else name for number in count(1))


def group_of(row: NameRow | CharacterRow) -> str | None:
    """The folded name of the NPC group this row belongs to."""
    member = split_member(row.key) if row.npc else None
    return member[0] if member else None


@dataclass(frozen=True)
class Lookup:
    queries: Characters
    table: int
    # Whether the user may know that name.
    knows: Callable[[NameRow | CharacterRow], bool]
    # The ids that `me` and `party` stand for.
    shorthand: Callable[[str], list[int]] | None = None
    # Called with the rows that each name finds.
    on_found: Callable[[list[CharacterRow]], None] | None = None
    # Whether the user is not admitted. For anyone else, a newcomer's character hides no namesake at the table.
    stranger: bool = False

    def many(self, text: str) -> list[CharacterRow]:
        """A name, a group, or a list of them: `Léa, Ganger 1-3`, `Ganger 1, 3`, `Léa et Doc`."""
        found: dict[int, CharacterRow] = {}
        for name in listed_names(text, self._exists):
            rows = self._find(name)
            if self.on_found:
                self.on_found(rows)
            found |= {row.id: row for row in rows}
        if not found:
            raise Refusal("name-empty")
        return list(found.values())

    def one(self, text: str) -> CharacterRow:
        rows = self.many(text)
        if len(rows) > 1:
            raise Refusal("which-one", text=text, names=[row.name for row in rows[:NAMES_LISTED]])
        return rows[0]

    def exactly(self, key: str) -> CharacterRow | None:
        return next((row for row in self._called(key) if self.stranger or not row.waiting), None)

    def _called(self, key: str) -> list[CharacterRow]:
        return list(filter(self.knows, self.queries.all_by_key(self.table, key)))

    def members(self, key: str) -> list[NameRow]:
        return [row for row in self.names(f"{key} ") if group_of(row) == key]

    def names(self, prefix: str = "") -> list[NameRow]:
        return list(filter(self.knows, self.queries.names(self.table, prefix, hidden=True)))

    def _exists(self, text: str) -> bool:
        """Whether a name or a group that this user knows starts with these words."""
        key = fold(text)
        rows = self.names(key)
        return any(row.key == key or row.key.startswith(f"{key} ") for row in rows)

    def _find(self, text: str) -> list[CharacterRow]:
        key = fold(text)
        if not key or len(text) > 4 * MAX_NAME:
            raise Refusal("unknown-name", text=text)
        if exact := self.exactly(key):
            return [exact]
        if (user := mentioned_user(text)) and not self._exists(text):
            return [self._played_by(user, text)]
        if not (found := self.members(key)) and self.shorthand and (word := vocabulary("who", SHORTHANDS).get(key)):
            if rows := [row for id_ in self.shorthand(word) if (row := self.queries.by_id(self.table, id_))]:
                return self._known(rows, text)
            raise Refusal("no-party")
        if not found and (newcomer := self._called(key)):
            return newcomer
        found = found or self._by_prefix(text, key)
        return [row for name in sorted(found) if (row := self.queries.by_id(self.table, name.id))]

    def _known(self, rows: list[CharacterRow], text: str) -> list[CharacterRow]:
        if known := list(filter(self.knows, rows)):
            return known
        raise Refusal("unknown-name", text=text)

    def _played_by(self, user: str, text: str) -> CharacterRow:
        """A user's only character, or else the one alive, or else the one that they chose with /character use."""
        owned = ((row, from_row(row)) for row in filter(self.knows, self.queries.owned_by(self.table, user)))
        played = [(row, one) for row, one in owned if not (one and one.master)]
        if not (rows := [row for row, _ in played]):
            raise Refusal("player-has-no-character", user=user)
        living = [(row, one) for row, one in played if one and not one.body.is_dead]
        likely = [row for row, one in living if one.chosen] or [row for row, _ in living] or rows
        if len(likely) > 1:
            raise Refusal("which-one", text=text, names=[row.name for row in likely[:NAMES_LISTED]])
        return likely[0]

    def _by_prefix(self, text: str, key: str) -> list[NameRow]:
        rows = self.names(key)
        if not rows:
            # Phones and PDFs have quotes and dashes of their own.
            everyone, key = self.names(), loose(text)
            everyone = [row._replace(key=loose(row.key)) for row in everyone]
            rows = [row for row in everyone if row.key == key] or [row for row in everyone if row.key.startswith(key)]
        if not rows:
            names = {row.key: row.name for row in everyone}
            if near := nearest(key, names):
                raise Refusal("unknown-name-near", text=text, name=names[near])
            raise Refusal("unknown-name", text=text)
        rows = [row for row in rows if self.stranger or not row.waiting] or rows
        # `gang` means the group Ganger; `ganger 1` with only 10 and 11 left means neither.
        groups = {group if (group := group_of(row)) and group.startswith(key) else row.key for row in rows}
        if len(groups) > 1:
            raise Refusal("which-one", text=text, names=[row.name for row in rows[:NAMES_LISTED]])
        return rows
