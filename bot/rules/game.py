"""One command's worth of play at a table: steps, and the offers they leave."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from bot.rules.character import Character, Offer
from bot.rules.dice import Dice
from bot.rules.events import Event, Value
from bot.rules.refusal import Refusal
from bot.rules.rolls import Roll, Terms, size
from bot.rules.scene import Died, FateHolds, Scene
from bot.rules.steps import Action
from bot.rules.system import System
from bot.rules.systems import SYSTEMS, AnyBody, Step
from bot.rules.table import Table


@dataclass
class Game:
    table: Table
    dice: Dice
    entry: int = 0
    events: list[Event] = field(default_factory=list)
    # Seconds into the time skip being played.
    at: int = 0

    @property
    def system(self) -> System[Any]:
        return SYSTEMS[self.table.system]

    def emit(self, kind: str, who: Character | None = None, /, **values: Value) -> None:
        self.events.append(Event(kind, who.id if who else None, values, at=self.at))

    def scene(self, character: Character | None = None) -> Scene:
        scene = Scene(self.dice, self.table.settings, self.events, entry=self.entry, at=self.at)
        if character:
            scene.who = character.id
            scene.extra = character.role == "extra"
            scene.fighting = character.seat is not None
            scene.acted = bool(character.seat and character.seat.acted)
            scene.asks = self.table.round_rolls == "ask" and not character.npc and character.owner is not None
        return scene

    @contextmanager
    def changing(self, character: Character, *, even_dead: bool = False) -> Iterator[Scene]:
        """Wraps any change to a body: refuses it when it must, and says afterwards if the state changed."""
        character.require_settled(even_dead=even_dead)
        with self._watching(character, character.body.state) as scene:
            character.offers = []
            yield scene

    @contextmanager
    def _watching(self, character: Character, state: str) -> Iterator[Scene]:
        scene = self.scene(character)
        try:
            yield scene
        except Refusal as refusal:
            refusal.values.setdefault("name", character.name)
            raise
        self.system.settle(character.body, scene)
        if character.body.state != state:
            scene.emit(f"now-{character.body.state}")

    def play(self, character: Character, step: Step) -> None:
        """Applies a step at once and, if the character has a point left, offers to spend it."""
        self.play_on(character, step, roller=character)

    def play_on(self, character: Character, step: Step, *, roller: Character | None) -> None:
        """The same when someone else rolls: a healer, a helper, or nobody with a sheet."""
        # A plain test changes nobody, so it takes only the last plain test's place among the offers.
        unchanged = isinstance(step, Action) and not step.edge
        earlier = [offer for offer in character.offers if not isinstance(offer.step, Action)] if unchanged else []
        with self.changing(character) as scene:
            character.offers = earlier
            self._attempt(character, step, roller, scene)

    def spend_before(self, spender: Character, pool: Terms) -> None:
        """A3: Edge declared before a roll."""
        with self.changing(spender):
            if not spender.body.luck:
                raise Refusal("no-luck")
            if not size(pool):
                raise Refusal("edge-needs-dice")
            spender.body.spend_luck()
        self.emit("edge-spent", spender, left=spender.body.luck)

    def spend_after(self, character: Character, offer: Offer, choice: int, spender: Character) -> None:
        """A3, C10: improves one roll, then plays its step again from where it started."""
        roll = offer.rolls[choice] if choice in offer.choices else None
        if roll is None or roll.style == "plain":
            raise Refusal("offer-lapsed")
        if not spender.body.luck:
            raise Refusal("no-luck", name=spender.name)
        before = offer.before.clone()
        if spender is character:
            before.spend_luck()
        else:
            with self.changing(spender):
                spender.body.spend_luck()
        self.emit(f"{before.POINTS[0]}-spent", spender, left=(before if spender is character else spender.body).luck)
        rolls = [*offer.rolls[:choice], roll.improved(self.dice), *offer.rolls[choice + 1 :]]
        self._settle_again(character, before, offer, rolls, spender)

    def accept_fate(self, character: Character, offer: Offer) -> None:
        self.emit("fate-accepted", character)
        self._settle_again(character, offer.before.clone(), offer, offer.rolls, None)

    def _settle_again(
        self, character: Character, before: AnyBody, offer: Offer, rolls: Sequence[Roll], spender: Character | None
    ) -> None:
        with self._watching(character, character.body.state) as scene:
            character.body, character.offers = before, []
            scene.replay, scene.fate_waits = list(rolls), spender is not None
            scene.settings, scene.asks = offer.settings, offer.asks
            self._attempt(character, offer.step, spender, scene)

    def _attempt(self, character: Character, step: Step, spender: Character | None, scene: Scene) -> None:
        before = character.body.clone() if spender and spender.body.luck else None
        fate = False
        try:
            self.system.steps[type(step)](character.body, step, scene)
        except Died:
            return
        except FateHolds:
            fate = True
            scene.emit("awaiting-fate")
        if before is None or spender is None or not scene.rolls:
            return
        other = None if spender is character else spender.id
        offer = Offer(
            id=self.entry,
            step=step,
            before=before,
            rolls=tuple(scene.rolls),
            settings=scene.settings,
            asks=scene.asks,
            spender=other,
            fate=fate,
        )
        if fate or offer.choices:
            character.offers.append(offer)
