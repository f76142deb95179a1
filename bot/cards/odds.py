"""The prognosis."""

from bot.cards.characters import one_line, worst_tone
from bot.cards.model import Card, Field
from bot.cards.writer import Writer
from bot.core.views import Forecast, Outcome
from bot.rules.chance import Chance
from bot.rules.prognosis import AgonyCurve, AgonyOdds, RestFigures, RestOdds, Wait, WoundOdds

BAR_WIDTH = 10
WORTH_MENTIONING = 0.0005


def forecast_card(forecast: Forecast, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    character = forecast.character
    card = Card(writer.title(outcome.command), [one_line(writer, character) or ""], tone=worst_tone([character]))
    match forecast.prognosis:
        case AgonyOdds() as odds:
            _agony(card, writer, odds)
        case RestOdds() as odds:
            _rest(card, writer, odds)
        case WoundOdds() as odds:
            _wounds(card, writer, odds)
        case None:
            card.lines.append(writer.say("odds-extra" if character.role == "extra" else "odds-unhurt"))
    return card


def _bar(writer: Writer, label: str, chance: Chance | None) -> str:
    if chance is None:
        return f"{label} · {writer.say('odds-too-long')}"
    filled = round(chance.yes * BAR_WIDTH)
    bar = writer.markup.fixed("█" * filled + "░" * (BAR_WIDTH - filled))
    return f"{bar} {writer.markup.bold(writer.percent(chance))} {label}"


def _curve(writer: Writer, curve: AgonyCurve) -> str:
    bars = [
        _bar(writer, writer.say("within-rounds", rounds=rounds), dead) for rounds, dead in curve.dead_within.items()
    ]
    return "\n".join([*bars, writer.say("odds-median", rounds=curve.median)])


def _agony(card: Card, writer: Writer, odds: AgonyOdds) -> None:
    card.fields.append(Field(writer.say("odds-death"), _curve(writer, odds.now)))
    if odds.patched:
        card.fields.append(Field(writer.say("odds-death-patched"), _curve(writer, odds.patched)))
    assumed = ["assumes-agony", *["assumes-care-stops"] * odds.paused, *["assumes-no-hazard"] * odds.hazards]
    card.footer = " ".join(map(writer.say, assumed))


def _wait(writer: Writer, key: str, wait: Wait) -> str:
    chance = writer.percent(wait.chance)
    if wait.median is None or wait.late is None:
        return writer.compose(f"{key}.never", chance=chance)
    return writer.compose(key, chance=chance, median=writer.duration(wait.median), late=writer.duration(wait.late))


def _rest_lines(writer: Writer, figures: RestFigures) -> str:
    lines = [_bar(writer, writer.say("odds-ends-in-agony"), figures.agony)]
    if figures.wakes:
        lines.append(_wait(writer, "odds-waking", figures.wakes))
    lines.append(_wait(writer, "odds-healing", figures.heals))
    if figures.unsettled > WORTH_MENTIONING:
        unsettled = Chance(figures.unsettled, figures.agony.yes + figures.heals.chance.yes)
        lines.append(writer.compose("odds-unsettled", chance=writer.percent(unsettled)))
    return "\n".join(lines)


def _rest(card: Card, writer: Writer, odds: RestOdds) -> None:
    carer = writer.quote(odds.carer) if odds.carer else writer.say("a-carer")
    card.fields += (
        Field(writer.say("odds-alone"), _rest_lines(writer, odds.alone)),
        Field(writer.compose("odds-cared", carer=carer, dice=odds.carer_dice), _rest_lines(writer, odds.cared)),
    )
    card.footer = " ".join(map(writer.say, ["assumes-rest", *["assumes-no-hazard"] * odds.hazards]))


def _wounds(card: Card, writer: Writer, odds: WoundOdds) -> None:
    card.lines.append(writer.compose("odds-save", chance=writer.markup.bold(writer.percent(odds.save)), face=odds.face))
    if odds.next_tier:
        tier, rounds, seconds = odds.next_tier
        card.lines.append(writer.say("odds-next-tier", tier=tier, rounds=rounds, duration=seconds))
    bars = (
        _bar(writer, writer.say("within-rounds", rounds=5), odds.dead_in_rounds),
        _bar(writer, writer.say("within-hour"), odds.dead_in_hour),
        _bar(writer, writer.say("within-day"), odds.dead_in_day),
    )
    card.fields.append(Field(writer.say("odds-death"), "\n".join(bars)))
    card.footer = writer.say("assumes-wounds")
