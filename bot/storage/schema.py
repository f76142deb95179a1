"""The schema, as the migrations that build it. A released migration never changes: add another."""

import sqlite3
from collections.abc import Callable, Sequence

APPLICATION_ID = int.from_bytes(b"Toub")

Migration = Callable[[sqlite3.Connection], None]

_FIRST = """
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,  -- 0 for the server's own table
    gm_role TEXT,
    last_gm TEXT,
    last_character INTEGER NOT NULL DEFAULT 0,
    tracker_channel INTEGER,
    tracker_message INTEGER,
    data TEXT NOT NULL,
    UNIQUE (guild, channel)
);
CREATE TABLE characters (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id INTEGER NOT NULL,
    key TEXT NOT NULL,  -- the name, folded
    name TEXT NOT NULL,
    owner TEXT,
    npc INTEGER NOT NULL,
    known INTEGER NOT NULL,  -- whether players may see the name
    version INTEGER NOT NULL,  -- of the format of data
    data TEXT NOT NULL,
    UNIQUE (table_id, id),
    UNIQUE (table_id, key)
);
CREATE INDEX characters_by_owner ON characters (table_id, npc, owner);
CREATE TABLE journal (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    interaction INTEGER UNIQUE,
    at REAL NOT NULL,
    actor TEXT,
    channel INTEGER NOT NULL,
    command TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('note', 'change', 'undone')),
    answers INTEGER,  -- the entry of the player's request that this one settles
    subjects TEXT NOT NULL,  -- ids of the characters involved, as ,1,2,
    shown TEXT,  -- those of them that players may know about, or NULL for a private entry
    size INTEGER NOT NULL,
    story TEXT NOT NULL,
    former TEXT,  -- the rows as they were before
    UNIQUE (table_id, seq)
);
CREATE TABLE waits (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    user TEXT,  -- NULL for the GM
    channel INTEGER NOT NULL,
    since REAL NOT NULL,
    due REAL,
    PRIMARY KEY (table_id, key)
) WITHOUT ROWID;
CREATE INDEX waits_by_due ON waits (due) WHERE due IS NOT NULL;
CREATE TABLE departures (guild INTEGER PRIMARY KEY, at REAL NOT NULL);
CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID
"""


def _run(connection: sqlite3.Connection, script: str) -> None:
    # Not executescript, which would commit the transaction that makes a migration all or nothing.
    for statement in script.split(";"):
        connection.execute(statement)


def _create(connection: sqlite3.Connection) -> None:
    _run(connection, _FIRST)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")


_SECOND = """
ALTER TABLE characters ADD COLUMN activity INTEGER NOT NULL DEFAULT 7;
CREATE INDEX characters_by_activity ON characters (table_id, activity);
ALTER TABLE tables ADD COLUMN memo TEXT NOT NULL DEFAULT '{}';
ALTER TABLE waits ADD COLUMN reminded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE journal ADD COLUMN unseen INTEGER NOT NULL DEFAULT 0;
CREATE INDEX journal_unseen ON journal (actor) WHERE unseen;
CREATE TABLE bestiary (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,  -- the name, folded
    name TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (table_id, key)
)
"""


def _add_fights(connection: sqlite3.Connection) -> None:
    _run(connection, _SECOND)


_THIRD = """
CREATE TABLE scenes (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id INTEGER NOT NULL,  -- never 0: the first scene is in its table's row
    channel TEXT,
    data TEXT NOT NULL,
    tracker_channel INTEGER,
    tracker_message INTEGER,
    UNIQUE (table_id, id)
);
CREATE INDEX scenes_by_channel ON scenes (table_id, channel);
ALTER TABLE characters ADD COLUMN scene INTEGER NOT NULL DEFAULT 0;
DROP INDEX characters_by_activity;
CREATE INDEX characters_by_activity ON characters (table_id, scene, activity);
CREATE INDEX characters_by_role ON characters (table_id, scene, npc);
ALTER TABLE journal ADD COLUMN scene INTEGER NOT NULL DEFAULT 0
"""


def _add_scenes(connection: sqlite3.Connection) -> None:
    _run(connection, _THIRD)


_FOURTH = """
CREATE TABLE admissions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('seated', 'waiting', 'barred')),
    removed_at INTEGER NOT NULL,  -- the journal entry that last took their seat, or 0
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;
INSERT INTO admissions SELECT DISTINCT table_id, owner, 'seated', 0 FROM characters WHERE NOT npc AND owner NOT NULL;
UPDATE tables SET data = json_set(data, '$.played', json('true'))
    WHERE json_valid(data) AND id IN (SELECT table_id FROM characters WHERE NOT npc);
ALTER TABLE tables ADD COLUMN name TEXT;
ALTER TABLE bestiary ADD COLUMN encounter INTEGER NOT NULL DEFAULT 0;
CREATE TABLE joined_channels (
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (guild, channel)
) WITHOUT ROWID;
ALTER TABLE journal ADD COLUMN allowance TEXT NOT NULL DEFAULT 'changes';
UPDATE journal SET allowance = 'notes' WHERE former IS NULL AND state = 'note';
ALTER TABLE journal ADD COLUMN screened INTEGER NOT NULL DEFAULT 0;
CREATE INDEX journal_by_allowance ON journal (table_id, allowance, seq)
"""


# The last step of the fourth migration, since those before it read the journal as text.
_PACK_THE_JOURNAL = """
ALTER TABLE journal ADD COLUMN asks INTEGER NOT NULL DEFAULT 0;
UPDATE journal SET
    asks = CASE WHEN json_valid(story) THEN json_extract(story, '$.ask') IS NOT NULL ELSE 0 END,
    story = packed(CAST(story AS BLOB)),
    former = packed(CAST(former AS BLOB))
"""


def _add_admissions(connection: sqlite3.Connection) -> None:
    _run(connection, _FOURTH)
    _run(connection, _PACK_THE_JOURNAL)


MIGRATIONS: Sequence[Migration] = (_create, _add_fights, _add_scenes, _add_admissions)


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, migrations: Sequence[Migration]) -> None:
    """Runs the migrations that are due. Call it inside a write transaction, as another process may be migrating."""
    for number in range(version(connection), len(migrations)):
        migrations[number](connection)
        connection.execute(f"PRAGMA user_version = {number + 1}")
