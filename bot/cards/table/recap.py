"""/recap."""

from collections.abc import Iterator

from bot.cards.drawing import draws
from bot.cards.fitting import height, most_urgent, within
from bot.cards.model import Button, Card
from bot.cards.monitors import draw
from bot.cards.report.characters import line_of, one_line, state_words, summary
from bot.cards.report.crowds import crowd_name
from bot.cards.report.events import event_lines
from bot.cards.rolls.verdicts import subject_name
from bot.cards.table.awaited import by_urgency, request_terms, wait_controls, wait_line
from bot.cards.table.door import door_buttons
from bot.cards.table.news import news_lines
from bot.cards.table.scenes import scene_name
from bot.cards.writer import Writer
from bot.core.handlers.rolls.called_tests import call_of
from bot.core.handlers.table.awaited import Wait
from bot.core.handlers.table.recap import Recap
from bot.core.views import Outcome
from bot.requests.controls.rolls import DropCall
from bot.requests.press import Press
from bot.rules.sheets.character import Character

# Lines of a phone, with the title.
LINES = 16
NEWCOMERS = 3
# What the GM's recap keeps when not all fits, the lowest first.
PRESSING, WAITING, DETAIL, PAST = range(4)


@draws(Recap)
def recap_card(view: Recap, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    groups = by_urgency(view.waits)
    waits = [wait for group in groups for wait in group]
    if view.characters:
        names = writer.flat.quote(crowd_name(one.name for one in view.characters))
        card = Card(writer.compose("recap-title", name=names))
        card.lines = _for_a_player(writer, view, groups, LINES - height([card.title]))
        card.buttons, card.menus = wait_controls(writer, waits, outcome)
        return card
    card = Card(writer.say("recap-awaited" if waits or view.newcomers or view.dying else "recap-nobody"))
    ranked = list(_for_the_gm(writer, view, groups))
    card.lines = most_urgent(ranked, LINES - 1, lambda cut: writer.compose("recap-more", count=cut))
    card.buttons, card.menus = wait_controls(writer, [wait for wait in waits if wait.user is None], outcome)
    card.buttons += (button for group in groups for button in _drop_button(writer, group[0], outcome))
    card.buttons += (
        button for one in view.newcomers[:NEWCOMERS] for button in door_buttons(writer, one, outcome.table_id)
    )
    return card


def _for_a_player(writer: Writer, view: Recap, groups: list[list[Wait]], room: int) -> list[str]:
    states = within([_from_what_to_what(writer, view, one) for one in view.characters], room // 3)
    awaited = within([wait_line(writer, group, _since(writer, group)) for group in groups], room // 3)
    awaited = awaited or [writer.say("recap-free")]
    news = news_lines(writer, view.missed, room - height([*states, *awaited]))
    return [*states, *(news or [writer.say("recap-quiet")] * (not view.formerly)), *awaited]


def _from_what_to_what(writer: Writer, view: Recap, character: Character) -> str:
    def wounds(one: Character) -> str:
        short = "" if one.body.is_dead else draw(one.body, None, writer.bare).short
        return " · ".join(filter(None, (*state_words(writer, one), short))) or writer.say("grade-0")

    now = " · ".join(summary(writer, character)) or writer.say("grade-0")
    if (former := view.formerly.get(character.id)) and wounds(former) != wounds(character):
        now = f"{wounds(former)} → {now}"
    return line_of(writer, character, [now, *_place(writer, view, character.scene)])


def _place(writer: Writer, view: Recap, id_: int, *, link: bool = False) -> list[str]:
    """The scene's name, or nothing at a table of one scene."""
    if not (view.scenes[1:] and (scene := next((one for one in view.scenes if one.id == id_), None))):
        return []
    channel = [writer.markup.channel(int(scene.channel))] if link and scene.channel else []
    return [scene_name(writer, scene.id, scene.name), *channel]


def _since(writer: Writer, group: list[Wait]) -> str:
    return writer.markup.moment(since) if (since := group[0].since) else ""


def _for_the_gm(writer: Writer, view: Recap, groups: list[list[Wait]]) -> Iterator[tuple[int, str]]:
    for character in view.dying:
        yield PRESSING, " · ".join([one_line(writer, character) or "", *_place(writer, view, character.scene)])
    for group in groups:
        first, users = group[0], dict.fromkeys(wait.user for wait in group if wait.user)
        place = _place(writer, view, first.scene, link=first.kind == "turn")
        more = (writer.listing(map(writer.user, users), 3), *place, _since(writer, group))
        yield WAITING if first.kind in ("test", "request") else PRESSING, wait_line(writer, group, *more)
        if terms := request_terms(writer, first):
            yield DETAIL, terms
    for one in view.newcomers:
        yield WAITING, writer.say("recap-newcomer", user=one.user, name=one.character.name)
    for age, (entry, story) in enumerate(view.secret_rolls):
        by = writer.compose("secret-roll-by", user=writer.user(entry.actor), moment=writer.markup.moment(entry.at))
        told = (event for event in story.events if event.roll or event.kind in ("label", "verdict"))
        yield PAST if age else WAITING, "\n".join([by, *within(list(event_lines(writer, told, story.cast)), 5)])


def _drop_button(writer: Writer, wait: Wait, outcome: Outcome) -> Iterator[Button]:
    if wait.kind == "test" and wait.shown and (call := call_of(wait.shown.character, wait.entry)):
        press = Press.of(DropCall(table=outcome.table_id, call=call.id, called=0, among=wait.shown.character.id))
        yield Button(press, writer.compose("button-drop", test=subject_name(writer.bare, call.subject)), "drop")
