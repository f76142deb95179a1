"""Who harmed whom, read from the journal. What a reroll took back does not count."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.core.traits import Trait, has
from bot.requests.controls.wounds import Accept, SpendPoint
from bot.rules.events import Event


@dataclass
class Harm:
    """One attack, or one wound that had no attacker."""

    target: int | None
    attacker: int | None = None
    # The attack's damage as its attacker knows it, before anything that only the target's sheet would tell.
    dealt: Event | None = None
    wounds: list[Event] = field(default_factory=list)
    # Where in `wounds` those of the attack's element begin, if it had one.
    element_from: int | None = None
    # False until the target's wounds are known, since a death may be waiting on a point.
    settled: bool = False
    # How many of `wounds` came before the last roll. Accepting a death tells the others again.
    before_last_roll: int = 0
    # For a wound with no attacker, the target's rolls that decided it, each as its entry and its test.
    hung_on: frozenset[tuple[int, str]] = frozenset()

    @property
    def element_wounds(self) -> list[Event]:
        return [] if self.element_from is None else self.wounds[self.element_from :]

    def take(self, event: Event) -> bool:
        """Notes an event that follows the attack's verdict, and says whether it was part of the attack's damage."""
        if event.roll:
            self.before_last_roll = len(self.wounds)
        elif event.who == self.attacker and "amount" in event.values:
            self.dealt = event
            return True
        elif event.who == self.target and event.kind == "exposed":
            self.element_from = len(self.wounds)
        elif event.who == self.target and (has(event, Trait.WOUND) or event.kind == "unharmed"):
            self.wounds += [event] * has(event, Trait.WOUND)
            self.settled = True
            return True
        return False


@dataclass
class Ledger:
    harms: list[Harm] = field(default_factory=list)
    # The points spent, by character and by name of point.
    spent: Counter[tuple[int | None, str]] = field(default_factory=Counter)
    _entries: int = 0
    # By character, the entry of their last roll of each test, and the attack that awaits their fate.
    _rolled: dict[tuple[int | None, str], int] = field(default_factory=dict)
    _fateful: dict[int | None, Harm] = field(default_factory=dict)

    def enter(self, command: str, events: list[Event]) -> None:
        """Adds one journal entry. Entries must come oldest first."""
        self._entries += 1
        retold = command in (SpendPoint.command, Accept.command)
        if retold:
            self._take_back(events)
        blow = None
        if command == Accept.command and (blow := self._fateful.get(next((one.who for one in events), None))):
            del blow.wounds[blow.before_last_roll :]
        for event in events:
            if event.kind in ("lands", "misses"):
                self.harms.append(blow := Harm(event.who, event.other))
            elif event.kind == "round-ends":
                blow = None
            elif event.kind == "awaiting-fate":
                self._fateful[event.who] = blow if blow and blow.target == event.who else Harm(None)
            elif not (blow and blow.take(event)):
                self._note(event)

    def _note(self, event: Event) -> None:
        if event.roll:
            self._rolled[event.who, event.roll.test] = self._entries
        elif event.kind.endswith("-spent"):
            self.spent[event.who, event.kind.removesuffix("-spent")] += 1
        elif has(event, Trait.WOUND):
            rolls = ((at, test) for (who, test), at in self._rolled.items() if (who, at) == (event.who, self._entries))
            self.harms.append(Harm(event.who, wounds=[event], hung_on=frozenset(rolls)))

    def _take_back(self, events: list[Event]) -> None:
        """Drops the harm that a reroll replaces: a whole attack, or the wounds that followed from the changed roll."""
        verdicts = [event for event in events if event.kind in ("lands", "misses")]
        for event in verdicts:
            same = [at for at, one in enumerate(self.harms) if (one.target, one.attacker) == (event.who, event.other)]
            if same:
                del self.harms[same[-1]]
        changed = next((event for event in events if event.roll), None)
        if changed and changed.roll and not verdicts:
            roll = self._rolled.get((changed.who, changed.roll.test)), changed.roll.test
            self.harms = [one for one in self.harms if one.target != changed.who or roll not in one.hung_on]


def ledger_of(entries: Iterable[tuple[str, list[Event]]]) -> Ledger:
    ledger = Ledger()
    for command, events in entries:
        ledger.enter(command, events)
    return ledger
