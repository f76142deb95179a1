"""A report's title: what came of the command, not its name."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.cards.fight.attacks import Blow, attack_title
from bot.cards.fight.damage import amount, damage_words, taken
from bot.cards.looks import GRAVE_NEWS, LOOKS, rank_in
from bot.cards.model import Tone
from bot.cards.report.characters import state_words
from bot.cards.report.crowds import crowd_name
from bot.cards.report.events import event_line, member, sight_of
from bot.cards.rolls.breakdown import roll_result
from bot.cards.rolls.verdicts import TONES
from bot.cards.writer import Writer, slug
from bot.core.handlers.rolls.verdicts import verdict_of, verdicts
from bot.core.traits import Trait, has
from bot.core.views import Report
from bot.parsing.syntax import SYNTAX
from bot.rules.events import Event
from bot.rules.systems import SYSTEMS
from bot.rules.words import PLAIN_DAMAGE

LONGEST = 84
_TOLD_BY_THE_NAMES = ("created", "imported", "deleted", "restored", "refreshed", "named-set", "effect-set")
_NEVER = ("label", "real-dice", "fate-accepted", "assigned", "admitted", "care-left", "put-back")


class Headline(NamedTuple):
    text: str
    # The events that the card need not tell again, and the character whom it names, if only one.
    told: tuple[Event, ...] = ()
    about: int | None = None
    tells_the_attack: bool = False
    # The colour of a roll's card.
    tone: Tone = "info"


def headline(writer: Writer, report: Report, command: str, blows: list[Blow]) -> Headline:
    writer = writer.flat
    events = [event for event in report.events if sight_of(writer, event, report.cast) != "hidden"]
    found = _candidates(writer, report, command, events, blows)
    return next((one for one in found if one.text), None) or Headline(writer.title(command))


def _candidates(
    writer: Writer, report: Report, command: str, events: list[Event], blows: list[Blow]
) -> Iterator[Headline]:
    kinds = {event.kind: event for event in reversed(events)}
    if report.request:
        yield _request(writer, report, events)
    # The change that was aimed at is the last to be undone.
    if rewound := next((one for one in reversed(events) if one.kind == "undone"), kinds.get("redone")):
        what = writer.title(str(rewound.values["title"]))
        yield Headline(writer.compose(f"outcome-{rewound.kind}", what=what), (rewound,))
    if ended := kinds.get("round-ends"):
        grave = next((kinds[kind] for kind in GRAVE_NEWS if kind in kinds), None)
        worst = [_sentence(writer, report, grave).text] if grave and _count(events, *GRAVE_NEWS) == 1 else []
        yield Headline(
            " · ".join([writer.say("title-round", round=ended.values["round"]), *filter(None, worst)]), (ended,)
        )
    if passed := kinds.get("time-passes") or kinds.get("rest-passes"):
        stop = next((event for event in events if event.kind.startswith("stop-")), None)
        if stop:
            yield _sentence(writer, report, stop)._replace(told=(stop, passed), about=None)
        yield _sentence(writer, report, passed)
    if held := kinds.get("stop-care"):
        yield _sentence(writer, report, held)._replace(about=None)
    for kind, title in (("joins", "outcome-joins"), ("deleted", "outcome-cleared" if "cleared" in kinds else "")):
        if title and (crowd := [event for event in events if event.kind == kind]):
            names = crowd_name(member(report.cast, event.who).name for event in crowd)
            yield Headline(
                writer.compose(title, name=writer.quote(names)), (*crowd, *filter(None, [kinds.get("cleared")]))
            )
    if blows:
        yield Headline(attack_title(writer, blows), tells_the_attack=True)
    tested = any(event.roll and event.roll.test == "action" for event in events)
    if report.depth == "buttons" or (tested and not _count(events, *GRAVE_NEWS, "now-unconscious")):
        yield _roll(writer, report, events)
    if not events and report.shown:
        yield _status(writer, report)
    never = (*_NEVER, f"{SYSTEMS[writer.system].body.POINTS[0]}-spent")
    news = [one for one in events if not (one.roll or one.kind in never or has(one, Trait.ASIDE))]
    order = (*GRAVE_NEWS, *LOOKS[writer.system].headlines)
    if first := min(news, key=lambda event: rank_in(order, event.kind), default=None):
        yield _news(writer, report, command, first, news)
    if command in ("assist", "press assist", "press luck"):
        yield _roll(writer, report, events)


def _count(events: list[Event], *kinds: str) -> int:
    return sum(event.kind in kinds for event in events)


def _sentence(writer: Writer, report: Report, event: Event) -> Headline:
    text = (event_line(writer, event, report.cast) or "").removesuffix(".")
    return Headline(text if len(text) <= LONGEST and "`" not in text else "", (event,), event.who)


def _news(writer: Writer, report: Report, command: str, first: Event, news: list[Event]) -> Headline:
    wound = has(first, Trait.WOUND)
    alike = [event for event in news if (has(event, Trait.WOUND) if wound else event.kind == first.kind)]
    names = [member(report.cast, id_).name for id_ in dict.fromkeys(event.who for event in alike) if id_ is not None]
    if len(names) > 1:
        label = (
            writer.say("outcome-fallen")
            if first.kind.startswith("now-") and first.kind != "now-conscious"
            else writer.say("stat-counters")
            if first.kind == "counters-changed"
            else writer.title(command)
        )
        told = tuple(alike) if first.kind in _TOLD_BY_THE_NAMES else ()
        return Headline(writer.compose("labelled", label=label, value=writer.quote(crowd_name(names))), told)
    if wound and sight_of(writer, first, report.cast) == "open":
        took = damage_words(writer, taken(writer, alike))
        return Headline(writer.compose("outcome-takes", name=writer.quote(names[0]), amount=took), about=first.who)
    if first.kind.endswith("-begins") and (care := next((one.care for one in report.shown if one.care), None)):
        healer = writer.quote(care.healer.name) if care.healer else writer.say("stand-in")
        return Headline(
            writer.compose(f"outcome-{first.kind}", healer=healer, name=writer.quote(names[0])), about=first.who
        )
    return _sentence(writer, report, first)


def _roll(writer: Writer, report: Report, events: list[Event]) -> Headline:
    rolled = [event for event in events if event.roll]
    # The rolls of helpers and opponents are not what the card is about.
    rolled = [event for event in rolled if event.roll and event.roll.test == "action"] or rolled
    judged = [event for event in events if verdict_of(event) and _is_public(writer, report, event)]
    if len(rolled) != 1 or not (roll := rolled[0].roll):
        names = crowd_name(member(report.cast, event.who).name for event in rolled if event.who is not None)
        count = writer.compose("outcome-rolls", count=len(rolled)) if rolled else ""
        if judged and len(judged) == len(rolled):
            count = writer.compose("outcome-successes", count=verdicts(judged).count("success"), total=len(judged))
        return Headline(writer.compose("labelled", label=writer.quote(names), value=count) if names else count)
    event, tone = rolled[0], TONES.get(verdict_of(judged[0]) if judged else None, "info")
    if judged and judged[0].kind == "verdict":
        return _sentence(writer, report, judged[0])._replace(about=None, tone=tone)
    if not _is_public(writer, report, event):
        return _sentence(writer, report, event)
    who = writer.quote(member(report.cast, event.who).name) if event.who is not None else None
    label = who or (str(roll.expression)[:LONGEST] if roll.style == "plain" else writer.word("test", roll.test))
    return Headline(writer.compose("labelled", label=label, value=roll_result(writer, roll)), tone=tone)


def _is_public(writer: Writer, report: Report, event: Event) -> bool:
    return not event.roll or sight_of(writer, event, report.cast) == "open" or event.values.get("open") == "dice"


def _status(writer: Writer, report: Report) -> Headline:
    if len(report.shown) > 1:
        return Headline(writer.say("outcome-table"))
    character = report.shown[0].character
    if writer.sees_characters(character) == "hidden":
        return Headline("")
    return Headline(" · ".join([writer.quote(character.name), *state_words(writer, character)]), about=character.id)


def _request(writer: Writer, report: Report, events: list[Event]) -> Headline:
    asks = [event for event in events if event.kind == "asks"]
    targets = writer.quote(crowd_name(member(report.cast, event.who).name for event in asks))
    asker, details = (
        writer.quote(report.asker) if report.asker else writer.say("a-player"),
        {one.kind: one for one in report.request},
    )
    command, told, what = str(asks[0].values["command"]), list[Event](), ""
    if damage := details.get("request-damage"):
        kind = details["request-kind"].values["kind"]
        what, told = str(damage.values["text"]), [damage]
        lettered = kind in SYNTAX[writer.system].lettered_damage
        if lettered:
            what += writer.say(f"monitor-{kind}.letter")
        elif what.isdecimal():
            what = amount(writer, int(what), None)
        if lettered or kind == PLAIN_DAMAGE:
            told.append(details["request-kind"])
    key = own if writer.texts.has(own := f"wants-{slug(command)}") else "wants-sheet"
    key = "wants-initiative" if command == "combat join" else key
    return Headline(writer.compose(key, asker=asker, targets=targets, what=what), tuple(told))
