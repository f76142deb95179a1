"""What comes next for a Cyberpunk character."""

from collections.abc import Iterator

from bot.games.cyberpunk.rules.care import STOPPED_BY
from bot.games.cyberpunk.rules.punk import Punk, Tier
from bot.games.cyberpunk.rules.saves import save_face
from bot.games.cyberpunk.rules.settings import Settings
from bot.games.cyberpunk.rules.upkeep import heals_by_rest
from bot.rules.events import Hint
from bot.rules.limits import DAY
from bot.rules.resolution.context import Context


def hints(punk: Punk, context: Context[Settings]) -> list[Hint]:
    if punk.dead:
        return []
    return [*_durations(punk, context)] if context.extra else [*_durations(punk, context), *_wounds(punk, context)]


def _durations(punk: Punk, context: Context[Settings]) -> Iterator[Hint]:
    if punk.state in ("unconscious", "stunned"):
        turns, then = punk.turns_out(context.acted)
        seconds = punk.timers.get("stunned" if punk.state == "stunned" else "unconscious", 0)
        yield Hint("dazed", {"state": punk.state, "rounds": turns, "then": then, "duration": seconds})
    if punk.bruises:
        yield Hint("bruises", {"points": punk.bruises})
    if punk.choke:
        yield Hint("choked", {"points": punk.choked})


def _wounds(punk: Punk, context: Context[Settings]) -> Iterator[Hint]:
    face = save_face(punk)
    if punk.owed is not None:
        yield Hint("owed-save")
    if punk.tier is Tier.MORTAL and punk.can_act:
        yield Hint("out-of-fight")
    if "save" in punk.timers:
        yield Hint("mortal-save", {"face": face, "duration": punk.timers["save"]})
    if "coma" in punk.timers:
        yield Hint("coma-save", {"face": face, "duration": punk.timers["coma"]})
    if punk.bleeding:
        method = "surgery" if any(STOPPED_BY[source] == "surgery" for source in punk.bleeding) else "first-aid"
        if punk.is_still(resting=False):
            yield Hint("bleeding-still", {"method": method, "duration": punk.timers.get("bleeding", 0)})
        else:
            yield Hint("bleeding", {"method": method})
    elif punk.wounds > punk.bruises + punk.choked:
        if not heals_by_rest(punk):
            yield Hint("needs-doctor", {"method": punk.tier.skill})
        elif context.settings.daily_healing:
            yield Hint("daily-healing", {"points": context.settings.daily_healing, "duration": DAY - punk.rested})
    yield from filter(None, [bone_hint(punk)])


def bone_hint(punk: Punk) -> Hint | None:
    if punk.unset_breaks:
        return Hint("unset-break")
    return Hint("knitting", {"duration": max(punk.knitting.values())}) if punk.knitting else None
