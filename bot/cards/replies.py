"""From an outcome to the messages that answer it. A new message is for a result, a new turn, or a ping."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cards.drawing import ANSWERS, answers, draws
from bot.cards.fight import turns
from bot.cards.fitting import SCREEN, card_height, finish, fits, fitted, trimmed, within
from bot.cards.markup import Markup
from bot.cards.model import Button, Card, Message
from bot.cards.report import full as reports
from bot.cards.report.buttons import chance_buttons, entry_button
from bot.cards.report.crowds import crowd_name, roll_call
from bot.cards.report.events import event_lines
from bot.cards.report.glance import GLANCE, glance_card
from bot.cards.table.door import newcomer_card
from bot.cards.whole import in_full
from bot.cards.writer import Writer
from bot.core import views
from bot.core.handlers.history.views import Pages
from bot.core.handlers.sheets.views import Listing, TypeList
from bot.core.secrets.knowledge import ON_STAGE
from bot.core.traits import Trait, has, is_order
from bot.core.views import Outcome, Report, Shown
from bot.requests.controls.sheets import OpenSheet
from bot.requests.press import Press
from bot.rules.sheets.character import Character

MAX_PINGS = 80
MOST_CONTROLS = 5
# The lines of a sheet, before Details.
SHEET = 22
# The GM's private card gets what the public one leaves of LINES_FOR_THE_GM, and never less than FEWEST_FOR_THE_GM.
LINES_FOR_THE_GM, FEWEST_FOR_THE_GM = 22, 5


def is_heavy(outcome: Outcome) -> bool:
    """Whether writing the reply could take long enough to matter to an event loop."""
    view = outcome.view
    if outcome.board and len(outcome.board.fighters) > 50:
        return True
    if isinstance(view, Report):
        return reports.is_long(view)
    return isinstance(view, Pages | Listing | TypeList | views.Repeated)


def writer_for(outcome: Outcome, markup: Markup, language: str | None = None, *, private: bool) -> Writer:
    table, knowledge = outcome.table, outcome.user_knows if private else outcome.channel_knows
    sees_all = outcome.gm and private
    return Writer(language or table.language, markup, sees_all, table.settings.odds, table.system, knowledge)


def for_the_channel(writer: Writer, outcome: Outcome) -> Writer:
    return replace(writer, sees_all=False, knowledge=outcome.channel_knows)


def reply(outcome: Outcome, markup: Markup, language: str | None = None) -> list[Message]:
    view, writer = outcome.view, writer_for(outcome, markup, language, private=outcome.private)
    if type(view) in ANSWERS and not outcome.detailed:
        messages = ANSWERS[type(view)](view, writer, outcome)
    else:
        messages = [in_full(outcome, writer, private=outcome.private)]
    if outcome.then and outcome.then.turn:
        then = replace(outcome, view=outcome.then, private=outcome.screened, then=None)
        messages += report_messages(outcome.then, writer_for(then, markup, language, private=then.private), then)
    if outcome.newcomer:
        messages.append(Message(finish(newcomer_card(writer, outcome.newcomer, outcome.table_id)), False, news=True))
        ping(messages[-1], outcome, [], gm=outcome.newcomer.calls_gm)
    if outcome.screened:
        _keep_from_the_channel(messages, outcome, writer)
    if outcome.revealed:
        _tell_of_revealed(messages, outcome, replace(writer, sees_all=True))
    if outcome.renamed:
        told = writer.say("npc-renamed", names=outcome.renamed)
        messages.append(Message(finish(Card(writer.say("for-the-gm"), [told])), private=True))
    for message in messages if outcome.outsiders else ():
        if not (message.is_turn_card and _is_fought_elsewhere(outcome)):
            message.pings = [user for user in message.pings if user not in outcome.outsiders]
    return messages


def _is_fought_elsewhere(outcome: Outcome) -> bool:
    place = outcome.board.place if outcome.board else None
    return (outcome.fight_channel or (place and place[0])) not in (None, outcome.origin.channel)


def _keep_from_the_channel(messages: list[Message], outcome: Outcome, writer: Writer) -> None:
    """Makes every message but a turn card private. A GM who is needed gets a ping that says nothing else."""
    for message in (one for one in messages if not one.is_turn_card):
        message.private, message.pings, message.roles = True, [], []
    if outcome.calls_gm and outcome.entry:
        messages += _whisper_messages(views.Whisper(outcome.entry), writer, outcome)


@draws(views.Whisper)
def _whisper_card(view: views.Whisper, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    told, button = (
        writer.say("whisper", user=outcome.origin.user),
        entry_button(writer, outcome, "secret", "open", view.entry),
    )
    return Card(writer.say("whisper.title"), [told], buttons=[button])


@answers(views.Whisper)
def _whisper_messages(view: views.Whisper, writer: Writer, outcome: Outcome) -> list[Message]:
    message = Message(finish(_whisper_card(view, writer, outcome, True)), private=False, news=True)
    ping(message, outcome, [], gm=True)
    return [message]


def _tell_of_revealed(messages: list[Message], outcome: Outcome, writer: Writer) -> None:
    """Warns the GM, in private, that the players have just learned of these NPCs."""
    if (message := next((one for one in messages if one.private), None)) is None:
        messages.insert(1, message := Message(Card(writer.say("for-the-gm")), private=True))
    message.card.lines.insert(0, writer.compose("now-known", names=writer.name(crowd_name(outcome.revealed))))
    message.card.buttons += [entry_button(writer, outcome, "undo")] * outcome.undoable
    message.pings = [outcome.origin.user]
    finish(message.card)


def details(outcome: Outcome, markup: Markup, language: str | None = None) -> Message | None:
    """What Details would show this user. The terminal shows it without a press."""
    if outcome.detailed or type(outcome.view) not in ANSWERS:
        return None
    message = in_full(
        replace(outcome, detailed=True), writer_for(outcome, markup, language, private=True), private=True
    )
    if outcome.undoable:
        message.card.buttons.append(entry_button(writer_for(outcome, markup, language, private=True), outcome, "undo"))
    return message


def turn_message(outcome: Outcome, writer: Writer) -> Message:
    assert outcome.board
    card = turns.turn_card(outcome.board, replace(writer, sees_all=False, knowledge=ON_STAGE), outcome)
    return Message(finish(card), private=outcome.board_screened)


@answers(views.Board)
def _board_messages(view: views.Board, writer: Writer, outcome: Outcome) -> list[Message]:
    return [in_full(outcome, writer, private=True) if outcome.private else turn_message(outcome, writer)]


@answers(Report)
def report_messages(report: Report, writer: Writer, outcome: Outcome) -> list[Message]:
    return list(_report(report, outcome, writer))


def _report(report: Report, outcome: Outcome, writer: Writer) -> Iterator[Message]:
    turn = _new_turn(report, outcome, writer)
    if turn and not outcome.private and _only_the_order_changed(report):
        # The turn card is the whole answer. Any roll goes behind its Details.
        if any(event.roll for event in report.events):
            turn.card.buttons.append(_details_button(writer, report, outcome))
        yield turn
        return
    room = SHEET if report.depth == "sheet" else GLANCE if report.events else SCREEN - 2
    if outcome.board and not (turn or (outcome.then and outcome.then.turn)):
        room = min(room, SCREEN - 2 - card_height(turn_message(outcome, writer).card))
    card = glance_card(report, writer, outcome, room)
    if not fits(card):
        card = trimmed(glance_card(report, replace(writer, markup=writer.markup.wordy), outcome, room))
    card.buttons += [] if report.request else [_details_button(writer, report, outcome)]
    # If the card has no room for Undo, Details still offers it.
    if outcome.undoable and len(card.buttons) + len(card.menus) < MOST_CONTROLS:
        card.buttons.append(entry_button(writer, outcome, "undo"))
    result = Message(finish(card), outcome.private, news=report.news)
    if outcome.private:
        yield from filter(None, (result, _for_the_owners(report, outcome, writer)))
    else:
        ping(result, outcome, report.pings, gm=report.calls_gm)
        yield from filter(None, (result, _for_the_gm(report, outcome, writer, card) if outcome.gm else None))
    if turn:
        yield turn


def _only_the_order_changed(report: Report) -> bool:
    quiet = all(is_order(event) or event.kind == "created" for event in report.events)
    return quiet and not (report.unreadable or (report.depth == "round" and report.shown))


def _new_turn(report: Report, outcome: Outcome, writer: Writer) -> Message | None:
    if not (report.turn and outcome.board):
        return None
    message, public = turn_message(outcome, writer), replace(writer, sees_all=False)
    told = (
        event for event in report.events if has(event, Trait.ORDER) and not has(event, Trait.ASIDE | Trait.MILESTONE)
    )
    message.card.lines[:0] = within(list(event_lines(public, told, report.cast)), 3)
    ping(message, outcome, [*filter(None, [report.turn.ping]), *report.turn.more_pings], gm=report.turn.calls_gm)
    return message


def ping(message: Message, outcome: Outcome, users: list[str], *, gm: bool) -> None:
    gm_user = outcome.gm_user if gm and outcome.gm_user != outcome.origin.user else None
    message.pings = list(dict.fromkeys([*users[:MAX_PINGS], *filter(None, [gm_user])]))
    message.roles = [outcome.gm_role] if gm and not gm_user and outcome.gm_role else []


def _details_button(writer: Writer, report: Report, outcome: Outcome) -> Button:
    if outcome.entry:
        return entry_button(writer, outcome, "details")
    subject = report.shown[0].character.id if len(report.shown) == 1 else 0
    return Button(
        Press.of(OpenSheet(table=outcome.table_id, subject=subject)),
        writer.say("button-details"),
        "details",
        priority=0,
    )


def _for_the_gm(report: Report, outcome: Outcome, public: Writer, shared: Card) -> Message | None:
    """The NPCs' figures, in private. After a press Details is one tap away, so only a death to settle is sent."""
    npcs = [one for one in report.shown if one.character.npc]
    withheld = public.knowledge.withheld
    if outcome.command.startswith("press "):
        npcs = [one for one in npcs if one.character.fate or one.character.id in withheld]
    if not npcs:
        return None
    writer = replace(public, sees_all=True)
    if report.depth == "buttons":
        rolls = (event for event in report.events if event.roll and event.who in {one.character.id for one in npcs})
        screened = [event for event in rolls if event.values.get("open") != "dice"]
        lines = list(event_lines(writer, screened, report.cast))
    else:
        hidden_or_hurt = (
            one for one in npcs if not public.knowledge.knows(one.character) or _has_figures(one.character)
        )
        lines = list(roll_call(writer, [one for one in hidden_or_hurt if _is_news(one, withheld)]))
    if not lines:
        return None
    card = Card(writer.say("for-the-gm"), within(lines, max(FEWEST_FOR_THE_GM, LINES_FOR_THE_GM - card_height(shared))))
    card.buttons += chance_buttons(writer, npcs, outcome.table_id)
    shared_already = {button.press for button in chance_buttons(public, npcs, outcome.table_id)}
    card.buttons = [button for button in card.buttons if button.press not in shared_already]
    return Message(fitted(card), private=True)


def _has_figures(npc: Character) -> bool:
    """Whether the GM has more to learn than the table's card says: boxes, a death to settle, or an effect's dice."""
    return bool(npc.body.hurt or npc.fate or npc.body.named)


def _is_news(npc: Shown, withheld: frozenset[int]) -> bool:
    """A death needs no line of its own, unless the table's card left it out."""
    return not npc.character.body.is_dead or npc.character.id in withheld


def _for_the_owners(report: Report, outcome: Outcome, writer: Writer) -> Message | None:
    """Players are told, in public, what the GM has done to their characters in private."""
    if not set(report.pings) - outcome.outsiders:
        return None
    shown = [one for one in report.shown if not one.character.npc]
    ids = {one.character.id for one in shown}
    theirs = Report([event for event in report.events if event.who in ids and event.other is None], report.cast, shown)
    card = glance_card(theirs, replace(for_the_channel(writer, outcome), markup=writer.markup.wordy), outcome)
    return Message(fitted(card), private=False, pings=report.pings[:MAX_PINGS])
