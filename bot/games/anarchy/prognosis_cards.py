"""An Anarchy prognosis in words: how long the dying have, and where rest leads."""

from bot.cards.model import Card, Field
from bot.cards.wounds.odds import bar
from bot.cards.writer import Writer
from bot.games.anarchy.rules.odds.figures import AgonyCurve, AgonyOdds, RestFigures, RestOdds, Timing

WORTH_MENTIONING = 0.0005


def _curve(writer: Writer, curve: AgonyCurve) -> str:
    bars = [bar(writer, writer.say("within-rounds", rounds=rounds), dead) for rounds, dead in curve.dead_within.items()]
    return "\n".join([*bars, writer.say("odds-median", rounds=curve.median)])


def _agony(card: Card, writer: Writer, odds: AgonyOdds) -> None:
    card.fields.append(Field(writer.say("odds-death"), _curve(writer, odds.now)))
    if odds.patched:
        card.fields.append(Field(writer.say("odds-death-patched"), _curve(writer, odds.patched)))
    assumed = ["assumes-agony", *["assumes-care-stops"] * odds.paused, *["assumes-no-hazard"] * odds.hazards]
    card.footer = " ".join(map(writer.say, assumed))


def _timing_line(writer: Writer, key: str, wait: Timing) -> str:
    chance = writer.percent(wait.chance)
    if wait.median is None or wait.late is None:
        return writer.compose(f"{key}.never", chance=chance)
    return writer.compose(key, chance=chance, median=writer.duration(wait.median), late=writer.duration(wait.late))


def _rest_lines(writer: Writer, figures: RestFigures) -> str:
    lines = [writer.compose("odds-relapse", chance=writer.markup.bold(writer.percent(figures.agony)))]
    if figures.wakes:
        lines.append(_timing_line(writer, "odds-waking", figures.wakes))
    lines.append(_timing_line(writer, "odds-healing", figures.heals))
    if figures.unsettled.yes > WORTH_MENTIONING:
        lines.append(writer.compose("odds-unsettled", chance=writer.percent(figures.unsettled)))
    return "\n".join(lines)


def rest_line(writer: Writer, figures: RestFigures) -> str:
    """The likeliest end of a rest, in a few words."""
    end, chance = figures.likeliest
    return writer.compose(
        f"rest-{end}", chance=writer.percent(chance), duration=writer.duration(figures.heals.median or 0)
    )


def _rest(card: Card, writer: Writer, odds: RestOdds) -> None:
    carer = writer.quote(odds.carer) if odds.carer else writer.say("a-carer")
    card.fields += (
        Field(writer.say("odds-alone"), _rest_lines(writer, odds.alone)),
        Field(writer.compose("odds-cared", carer=carer, dice=odds.carer_dice), _rest_lines(writer, odds.cared)),
    )
    card.footer = " ".join(map(writer.say, ["assumes-rest", *["assumes-no-hazard"] * odds.hazards]))


def full_prognosis(card: Card, writer: Writer, odds: AgonyOdds | RestOdds) -> None:
    if isinstance(odds, AgonyOdds):
        _agony(card, writer, odds)
    else:
        _rest(card, writer, odds)


def brief_prognosis(card: Card, writer: Writer, odds: AgonyOdds | RestOdds, name: str) -> None:
    if isinstance(odds, AgonyOdds):
        dead = odds.now.dead_within
        card.title = writer.compose("outcome-agony", name=name, rounds=odds.now.median)
        card.lines += (bar(writer, writer.say("dead-within-rounds", rounds=count), dead[count]) for count in (10, 20))
        if odds.patched:
            card.lines.append(bar(writer, writer.say("dead-patched", rounds=20), odds.patched.dead_within[20]))
        if odds.paused:
            card.lines.append(writer.say("assumes-care-stops"))
        return
    card.title = f"{name} · {rest_line(writer, odds.alone)}"
    carer = writer.quote(odds.carer) if odds.carer else writer.say("a-carer")
    if odds.alone.wakes:
        card.lines.append(_timing_line(writer, "odds-waking", odds.alone.wakes))
    card.lines += (
        writer.compose("rest-cared", carer=carer, outcome=rest_line(writer, odds.cared)),
        writer.say("relapse-risk"),
        bar(writer, writer.say("relapse-alone"), odds.alone.agony),
        bar(writer, writer.compose("relapse-cared", carer=carer), odds.cared.agony),
    )
