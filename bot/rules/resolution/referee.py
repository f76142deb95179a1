"""Plays steps on characters, and plays them again when someone spends a point on a roll."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Protocol, Self

from bot.rules.dice.expressions import Dice
from bot.rules.dice.hand import Hand
from bot.rules.dice.rolls import Roll, Terms, size
from bot.rules.events import Event, Value
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context, Died, FateHolds, RollWaits
from bot.rules.resolution.last_chance import can_avert
from bot.rules.resolution.offers import Offer, WaitingRoll
from bot.rules.resolution.steps import NOBODY, Action, Backlash, CareRoll, Step, Upkeep
from bot.rules.sheets.character import Character
from bot.rules.system import System
from bot.rules.systems import SYSTEMS, AnyBody
from bot.rules.table import Table

_NO_WAIT = WaitingRoll()
# A backlash is numbered as its step, plus this.
_BACKLASH = 10_000


@dataclass(frozen=True)
class Part:
    """One step to play on one character, with what ties it to the other steps of the same command."""

    id: int
    step: Step
    number: int = 0
    spender: int | None = None
    party: tuple[int, ...] = ()
    # The rolls that stand from before, and how many of the first have been told already.
    rolls: Sequence[Roll] = ()
    told: int = 0
    wait: WaitingRoll = _NO_WAIT

    @classmethod
    def of(cls, offer: Offer) -> Self:
        return cls(offer.id, offer.step, offer.part, offer.spender, offer.party, offer.rolls)


class Company(Protocol):
    """The other characters at the table, loaded only when a rule asks for them."""

    def get(self, id_: int | None, /) -> Character | None: ...

    def patients(self) -> list[Character]: ...


class _Alone:
    def get(self, id_: int | None, /) -> Character | None:
        return None

    def patients(self) -> list[Character]:
        return []


@dataclass
class Referee:
    """Makes every change to a character during one command, and keeps the events that tell of them."""

    table: Table
    dice: Dice
    entry: int = 0
    events: list[Event] = field(default_factory=list)
    # Seconds into the time skip being played.
    at: int = 0
    company: Company = field(default_factory=_Alone)
    hand: Hand | None = None
    # The NPCs who take part in the open, and so become known to whoever reads the result.
    revealed: set[int] = field(default_factory=set)
    # Whether the command went by the state of everyone in the scene, as a skip does even when no time passes.
    whole_scene: bool = False

    @property
    def system(self) -> System[Any]:
        return SYSTEMS[self.table.system]

    def emit(self, kind: str, who: Character | None = None, /, **values: Value) -> None:
        self.events.append(Event(kind, who.id if who else None, values, at=self.at))

    def reveal(self, character: Character) -> None:
        if character.npc:
            self.revealed.add(character.id)

    def context(self, character: Character | None = None) -> Context:
        context = Context(self.dice, self.table.settings, self.events, entry=self.entry, at=self.at, hand=self.hand)
        if character:
            context.who = character.id
            context.npc, context.extra = not character.halts_time, character.role == "extra"
            context.fighting = character.seat is not None
            context.acted = bool(character.seat and character.seat.acted)
            context.asks = self.table.round_rolls == "ask" and not character.npc and character.owner is not None
        return context

    @contextmanager
    def changing(self, character: Character, *, even_dead: bool = False) -> Iterator[Context]:
        """Wraps any change to a body: refuses it when it must, and says afterwards if the state changed."""
        character.require_settled(even_dead=even_dead)
        with self._watching(character, character.body.state) as context:
            character.offers = character.waiting
            yield context

    @contextmanager
    def _watching(self, character: Character, state: str) -> Iterator[Context]:
        context = self.context(character)
        try:
            yield context
        except Refusal as refusal:
            refusal.values.setdefault("name", character.name)
            raise
        self.system.settle(character.body, context)
        if character.body.state != state:
            form = character.body.form or "extra" * context.extra
            context.emit(f"now-{character.body.state}", **({"form": form} if form else {}))
            if state == "conscious":
                self.leave_patients(character)

    def leave_patients(self, healer: Character, *, but: Character | None = None) -> None:
        """Ends the care that a healer was giving, as when they attack or fall. An autodoc works on (A15)."""
        for patient in self.company.patients():
            care = patient.body.care
            if care and care.healer == healer.id and not care.unattended and patient is not but:
                self.end_care(patient)
                self.events.append(Event("care-left", patient.id, other=healer.id, at=self.at))

    def end_care(self, patient: Character) -> None:
        """Closes their care card, in their offers too: a reroll must not bring the healer back."""
        patient.body.care = None
        kept = (offer for offer in patient.offers if offer.fate or offer.wait)
        patient.offers = [offer.model_copy(update={"before": offer.before.clone(care=None)}) for offer in kept]

    def play(self, character: Character, step: Step) -> None:
        """Applies a step at once and, if the character has a point left, offers to spend it."""
        self.play_on(character, step, roller=character)

    def play_on(self, character: Character, step: Step, *, roller: Character | None) -> None:
        """Like `play`, when someone else makes the roll: a healer, a helper, or a stand-in with no sheet."""
        spender = None if roller is character else roller.id if roller else NOBODY
        if roller and isinstance(step, CareRoll):
            self.system.begin_care(roller.body, step)
        self.resolve(character, Part(self.entry, step, spender=spender), lucky=bool(roller and roller.body.luck))

    def resolve(self, character: Character, part: Part, *, lucky: bool, waits: bool = True) -> Sequence[Roll]:
        """Plays a step, and returns the attacker's rolls, which the next target of the same attack faces too.

        `lucky` says that some roller has a point left, so that the step must be kept as an offer.
        """
        kept = [offer for offer in character.offers if not offer.wait and _outlasts(offer, part)]
        with self.changing(character) as context:
            character.offers[:0] = kept
            context.asks = context.asks and waits
            self._attempt(character, part, context, lucky=lucky)
        # The backlash comes last: after the last target of an attack, and after a defence that waits.
        if part.party[-1:] in ((), (character.id,)) and not any(_is_part(one, part) for one in character.waiting):
            self._bring_backlash(character, part, context)
        return context.rolls[: len(context.owners)]

    def _bring_backlash(self, holder: Character, part: Part, context: Context, before: Sequence[Roll] = ()) -> None:
        """Plays what each roll costs its roller, such as drain (A60). `before` is the rolls before a reroll."""
        for id_, roll, place in context.made:
            power = self.system.backlash(roll, context.settings)
            former = self.system.backlash(before[place], context.settings) if before and place is not None else 0
            if power == former or not (roller := holder if id_ == holder.id else self.company.get(id_)):
                continue
            step, number = Backlash(power=power), _BACKLASH + part.number
            if played := roller.offer(part.id, number):
                self._settle_again(roller, played.model_copy(update={"step": step}), since=0)
            # If they have changed since the first backlash, it stands.
            elif not (former or roller.fate or roller.body.is_dead):
                self.resolve(roller, Part(part.id, step, number), lucky=True)

    def spend_before(self, spender: Character, pool: Terms) -> None:
        """Spends a point on a roll that has yet to be made (A3)."""
        spender.require_settled()
        if spender.body.luck and not size(pool):
            raise Refusal("edge-needs-dice", name=spender.name)
        self._spend(spender)

    def spend_after(self, character: Character, offer: Offer, choice: int, spender: Character) -> None:
        """Spends a point to improve one roll, then replays the step on everyone that it affected (A3, A52, C10)."""
        roll = offer.rolls[choice] if choice in offer.choices else None
        holders = self.holders(character, offer, choice)
        if roll is None or roll.style == "plain" or not holders:
            raise Refusal("offer-lapsed")
        if spender is not character or not offer.fate:
            spender.require_settled()
        self._spend(spender)
        improved = roll.improved(self.dice)
        for number, (holder, own) in enumerate(holders):
            former = own.rolls
            own = own.model_copy(update={"rolls": (*own.rolls[:choice], improved, *own.rolls[choice + 1 :])})
            if own.wait:
                holder.offers = [own if _same(one, own) else one for one in holder.offers]
                self.events += [Event("roll", spender.id, {"open": "hits"}, improved)] * (not number)
                self.events.append(Event("defense-waits", holder.id, other=spender.id))
            else:
                context = self._settle_again(holder, own, since=choice, told=len(own.owners) * bool(number))
                if number == len(holders) - 1:
                    self._bring_backlash(holder, Part.of(own), context, former)

    def holders(self, character: Character, offer: Offer, choice: int) -> list[tuple[Character, Offer]]:
        """The characters whom a roll affects, each with their offer. Empty if any of them has changed since."""
        if choice >= len(offer.owners) or not offer.party:
            return [(character, offer)]
        party = (character if id_ == character.id else self.company.get(id_) for id_ in offer.party)
        living = [one for one in party if one and not one.body.is_dead]
        found = [(one, own) for one in living if (own := one.offer(offer.id, offer.part))]
        return found if len(found) == len(living) else []

    def accept_fate(self, character: Character, offer: Offer) -> None:
        self.emit("fate-accepted", character)
        self._settle_again(character, offer, since=len(offer.rolls), accepted=True)

    def _spend(self, spender: Character) -> None:
        if not spender.body.luck:
            raise Refusal("no-luck", name=spender.name)
        spender.body.spend_luck()
        self.emit(f"{spender.body.POINTS[0]}-spent", spender, left=spender.body.luck)

    def _settle_again(
        self, character: Character, offer: Offer, *, since: int, told: int = 0, accepted: bool = False
    ) -> Context:
        """Puts the body back as it was before this offer, and plays it and the later offers again.

        Points are left as they are now: only spending one changes them. Returns the context of this offer's step.
        """
        chain = [one for one in character.offers if one.in_chain]
        place = next((index for index, one in enumerate(chain) if _same(one, offer)), len(chain))
        contexts = []
        with self._watching(character, character.body.state):
            character.offers = [one for one in character.offers if not _same(one, offer)]
            if offer.in_chain:
                tests = (one for one in character.offers if one.id == offer.id and isinstance(one.step, Action))
                character.offers = [*tests, *chain[:place], *character.waiting]
                character.body = offer.before.with_points_of(character.body)
            for link in (offer, *chain[place + 1 :]):
                if link is not offer and (character.fate or character.body.is_dead):
                    break
                context, first = self.context(character), len(self.events)
                context.settings, context.asks, context.fate_waits = link.settings, link.asks, not accepted
                self._attempt(character, replace(Part.of(link), told=told * (link is offer)), context, lucky=True)
                self.system.settle(character.body, context)
                contexts.append(context)
                # An attack or a test is told again whole. Of anything else, only what the point changed is news.
                if accepted or not (link.owners or isinstance(link.step, Action)):
                    del self.events[first : _place_of_roll(self.events, first, since if link is offer else None)]
            # A miss gives back the care that the hit had interrupted, but not a healer who has fallen since.
            if (care := character.body.care) and care.healer is not None and not care.unattended:
                healer = self.company.get(care.healer)
                if healer and not healer.body.can_act:
                    self.end_care(character)
        return contexts[0]

    def _attempt(self, character: Character, part: Part, context: Context, *, lucky: bool) -> None:
        # A step with nothing to reroll is still kept if an earlier offer stands, since a reroll there replays it.
        linked = not isinstance(part.step, Action) and any(offer.in_chain for offer in character.offers)
        before = character.body.clone() if lucky or linked or context.asks else None
        context.replay, context.told, fate, wait = list(part.rolls), part.told, False, None
        if before is not None:
            context.can_avert = partial(can_avert, before, part.step, context)
        try:
            with suppress(Died):
                self.system.steps[type(part.step)](character.body, part.step, context)
        except FateHolds:
            fate = True
            context.emit("awaiting-fate")
        except RollWaits:
            wait = part.wait
        if character.body.is_dead:
            character.offers = character.waiting
        elif before is not None and (context.rolls or linked):
            offer = _offer(part, context, before, fate, wait)
            if fate or wait or linked or (lucky and (offer.choices or isinstance(part.step, Backlash))):
                character.offers.append(offer)


def _offer(part: Part, context: Context, before: AnyBody, fate: bool, wait: WaitingRoll | None) -> Offer:
    return Offer(
        id=part.id,
        part=part.number,
        step=part.step,
        before=before,
        rolls=tuple(context.kept_rolls),
        idle=context.idle,
        settings=context.settings,
        asks=context.asks,
        spender=part.spender,
        owners=tuple(context.owners),
        party=part.party,
        fate=fate,
        wait=wait,
    )


def _same(one: Offer, other: Offer) -> bool:
    return (one.id, one.part) == (other.id, other.part)


def _is_part(offer: Offer, part: Part) -> bool:
    return (offer.id, offer.part) == (part.id, part.number)


def _outlasts(offer: Offer, part: Part) -> bool:
    """Whether an offer still stands once this step has been played on its holder."""
    if isinstance(part.step, Upkeep):
        return False
    if isinstance(part.step, Action):
        return offer.in_chain or offer.id == part.id
    if isinstance(part.step, Backlash):
        return offer.id == part.id or offer.step.assists
    return (offer.step.assists and part.step.assists) or (offer.id == part.id and bool(offer.owners))


def _place_of_roll(events: list[Event], first: int, choice: int | None) -> int:
    """The index of the first event that is still news: the roll that changed, or else what follows the last roll."""
    if choice is None:
        return len(events)
    places = [index for index in range(first, len(events)) if events[index].roll]
    return places[choice] if choice < len(places) else places[-1] + 1 if places else first
