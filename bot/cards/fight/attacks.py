"""An attack's events, gathered blow by blow."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.cards.report.crowds import crowd_name
from bot.cards.report.events import member
from bot.cards.writer import Writer
from bot.core.state.records import Cast, Member
from bot.core.traits import Trait, has
from bot.rules.dice.rolls import PoolRoll, Roll, total
from bot.rules.events import Event

_VERDICTS = ("lands", "misses", "defense-waits")
_ICONS = {"lands": "💥", "misses": "💨", "defense-waits": "⏳"}


@dataclass
class Blow:
    attacker: Member
    target: Member
    verdict: str
    attack: Roll | None
    defense: Roll | None
    weapon: str | None = None
    # As the attacker dealt it, and as the target took it once any armour had absorbed its share.
    dealt: int | None = None
    taken: int | None = None
    monitor: str | None = None


def wound_size(event: Event) -> int:
    return int(event.values.get("boxes") or event.values.get("points") or 0)


def blows(events: list[Event], cast: Cast) -> list[Blow]:
    found: list[Blow] = []
    rolls: dict[tuple[str, int | None], Roll] = {}
    # The target of the last blow, for as long as what follows belongs to it.
    struck: int | None = None
    weapons: dict[int | None, str] = {}
    for event in events:
        if event.roll:
            rolls[event.roll.test, event.who] = event.roll
        elif event.kind == "attacks":
            weapons[event.who] = str(event.values["weapon"])
        elif event.kind in _VERDICTS:
            attack, defense = rolls.get(("attack", event.other)), rolls.pop(("defense", event.who), None)
            attacker, target = member(cast, event.other), member(cast, event.who)
            found.append(Blow(attacker, target, event.kind, attack, defense, weapons.get(event.other)))
            struck = event.who
        elif found and event.kind in ("blow", "deals"):
            found[-1].dealt, found[-1].monitor = (
                int(event.values["amount"]),
                str(event.values.get("monitor", "")) or None,
            )
        elif found and event.who == struck and (has(event, Trait.WOUND) or event.kind == "unharmed"):
            found[-1].taken = (found[-1].taken or 0) + wound_size(event)
        elif event.kind in ("exposed", "round-ends"):
            struck = None
    return found


def amount(writer: Writer, count: int, monitor: str | None) -> str:
    return (
        f"{count}{writer.say(f'monitor-{monitor}.letter')}" if monitor else writer.compose("wound-points", count=count)
    )


def _harm(writer: Writer, blow: Blow) -> str | None:
    """The damage of a blow, if this reader may know it: what a player character took, or else what one dealt."""
    count = blow.taken if writer.sees(blow.target.sight) == "open" else None
    if count is None and writer.sees(blow.attacker.sight) == "open":
        count = blow.dealt
    return None if count is None else amount(writer, count, blow.monitor) if count else writer.say("no-damage")


def attack_title(writer: Writer, found: list[Blow]) -> str:
    attacker = writer.quote(crowd_name(blow.attacker.name for blow in found))
    if len(found) > 1:
        landed, waiting = (sum(blow.verdict == verdict for blow in found) for verdict in ("lands", "defense-waits"))
        if waiting:
            waited_for = crowd_name(blow.target.name for blow in found if blow.verdict == "defense-waits")
            return writer.compose("outcome-defenses-wait", attacker=attacker, target=writer.quote(waited_for))
        title = writer.compose("outcome-volley", attacker=attacker, count=landed, total=len(found))
        weapons = dict.fromkeys(writer.label("weapon", blow.weapon) for blow in found if blow.weapon)
        return " · ".join([title, *map(writer.quote, list(weapons)[:2])])
    (blow,) = found
    title = writer.compose(f"outcome-{blow.verdict}", attacker=attacker, target=writer.quote(blow.target.name))
    harm = _harm(writer, blow) if blow.verdict == "lands" else None
    return writer.compose("labelled", label=title, value=harm) if harm else title


def _score(writer: Writer, blow: Blow) -> str | None:
    if isinstance(blow.attack, PoolRoll):
        if isinstance(blow.defense, PoolRoll):
            return writer.compose("versus", attack=blow.attack.hits, defense=blow.defense.hits)
        return writer.compose("hits", count=blow.attack.hits)
    if blow.attack and blow.attack.style == "score" and writer.sees(blow.attacker.sight) == "open":
        return writer.compose("versus", attack=blow.attack.result, defense=total(blow.attack.difficulty))
    return None


def blow_lines(writer: Writer, found: list[Blow]) -> Iterator[str]:
    """A line each: 💥 Ganger 1 → Léa · 2 vs 1 · 5P."""
    for blow in found:
        if writer.sees(blow.attacker.sight, blow.target.sight) != "hidden":
            harm = _harm(writer, blow) if blow.verdict == "lands" else None
            parts = (
                f"{writer.quote(blow.attacker.name)} → {writer.quote(blow.target.name)}",
                _score(writer, blow),
                harm,
            )
            yield f"{_ICONS[blow.verdict]} {' · '.join(filter(None, parts))}"
