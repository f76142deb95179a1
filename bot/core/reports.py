"""Gathering what a command did into a report."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bot.core.records import Cast, Member, sight
from bot.core.session import Session
from bot.core.views import CareCard, Depth, Report, SecondChance, Shown, Turn
from bot.rules.character import Character, Offer, in_order
from bot.rules.events import Event, Hint
from bot.rules.refusal import Refusal

# Events that say nothing new about a character's health, and so call for no card of theirs.
_QUIET = {"roll", "label", "joins", "leaves", "passed-over", "turn-ends", "asks"}


def is_request(event: Event) -> bool:
    return event.kind.startswith("request-")


def involved(events: Iterable[Event]) -> list[int]:
    return list(dict.fromkeys(id_ for event in events for id_ in (event.who, event.other) if id_ is not None))


def cast_of(session: Session, events: Iterable[Event]) -> Cast:
    cast: Cast = {}
    for id_ in involved(events):
        character = session.roster.get(id_) or session.roster.before(id_)
        cast[id_] = Member(character.name, sight(character)) if character else Member("?", "veiled")
    return cast


def reveal(session: Session, characters: Iterable[Character]) -> None:
    """Players learn of an NPC who is the target of something public."""
    for character in characters:
        character.revealed = character.revealed or character.npc


def bystanders(session: Session, *busy: int | None) -> list[tuple[str, Any]]:
    """Player characters who could lend a hand."""
    return [(one.name, one.body) for one in session.roster.players() if one.can_act and one.id not in busy]


def _care_card(session: Session, patient: Character) -> CareCard | None:
    care, system, settings = patient.body.care, session.game.system, session.table.settings
    if care is None:
        return None
    healer = session.roster.get(care.healer)
    helpers = [helper for id_ in care.helpers if (helper := session.roster.get(id_))]
    gm_rolls = session.table.combat is not None and system.care_is_slow(care)
    try:
        roll = system.care_roll(patient.body, healer.body if healer else None, settings)
    except Refusal:
        return CareCard(healer, helpers, None, None, gm_rolls)
    others = bystanders(session, patient.id, care.healer, *care.helpers)
    odds = system.care_odds(patient.body, healer.body if healer else None, others, settings)
    return CareCard(healer, helpers, roll, odds, gm_rolls)


def spender_of(session: Session, character: Character, offer: Offer, choice: int | None = None) -> Character | None:
    owner = offer.spender if choice is None else offer.owner(choice)
    return character if owner is None else session.roster.get(owner)


def _chances(session: Session, character: Character, offer: Offer) -> Iterator[SecondChance]:
    for choice in offer.choices:
        spender = spender_of(session, character, offer, choice)
        if not spender or not spender.body.luck or spender.body.is_dead or spender.fate not in (None, offer):
            continue
        # A roll that stands against several is offered once, through the first of them.
        if any(holder is character for holder, _ in session.game.holders(character, offer, choice)[:1]):
            yield SecondChance(offer, choice, spender)


def _hints(session: Session, character: Character) -> list[Hint]:
    game, body = session.game, character.body
    if offer := character.fate:
        return [Hint(f"fate-{body.POINTS[0]}" if offer.choices else "fate-sealed")]
    return game.system.hints(body, game.scene(character))


def show(
    session: Session, character: Character, *, care: bool = False, survival: bool = False, secret: bool = False
) -> Shown:
    game, wanted = session.game, survival and not character.npc and not character.fate
    offers = [offer for offer in character.offers if secret or not offer.secret]
    return Shown(
        character,
        session.roster.before(character.id),
        hints=_hints(session, character),
        offers=[(offer, spender) for offer in offers if (spender := spender_of(session, character, offer))],
        chances=[chance for offer in offers for chance in _chances(session, character, offer)],
        survival=game.system.survival(character.body, game.table.settings) if wanted else None,
        care=_care_card(session, character) if care else None,
    )


def report(
    session: Session,
    featured: Sequence[Character] = (),
    *,
    depth: Depth = "state",
    care: bool = False,
    secret: bool = False,
) -> Report:
    """The command's events, with a card for those `featured` and for whoever else they changed."""
    events = session.game.events
    changed = (session.roster.get(event.who) for event in events if event.kind not in _QUIET and not is_request(event))
    characters = list({one.id: one for one in (*featured, *changed) if one}.values())
    concerned = [one for one in characters if events and one.fate and one.owner != session.origin.user]
    if any(event.kind == "round-ends" for event in events):
        characters, concerned = _round_roll_call(session, events)
        depth = "round"
    turn = _new_turn(session)
    pings = [one.owner for one in concerned if one.owner and not one.npc]
    if turn and turn.acting and turn.acting.owner not in (None, session.origin.user):
        pings.append(str(turn.acting.owner))
    return Report(
        events,
        cast_of(session, events),
        [show(session, character, care=care, survival=depth == "round", secret=secret) for character in characters],
        depth,
        turn,
        list(dict.fromkeys(pings)),
        unreadable=[Member(row.name, "veiled" if row.known else "hidden") for row in session.roster.unreadable()],
    )


def _round_roll_call(session: Session, events: list[Event]) -> tuple[list[Character], list[Character]]:
    """Who the round report lists, and who among them needs their player."""
    touched = {event.who for event in events if event.kind not in _QUIET - {"roll"}}
    listed, concerned = [], []
    for character in in_order(session.roster.active()):
        body = character.body
        lying = character.role == "extra" and body.state in ("dying", "coma", "unconscious")
        if character.id in touched or (not lying and (body.urgent or body.owed is not None)):
            listed.append(character)
            concerned.append(character)
        elif not (body.can_act or body.is_dead or lying):
            listed.append(character)
    return listed, concerned


def _new_turn(session: Session) -> Turn | None:
    combat = session.table.combat
    if combat is None:
        return None
    before = session.table_before.combat
    if before and (before.turn, before.acting) == (combat.turn, combat.acting):
        return None
    return Turn(session.roster.get(combat.acting))
