"""What a player has missed, summed up: the milestones and when they came, then as much else as there is room for."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bot.cards.fight.attacks import Blow, blow_lines, blows
from bot.cards.fitting import most_urgent
from bot.cards.looks import LOOKS
from bot.cards.report.events import event_line
from bot.cards.writer import Writer
from bot.core.handlers.table.recap import Missed
from bot.core.traits import Trait, has, is_skip
from bot.requests.controls.wounds import Accept, SpendPoint
from bot.rules.events import Event

_IN_A_BLOW = ("attacks", "lands", "misses", "blow", "deals", "defense-waits", "unharmed")
_UNTOLD = ("put-back", "test-called", "heal-begins", "stabilize-begins")


@dataclass(frozen=True)
class _Item:
    line: str
    # When it came, for a milestone.
    when: str | None = None


def news_lines(writer: Writer, missed: list[Missed], room: int) -> list[str]:
    told: list[Blow | _Item] = []
    for one in missed:
        events, cast = one.story.events, one.story.cast
        theirs = [cast[id_] for id_ in one.about if id_ in cast]
        struck = [blow for blow in blows(events, cast) if blow.target in theirs or blow.attacker in theirs]
        for blow in struck:
            _drop_earlier_telling(told, blow, retold=one.command in (SpendPoint.command, Accept.command))
        told += (*struck, *_items(writer, one, in_a_blow=bool(struck)))
    items = [one if isinstance(one, _Item) else _Item("\n".join(blow_lines(writer, [one]))) for one in told]
    times, last = Counter(one.line for one in items), {one.line: place for place, one in enumerate(items)}
    # What came again and again is told once, where it last came.
    latest = [item for place, item in enumerate(items) if place == last[item.line]]
    ranked = [((one.when is None, -place), _line(one, times[one.line])) for place, one in enumerate(latest) if one.line]
    passed = sum(int(e.values["duration"]) for one in missed for e in one.story.events if is_skip(e))
    if passed:
        ranked.append(((False, -len(latest)), f"⏱ {writer.say('event-time-passes', duration=passed)}"))
    return most_urgent(ranked, room, lambda cut: writer.say("recap-earlier"))


def _line(item: _Item, times: int) -> str:
    return " · ".join(filter(None, [item.line.removesuffix(".") + f" (×{times})" * (times > 1), item.when]))


def _items(writer: Writer, missed: Missed, *, in_a_blow: bool) -> Iterator[_Item]:
    story = missed.story
    for event in story.events:
        if event.who not in missed.about or not _is_news(event, in_a_blow=in_a_blow):
            continue
        if line := event_line(writer, event, story.cast):
            when = writer.after(event.at) if event.at else writer.markup.moment(missed.at)
            yield _Item(line, when if _is_milestone(writer, event) else None)


def _is_milestone(writer: Writer, event: Event) -> bool:
    """Whether the event is a change of state, or news such as care that would make a card's title."""
    return has(event, Trait.MILESTONE) or (event.kind in LOOKS[writer.system].headlines and not has(event, Trait.WOUND))


def _drop_earlier_telling(told: list[Blow | _Item], blow: Blow, *, retold: bool) -> None:
    """Drops the last telling of this blow, if a reroll or an awaited defence now tells it again."""
    for at, one in reversed(list(enumerate(told))):
        if isinstance(one, Blow) and (one.attacker, one.target) == (blow.attacker, blow.target):
            if retold or one.verdict == "defense-waits":
                del told[at]
            return


def _is_news(event: Event, *, in_a_blow: bool) -> bool:
    if event.roll:
        return event.roll.test == "action"
    if in_a_blow and (event.kind in _IN_A_BLOW or has(event, Trait.WOUND)):
        return False
    # What time does to a monitor, day after day, is in the line that says from what to what.
    if event.at and has(event, Trait.SHOWN | Trait.WOUND) and not has(event, Trait.MILESTONE):
        return False
    return not has(event, Trait.ASIDE | Trait.ORDER | Trait.REQUEST) and event.kind not in _UNTOLD
