"""Events as lines. For an NPC, a player reads an event with a figure only if it has a `.veiled` text."""

from collections.abc import Iterable, Iterator

from bot.cards.looks import LOOKS
from bot.cards.rolls.breakdown import roll_lines, verdict_line
from bot.cards.rolls.verdicts import odds_line, subject_name, verdict_words
from bot.cards.sheets.differences import changes_line
from bot.cards.writer import WORDS, Writer
from bot.core.state.records import Cast, CastMember, Sight
from bot.rules.dice.rolls import PlainRoll, PoolRoll, Roll
from bot.rules.events import Event
from bot.rules.sheets.differences import DIFFERENCES

# Values that hold no figure.
_HARMLESS = WORDS | {"command", "title", "user", "named", "weapon", "form"}
_NOBODY = CastMember("?", "veiled")


def member(cast: Cast, id_: int | None) -> CastMember:
    return _NOBODY if id_ is None else cast.get(id_, _NOBODY)


def sight_of(writer: Writer, event: Event, cast: Cast) -> Sight:
    who, other = event.who, event.other
    return writer.sees(
        "open" if who is None else cast.get(who, _NOBODY).sight,
        "open" if other is None else cast.get(other, _NOBODY).sight,
    )


def _roll_line(writer: Writer, event: Event, roll: Roll, cast: Cast, sight: Sight, label: str | None) -> str | None:
    # A roll made on someone, by nobody, is that of a healer who has no sheet.
    stand_in = event.who is None and event.other is not None
    roller = CastMember(writer.say("stand-in"), "open") if stand_in else member(cast, event.who)
    name, shown = None if event.who is None and not stand_in else roller.name, event.values.get("open")
    subject = subject_name(writer, str(event.values.get("subject", "")))
    # A test is named as it was typed, which may be an NPC's pool: "7", "WIL+2".
    if sight != "open" and any(map(str.isdigit, subject)):
        subject = ""
    label = label or subject or None
    if sight == "open" or shown == "dice":
        return roll_lines(writer, roll, name, label=label, itemised=sight == "open")
    if isinstance(roll, PlainRoll):
        return writer.say("event-roll.veiled", name=name) if roll.test == "dice" else None
    if shown == "hits" or roller.sight == "open" or roll.test in ("attack", "aim"):
        return verdict_line(writer, roll, roller.name, hits=shown == "hits" and isinstance(roll, PoolRoll), label=label)
    return writer.say("event-roll.veiled", name=name) if roll.test == "action" else None


def _unseen_opposition(writer: Writer, roll: Roll) -> str | None:
    """Players get the hits of an opponent whom they have not met, and neither a name nor a test."""
    if roll.test != "opposition":
        return None
    result = writer.compose("hits", count=roll.hits) if isinstance(roll, PoolRoll) else writer.say("hidden-roll")
    return writer.compose(
        "labelled", label=writer.heading(writer.say("the-opposition")), value=writer.markup.bold(result)
    )


def _test_line(writer: Writer, event: Event, name: str, sight: Sight) -> str | None:
    if event.kind == "test-odds":
        return odds_line(writer, event) if sight == "open" else None
    if event.kind == "verdict":
        return writer.compose("event-verdict", name=writer.name(name), verdict=verdict_words(writer, event))
    test = subject_name(writer, str(event.values["subject"]))
    return writer.compose("event-test-called", name=writer.name(name), test=test)


def event_line(writer: Writer, event: Event, cast: Cast, label: str | None = None) -> str | None:
    """An event in words, or None if this reader gets none. `label` names a roll in place of its test."""
    if (sight := sight_of(writer, event, cast)) == "hidden":
        return _unseen_opposition(writer, event.roll) if event.roll else None
    if event.roll:
        return _roll_line(writer, event, event.roll, cast, sight, label)
    if event.kind in ("verdict", "test-odds", "test-called"):
        name = writer.say("test-action") if event.who is None else member(cast, event.who).name
        return _test_line(writer, event, name, sight)
    key, values = f"event-{event.kind}", dict[str, object](event.values)
    if writer.texts.has(variant := f"{key}.{values.get('form') or values.get('effect')}"):
        key = variant
    if sight == "veiled" and values.get("open") != "dice":
        harmless = {field: value for field, value in values.items() if field in _HARMLESS}
        if writer.texts.has(f"{key}.veiled"):
            key, values = f"{key}.veiled", harmless
        elif harmless != values:
            return None
    if not key.endswith(".veiled") and (own_line := LOOKS[writer.system].event_lines.get(event.kind)):
        return own_line(writer, event, member(cast, event.who).name)
    if "changes" in values:
        changes = changes_line(writer, DIFFERENCES.validate_json(str(values["changes"])))
        return writer.compose(key, name=writer.name(member(cast, event.who).name), changes=changes)
    if event.kind.startswith("stop-") and "duration" in values:
        values["after"] = values.pop("duration")
    values |= {
        field: member(cast, id_).name for field, id_ in (("name", event.who), ("other", event.other)) if id_ is not None
    }
    return writer.say(key, **values)


def event_lines(writer: Writer, events: Iterable[Event], cast: Cast) -> Iterator[str]:
    at = 0
    for event in events:
        if line := event_line(writer, event, cast):
            if event.at > at and not event.kind.startswith("stop-"):
                at = event.at
                yield f"⏱ {writer.heading(writer.after(at))}"
            yield line
