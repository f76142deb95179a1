"""Cyberpunk on a card: its tiers, its prognosis, and what its events and hints are worth."""

from collections.abc import Iterator

from bot.cards.looks import Drawing, Looks
from bot.cards.model import Card, Field
from bot.cards.monitors import boxes, change_mark, drawn, reserve_left
from bot.cards.wounds.odds import bar
from bot.cards.writer import Writer
from bot.core.traits import Trait, each_kind
from bot.games.cyberpunk.commands import KeepStill
from bot.games.cyberpunk.rules.odds import WoundOdds
from bot.games.cyberpunk.rules.punk import Punk, Tier
from bot.rules.events import Event

# Beyond this Body, a line of every box would not fit a phone: each tier is drawn to scale instead.
WIDEST_TIER = 5


def _draw(body: Punk, former: Punk, writer: Writer) -> Drawing:
    was, size = former.wounds, body.sheet.body
    width = min(size, WIDEST_TIER)
    line = boxes(-(-body.wounds * width // size), -(-was * width // size), width * Tier.MORTAL, width)
    count = writer.compose("wound-points", count=body.wounds) + change_mark(body.wounds, was)
    # With no point left, one who bleeds or has a broken limb is still not unhurt.
    tier = [writer.word("tier", body.tier.label)] * bool(body.wounds or not (body.bleeding or body.limbs))
    short = " · ".join([count, *tier]) if body.wounds or was else ""
    monitors = [drawn(writer, line), short or next(iter(tier), count)]
    penalty = [writer.compose("difficulty-penalty", count=body.penalty)] if body.penalty else []
    points = [text for name in body.RESERVES for text in reserve_left(writer, body, name)]
    spent = [text for name in body.RESERVES for text in reserve_left(writer, body, name, since=former)]
    return Drawing(monitors, short, [*penalty, *points], monitors * (body.wounds != was), [*penalty, *spent])


def _save_lines(writer: Writer, odds: WoundOdds) -> Iterator[str]:
    yield writer.compose("odds-save", chance=writer.markup.bold(writer.percent(odds.save)), face=odds.face)
    if odds.next_tier:
        tier, rounds, seconds = odds.next_tier
        yield writer.say("odds-next-tier", tier=tier, rounds=rounds, duration=seconds)
    if odds.bone:
        yield writer.say(f"hint-{odds.bone.kind}", **odds.bone.values)


def _full_prognosis(card: Card, writer: Writer, odds: WoundOdds) -> None:
    card.lines += _save_lines(writer, odds)
    bars = (
        bar(writer, writer.say("within-rounds", rounds=5), odds.dead_in_rounds),
        bar(writer, writer.say("within-hour"), odds.dead_in_hour),
        bar(writer, writer.say("within-day"), odds.dead_in_day),
    )
    card.fields.append(Field(writer.say("odds-death"), "\n".join(bars)))
    card.footer = writer.say("assumes-wounds")


def _brief_prognosis(card: Card, writer: Writer, odds: WoundOdds, name: str) -> None:
    card.lines += _save_lines(writer, odds)
    if odds.dead_in_day and not odds.dead_in_day.yes:
        card.title = writer.compose("outcome-safe", name=name)
        return
    chance = writer.percent(odds.dead_in_hour) if odds.dead_in_hour else writer.say("odds-too-long")
    card.title = writer.compose("outcome-death", name=name, chance=chance)
    card.lines.append(bar(writer, writer.say("dead-within-rounds", rounds=5), odds.dead_in_rounds))
    card.lines.append(bar(writer, writer.say("dead-within-day"), odds.dead_in_day))


def _countdown(body: Punk, acted: bool, writer: Writer) -> str | None:
    if body.state not in ("unconscious", "stunned"):
        return None
    turns, then = body.turns_out(acted)
    return writer.say("countdown", state=body.state, rounds=turns, then=then)


def _is_plain_wound(event: Event) -> bool:
    return event.kind == "wounded" and (event.values["location"], event.values["kind"]) == ("torso", "physical")


CYBERPUNK_LOOKS = Looks(
    draw=_draw,
    brief_prognosis=_brief_prognosis,
    full_prognosis=_full_prognosis,
    headlines=(
        "stabilized", "stabilized-for", "treated", "now-unconscious", "now-stunned", "combat-ends", "maimed",
        "wounded", "recovers", "renamed",
    ),
    goes_unsaid=_is_plain_wound,
    pressing_hints=("owed-save", "coma-save", "mortal-save", "bleeding", "bleeding-still", "dazed"),
    later_hints=("daily-healing", "needs-doctor", "unset-break", "knitting"),
    countdown=_countdown,
    hint_buttons={"bleeding": ("still", KeepStill)},
    harmful_effects=("bleeding", "broken", "choke", "lost"),
)  # fmt: skip

CYBERPUNK_TRAITS = {
    "deals": Trait.QUIET,
    "gm-judges-limb": Trait.ASIDE,
    "wounded": Trait.WOUND | Trait.ALERT,
    **each_kind(Trait.MILESTONE, "", "reaches-tier stop-bleeding bone-mends"),
    **each_kind(Trait.SHOWN, "", "recovers dazed haemorrhage"),
}
