"""One command's worth of play at a table: steps, and settling them again when a point is spent."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from bot.rules.dice.rolls import Roll, Terms, size
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Died, FateHolds, RollWaits, Scene
from bot.rules.resolution.offers import NOBODY, Offer, Wait
from bot.rules.resolution.stage import Stage
from bot.rules.resolution.steps import Action
from bot.rules.sheets.character import Character
from bot.rules.systems import AnyBody, Step

_NO_WAIT = Wait()


@dataclass(frozen=True)
class Part:
    """A step, and where it stands in its resolution."""

    id: int
    step: Step
    number: int = 0
    spender: int | None = None
    party: tuple[int, ...] = ()
    # The rolls that stand from before, and how many of the first have been told already.
    rolls: Sequence[Roll] = ()
    told: int = 0
    wait: Wait = _NO_WAIT

    @classmethod
    def of(cls, offer: Offer) -> Self:
        return cls(offer.id, offer.step, offer.part, offer.spender, offer.party, offer.rolls)


@dataclass
class Game(Stage):
    def play(self, character: Character, step: Step) -> None:
        """Applies a step at once and, if the character has a point left, offers to spend it."""
        self.play_on(character, step, roller=character)

    def play_on(self, character: Character, step: Step, *, roller: Character | None) -> None:
        """The same when someone else rolls: a healer, a helper, or nobody with a sheet."""
        spender = None if roller is character else roller.id if roller else NOBODY
        self.resolve(character, Part(self.entry, step, spender=spender), lucky=bool(roller and roller.body.luck))

    def resolve(self, character: Character, part: Part, *, lucky: bool, waits: bool = True) -> Sequence[Roll]:
        """Returns the rolls that stand against the rest of the party. `lucky`: some roller has a point left."""
        kept = [offer for offer in character.offers if not offer.wait and _outlasts(offer, part)]
        with self.changing(character) as scene:
            character.offers[:0] = kept
            scene.asks = scene.asks and waits
            self._attempt(character, part, scene, lucky=lucky)
        return scene.rolls[: len(scene.owners)]

    def spend_before(self, spender: Character, pool: Terms) -> None:
        """A3: Edge declared before a roll."""
        spender.require_settled()
        if spender.body.luck and not size(pool):
            raise Refusal("edge-needs-dice", name=spender.name)
        self._spend(spender)

    def spend_after(self, character: Character, offer: Offer, choice: int, spender: Character) -> None:
        """A3, A52, C10: improves one roll, then settles again whoever it bears on."""
        roll = offer.rolls[choice] if choice in offer.choices else None
        holders = self.holders(character, offer, choice)
        if roll is None or roll.style == "plain" or not holders:
            raise Refusal("offer-lapsed")
        if spender is not character or not offer.fate:
            spender.require_settled()
        self._spend(spender)
        improved = roll.improved(self.dice)
        for number, (holder, own) in enumerate(holders):
            own = own.model_copy(update={"rolls": (*own.rolls[:choice], improved, *own.rolls[choice + 1 :])})
            if own.wait:
                holder.offers = [own if _same(one, own) else one for one in holder.offers]
                self.events += [Event("roll", spender.id, {"open": "hits"}, improved)] * (not number)
                self.events.append(Event("defense-waits", holder.id, other=spender.id))
            else:
                self._settle_again(holder, own, since=choice, told=len(own.owners) * bool(number))

    def holders(self, character: Character, offer: Offer, choice: int) -> list[tuple[Character, Offer]]:
        """Those whom a roll bears on, each with their part. Empty once one of them has moved on."""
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
    ) -> None:
        """From the body before this offer, through the rest of its chain. No step gives or takes a point."""
        chain = [one for one in character.offers if one.in_chain]
        place = next((index for index, one in enumerate(chain) if _same(one, offer)), len(chain))
        with self._watching(character, character.body.state):
            character.offers = [one for one in character.offers if not _same(one, offer)]
            if offer.in_chain:
                character.offers = [*chain[:place], *character.waiting]
                character.body = offer.before.clone(**{character.body.POINTS[0]: character.body.luck})
            for link in (offer, *chain[place + 1 :]):
                if link is not offer and (character.fate or character.body.is_dead):
                    break
                scene, first = self.scene(character), len(self.events)
                scene.settings, scene.asks, scene.fate_waits = link.settings, link.asks, not accepted
                self._attempt(character, replace(Part.of(link), told=told * (link is offer)), scene, lucky=True)
                self.system.settle(character.body, scene)
                # An attack is told again whole. Of anything else, only what the point changed is news.
                if accepted or not link.owners:
                    del self.events[first : _place_of_roll(self.events, first, since if link is offer else None)]
            # A miss gives back the care that the hit had interrupted, but not a healer who has fallen since.
            if (care := character.body.care) and care.healer is not None and not care.unattended:
                healer = self.company.get(care.healer)
                if healer and not healer.body.can_act:
                    self.end_care(character)

    def _attempt(self, character: Character, part: Part, scene: Scene, *, lucky: bool) -> None:
        # A link that offers nothing is kept all the same if an earlier one may have to be played through it.
        linked = not isinstance(part.step, Action) and any(offer.in_chain for offer in character.offers)
        before = character.body.clone() if lucky or linked or scene.asks else None
        scene.replay, scene.told, fate, wait = list(part.rolls), part.told, False, None
        try:
            with suppress(Died):
                self.system.steps[type(part.step)](character.body, part.step, scene)
        except FateHolds:
            fate = True
            scene.emit("awaiting-fate")
        except RollWaits:
            wait = part.wait
        if character.body.is_dead:
            character.offers = character.waiting
        elif before is not None and (scene.rolls or linked):
            offer = _offer(part, scene, before, fate, wait)
            if fate or wait or linked or (lucky and offer.choices):
                character.offers.append(offer)


def _offer(part: Part, scene: Scene, before: AnyBody, fate: bool, wait: Wait | None) -> Offer:
    return Offer(
        id=part.id,
        part=part.number,
        step=part.step,
        before=before,
        rolls=tuple(scene.kept_rolls),
        idle=scene.idle,
        settings=scene.settings,
        asks=scene.asks,
        spender=part.spender,
        owners=tuple(scene.owners),
        party=part.party,
        fate=fate,
        wait=wait,
    )


def _same(one: Offer, other: Offer) -> bool:
    return (one.id, one.part) == (other.id, other.part)


def _outlasts(offer: Offer, part: Part) -> bool:
    """Whether an offer still stands once this step has been played on its holder."""
    if isinstance(part.step, Action):
        return offer.in_chain or offer.id == part.id
    return offer.step.step == part.step.step == "assist" or (offer.id == part.id and bool(offer.owners))


def _place_of_roll(events: list[Event], first: int, choice: int | None) -> int:
    """Where the telling of a step resumes: at the roll that changed, or else after its last roll."""
    if choice is None:
        return len(events)
    places = [index for index in range(first, len(events)) if events[index].roll]
    return places[choice] if choice < len(places) else places[-1] + 1 if places else first
