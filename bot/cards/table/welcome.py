"""The welcome card: who has a character, what to do next, and a menu for each step.

At a table that has played, the home card takes its place.
"""

from dataclasses import replace

from bot.cards.drawing import answers, draws
from bot.cards.fitting import finish, within
from bot.cards.model import Button, Card, Choice, Menu, Message
from bot.cards.replies import for_the_channel, report_messages
from bot.cards.report.characters import worst_tone
from bot.cards.report.full import report_card
from bot.cards.sheets.bestiary import foes_menu, own_foes_card
from bot.cards.table.home import home_buttons, home_lines, home_title, present_menu
from bot.cards.writer import Writer
from bot.core.handlers.sheets.foes import OWN_TYPES
from bot.core.handlers.sheets.views import OwnFoes
from bot.core.handlers.table.views import Welcome, Welcomed
from bot.core.handlers.table.welcome import STYLES
from bot.core.starters import STARTERS, in_language
from bot.core.views import Outcome
from bot.requests.controls.table import HouseRules, NewSheet, PickArchetype, PickStyle, PickSystem, SeparateCampaign
from bot.requests.press import Press
from bot.rules.systems import SYSTEMS

MENUS, LINES_FOR_THE_PARTY = 4, 6

draws(Welcomed)(report_card)


def _lines(view: Welcome, writer: Writer) -> list[str]:
    party = [f"✅ {writer.name(one.name)} {writer.user(one.owner)}" for one in view.party]
    if view.elsewhere:
        party = [writer.say("welcome-elsewhere", count=len(party))]
    bold = writer.markup.bold
    return [
        writer.compose("labelled", label=bold(writer.say("welcome-players.who")), value=writer.say("welcome-players")),
        *(within(party, LINES_FOR_THE_PARTY) if party else [writer.say("welcome-nobody")]),
        writer.compose("labelled", label=bold(writer.say("welcome-gm.who")), value=writer.say("welcome-gm")),
        "",
        *(
            f"{'●' if name == view.style else '○'} "
            + writer.compose("labelled", label=writer.word("style", name), value=writer.say(f"style-{name}.does"))
            for name in STYLES
        ),
    ]


def _menus(view: Welcome, writer: Writer, outcome: Outcome) -> list[Menu]:
    table, language = outcome.table_id, outcome.table.language
    archetypes = tuple(
        Choice(key, in_language(one.name, language), in_language(one.about, language))
        for key, one in STARTERS[outcome.table.system].archetypes.items()
    )
    styles = tuple(Choice(name, writer.word("style", name), writer.say(f"style-{name}.about")) for name in STYLES)
    # The game can no longer change once someone has a character.
    systems = (
        ()
        if view.party or (view.home and view.home.players)
        else tuple(Choice(name, writer.word("system", name)) for name in SYSTEMS)
    )
    menus = [
        Menu(Press.of(PickArchetype(table=table)), writer.say("menu-archetype"), "archetype", archetypes),
        foes_menu(writer, outcome, view.foes, Choice(OWN_TYPES, writer.say("choice-own-foes"))),
        Menu(Press.of(PickSystem(table=table)), writer.say("menu-system"), "system", systems),
        Menu(Press.of(PickStyle(table=table)), writer.say("menu-style"), "style", styles),
    ]
    return [menu for menu in menus if menu.choices]


def _buttons(view: Welcome, writer: Writer, outcome: Outcome) -> list[Button]:
    table = outcome.table_id
    create = Button(Press.of(NewSheet(table=table)), writer.say("button-create"), "create")
    return [
        create if view.home else replace(create, emphasis="primary"),
        Button(Press.of(HouseRules(table=table)), writer.say("button-house-rules"), "house-rules", priority=2),
        *[Button(Press.of(SeparateCampaign(table=table)), writer.say("button-separate"), "separate")] * view.separable,
    ]


@draws(Welcome)
def welcome_card(view: Welcome, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    menus, buttons = _menus(view, writer, outcome), _buttons(view, writer, outcome)
    if not (home := view.home):
        title = writer.say("welcome-title", system=outcome.table.system)
        return Card(title, _lines(view, writer), menus=menus, buttons=buttons)
    return Card(
        home_title(home, writer, outcome),
        home_lines(home, writer, outcome),
        tone=worst_tone(one.character for one in home.players if one.character.present),
        menus=[present_menu(home, writer, outcome), *sorted(menus, key=lambda menu: menu.name != "foes")],
        buttons=[*home_buttons(home, writer, outcome), *buttons],
    )


@answers(Welcome)
def welcome_messages(view: Welcome, writer: Writer, outcome: Outcome) -> list[Message]:
    def message(shown: Welcome, *, private: bool) -> Message:
        return Message(finish(welcome_card(shown, for_the_channel(writer, outcome), outcome, False), MENUS), private)

    if not (view.home and view.elsewhere):
        messages = [message(view, private=False)]
    else:
        messages = [message(replace(view, home=None), private=False)] * (not outcome.private)
        messages.append(message(view, private=True))
    if view.own_foes:
        messages.append(Message(finish(own_foes_card(OwnFoes(view.own_foes), writer, outcome, False)), private=True))
    return messages


@answers(Welcomed)
def _pick_messages(view: Welcomed, writer: Writer, outcome: Outcome) -> list[Message]:
    return [*welcome_messages(view.welcome, writer, outcome), *report_messages(view, writer, outcome)]
