"""What came of a command's tests."""

from collections.abc import Iterable, Sequence

from bot.core.reports import report
from bot.core.session import Session
from bot.core.traits import Trait, has
from bot.core.views import Report
from bot.rules.dice.rolls import PlainRoll, PoolRoll, Roll
from bot.rules.events import Event
from bot.rules.sheets.character import Character


def verdict_of_roll(roll: Roll) -> str | None:
    """Success or failure, or None for a roll that had nothing to reach (T17)."""
    if isinstance(roll, PlainRoll):
        failed = None if roll.threshold is None else roll.result < roll.threshold
    else:
        failed = roll.failed if (roll.threshold if isinstance(roll, PoolRoll) else roll.difficulty) else None
    return None if failed is None else "failure" if failed else "success"


def verdict_of(event: Event) -> str | None:
    """The verdict that an event gives the actor, if any. Helpers and opponents have none."""
    if event.roll:
        return verdict_of_roll(event.roll) if event.roll.test in ("action", "dice") else None
    return str(event.values["verdict"]) if event.kind == "verdict" else None


def verdicts(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(filter(None, map(verdict_of, events)))


def roll_report(session: Session, rollers: Sequence[Character], entry: int, *, secret: bool) -> Report:
    """The card of the rolls that this entry began: their dice and their buttons, and any monitor that they changed."""
    events = session.referee.events
    costly = any(has(event, Trait.WOUND) for event in events)
    # The GM's own card shows the pools of the NPCs who took part.
    npcs = [one for one in session.roster.some(event.who for event in events if event.roll) if one.npc]
    view = report(session, [*rollers, *npcs], depth="state" if costly else "buttons", secret=secret)
    for shown in view.shown:
        shown.chances[:] = [chance for chance in shown.chances if chance.offer.id == entry]
    view.can_tell_gm = secret and not (session.gm or session.stranger)
    return view
