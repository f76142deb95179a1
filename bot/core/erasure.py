"""Removing a user from a server's tables and from their journals, leaving the others' play and undo intact."""

from dataclasses import replace

from bot.core.commit import plan
from bot.core.origin import Origin
from bot.core.records import FORMER, STORY, Ask, Former, Story, from_row, to_row
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import Notice, Outcome
from bot.rules import combat
from bot.rules.dice import Dice
from bot.rules.events import Event
from bot.storage.journal import id_list, ids_in
from bot.storage.rows import CharacterRow, TableRow
from bot.storage.store import Store


def forget_user(store: Store, *, origin: Origin, dice: Dice, now: float) -> None:
    for row in store.tables.of_guild(origin.guild):
        owned = _ever_owned(store, row.id, origin.user)
        _remove_from_table(Session(store, replace(origin, home=row.channel, interaction=None), dice, now), row, owned)
        _scrub_journal(store, row.id, origin.user, owned)
        store.waits.forget(row.id, origin.user, owned.values())


def _formers(store: Store, table: int) -> list[tuple[int, Former | None]]:
    texts = [(seq, store.journal.former(table, seq)) for seq, *_ in store.journal.outline(table)]
    return [(seq, FORMER.validate_json(text) if text else None) for seq, text in texts]


def _ever_owned(store: Store, table: int, user: str) -> dict[int, str]:
    """Their player characters by id, with the deleted ones that were last theirs."""
    latest: dict[int, CharacterRow] = {row.id: row for row in store.characters.all(table)}
    for _, former in _formers(store, table):
        for id_, row in former.characters.items() if former else ():
            if row:
                latest.setdefault(id_, row)
    owned = {id_: row.name for id_, row in latest.items() if row.owner == user and not row.npc}
    # A character whose creation was undone has no row left anywhere, only a name in the entries.
    for seq, actor, subjects, _ in store.journal.outline(table):
        if actor == user and ids_in(subjects) - latest.keys() and (entry := store.journal.by_seq(table, seq)):
            story = STORY.validate_json(entry.story)
            made = {event.who for event in story.events if event.kind in ("created", "imported")} - latest.keys()
            owned |= {id_: one.name for id_, one in story.cast.items() if id_ in made and one.sight == "open"}
    return owned


def _remove_from_table(session: Session, row: TableRow, owned: dict[int, str]) -> None:
    user, game = session.origin.user, session.game
    for id_ in owned:
        session.roster.put_row(id_, None)
    remaining = session.roster.all()
    for character in remaining:
        if character.owner == user:
            character.owner = None
        if character.body.care and character.body.care.healer in owned:
            character.body.care = None
    if game.table.combat:
        combat.carry_on(game, remaining)
    game.events.clear()
    # Written like any change, for the reminders' sake, but with nothing to undo and nobody named.
    session.gm = False
    session.row = session.row._replace(last_gm=None if row.last_gm == user else row.last_gm)
    outcome = Outcome(session.origin, "privacy erase", Notice("forgotten"), game.table)
    if change := plan(session, outcome, undoable=False, result=Result(outcome.view, "secret")):
        change.write(session.store)


def _scrub_journal(store: Store, table: int, user: str, owned: dict[int, str]) -> None:
    for seq, former in _formers(store, table):
        if (entry := store.journal.by_seq(table, seq)) is None:
            continue
        theirs, story = entry.actor == user, STORY.validate_json(entry.story)
        events = [_anonymous(event, user) for event in story.events if not {event.who, event.other} & owned.keys()]
        story = Story(
            [event for event in events if not (theirs and event.kind == "label")],
            {id_: member for id_, member in story.cast.items() if id_ not in owned},
            story.cut,
            # A request holds typed names: one that mentions them is dropped whole.
            None if theirs or (story.ask and _mentions(story.ask, owned)) else story.ask,
            None if story.sequel and _mentions(story.sequel, owned) else story.sequel,
        )
        if former:
            former.characters = {
                id_: _disowned(row, user) for id_, row in former.characters.items() if id_ not in owned
            }
        kept = (
            former
            if former and (former.table or former.characters or former.types or entry.command == "gm table")
            else None
        )
        scrubbed = entry._replace(
            actor=None if theirs else entry.actor,
            state="note" if entry.state == "change" and kept is None else entry.state,
            subjects=id_list(ids_in(entry.subjects) - owned.keys()),
            shown=entry.shown and id_list(ids_in(entry.shown) - owned.keys()),
            story=STORY.dump_json(story).decode(),
        )
        store.journal.rewrite(scrubbed, FORMER.dump_json(kept).decode() if kept else None)


def _mentions(ask: Ask, owned: dict[int, str]) -> bool:
    return bool(owned.keys() & ask.involved) or ask.options.get("carer") in owned.values()


def _anonymous(event: Event, user: str) -> Event:
    return replace(event, values={**event.values, "user": ""}) if event.values.get("user") == user else event


def _disowned(row: CharacterRow | None, user: str) -> CharacterRow | None:
    if row is None or row.owner != user:
        return row
    character = from_row(row)
    return to_row(character.model_copy(update={"owner": None})) if character else None
