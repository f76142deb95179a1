"""Events as lines. Of an NPC, a player gets only what has been written for them: the default is silence."""

from collections.abc import Iterable, Iterator

from bot.cards.rolls import roll_lines, verdict_line
from bot.cards.writer import WORDS, Writer
from bot.core.records import Cast, Member
from bot.rules.events import Event
from bot.rules.rolls import PlainRoll

# Values that hold no figure.
_HARMLESS = WORDS | {"command", "title", "user"}
# What a summary keeps.
_MILESTONES = (
    "now-",
    "stop-",
    "awaiting-fate",
    "worsens",
    "set-aside",
    "time-",
    "rest-",
    "round-",
    "combat-",
    "undone",
    "extras-",
)
_NOBODY = Member("?", "veiled")


def is_milestone(event: Event) -> bool:
    return event.kind.startswith(_MILESTONES)


def event_line(writer: Writer, event: Event, cast: Cast) -> str | None:
    members = [cast.get(id_, _NOBODY) for id_ in (event.who, event.other) if id_ is not None]
    name = members[0].name if event.who is not None else None
    key, values = f"event-{event.kind}", dict(event.values)
    sight = writer.sees(*(member.sight for member in members))
    if sight == "hidden":
        return None
    if event.roll and sight == "open":
        return roll_lines(writer, event.roll, name)
    if event.roll:
        if members[0].sight == "open" and not isinstance(event.roll, PlainRoll):
            return verdict_line(writer, event.roll, members[0].name)
        asked_for = event.roll.test in ("action", "dice")
        return writer.say("event-roll.veiled", name=name) if asked_for else None
    if sight == "veiled":
        harmless = {field: value for field, value in values.items() if field in _HARMLESS}
        if writer.texts.has(f"{key}.veiled"):
            key, values = f"{key}.veiled", harmless
        elif harmless != values:
            return None
    if event.other is not None:
        values["other"] = members[-1].name
    return writer.say(key, name=name, **values) if name else writer.say(key, **values)


def event_lines(writer: Writer, events: Iterable[Event], cast: Cast) -> Iterator[str]:
    at = 0
    for event in events:
        if line := event_line(writer, event, cast):
            if event.at > at:
                at = event.at
                yield writer.say("after", duration=at)
            yield line
