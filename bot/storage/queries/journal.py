"""The journal: one entry a command, with its story and the former rows that undo puts back.

Both are JSON, stored compressed. `size` is their length before compression, and `asks` marks a story that holds a
player's request, so that neither needs them unpacked.
"""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass

from bot.storage.rows import EntryOutline, EntryRow

# A table keeps this much of its changes, and as much again of its notes: the entries that undo cannot take back.
KEPT_ENTRIES = 1000
KEPT_BYTES = 20 * 2**20
# How many entries are kept for each user whom the table has not admitted.
KEPT_OF_A_STRANGER = 20
_PRUNE_EVERY = 50
_NUMBERS_A_SECOND = 10_000
_LARGE_ENTRY = KEPT_BYTES // KEPT_ENTRIES

_COLUMNS = ", ".join("unpacked(story)" if name == "story" else name for name in EntryRow._fields)
_ASKS = "json_extract(:story, '$.ask') IS NOT NULL"
_INSERT = f"""
    INSERT INTO journal ({", ".join(EntryRow._fields)}, former, size, asks)
    VALUES (
        {", ".join("packed(:story)" if name == "story" else f":{name}" for name in EntryRow._fields)},
        packed(:former), :size, {_ASKS}
    )"""
# The entries of scene ?2, or with NULL of all scenes. Those of a scene that has been closed count as the first's.
_IN_SCENE = """table_id = ?1
    AND (?2 IS NULL OR scene = ?2 OR (?2 = 0 AND scene NOT IN (SELECT id FROM scenes WHERE table_id = ?1)))"""
_UNANSWERED = "asks AND seq NOT IN (SELECT answers FROM journal WHERE table_id = :table_id AND answers IS NOT NULL)"


def first_number(now: float) -> int:
    """The lowest number that a process starting now gives an entry.

    It comes from the clock, because buttons name entries by number. If numbering simply went on from a restored backup,
    the buttons of the lost entries would point to new ones.
    """
    return int(now * _NUMBERS_A_SECOND) // _PRUNE_EVERY * _PRUNE_EVERY + 1


def id_list(ids: Collection[int]) -> str:
    return f",{''.join(f'{id_},' for id_ in sorted(ids))}"


def ids_in(text: str) -> set[int]:
    return {int(part) for part in text.split(",") if part}


def _size(entry: EntryRow, former: str | None) -> int:
    return len(entry.story) + len(former or "")


@dataclass(slots=True)
class Journal:
    sql: sqlite3.Connection

    def _first(self, condition: str, *values: object) -> EntryRow | None:
        row = self.sql.execute(f"SELECT {_COLUMNS} FROM journal WHERE {condition} LIMIT 1", values).fetchone()
        return EntryRow(*row) if row else None

    def by_interaction(self, interaction: int) -> EntryRow | None:
        return self._first("interaction = ?", interaction)

    def by_seq(self, table: int, seq: int) -> EntryRow | None:
        return self._first("table_id = ? AND seq = ?", table, seq)

    def latest(self, table: int, scene: int | None = None) -> Iterator[EntryRow]:
        """The entries, newest first, read as they are asked for."""
        query = f"SELECT {_COLUMNS} FROM journal WHERE {_IN_SCENE} ORDER BY seq DESC"
        with closing(self.sql.execute(query, (table, scene))) as rows:
            yield from (EntryRow(*row) for row in rows)

    def last_change(self, table: int, scene: int | None = None) -> EntryRow | None:
        return self._first(f"{_IN_SCENE} AND state = 'change' ORDER BY seq DESC", table, scene)

    def last_undo(self, table: int, scene: int) -> EntryRow | None:
        """The latest undo that has not been redone."""
        return self._first(f"{_IN_SCENE} AND state = 'note' AND former IS NOT NULL ORDER BY seq DESC", table, scene)

    def requests(self, table: int, after: int = 0, scene: int | None = None) -> list[EntryRow]:
        """The players' requests since that entry that the GM has not answered, oldest first."""
        query = f"""
            SELECT {_COLUMNS} FROM journal WHERE {_IN_SCENE} AND seq > ?3 AND asks
            AND seq NOT IN (SELECT answers FROM journal WHERE table_id = ?1 AND seq > ?3 AND answers IS NOT NULL)
            ORDER BY seq"""
        return [EntryRow(*row) for row in self.sql.execute(query, (table, scene, after))]

    def footprints(self, table: int, since: int = 0, *, newest_first: bool = False) -> Iterator[tuple[int, str | None]]:
        """The number and footprint of each change not undone, from that entry on. Format 1 recorded no footprints."""
        query = f"""
            SELECT seq, json_extract(unpacked(former), '$.footprint') FROM journal
            WHERE table_id = ? AND seq >= ? AND state = 'change' ORDER BY seq {"DESC" if newest_first else ""}"""
        with closing(self.sql.execute(query, (table, since))) as rows:
            yield from rows

    def is_answered(self, table: int, seq: int) -> bool:
        return self._first("table_id = ? AND seq > ?2 AND answers = ?2 AND state != 'undone'", table, seq) is not None

    def former(self, table: int, seq: int) -> str | None:
        query = "SELECT unpacked(former) FROM journal WHERE table_id = ? AND seq = ?"
        former: str | None = self.sql.execute(query, (table, seq)).fetchone()[0]
        return former

    def outline(self, table: int, scene: int | None = None) -> list[EntryOutline]:
        """The outline of each entry, newest first."""
        query = f"SELECT {', '.join(EntryOutline._fields)} FROM journal WHERE {_IN_SCENE} ORDER BY seq DESC"
        return [EntryOutline(*row) for row in self.sql.execute(query, (table, scene))]

    def has_played(self, table: int, user: str, channel: int) -> bool:
        condition = "table_id = ? AND actor = ? AND channel = ? ORDER BY seq DESC"
        return self._first(condition, table, user, channel) is not None

    def numbers_of(self, table: int, command: str) -> set[int]:
        query = "SELECT seq FROM journal WHERE table_id = ? AND command = ?"
        return {seq for (seq,) in self.sql.execute(query, (table, command))}

    def mentions(self, table: int, user: str) -> bool:
        """Whether any entry holds the user's id. A text that holds it by chance counts too."""
        quoted = json.dumps(user, ensure_ascii=False)
        condition = "table_id = ?1 AND (actor = ?2 OR instr(unpacked(story), ?3) OR instr(unpacked(former), ?3))"
        return self._first(condition, table, user, quoted) is not None

    def mark_unseen(self, table: int, seq: int) -> None:
        self.sql.execute("UPDATE journal SET unseen = 1 WHERE table_id = ? AND seq = ?", (table, seq))

    def uninformed(self) -> set[tuple[int, str]]:
        """By server, the users who have not seen the answer to a command of theirs."""
        return set(self.sql.execute("SELECT guild, actor FROM journal JOIN tables ON id = table_id WHERE unseen"))

    def unseen(self, guild: int, user: str) -> list[EntryRow]:
        query = f"""
            SELECT {_COLUMNS} FROM journal INDEXED BY journal_unseen
            WHERE unseen AND actor = ? AND table_id IN (SELECT id FROM tables WHERE guild = ?) ORDER BY at"""
        return [EntryRow(*row) for row in self.sql.execute(query, (user, guild))]

    def mark_seen(self, entries: Collection[EntryRow]) -> None:
        query = "UPDATE journal SET unseen = 0 WHERE table_id = ? AND seq = ?"
        self.sql.executemany(query, [(entry.table_id, entry.seq) for entry in entries])

    def has_seen_play(self, table: int, channel: int) -> bool:
        """Whether the players have been shown a change to a character in that channel."""
        condition = "table_id = ? AND allowance = 'changes' AND channel = ? AND shown != ','"
        return self._first(condition, table, channel) is not None

    def add(self, entry: EntryRow, former: str | None) -> None:
        size = _size(entry, former)
        query = "SELECT max(seq) FROM journal WHERE table_id = ? AND allowance = ?"
        previous = self.sql.execute(query, (entry.table_id, entry.allowance)).fetchone()[0] or 0
        self.sql.execute(_INSERT, {**entry._asdict(), "former": former, "size": size})
        if entry.allowance == "stranger" or entry.seq // _PRUNE_EVERY > previous // _PRUNE_EVERY or size > _LARGE_ENTRY:
            self._prune(entry)

    def _prune(self, newest: EntryRow) -> None:
        """Drops the oldest entries of the newest one's allowance. The newest stays, so that no number is used twice.

        A stranger's entry displaces only that stranger's, and a note only notes. Neither drops an unanswered request.
        When changes are dropped, everything as old goes too: a request left without its answer would be open again.
        """
        stranger = newest.allowance == "stranger"
        values = {
            **newest._asdict(),
            "entries": KEPT_OF_A_STRANGER if stranger else KEPT_ENTRIES,
            "bytes": KEPT_BYTES * KEPT_OF_A_STRANGER // KEPT_ENTRIES if stranger else KEPT_BYTES,
        }
        counted = "allowance = :allowance" + " AND actor = :actor" * stranger
        query = f"""
            SELECT max(seq) FROM (
                SELECT seq, count(*) OVER since AS entries, sum(size) OVER since AS bytes FROM journal
                WHERE table_id = :table_id AND {counted} WINDOW since AS (ORDER BY seq DESC)
            ) WHERE seq < :seq AND (entries > :entries OR bytes > :bytes)"""
        if cut := self.sql.execute(query, values).fetchone()[0]:
            dropped = "TRUE" if newest.allowance == "changes" else f"{counted} AND NOT ({_UNANSWERED})"
            query = f"DELETE FROM journal WHERE table_id = :table_id AND seq <= :cut AND {dropped}"
            self.sql.execute(query, {**values, "cut": cut})

    def mark_undone(self, table: int, seq: int) -> None:
        """The entry keeps its former rows, since it may be redone and then undone again."""
        self.sql.execute("UPDATE journal SET state = 'undone' WHERE table_id = ? AND seq = ?", (table, seq))

    def mark_redone(self, table: int, undo: int, seqs: Collection[int]) -> None:
        query = "UPDATE journal SET state = 'change' WHERE table_id = ? AND seq = ? AND former IS NOT NULL"
        self.sql.executemany(query, [(table, seq) for seq in seqs])
        query = "UPDATE journal SET former = NULL, size = length(unpacked(story)) WHERE table_id = ? AND seq = ?"
        self.sql.execute(query, (table, undo))

    def retell(self, entry: EntryRow) -> None:
        """Changes which of an entry's characters players may see."""
        query = "UPDATE journal SET shown = ?, story = packed(?) WHERE table_id = ? AND seq = ?"
        self.sql.execute(query, (entry.shown, entry.story, entry.table_id, entry.seq))

    def rewrite(self, entry: EntryRow, former: str | None) -> None:
        """Replaces an entry with what an erasure leaves of it."""
        query = f"""
            UPDATE journal SET actor = :actor, state = :state, subjects = :subjects, shown = :shown,
                story = packed(:story), former = packed(:former), size = :size, asks = {_ASKS},
                unseen = unseen AND :actor IS NOT NULL
            WHERE table_id = :table_id AND seq = :seq"""
        self.sql.execute(query, {**entry._asdict(), "former": former, "size": _size(entry, former)})
