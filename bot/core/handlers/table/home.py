"""What the home card says of a table that has played: the channel's scene, as that channel may know it."""

import zlib
from dataclasses import dataclass

from bot.core.handlers.table.awaited import Wait, awaited
from bot.core.journal.open_requests import open_requests
from bot.core.reports import show
from bot.core.session import Session
from bot.core.views import Shown
from bot.rules.sheets.character import Character


@dataclass(frozen=True)
class Home:
    table_name: str | None
    # The player characters, here or away, and the mark of that list.
    players: list[Shown]
    mark: int
    # The companions who are not well.
    companions: list[Shown]
    waits: list[Wait]
    # How many requests wait for the GM.
    requests: int
    # The key of a line about the press that drew it.
    news: str | None = None


def on_the_roll(session: Session) -> list[Character]:
    """The scene's player characters who could be at this evening's game."""
    living = (one for one in session.roster.all() if not (one.npc or one.master or one.body.is_dead))
    return [one for one in living if not one.at_the_door and session.admissions.status(one.owner) != "barred"]


def mark_of(players: list[Character]) -> int:
    """A checksum of the list, which tells whether a menu was drawn for these very characters."""
    return zlib.crc32(repr([one.id for one in players]).encode())


def home(session: Session, news: str | None) -> Home:
    channel, players = session.onlookers.once_shown(session.onlookers.channel), on_the_roll(session)
    known = [one for one in session.roster.all() if one.present and channel.knows(one)]
    companions = [one for one in known if one.master and not one.npc and one.body.hurt and not one.body.is_dead]
    return Home(
        session.row.name,
        [show(session, one) for one in players],
        mark_of(players),
        [show(session, one) for one in companions],
        awaited(session, known),
        sum(channel.reads(entry) for entry, _ in open_requests(session, scene=session.scene)),
        news,
    )
