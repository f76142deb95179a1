"""Finding what a table's journal holds of one user, and removing it so that the others' play can still be undone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.core.journal.footprints import name_token, user_token
from bot.core.state.records import FORMER, STORY, Ask, Former, Story, from_row, read_former, read_story, to_row
from bot.core.traits import Trait, has
from bot.rules.events import Event
from bot.rules.folding import fold
from bot.rules.resolution.offers import Offer
from bot.rules.sheets.character import Character
from bot.storage.queries.journal import id_list, ids_in
from bot.storage.rows import CharacterRow, EntryRow
from bot.storage.store import Store


@dataclass
class Traces:
    user: str
    # Their player characters, with the deleted ones that were last theirs, and every name these have had, folded.
    owned: set[int]
    names: set[str]
    # The entries in the order to clean them. Those that show who owned a character come last, since an interrupted
    # erasure needs them.
    entries: list[int]
    # The entries whose request has been dropped so far.
    requests: list[int] = field(default_factory=list)

    @cached_property
    def naming(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, self.names)) or '(?!)'})(?!\w)")

    @cached_property
    def tokens(self) -> set[str]:
        return set(map(name_token, self.names))


def _names_in(story: Story, former: Former | None) -> Iterator[tuple[int | None, str]]:
    yield from ((id_, member.name) for id_, member in story.cast.items())
    yield from ((id_, row.name) for id_, row in (former.characters.items() if former else ()) if row)
    renamings = (event for event in story.events if event.kind == "renamed")
    yield from ((event.who, str(name)) for event in renamings for name in event.values.values())


def find_traces(store: Store, table: int, user: str) -> Traces:
    rows = store.characters.names(table, hidden=True)
    theirs = {row.id: row.owner == user and not row.npc for row in rows}
    names: set[tuple[int | None, str]] = {(row.id, row.name) for row in rows}
    # Format 1 kept no row of a character whose arrival was undone: only the entry, and who made it.
    arrivals: dict[int, tuple[int, bool]] = {}
    seqs = [seq for seq, *_ in store.journal.outline(table)]
    for entry in filter(None, (store.journal.by_seq(table, seq) for seq in seqs)):
        story, former = read_story(entry.story) or Story([], {}), read_former(store.journal.former(table, entry.seq))
        names.update(_names_in(story, former))
        for id_, row in former.characters.items() if former else ():
            if row:
                theirs.setdefault(id_, row.owner == user and not row.npc)
        for event in story.events:
            member = story.cast.get(event.who or 0)
            if event.kind in ("created", "drafted", "imported") and event.who and member and member.sight == "open":
                arrivals[event.who] = entry.seq, entry.actor == user
    owned = {id_ for id_, own in theirs.items() if own}
    rowless = arrivals.keys() - theirs.keys()
    owned |= {id_ for id_ in rowless if arrivals[id_][1]}
    keys = {fold(name) for id_, name in names if id_ in owned}
    owned |= {id_ for id_, name in names if id_ in rowless and id_ and fold(name) in keys}
    telling = {arrivals[id_][0] for id_ in owned & rowless}
    return Traces(user, owned, keys, sorted(seqs, key=lambda seq: (seq in telling, seq)))


def scrubbed(entry: EntryRow, stored: str | None, traces: Traces) -> tuple[EntryRow, str | None]:
    """An entry and its former rows without the user's data. An unreadable part might hold some, so it goes too."""
    theirs, story, former = entry.actor == traces.user, read_story(entry.story), read_former(stored)
    clean = _story_without(story or Story([], {}), traces, theirs=theirs)
    if story and story.ask and not clean.ask:
        traces.requests.append(entry.seq)
    kept = former and _former_without(former, clean, traces)
    if kept != former or not former:
        # With nothing left to put back, it is no longer a change.
        left = kept and (
            any((kept.table, kept.characters, kept.types, kept.scenes, kept.admissions)) or entry.command == "gm table"
        )
        stored = FORMER.dump_json(kept).decode() if kept and left else None
    return entry._replace(
        actor=None if theirs else entry.actor,
        state="note" if entry.state == "change" and stored is None else entry.state,
        subjects=id_list(ids_in(entry.subjects) - traces.owned),
        shown=entry.shown and id_list(ids_in(entry.shown) - traces.owned),
        story=entry.story if clean == story else STORY.dump_json(clean).decode(),
    ), stored


def _story_without(story: Story, traces: Traces, *, theirs: bool) -> Story:
    # A request holds typed text, a sheet or a file, so one that is theirs or mentions them is dropped whole.
    ask = None if theirs or (story.ask and _mentions(story.ask, traces)) else story.ask
    # A refused sheet and a roll also keep the user's text, for their buttons.
    drafted = theirs and (
        any(event.kind == "sheet-refused" for event in story.events)
        or (story.sequel and story.sequel.command == "roll")
    )

    def stays(event: Event) -> bool:
        typed = (theirs and event.kind == "label") or (ask != story.ask and has(event, Trait.REQUEST))
        return not (typed or event.who in traces.owned or event.other in traces.owned)

    return Story(
        [_anonymous(event, traces.user) for event in story.events if stays(event)],
        {id_: member for id_, member in story.cast.items() if id_ not in traces.owned},
        story.cut,
        ask,
        None if story.sequel and (drafted or _mentions(story.sequel, traces)) else story.sequel,
    )


def _mentions(ask: Ask, traces: Traces) -> bool:
    typed = (value for value in ask.options.values() if isinstance(value, str))
    return bool(traces.owned & ask.involved) or any(traces.naming.search(fold(text)) for text in typed)


def _anonymous(event: Event, user: str) -> Event:
    return replace(event, values={**event.values, "user": ""}) if event.values.get("user") == user else event


def _former_without(former: Former, story: Story, traces: Traces) -> Former:
    rows = {id_: _released(row, traces) for id_, row in former.characters.items() if id_ not in traces.owned}
    admissions = {user: one for user, one in former.admissions.items() if user != traces.user}
    kept, tokens = replace(former, characters=rows, admissions=admissions), {*traces.tokens, user_token(traces.user)}
    if (footprint := former.footprint) and footprint.writes & tokens:
        # A name stays in the footprint if another character of this entry has it too, since undo relies on it.
        others = {name_token(fold(name)) for _, name in _names_in(story, kept)}
        kept.footprint = replace(footprint, writes=footprint.writes - (tokens - others))
    return kept


def _released(row: CharacterRow | None, traces: Traces) -> CharacterRow | None:
    if row is None or (character := from_row(row)) is None:
        return row and row._replace(owner=None if row.owner == traces.user else row.owner)
    return to_row(character) if release(character, traces) else row


def release(character: Character, traces: Traces) -> bool:
    """Removes from another character every link to the user or their characters. False if there was none."""
    owner, care, offers = character.owner, character.body.care, character.offers
    if owner == traces.user:
        character.owner = None
    if care and care.healer in traces.owned:
        character.body.care = None
    if any(_involves(offer, traces) for offer in offers):
        # Offers hold the user's rolls, weapon and skill. Only a pending death or defence stays, to be settled.
        character.offers = [offer for offer in offers if offer.fate or offer.wait]
    return (owner, care, offers) != (character.owner, character.body.care, character.offers)


def _involves(offer: Offer, traces: Traces) -> bool:
    return not traces.owned.isdisjoint((offer.spender, *offer.owners))
