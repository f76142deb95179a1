"""Damage as a figure: what an attack's card shows, and what a fight's account adds up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.cards.looks import LOOKS
from bot.cards.writer import Writer
from bot.core.handlers.fight.ledger import Harm
from bot.core.state.records import Sight
from bot.rules.events import Event


@dataclass
class DamageTotal:
    # By monitor, or under None for plain points.
    counts: Counter[str | None] = field(default_factory=Counter)
    # Whether it is the figure from before an NPC's armour or reduction, which the reader is not told.
    gross: bool = False

    def __add__(self, other: "DamageTotal") -> "DamageTotal":
        return DamageTotal(self.counts + other.counts, self.gross or other.gross)


def wound_size(event: Event) -> int:
    return int(event.values.get("boxes") or event.values.get("points") or 0)


def amount(writer: Writer, count: int, monitor: str | None) -> str:
    return (
        f"{count}{writer.say(f'monitor-{monitor}.letter')}" if monitor else writer.compose("wound-points", count=count)
    )


def taken(writer: Writer, wounds: Iterable[Event]) -> DamageTotal:
    damage = DamageTotal()
    for wound in wounds:
        damage.counts[LOOKS[writer.system].monitor_of(wound)] += wound_size(wound)
    return damage


def shown_damage(writer: Writer, harm: Harm, attacker: Sight, target: Sight) -> DamageTotal | None:
    """What the attack and its element filled. None if it was between two NPCs, or there is nothing to tell yet.

    Players get the figure from before an NPC's fixed armour or damage reduction, marked as such.
    """
    attacker, target, filled = writer.sees(attacker), writer.sees(target), taken(writer, harm.wounds)
    if not harm.settled or "open" not in (attacker, target) or target == "hidden":
        return None
    if target == "open" or harm.dealt is None:
        return filled
    dealt = taken(writer, harm.element_wounds)
    dealt.counts[str(harm.dealt.values.get("monitor", "")) or None] += int(harm.dealt.values["amount"])
    # A plain `deals` comes before armour. It is marked even if there was none, which would give that away.
    dealt.gross = harm.dealt.kind == "deals" or dealt.counts.total() > filled.counts.total()
    return dealt if dealt.gross else filled


def damage_words(writer: Writer, damage: DamageTotal) -> str:
    """Such as "9P + 3S". Empty for no damage."""
    counts = sorted(damage.counts.items(), key=str)
    words = " + ".join(amount(writer, count, monitor) for monitor, count in counts if count)
    return writer.compose("gross-damage", amount=words) if words and damage.gross else words
