"""A posted card that a later command answers or takes back says so, and loses its dead buttons."""

from bot.cards.editing import Posted, answered, taken_back
from bot.cogs.sending.answers import Sent
from bot.cogs.sending.chat import Chat
from bot.cogs.sending.trackers import Cause
from bot.core.deliveries import Deliveries
from bot.requests.press import Press


def _answers(press: Press, key: str) -> bool:
    """Whether the control may be one for this wait, whose key is `request:entry` or `kind:character:entry[.part]:…`."""
    kind, *numbers = key.split(":")
    character, entry = ("0", numbers[0]) if kind == "request" else numbers[:2]
    # A turn card's controls name no character, and are the tracker's concern. A called test's name none either.
    whose = (character,) if kind == "turn" else (character, "0")
    return str(press.entry) == entry.partition(".")[0] and str(press.character) in whose


def _same_care(press: Press, cares: set[Press]) -> bool:
    return any((press.entry, press.character) == (care.entry, care.character) for care in cares)


async def settle(chat: Chat, deliveries: Deliveries, cause: Cause, own: list[Sent]) -> None:
    """`own` is the messages that the command has itself posted or edited."""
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

    concerned = [sent for sent in chat.of_table(outcome.table_id) if sent.id not in touched and is_concerned(sent)]
    if not concerned:
        return
    presses = {press for sent in concerned for press in Posted.of(sent.message).without_turn().presses}
    dead = presses - await deliveries.live(outcome.origin, presses)
    dead |= {press for press in presses if _same_care(press, cares) and press.action != "details"}
    for sent in concerned:
        before = Posted.of(sent.message)
        left = before.keeping(lambda press: press not in dead)
        if titles := {sent.results[entry] for entry in outcome.undone if entry in sent.results}:
            await chat.edit(cause.interaction, cause.courier, sent, taken_back(left, titles, cause.writer))
        elif left != before:
            await chat.edit(cause.interaction, cause.courier, sent, answered(left, cause.writer))


def _presses(sent: Sent) -> tuple[Press, ...]:
    return Posted.of(sent.message).presses
