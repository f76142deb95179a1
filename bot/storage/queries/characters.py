"""Characters. Every query is bound to one table, and those a command needs go through an index."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from bot.storage.rows import AT_THE_DOOR, CharacterRow, NameRow

_COLUMNS = ", ".join(CharacterRow._fields)
_ROWS = f"SELECT {_COLUMNS} FROM characters WHERE table_id = ?"
_FROM_THE_KEY = {"key": f"rtrim(key, '{AT_THE_DOOR}')", "waiting": f"substr(key, -1) = '{AT_THE_DOOR}'"}
_NAME_COLUMNS = ", ".join(_FROM_THE_KEY.get(name, name) for name in NameRow._fields)
_NAMES = f"SELECT {_NAME_COLUMNS} FROM characters WHERE table_id = ?"
_CELLS = ", ".join(f"json_extract(value, '$[{place}]')" for place in range(len(CharacterRow._fields)))
# One statement for all the rows. With one each, a busy process makes the writer queue for Python's lock at every row.
_INSERT = f"INSERT INTO characters (table_id, {_COLUMNS}) SELECT ?, {_CELLS} FROM json_each(?)"
_DELETE = "DELETE FROM characters WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))"
_MASTER = "CASE WHEN json_valid(data) THEN json_extract(data, '$.master') END"
_LAST_LETTER = "\U0010ffff"


@dataclass(slots=True)
class Characters:
    sql: sqlite3.Connection

    def _rows(self, condition: str, *values: object) -> list[CharacterRow]:
        return [CharacterRow(*row) for row in self.sql.execute(f"{_ROWS} {condition}", values)]

    def by_id(self, table: int, id_: int) -> CharacterRow | None:
        return next(iter(self._rows("AND id = ?", table, id_)), None)

    def by_key(self, table: int, key: str) -> CharacterRow | None:
        """The character of that name, unless their player is waiting to be admitted."""
        return next(iter(self._rows("AND key = ?", table, key)), None)

    def all_by_key(self, table: int, key: str) -> list[CharacterRow]:
        """The characters of that name: two at most, the second being one whose player waits to be admitted."""
        return self._rows("AND key IN (?, ?) ORDER BY key", table, key, key + AT_THE_DOOR)

    def all(self, table: int) -> list[CharacterRow]:
        return self._rows("ORDER BY id", table)

    def in_scene(self, table: int, scene: int) -> list[CharacterRow]:
        return sorted(self._rows("AND scene = ?", table, scene))

    def players(self, table: int, scene: int = 0) -> list[CharacterRow]:
        return sorted(self._rows("AND scene = ? AND npc = 0", table, scene))

    def active(self, table: int, bits: int, scene: int = 0) -> list[CharacterRow]:
        """The characters of the scene whose activity has any of these bits."""
        # A list of values can use the index, which `activity & bits` cannot.
        levels = ", ".join(str(level) for level in range(8) if level & bits)
        return sorted(self._rows(f"AND scene = ? AND activity IN ({levels})", table, scene))

    def owned_by(self, table: int, user: str) -> list[CharacterRow]:
        """The user's player characters."""
        return sorted(self._rows("AND npc = 0 AND owner = ?", table, user))

    def names(
        self, table: int, prefix: str = "", *, hidden: bool, owner: str | None = None, limit: int = -1
    ) -> list[NameRow]:
        """In alphabetical order. `hidden` includes the NPCs that players do not know of."""
        query = (
            f"{_NAMES} AND key >= ? AND key < ? AND (known OR ?) AND (?5 IS NULL OR owner = ?5) ORDER BY key LIMIT ?"
        )
        values = (table, prefix, prefix + _LAST_LETTER, hidden, owner, limit)
        return [NameRow(*row) for row in self.sql.execute(query, values)]

    def majors(self, table: int) -> dict[int, str]:
        """The names of the major NPCs, by id, without their companions."""
        query = f"""
            SELECT id, name FROM characters WHERE table_id = ? AND npc = 1 AND {_MASTER} IS NULL
            AND CASE WHEN json_valid(data) THEN json_extract(data, '$.role') = 'major' END ORDER BY id"""
        return dict(self.sql.execute(query, (table,)))

    def companions(self, table: int, npc: int, masters: list[int]) -> list[CharacterRow]:
        """The companions of these masters. `npc` narrows the search, since a companion has its master's role."""
        condition = f"AND npc = ? AND {_MASTER} IN (SELECT value FROM json_each(?))"
        return self._rows(condition, table, npc, json.dumps(masters))

    def witnesses(self, table: int, id_: int) -> tuple[list[str] | None, list[int]]:
        """The channels and the characters that know an NPC, without reading the rest of it."""
        query = """
            SELECT json_extract(data, '$.known_in', '$.known_to') FROM characters
            WHERE table_id = ? AND id = ? AND json_valid(data)"""
        found = self.sql.execute(query, (table, id_)).fetchone()
        channels, characters = json.loads(found[0]) if found else (None, None)
        return channels, characters or []

    def count(self, table: int) -> int:
        return int(self.sql.execute("SELECT count(*) FROM characters WHERE table_id = ?", (table,)).fetchone()[0])

    def replace(self, table: int, ids: Iterable[int], rows: Iterable[CharacterRow]) -> None:
        """Deletes all before it inserts any, so that a name can pass from one character to another."""
        self.sql.execute(_DELETE, (table, json.dumps(list(ids))))
        self.sql.execute(_INSERT, (table, json.dumps(list(rows), ensure_ascii=False)))
