"""Gathering what a command did into a report."""

from collections.abc import Iterable, Iterator, Sequence

from bot.core.choices.care_cards import care_card
from bot.core.choices.rollable import rollable
from bot.core.session import Session
from bot.core.state.records import Cast, CastMember
from bot.core.traits import Trait, has
from bot.core.views import Depth, NewTurn, Report, SecondChance, Shown
from bot.locales import catalog
from bot.rules.combat.order import acting_now
from bot.rules.events import Event, Hint
from bot.rules.resolution.offers import Offer
from bot.rules.sheets.body import Goal
from bot.rules.sheets.character import Character, in_order
from bot.storage.rows import CharacterRow


def involved(events: Iterable[Event]) -> list[int]:
    return list(dict.fromkeys(id_ for event in events for id_ in (event.who, event.other) if id_ is not None))


def cast_of(session: Session, events: Iterable[Event]) -> Cast:
    """The characters in these events, as the command's audience may see them."""
    cast: Cast = {}
    audience = session.onlookers.audience
    for id_ in involved(events):
        character = session.roster.get(id_) or session.roster.before(id_)
        if character is None:
            cast[id_] = _departed(session)
        else:
            cast[id_] = CastMember(character.name, audience.sight(character) if character.npc else "open")
    return cast


def _departed(session: Session) -> CastMember:
    return CastMember(catalog(session.table.language).text("someone").capitalize(), "veiled")


def reveal(session: Session, characters: Iterable[Character]) -> None:
    for character in characters:
        session.referee.reveal(character)


def spender_of(session: Session, character: Character, offer: Offer, choice: int) -> Character | None:
    owner = offer.owner(choice)
    spender = character if owner is None else session.roster.get(owner)
    return spender if spender and spender.scene == character.scene else None


def chances_of(session: Session, character: Character, offer: Offer) -> Iterator[SecondChance]:
    for choice in offer.choices:
        spender = spender_of(session, character, offer, choice)
        if not spender or not spender.body.luck or spender.body.is_dead or spender.fate not in (None, offer):
            continue
        # A roll that stands against several is offered once, through the first of them.
        if any(holder is character for holder, _ in session.referee.holders(character, offer, choice)[:1]):
            yield SecondChance(offer, choice, spender)


def _hints(session: Session, character: Character) -> list[Hint]:
    referee, body = session.referee, character.body
    if offer := character.fate:
        return [Hint(f"fate-{body.POINTS[0]}" if offer.choices else "fate-sealed")]
    return referee.system.hints(body, referee.context(character))


def remedy(session: Session, character: Character, hints: list[Hint] | None = None) -> Goal | None:
    """The care that would help them most now. During a fight, only stabilising is offered."""
    if character.body.care or not character.body.ailing:
        return None
    goals = [session.referee.system.remedies.get(hint.kind) for hint in hints or _hints(session, character)]
    return "stabilize" if "stabilize" in goals else "heal" if "heal" in goals and not session.table.combat else None


def show(
    session: Session, character: Character, *, care: bool = False, survival: bool = False, secret: bool = False
) -> Shown:
    referee, wanted = session.referee, survival and not character.npc and not character.fate
    offers = [offer for offer in character.offers if secret or not offer.secret]
    return Shown(
        character,
        session.roster.before(character.id),
        hints=(hints := _hints(session, character)),
        remedy=remedy(session, character, hints),
        chances=[chance for offer in offers for chance in chances_of(session, character, offer)],
        survival=referee.system.survival(character.body, referee.table.settings) if wanted else None,
        care=care_card(session, character) if care else None,
        master=next(iter(session.known(session.roster.some([character.master]))), None) if character.master else None,
    )


def report(
    session: Session,
    featured: Sequence[Character] = (),
    *,
    depth: Depth = "state",
    care: bool = False,
    secret: bool = False,
    since: int = 0,
) -> Report:
    """The command's events, less the first `since`, with a card for those `featured` and for those they changed."""
    events = session.referee.events[since:] if since else session.referee.events
    changed = session.roster.some(event.who for event in events if not has(event, Trait.QUIET))
    characters = list({one.id: one for one in (*featured, *changed)}.values())
    concerned = session.roster.some(event.who for event in events if has(event, Trait.ALERT))
    if any(event.kind == "round-ends" for event in events):
        characters, due = _round_roll_call(session, events)
        concerned, depth = [*concerned, *due], "round"
    stricken = [one for one in session.roster.some(involved(events)) if _is_stricken(session, one, events)]
    pings = dict.fromkeys(one.player for one in (*concerned, *stricken) if one.player != session.origin.user)
    shown = [show(session, one, care=care, survival=depth == "round", secret=secret) for one in characters]
    if depth == "sheet" and len(shown) == 1:
        shown[0].companions.extend(session.roster.companions([characters[0].id]))
    return Report(
        events,
        cast_of(session, events),
        shown,
        depth,
        _new_turn(session),
        [owner for owner in pings if owner],
        unreadable=[_unreadable(session, row) for row in session.roster.unreadable()],
        calls_gm=not session.gm and any(one.npc and one.fate for one in concerned),
        news=bool(stricken) or any(_is_saved(session, one, events) for one in characters),
        rollable=[one[:2] for one in rollable(session.table, characters[0])]
        if depth == "sheet" and len(characters) == 1
        else [],
    )


def _unreadable(session: Session, row: CharacterRow) -> CastMember:
    return CastMember(row.name, "veiled" if session.onlookers.user_knows_name(row) else "hidden")


def _is_stricken(session: Session, character: Character, events: list[Event]) -> bool:
    """Whether these events leave a player character newly dying, in a coma or dead."""
    before, state = session.roster.before(character.id), character.body.state
    if character.npc or state not in ("dying", "coma", "dead") or before is None or before.body.state == state:
        return False
    return any(event.who == character.id and event.kind in (f"now-{state}", "put-back", "replaced") for event in events)


def _is_saved(session: Session, character: Character, events: list[Event]) -> bool:
    """Whether these events leave a player character no longer dying or in a coma."""
    before = session.roster.before(character.id)
    changed = any(event.who == character.id and event.kind.startswith("now-") for event in events)
    return changed and not character.npc and before is not None and before.body.state in ("dying", "coma")


def _round_roll_call(session: Session, events: list[Event]) -> tuple[list[Character], list[Character]]:
    """Who the round report lists, and who among them needs their player."""
    touched = {event.who for event in events if not has(event, Trait.QUIET)}
    listed, concerned = [], []
    for character in in_order([one for one in session.roster.active() if one.present]):
        body = character.body
        lying = character.role == "extra" and body.state in ("dying", "coma", "unconscious")
        if character.id in touched or (not lying and (body.urgent or body.owed is not None)):
            listed.append(character)
            concerned.append(character)
        elif not (body.can_act or body.is_dead or lying):
            listed.append(character)
    return listed, concerned


def _new_turn(session: Session) -> NewTurn | None:
    if (combat := session.table.combat) is None:
        return None
    before, referee = session.table_before.combat, session.referee
    # An imported turn is named after an entry of another journal, which this one may reuse.
    renewed = combat.turn == referee.entry or any(event.kind == "table-imported" for event in referee.events)
    if before and before.turn == combat.turn and not renewed:
        return None
    acting = acting_now(session.roster.fighters(), combat) or session.roster.some([combat.acting])
    players = [None if one.npc else one.owner for one in acting] or [None]
    first, *more = [one for one in dict.fromkeys(players) if one and one != session.origin.user] or [""]
    return NewTurn(next(iter(acting), None), first or None, None in players and not session.gm, tuple(more))
