"""What an electric shock does to a device or a machine: A35, A61."""

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.rules.dice.rolls import Term, Terms
from bot.rules.limits import MAX_STAT
from bot.rules.resolution.context import Context
from bot.rules.sheets.body import NamedEffect

DICE_PER_ONE = 2


def _dice_lost(ones: int, pool: Terms, context: Context[Settings]) -> int:
    """Each hit cancels one of the 1s of its defence, and each one left costs dice."""
    hits = context.roll_pool("device", pool, personal=False).hits if ones else 0
    return DICE_PER_ONE * max(0, ones - hits)


def _resistance(dice: int) -> Terms:
    return (Term("device-resistance", dice),)


def shock_device(ones: int, resistance: int, context: Context[Settings]) -> None:
    """For a device that has no sheet: the GM is told what it loses."""
    if dice := _dice_lost(ones, _resistance(resistance), context):
        context.emit("device-glitches", dice=dice)
    else:
        context.emit("device-holds")


def shock_machine(machine: Runner, ones: int, context: Context[Settings], resistance: int | None = None) -> None:
    """It resists with its armour, unless a Resistance is given, and loses the dice for one of its turns."""
    dice = _dice_lost(ones, pools.armor_pool(machine) if resistance is None else _resistance(resistance), context)
    if not dice:
        context.emit("machine-holds")
        return
    context.emit("machine-glitches", dice=dice)
    effect = NamedEffect(name="shock", rounds=1, spared=context.acted, ours=True)
    # Shocks that end together are one effect.
    earlier = [one for one in machine.named if one.model_copy(update={"dice": 0}) == effect]
    dice = min(dice - sum(one.dice for one in earlier), MAX_STAT)
    machine.named = [*(one for one in machine.named if one not in earlier), effect.model_copy(update={"dice": -dice})]
