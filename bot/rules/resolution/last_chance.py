"""Whether a point could avert a death, so that no useless last chance is offered (T6)."""

from functools import partial

from bot.rules.resolution.context import Context, Died, FateHolds
from bot.rules.resolution.steps import Step
from bot.rules.sheets.body import Body
from bot.rules.systems import SYSTEMS


class _BestDice:
    def roll(self, count: int, sides: int = 6) -> list[int]:
        return [sides] * count


def can_avert(before: Body, step: Step, context: Context, first: int = 0) -> bool:
    """Replays the step with perfect dice on each roll from `first` on, and says if any of those avoids the death."""
    rolls = context.kept_rolls
    for place in range(max(first, len(context.owners)), len(rolls)):
        roll = rolls[place]
        if roll.style == "plain" or not roll.improvable or place in context.idle:
            continue
        poorer = before.clone()
        poorer.spend_luck()
        trial = Context(_BestDice(), context.settings, [], extra=context.extra, npc=context.npc)
        trial.replay = [*rolls[:place], roll.improved(trial.dice), *rolls[place + 1 :]]
        trial.can_avert = partial(can_avert, poorer, step, trial, place + 1)
        try:
            SYSTEMS[before.system].steps[type(step)](poorer.clone(), step, trial)
        except Died:
            continue
        except FateHolds:
            # Another point, on a later roll, can do the rest.
            return True
        return True
    return False
