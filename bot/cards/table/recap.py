"""/recap."""

from collections.abc import Iterator

from bot.cards.drawing import draws
from bot.cards.fight.attacks import Blow, blow_lines, blows
from bot.cards.fitting import height, within
from bot.cards.model import Card
from bot.cards.report.characters import one_line
from bot.cards.report.crowds import crowd_name
from bot.cards.report.events import event_line, event_lines
from bot.cards.table.awaited import request_lines, wait_controls
from bot.cards.table.door import door_buttons
from bot.cards.table.scenes import scene_name
from bot.cards.writer import Writer
from bot.core.handlers.table.awaited import Wait
from bot.core.handlers.table.recap import Missed, Recap
from bot.core.traits import Trait, has
from bot.core.views import Outcome
from bot.requests.controls.wounds import Accept, SpendPoint
from bot.rules.events import Event

# Lines of a phone, under the title.
ROOM = 15
NEWCOMERS = 3
_IN_A_BLOW = ("attacks", "lands", "misses", "blow", "deals", "defense-waits", "unharmed")


@draws(Recap)
def recap_card(view: Recap, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    if view.characters:
        names = writer.flat.quote(crowd_name(one.name for one in view.characters))
        card, answerable = Card(writer.compose("recap-title", name=names), _for_a_player(writer, view)), view.waits
    else:
        title = writer.say("recap-awaited" if view.waits or view.newcomers else "recap-nobody")
        card = Card(title, within(list(_for_the_gm(writer, view)), ROOM))
        card.lines += within(list(_secret_rolls(writer, view)), max(ROOM // 2, ROOM - height(card.lines)))
        answerable = [wait for wait in view.waits if wait.user is None]
    card.buttons, card.menus = wait_controls(writer, answerable, outcome)
    card.buttons += (
        button for one in view.newcomers[:NEWCOMERS] for button in door_buttons(writer, one, outcome.table_id)
    )
    return card


def _for_a_player(writer: Writer, view: Recap) -> list[str]:
    names = {scene.id: scene_name(writer, scene.id, scene.name) for scene in view.scenes}
    states = [
        " · ".join(filter(None, [one_line(writer, one), names.get(one.scene) if view.scenes[1:] else None]))
        for one in view.characters
    ]
    awaited = within(list(_wait_lines(writer, view.waits, with_whom=False)), ROOM // 3) or [writer.say("recap-free")]
    states = within(states, ROOM // 3)
    news = _latest(writer, _news(writer, view.missed), ROOM - height([*states, *awaited]))
    return [*(news or [writer.say("recap-quiet")]), *states, *awaited]


def _latest(writer: Writer, lines: list[str], room: int) -> list[str]:
    if height(lines) <= room:
        return lines
    earlier = writer.say("recap-earlier")
    while lines and height([earlier, *lines]) > room:
        lines = lines[1:]
    return [earlier, *lines]


def _news(writer: Writer, missed: list[Missed]) -> list[str]:
    told: list[Blow | str] = []
    for one in missed:
        events, cast = one.story.events, one.story.cast
        theirs = [cast[id_] for id_ in one.about if id_ in cast]
        struck = [blow for blow in blows(events, cast) if blow.target in theirs or blow.attacker in theirs]
        for blow in struck:
            _drop_earlier_telling(told, blow, retold=one.command in (SpendPoint.command, Accept.command))
        told += struck
        news = (event for event in events if event.who in one.about and _is_news(event, in_a_blow=bool(struck)))
        told += filter(None, (event_line(writer, event, cast) for event in news))
    return [line for one in told for line in ([one] if isinstance(one, str) else blow_lines(writer, [one]))]


def _drop_earlier_telling(told: list[Blow | str], blow: Blow, *, retold: bool) -> None:
    """A reroll tells its attack again, and so does a defence that was awaited."""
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
    return not has(event, Trait.ASIDE | Trait.ORDER | Trait.REQUEST) and event.kind not in ("put-back", "test-called")


def _for_the_gm(writer: Writer, view: Recap) -> Iterator[str]:
    for scene in view.scenes:
        if waits := [wait for wait in view.waits if wait.scene == scene.id]:
            if view.scenes[1:]:
                place = [writer.say("scene-channel", channel=int(scene.channel))] if scene.channel else []
                yield " · ".join([scene_name(writer, scene.id, scene.name), *place])
            yield from _wait_lines(writer, waits, with_whom=True)
    yield from (writer.say("recap-newcomer", user=one.user, name=one.character.name) for one in view.newcomers)


def _secret_rolls(writer: Writer, view: Recap) -> Iterator[str]:
    for entry, story in view.secret_rolls:
        yield writer.compose("secret-roll-by", user=writer.user(entry.actor), moment=writer.markup.moment(entry.at))
        told = (event for event in story.events if event.roll or event.kind in ("label", "verdict"))
        yield from within(list(event_lines(writer, told, story.cast)), ROOM // 3)


def _wait_lines(writer: Writer, waits: list[Wait], *, with_whom: bool) -> Iterator[str]:
    """The longest wait first. Those of one kind, on one user and since one moment share a line."""
    alike: dict[tuple[str, str | None, int], list[Wait]] = {}
    for wait in sorted(waits, key=lambda wait: wait.entry):
        alike.setdefault((wait.kind, wait.user, wait.entry), []).append(wait)
    for first, *others in alike.values():
        names = crowd_name(wait.shown.character.name for wait in (first, *others) if wait.shown)
        parts = [writer.say(f"awaited-{first.kind}", name=names)]
        parts += [writer.user(first.user)] if with_whom and first.user else []
        parts += [writer.markup.moment(first.since)] if first.since else []
        yield f"⏳ {' · '.join(parts)}"
        yield from request_lines(writer, first)
