"""Drain: the stun that the 1s of a spell or a summoning may cost (A60)."""

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.monitors import take
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.rules.dice.rolls import PoolRoll, Roll
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Backlash

DRAINING = ("sorcery", "conjuring")


def drain_of(roll: Roll, settings: Settings) -> int:
    """A box for each 1 among the final faces of a Sorcery or Conjuring test."""
    if settings.drain == "off" or not isinstance(roll, PoolRoll):
        return 0
    return roll.faces.count(1) if any(term.label in DRAINING for term in roll.terms) else 0


def resist(runner: Runner, drain: Backlash, context: Context[Settings]) -> None:
    if not drain.power:
        context.emit("drain-lifts")
        return
    roll = context.roll_pool("drain", pools.grit(runner))
    context.emit("drain", power=drain.power, boxes=max(0, drain.power - roll.hits))
    take(runner, "stun", drain.power - roll.hits, context, roll)
