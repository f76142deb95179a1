"""Updates the older cards that a command has outdated: they are redrawn, or lose their dead controls and say why."""

from bot.cards.model import Message
from bot.cards.presses import Posted, answered, taken_back
from bot.cogs.sending.answers import Sent
from bot.cogs.sending.chat import Chat
from bot.cogs.sending.turn_cards import Cause
from bot.core.deliveries import Deliveries
from bot.core.state.wait_keys import read_wait_key
from bot.requests.press import Press


def _answers(press: Press, key: str) -> bool:
    """Whether this control may answer the wait with this key."""
    kind, character, entry, _ = read_wait_key(key)
    # A control that names no character may be anyone's, as on a called test. For a turn, that is the turn card's own.
    whose = (character,) if kind == "turn" else (character, 0)
    return press.entry == entry and press.character in whose


def _same_care(press: Press, cares: set[Press]) -> bool:
    return any((press.entry, press.character) == (care.entry, care.character) for care in cares)


async def redraw_copies(chat: Chat, cause: Cause, own: list[Sent]) -> None:
    """Makes every public copy of a card like the newest, as when a called test is answered from its reminder."""

    def shown(sent: Sent) -> tuple[int, str] | None:
        message = sent.message
        return (
            (sent.channel, message.card.shows)
            if message.card.shows and not (message.private or message.above)
            else None
        )

    for subject in set(filter(None, map(shown, own))):
        copies = [sent for sent in chat.of_table(cause.outcome.table_id) if shown(sent) == subject]
        for found in copies if copies[1:] else ():
            async with chat.lock(found.id):
                sent, newest = chat.latest(found), max(map(chat.latest, copies), key=lambda one: one.drawn)
                card, drawn = newest.message.card, newest.drawn
                if shown(sent) == shown(newest) and sent.drawn < drawn:
                    await chat.edit(cause.interaction, cause.courier, sent, Message(card, private=False))
                    sent.drawn = drawn


async def settle(chat: Chat, deliveries: Deliveries, cause: Cause, own: list[Sent]) -> None:
    """Takes dead controls off older cards, and marks undone results. `own` is the command's own messages."""
    outcome, touched = cause.outcome, {one.id for one in own}
    # Care that has changed comes on a new card, with its new pool.
    fresh = {press for one in own if outcome.entry and not one.message.private for press in _presses(one)}
    cares = {press for press in fresh if press.action == "care"}
    if not (outcome.ended or outcome.undone or cares):
        return

    def is_concerned(sent: Sent) -> bool:
        presses = _presses(sent)
        waited = any(_answers(press, key) for press in presses for key in outcome.ended)
        return waited or not cares.isdisjoint(presses) or not sent.results.keys().isdisjoint(outcome.undone)

    # A card that a press is editing may be about to get one of those controls.
    others = (sent for sent in chat.of_table(outcome.table_id) if sent.id not in touched)
    for found in [sent for sent in others if chat.is_changing(sent.id) or is_concerned(sent)]:
        async with chat.lock(found.id):
            if not is_concerned(sent := chat.latest(found)):
                continue
            before = Posted.of(sent.message)
            # A turn card's controls are kept up to date by `TurnCards`.
            presses = set((before.without_turn() if before.order else before).presses)
            dead = presses - await deliveries.live(outcome.origin, presses)
            dead |= {press for press in presses if _same_care(press, cares) and press.action != "details"}
            left = before.with_only({*before.presses} - dead)
            if titles := {sent.results[entry] for entry in outcome.undone if entry in sent.results}:
                await chat.edit(cause.interaction, cause.courier, sent, taken_back(left, titles, cause.writer))
            elif left != before:
                await chat.edit(cause.interaction, cause.courier, sent, answered(left, cause.writer))


def _presses(sent: Sent) -> tuple[Press, ...]:
    return Posted.of(sent.message).presses
