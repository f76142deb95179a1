"""Setting and changing a sheet's counters (T24)."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import MAX_COUNTER, Counter


class Tally(NamedTuple):
    """A figure that was typed for a counter: its value or, if it is signed, a change."""

    name: str
    amount: int
    signed: bool = False


def counted(tallies: Iterable[Tally], stored: Iterable[Counter], key: Callable[[str], str]) -> tuple[Counter, ...]:
    """The counters that these figures change, with their new values. Names with the same `key` are one counter."""
    known, changed = {key(one.name): one for one in stored}, dict[str, Counter]()
    for name, amount, signed in tallies:
        former = changed.get(key(name)) or known.get(key(name)) or Counter(name=name, value=0)
        if (value := amount + former.value * signed) < 0:
            raise Refusal("counter-below-zero", counter=former.name, amount=-amount, value=former.value)
        if value > MAX_COUNTER:
            raise Refusal("counter-too-high", limit=MAX_COUNTER)
        changed[key(name)] = Counter(name=former.name, value=value)
    return tuple(changed.values())
