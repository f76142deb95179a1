"""What a press does to the message that was pressed: it is edited, and a new one is posted only when it must be."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bot.cards.crowds import crowd_name
from bot.cards.events import member
from bot.cards.fitting import finish, fit_together
from bot.cards.model import Button, Card, Menu, Message
from bot.cards.replies import turn_message
from bot.cards.turns import is_turn_control
from bot.cards.writer import Writer
from bot.core.views import Outcome, Refused, Repeated, Report
from bot.requests.press import Press

# What these begin is a card of its own, and not a postscript.
_NEW_MATTER = ("press tend", "press aftercare", "press continue")


@dataclass
class Posted:
    """A message as it stands in the chat."""

    private: bool = False
    # What happened, and the order of play if it is a turn card.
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

    def keeping(self, works: Callable[[Press], bool]) -> "Posted":
        buttons, menus = (
            [one for one in self.buttons if works(one.press)],
            [one for one in self.menus if works(one.press)],
        )
        return replace(self, buttons=buttons, menus=menus)

    def without_turn(self) -> "Posted":
        return replace(self.keeping(lambda press: not is_turn_control(press)), order=None)

    def plus(self, card: Card) -> "Posted":
        """The new card's Details and Undo take the place of the earlier ones."""
        renewed = {"details", "sheet", "undo"} if any(one.name == "details" for one in card.buttons) else set()
        buttons = [*(one for one in self.buttons if one.press.action not in renewed), *card.buttons]
        return replace(self, cards=[*self.cards, card], buttons=buttons, menus=[*self.menus, *card.menus])

    def message(self, turn: Card | None = None) -> Message:
        turn = turn or self.order
        *above, last = [*self.cards, turn] if turn else self.cards
        buttons, menus = [*(turn.buttons if turn else ()), *self.buttons], [*(turn.menus if turn else ()), *self.menus]
        return Message(finish(replace(last, buttons=buttons, menus=menus)), self.private, above=above)


def retired(posted: Posted, outcome: Outcome, writer: Writer) -> Message:
    """A turn card whose turn has passed keeps what happened, and loses the order."""
    kept, view = posted.without_turn(), outcome.view
    if not kept.cards:
        ended = (
            [event for event in view.events if event.kind in ("turn-ends", "delays")]
            if isinstance(view, Report)
            else []
        )
        title = writer.say("turn-past")
        if isinstance(view, Report) and ended:
            name = writer.quote(crowd_name(member(view.cast, event.who).name for event in ended))
            title = writer.compose(f"past-{ended[0].kind}", name=name)
        kept.cards = [Card(title, tone="refused")]
    return kept.message()


def answered(posted: Posted, writer: Writer) -> Message:
    marked = [replace(last, footer=writer.say("answered-below")) for last in posted.cards[-1:]]
    return replace(posted, cards=[*posted.cards[:-1], *marked]).message()


def answer_press(
    outcome: Outcome, messages: list[Message], pressed: Posted, writer: Writer
) -> tuple[Message | None, list[Message]]:
    """The pressed message as it should now be, if it changes, and the messages to post after it."""
    if isinstance(outcome.view, Refused | Repeated) or not (pressed.cards or pressed.order):
        return None, messages
    left = pressed.keeping(outcome.live.__contains__)
    died = len(left.buttons) + len(left.menus) < len(pressed.buttons) + len(pressed.menus)
    first, *others = messages
    result = first if not first.is_turn_card and first.private == pressed.private else None
    if pressed.order and outcome.board and any(press.action == "next" for press in outcome.live):
        return _on_turn_card(outcome, messages, result, left.without_turn(), writer)
    if pressed.order and died:
        return retired(left, outcome, writer), messages
    if result and not (result.pings or result.roles or result.news or pressed.order):
        if outcome.replaces and len(pressed.cards) == 1:
            if outcome.command == "press decline":
                result.card.lines.insert(0, pressed.cards[0].title)
            return result, others
        if died and not result.file and outcome.command not in _NEW_MATTER and fit_together([*left.cards, result.card]):
            return left.plus(result.card).message(), others
    if outcome.replaces and not pressed.order and not outcome.private:
        left = left.keeping(lambda press: press.action in ("details", "undo"))
    return answered(left, writer) if died or (outcome.replaces and not outcome.private) else None, messages


def _on_turn_card(
    outcome: Outcome, messages: list[Message], result: Message | None, left: Posted, writer: Writer
) -> tuple[Message, list[Message]]:
    turn, others = (
        turn_message(outcome, writer).card,
        [one for one in messages if one is not result and not one.is_turn_card],
    )
    if result is None:
        return left.message(turn), others
    alone = Posted().plus(result.card)
    if not left.cards or (outcome.replaces and len(left.cards) == 1):
        edited = alone.message(turn)
    elif fit_together([*left.cards, result.card, turn]):
        edited = left.plus(result.card).message(turn)
    else:
        return left.message(), [*others, replace(alone.message(turn), pings=result.pings, roles=result.roles)]
    if result.pings or result.roles:
        # An edit notifies nobody.
        others.insert(
            0, Message(Card(result.card.title, tone=result.card.tone), False, pings=result.pings, roles=result.roles)
        )
    return edited, others
