"""The home card's lines and its own controls. The welcome card lends it the menus that bring people and foes in."""

from collections.abc import Iterator

from bot.cards.fitting import height, within
from bot.cards.model import Button, Choice, Menu
from bot.cards.report.characters import line_of, mood, summary
from bot.cards.sheets.counters import counter_words
from bot.cards.table.awaited import wait_lines
from bot.cards.table.gm_points import gm_point_lines
from bot.cards.wounds.care import pressing_need
from bot.cards.wounds.downtime import rest_button
from bot.cards.writer import Writer
from bot.core.handlers.table.home import Home
from bot.core.views import Outcome, Shown
from bot.requests.controls.table import OpenRecap, PickPresent, PressRefresh
from bot.requests.press import Press
from bot.rules.table import FIRST_SCENE
from bot.rules.time.clock import roughly

LINES, LINES_FOR_WAITS = 16, 4
# From the fullest telling to the shortest: how many counters each character shows, and how many say what they need.
_TELLINGS = ((20, 25), (3, 25), (1, 25), (0, 25), (0, 2), (0, 0))


def home_title(view: Home, writer: Writer, outcome: Outcome) -> str:
    name = view.table_name if outcome.scene == FIRST_SCENE else outcome.scene_name
    return writer.compose("home-title", name=writer.quote(name) if name else writer.word("system", writer.system))


def home_lines(view: Home, writer: Writer, outcome: Outcome) -> list[str]:
    first = [*([writer.say(view.news)] if view.news else ()), _clock_line(view, writer, outcome)]
    last = [*_away_line(view, writer), *_awaited(view, writer)]
    room = LINES - height([home_title(view, writer, outcome), *first, *last])
    here = [*(one for one in view.players if one.character.present), *view.companions]
    for counters, needs in _TELLINGS:
        if height(lines := list(_party(writer, here, counters, needs))) <= room:
            break
    return [*first, *(within(lines, room) or [writer.say("home-nobody")]), *last]


def _clock_line(view: Home, writer: Writer, outcome: Outcome) -> str:
    table = outcome.table
    parts = [f"⏱ {writer.duration(roughly(table.clock))}", *gm_point_lines(writer, table)]
    if any(one.character.seat for one in view.players):
        parts.insert(1, f"⚔ {writer.compose('round-number', round=table.round)}")
    return " · ".join(parts)


def _party(writer: Writer, here: list[Shown], counters: int, needs: int) -> Iterator[str]:
    """The party's lines, those in most danger first. With no counters shown, the unhurt share a line."""
    well = []
    for place, one in enumerate(sorted(here, key=_urgency)):
        character = one.character
        parts = [*summary(writer, character), *counter_words(writer, character.body.sheet)[:counters]]
        if not (parts or counters):
            well.append(character)
            continue
        yield line_of(writer, character, parts or [writer.say("grade-0")])
        yield from pressing_need(writer, one) if place < needs else ()
    if well:
        yield line_of(writer, well[0], [], writer.listing(writer.name(one.name) for one in well))


def _urgency(shown: Shown) -> tuple[bool, bool]:
    character = shown.character
    return not (character.fate or character.body.urgent), mood(character)[1] == "well"


def _away_line(view: Home, writer: Writer) -> list[str]:
    away = [writer.name(one.character.name) for one in view.players if not one.character.present]
    return [writer.compose("home-away", names=writer.listing(away, 3))] if away else []


def _awaited(view: Home, writer: Writer) -> list[str]:
    asked = [writer.compose("home-requests", count=view.requests)] * bool(view.requests)
    return within([*wait_lines(writer, view.waits), *asked], LINES_FOR_WAITS)


def present_menu(view: Home, writer: Writer, outcome: Outcome) -> Menu:
    players = [one.character for one in view.players]
    choices = tuple(Choice(str(one.id), one.name, chosen=one.present) for one in players)
    press = Press.of(PickPresent(table=outcome.table_id, mark=view.mark))
    return Menu(press, writer.say("menu-here"), "here", choices, len(choices))


def home_buttons(view: Home, writer: Writer, outcome: Outcome) -> Iterator[Button]:
    table = outcome.table_id
    if view.waits or view.requests:
        yield Button(Press.of(OpenRecap(table=table)), writer.say("button-recap"), "recap", (), "primary", 0)
    yield Button(Press.of(PressRefresh(table=table)), writer.say("button-refresh"), "refresh", (), "primary", 0)
    if not outcome.table.combat:
        yield rest_button(writer, outcome)
