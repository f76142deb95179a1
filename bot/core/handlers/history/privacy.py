"""/privacy and /gm erase: what is kept about someone, and removing it for good."""

import json
import zlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from io import BytesIO
from itertools import chain
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from bot.core.dispatch import handles
from bot.core.journal.erasure import detach_channel, forget_table, forgetting
from bot.core.result import Result
from bot.core.session import Session
from bot.core.state.records import STORY, Story, from_row, read_story
from bot.core.views import Download, Notice, Question, View
from bot.core.workers.effort import LONG_TEXT
from bot.parsing.formats import archive
from bot.requests import gm, table
from bot.requests.controls.history import ConfirmErasure, Forget
from bot.requests.press import Press
from bot.rules.limits import MINUTE
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.storage.rows import TableRow

CONFIRMATION_LIFE = 15 * MINUTE
EXPORT = "toubib-my-data"
LARGEST_INDENTED, LARGEST_PLAIN = 2**20, 8 * 2**20


@handles(table.PrivacyExport)
def export(session: Session, request: table.PrivacyExport) -> View:
    store, user = session.store, session.origin.user
    rows = store.tables.of_guild(session.origin.guild)
    owned = {row.id: list(filter(None, map(from_row, store.characters.owned_by(row.id, user)))) for row in rows}
    count, pieces, start, size = sum(map(len, owned.values())), _document(session, rows, owned), [], 0
    for piece in pieces:
        start.append(piece)
        if (size := size + len(piece)) > LARGEST_PLAIN:
            return Download(f"{EXPORT}.zip", _zipped(f"{EXPORT}.json", chain(start, pieces)), count)
    data = b"".join(start)
    return Download(f"{EXPORT}.json", archive.dump(json.loads(data)) if size < LARGEST_INDENTED else data, count)


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _document(session: Session, rows: list[TableRow], owned: dict[int, list[Character]]) -> Iterator[bytes]:
    """The export's JSON, in pieces: several full journals at once would take more memory than the rest of the bot."""
    yield b'{"format":"toubib-privacy","version":1,"user":%b,"tables":[' % _json(session.origin.user)
    comma = b""
    for row in rows:
        commands = map(_json, _commands(session, row.id))
        admission = session.store.admissions.of(row.id, session.origin.user)
        if (first := next(commands, b"")) or owned[row.id] or admission:
            seat = _json(admission and admission.status)
            channel = _json(str(row.channel) if row.channel else None)
            sheets = _json([archive.character_document(character) for character in owned[row.id]])
            yield b'%b{"channel":%b,"seat":%b,"characters":%b,"commands":[%b' % (comma, channel, seat, sheets, first)
            yield from (b",%b" % command for command in commands)
            yield b"]}"
            comma = b","
    yield b"]}"


def _zipped(name: str, pieces: Iterable[bytes]) -> bytes:
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as folder, folder.open(name, "w") as file:
        file.writelines(pieces)
    return packed.getvalue()


def _commands(session: Session, table_id: int) -> Iterator[dict[str, Any]]:
    """The user's own entries, with their rolls, less whatever would give an NPC's figures away."""
    journal = session.store.journal
    for seq, actor, *_ in journal.outline(table_id):
        if actor == session.origin.user and (entry := journal.by_seq(table_id, seq)):
            session.effort.spend(1 + len(entry.story) // LONG_TEXT)
            story = read_story(entry.story) or Story([], {})
            open_ = {None, *(id_ for id_, member in story.cast.items() if member.sight == "open")}
            events = [event for event in story.events if {event.who, event.other} <= open_][:50]
            yield {
                "time": datetime.fromtimestamp(entry.at, UTC).isoformat(timespec="seconds"),
                "channel": str(entry.channel),
                "command": entry.command,
                "events": STORY.dump_python(Story(events, {}), mode="json")["events"],
            }


def _fingerprint(session: Session) -> int:
    """A checksum of the user and their characters, so that an old button cannot erase a character made since."""
    store, origin = session.store, session.origin
    owned = [
        (row.id, one.id)
        for row in store.tables.of_guild(origin.guild)
        for one in store.characters.owned_by(row.id, origin.user)
    ]
    return zlib.crc32(f"{origin.user}{owned}".encode())


@handles(table.PrivacyErase)
def ask_to_forget(session: Session, request: table.PrivacyErase) -> View:
    control = Forget(table=session.row.id, asked_at=int(session.now), fingerprint=_fingerprint(session))
    return Question("forget", Press.of(control))


def _forgetter(session: Session, control: Forget) -> str:
    if control.fingerprint != _fingerprint(session) or session.now - control.asked_at > CONFIRMATION_LIFE:
        raise Refusal("confirmation-expired")
    return session.origin.user


@handles(Forget, keeper=_forgetter)
def forget(session: Session, control: Forget) -> Result:
    erasure = forgetting(session.origin, session.dice, session.now, session.first_entry)
    return Result(Notice("forgotten"), "private", replaces=True, erasure=erasure)


@handles(gm.Erase)
def erase_question(session: Session, request: gm.Erase | None = None) -> View:
    if not session.row.id:
        raise Refusal("nothing-to-erase")
    values: dict[str, object] = {
        "count": session.store.characters.count(session.row.id),
        "name": session.row.name or "",
    }
    kind = "detach" if _is_joined(session) else "erase-channel" if session.row.channel else "erase"
    return Question(kind, Press.of(ConfirmErasure(table=session.row.id, next_entry=session.last_entry + 1)), values)


def _is_joined(session: Session) -> bool:
    """Whether this channel only shares another's table, which it cannot erase."""
    return session.row.channel not in (0, session.origin.home)


def _unchanged_since(session: Session, control: ConfirmErasure) -> None:
    if control.next_entry != session.last_entry + 1:
        raise Refusal("confirmation-expired")


@handles(ConfirmErasure, keeper=_unchanged_since)
def erase(session: Session, control: ConfirmErasure) -> Result:
    if _is_joined(session):
        return Result(Notice("detached"), "private", replaces=True, erasure=detach_channel(session))
    return Result(Notice("erased"), "private", replaces=True, erasure=forget_table(session))
