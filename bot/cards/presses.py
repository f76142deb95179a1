"""What a press does to the message that was pressed: it is edited, and a new one is posted only when it must be.

The core says which of the message's controls still work, and the others are removed. A result that `replaces` takes the
card's place: a card that several people fill in is thus drawn whole from the state at each press. Any other result
is added under the card that it answers.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from bot.cards.fight.turns import is_turn_control
from bot.cards.fitting import MAX_MENUS, MAX_ROWS, finish, fit_together
from bot.cards.model import Button, Card, Menu, Message, passes_the_turn
from bot.cards.replies import MAX_PINGS, turn_message
from bot.cards.report.crowds import crowd_name
from bot.cards.report.events import member
from bot.cards.writer import Writer
from bot.core.views import Outcome, Refused, Repeated, Report
from bot.requests.press import Press

# These presses begin something new, which gets a message of its own.
_NEW_MATTER = ("press tend", "press aftercare", "press continue", "press rest")
TURN_BUTTONS = 3


@dataclass
class Posted:
    """A message as it stands in the chat."""

    private: bool = False
    # `cards` tell what happened. A turn card also has `order`, the order of play, below them.
    cards: list[Card] = field(default_factory=list)
    order: Card | None = None
    buttons: list[Button] = field(default_factory=list)
    menus: list[Menu] = field(default_factory=list)

    @classmethod
    def of(cls, message: Message) -> "Posted":
        last = message.card
        if message.is_turn_card:
            return cls(message.private, message.above, replace(last, buttons=[], menus=[]), last.buttons, last.menus)
        return cls(message.private, message.cards, None, last.buttons, last.menus)

    @property
    def presses(self) -> tuple[Press, ...]:
        return *(one.press for one in self.buttons), *(one.press for one in self.menus)

    @property
    def is_blank(self) -> bool:
        return not (self.cards or self.order)

    def with_only(self, live: Collection[Press]) -> "Posted":
        """The same message, less the controls that are not among these."""
        buttons = [one for one in self.buttons if one.press in live]
        # By sides, a reminder's menus are for everyone that it names, and stay until the last has ended their turn.
        shared = any(one.press.action == "next" and one.press.character for one in buttons)
        menus = [one for one in self.menus if one.press in live or (shared and not one.press.character)]
        return replace(self, buttons=buttons, menus=menus)

    def without_turn(self) -> "Posted":
        return replace(self.with_only([press for press in self.presses if not is_turn_control(press)]), order=None)

    def plus(self, card: Card) -> "Posted":
        """The same message with this card below the others. Its Details and Undo replace the earlier ones."""
        renewed = {"details", "sheet", "undo"} if any(one.name == "details" for one in card.buttons) else set()
        buttons = [*(one for one in self.buttons if one.press.action not in renewed), *card.buttons]
        return replace(self, cards=[*self.cards, card], buttons=buttons, menus=[*self.menus, *card.menus])

    def message(self, turn: Card | None = None) -> Message:
        """The message to send. `turn` is a fresh turn card, to go at its end."""
        turn = turn or self.order
        *above, last = [*self.cards, turn] if turn else self.cards
        buttons, menus = [*(turn.buttons if turn else ()), *self.buttons], [*(turn.menus if turn else ()), *self.menus]
        if turn:
            buttons = _on_a_turn_card(buttons)
        card = finish(replace(last, buttons=buttons, menus=menus), MAX_MENUS if turn else MAX_ROWS - 1)
        return Message(card, self.private, above=above)


def _on_a_turn_card(buttons: list[Button]) -> list[Button]:
    """Drops Undo if there are too many buttons. Details still offers it."""
    different = list({one.press: one for one in buttons}.values())
    return [one for one in different if len(different) <= TURN_BUTTONS or one.press.action != "undo"]


def retired(posted: Posted, outcome: Outcome, writer: Writer) -> Message | None:
    """What is left of a turn card once its turn has passed: what happened during it. None if nothing did."""
    kept, view = posted.without_turn(), outcome.view
    events = view.events if isinstance(view, Report) else []
    if not kept.cards and (ended := [event for event in events if event.kind in ("turn-ends", "delays")]):
        assert isinstance(view, Report)
        names = [member(view.cast, event.who).name for event in ended if event.kind == ended[0].kind]
        title = writer.compose(f"past-{ended[0].kind}", name=writer.quote(crowd_name(names)), count=len(names))
        kept.cards = [Card(title, tone="refused")]
    return kept.message() if kept.cards else None


def answered(posted: Posted, writer: Writer) -> Message:
    """The same message, marked as answered further down."""
    marked = [replace(last, footer=writer.say("answered-below")) for last in posted.cards[-1:]]
    return replace(posted, cards=[*posted.cards[:-1], *marked]).message()


def taken_back(posted: Posted, titles: Collection[str], writer: Writer) -> Message:
    """The same message, in which the results with these titles are marked as undone."""
    footer = writer.say("card-taken-back")
    cards = [replace(one, footer=footer, tone="refused") if one.title in titles else one for one in posted.cards]
    return replace(posted, cards=cards).message()


def answer_press(
    outcome: Outcome, messages: list[Message], pressed: Posted, writer: Writer
) -> tuple[Message | None, list[Message]]:
    """The pressed message as it should now be, if it changes, and the messages to post after it."""
    # A sheet's questions are a refusal too, but one that is redrawn as they are answered.
    if (isinstance(outcome.view, Refused | Repeated) and not outcome.answers) or pressed.is_blank:
        return None, messages
    left = pressed.with_only(outcome.live)
    died = len(left.presses) < len(pressed.presses)
    if any(card.tone == "waiting" for card in pressed.cards):
        return answered(left, writer) if died else None, messages
    first, *others = messages
    result = first if not (first.is_turn_card or first.news) and first.private == pressed.private else None
    if pressed.order and outcome.board and any(map(passes_the_turn, outcome.live)):
        return _on_turn_card(outcome, messages, result, left.without_turn(), writer)
    if pressed.order:
        return _on_past_turn_card(outcome, messages, result, left, writer) if died else (None, messages)
    if result and not (result.pings or result.roles):
        if outcome.replaces and len(pressed.cards) == 1:
            if outcome.command == "press decline":
                result.card.lines.insert(0, pressed.cards[0].title)
            return result, others
        if died and outcome.command not in _NEW_MATTER and _fits_beside(result, left.cards):
            return left.plus(result.card).message(), others
    if outcome.replaces and not outcome.private:
        left = left.with_only([press for press in left.presses if press.action in ("details", "undo")])
    return answered(left, writer) if died or (outcome.replaces and not outcome.private) else None, messages


def _fits_beside(result: Message, cards: list[Card]) -> bool:
    return not (result.file or result.picture) and fit_together([*cards, result.card])


def _on_turn_card(
    outcome: Outcome, messages: list[Message], result: Message | None, left: Posted, writer: Writer
) -> tuple[Message, list[Message]]:
    """For a press that does not end the turn. The result goes on the turn card, unless it needs its own message."""
    turn, posts = turn_message(outcome, writer).card, [one for one in messages if not one.is_turn_card]
    # By sides, several players act from the same card, so each result is posted on its own.
    shared = outcome.table.combat and outcome.table.combat.phase
    if outcome.replaces and len(left.cards) == 1 and not outcome.private:
        left = Posted()
    if result is None or shared or result.pings or result.roles or _is_care_card(result.card):
        return left.message(turn), posts
    together = left.plus(result.card).message(turn)
    if len(together.card.buttons) > TURN_BUTTONS:
        return left.message(turn), posts
    if not left.cards or _fits_beside(result, [*left.cards, turn]):
        return together, posts[1:]
    return left.message(), [*posts[1:], Posted().plus(result.card).message(turn)]


def _is_care_card(card: Card) -> bool:
    return any(button.press.action == "care" for button in card.buttons)


def _on_past_turn_card(
    outcome: Outcome, messages: list[Message], result: Message | None, left: Posted, writer: Writer
) -> tuple[Message, list[Message]]:
    """For a press that ends the turn. After an action, the card becomes its result and the next turn card its ping."""
    kept, others, view = left.without_turn(), messages[1:], outcome.view
    following = next((one for one in others if one.is_turn_card), None)
    acted = outcome.command != "press next" and isinstance(view, Report) and view.depth != "round"
    if result and acted and following:
        if outcome.replaces and len(kept.cards) == 1:
            kept = Posted()
        if not kept.cards or _fits_beside(result, kept.cards):
            following.pings = list(dict.fromkeys([*following.pings, *result.pings]))[:MAX_PINGS]
            following.roles = list(dict.fromkeys([*following.roles, *result.roles]))
            return kept.plus(result.card).message(), others
    whose = Message(Card(left.order.title if left.order else "", tone="refused"), left.private)
    return retired(left, outcome, writer) or whose, messages
