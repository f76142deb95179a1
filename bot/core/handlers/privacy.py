"""/privacy and /gm erase: what is kept about someone, and removing it for good."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from bot.core.dispatch import handles
from bot.core.erasure import forget_user
from bot.core.records import STORY, from_row
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import Download, Notice, Question, View
from bot.parsing.files import archive
from bot.requests import controls, gm, table
from bot.requests.press import Press
from bot.rules.limits import MINUTE
from bot.rules.refusal import Refusal

CONFIRMATION_LIFE = 15 * MINUTE


@handles(table.PrivacyExport)
def export(session: Session, request: table.PrivacyExport) -> View:
    store, user, tables, count = session.store, session.origin.user, [], 0
    for row in store.tables.of_guild(session.origin.guild):
        owned = [from_row(stored) for stored in store.characters.owned_by(row.id, user)]
        sheets = [archive.character_document(character) for character in owned if character]
        commands = list(_commands(session, row.id))
        if sheets or commands:
            tables.append(
                {"channel": str(row.channel) if row.channel else None, "characters": sheets, "commands": commands}
            )
        count += len(sheets)
    document = {"format": "toubib-privacy", "version": 1, "user": user, "tables": tables}
    return Download("toubib-my-data.json", archive.dump(document), count)


def _commands(session: Session, table_id: int) -> Iterator[dict[str, Any]]:
    """The user's own entries, with their rolls, less whatever would give an NPC's figures away."""
    journal = session.store.journal
    for seq, actor, _, _ in journal.outline(table_id):
        if actor == session.origin.user and (entry := journal.by_seq(table_id, seq)):
            story = STORY.validate_json(entry.story)
            open_ = {None, *(id_ for id_, member in story.cast.items() if member.sight == "open")}
            events = [event for event in story.events if {event.who, event.other} <= open_][:50]
            yield {
                "time": datetime.fromtimestamp(entry.at, UTC).isoformat(timespec="seconds"),
                "channel": str(entry.channel),
                "command": entry.command,
                "events": STORY.dump_python(replace(story, events=events), mode="json")["events"],
            }


def _fingerprint(session: Session) -> int:
    """Of the user and of what they agreed to lose, so that the button cannot take a character made since."""
    store, origin = session.store, session.origin
    owned = [
        (row.id, one.id)
        for row in store.tables.of_guild(origin.guild)
        for one in store.characters.owned_by(row.id, origin.user)
    ]
    return zlib.crc32(f"{origin.user}{owned}".encode())


@handles(table.PrivacyErase)
def ask_to_forget(session: Session, request: table.PrivacyErase) -> View:
    return Question("forget", Press("forget", session.row.id, int(session.now), index=_fingerprint(session)))


def _forgetter(session: Session, control: controls.Forget) -> str:
    if control.fingerprint != _fingerprint(session) or session.now - control.asked_at > CONFIRMATION_LIFE:
        raise Refusal("confirmation-expired")
    return session.origin.user


@handles(controls.Forget, keeper=_forgetter)
def forget(session: Session, control: controls.Forget) -> Result:
    erasure = partial(forget_user, origin=session.origin, dice=session.dice, now=session.now)
    return Result(Notice("forgotten"), "private", replaces=True, erasure=erasure)


@handles(gm.Erase)
def erase_question(session: Session, request: gm.Erase | None = None) -> View:
    if not session.row.id:
        raise Refusal("nothing-to-erase")
    values: dict[str, object] = {"count": session.store.characters.count(session.row.id)}
    kind = "erase-channel" if session.row.channel else "erase"
    return Question(kind, Press("erase", session.row.id, session.game.entry), values)


def _unchanged_since(session: Session, control: controls.Erase) -> None:
    if control.next_entry != session.game.entry:
        raise Refusal("confirmation-expired")


@handles(controls.Erase, keeper=_unchanged_since)
def erase(session: Session, control: controls.Erase) -> Result:
    return Result(Notice("erased"), "private", replaces=True, erasure=lambda store: store.tables.erase(control.table))
