"""What every change to a character goes through."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol

from bot.rules.dice.expressions import Dice
from bot.rules.dice.hand import Hand
from bot.rules.events import Event, Value
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Scene
from bot.rules.sheets.character import Character
from bot.rules.system import System
from bot.rules.systems import SYSTEMS
from bot.rules.table import Table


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
class Stage:
    table: Table
    dice: Dice
    entry: int = 0
    events: list[Event] = field(default_factory=list)
    # Seconds into the time skip being played.
    at: int = 0
    company: Company = field(default_factory=_Alone)
    hand: Hand | None = None

    @property
    def system(self) -> System[Any]:
        return SYSTEMS[self.table.system]

    def emit(self, kind: str, who: Character | None = None, /, **values: Value) -> None:
        self.events.append(Event(kind, who.id if who else None, values, at=self.at))

    def scene(self, character: Character | None = None) -> Scene:
        scene = Scene(self.dice, self.table.settings, self.events, entry=self.entry, at=self.at, hand=self.hand)
        if character:
            scene.who = character.id
            scene.npc, scene.extra = character.npc, character.role == "extra"
            scene.fighting = character.seat is not None
            scene.acted = bool(character.seat and character.seat.acted)
            scene.asks = self.table.round_rolls == "ask" and not character.npc and character.owner is not None
        return scene

    @contextmanager
    def changing(self, character: Character, *, even_dead: bool = False) -> Iterator[Scene]:
        """Wraps any change to a body: refuses it when it must, and says afterwards if the state changed."""
        character.require_settled(even_dead=even_dead)
        with self._watching(character, character.body.state) as scene:
            character.offers = character.waiting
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
            if state == "conscious":
                self.leave_patients(character)

    def leave_patients(self, healer: Character, *, but: Character | None = None) -> None:
        """A15: the healer attacks, falls, or turns to someone else. An autodoc works on."""
        for patient in self.company.patients():
            care = patient.body.care
            if care and care.healer == healer.id and not care.unattended and patient is not but:
                self.end_care(patient)
                self.events.append(Event("care-left", patient.id, other=healer.id, at=self.at))

    def end_care(self, patient: Character) -> None:
        """Even for one whose fate is pending, who must not get their healer back with a reroll."""
        patient.body.care = None
        kept = (offer for offer in patient.offers if offer.fate or offer.wait)
        patient.offers = [offer.model_copy(update={"before": offer.before.clone(care=None)}) for offer in kept]
