"""An attack's events, gathered blow by blow."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.cards.fight.damage import damage_words, shown_damage
from bot.cards.report.crowds import crowd_name
from bot.cards.report.events import member
from bot.cards.writer import Writer
from bot.core.handlers.fight.ledger import Harm
from bot.core.state.records import Cast, CastMember
from bot.rules.dice.rolls import PoolRoll, Roll, total
from bot.rules.events import Event

_VERDICTS = ("lands", "misses", "defense-waits")
_ICONS = {"lands": "💥", "misses": "💨", "defense-waits": "⏳"}


@dataclass
class Blow:
    attacker: CastMember
    target: CastMember
    verdict: str
    attack: Roll | None
    defense: Roll | None
    harm: Harm
    weapon: str | None = None


def blows(events: list[Event], cast: Cast) -> list[Blow]:
    found: list[Blow] = []
    rolls: dict[tuple[str, int | None], Roll] = {}
    # The last blow's harm, for as long as the events that follow belong to it.
    harm: Harm | None = None
    weapons: dict[int | None, str] = {}
    for event in events:
        if event.roll:
            rolls[event.roll.test, event.who] = event.roll
        elif event.kind == "attacks":
            weapons[event.who] = str(event.values["weapon"])
        elif event.kind in _VERDICTS:
            attack, defense = rolls.get(("attack", event.other)), rolls.pop(("defense", event.who), None)
            attacker, target, harm = member(cast, event.other), member(cast, event.who), Harm(event.who, event.other)
            found.append(Blow(attacker, target, event.kind, attack, defense, harm, weapons.get(event.other)))
        elif event.kind == "round-ends":
            harm = None
        elif harm:
            harm.take(event)
    return found


def _harm(writer: Writer, blow: Blow) -> str | None:
    damage = shown_damage(writer, blow.harm, blow.attacker.sight, blow.target.sight)
    return None if damage is None else damage_words(writer, damage) or writer.say("no-damage")


def attack_title(writer: Writer, found: list[Blow]) -> str:
    attacker = writer.quote(crowd_name(blow.attacker.name for blow in found))
    if len(found) > 1:
        landed, waiting = (sum(blow.verdict == verdict for blow in found) for verdict in ("lands", "defense-waits"))
        if waiting:
            waited_for = crowd_name(blow.target.name for blow in found if blow.verdict == "defense-waits")
            return writer.compose("outcome-defenses-wait", attacker=attacker, target=writer.quote(waited_for))
        title = writer.compose("outcome-volley", attacker=attacker, count=landed, total=len(found))
        weapons = dict.fromkeys(writer.label("weapon", blow.weapon) for blow in found if blow.weapon)
        return " · ".join([title, *list(weapons)[:2]])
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
