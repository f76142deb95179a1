"""The prognosis."""

from collections.abc import Iterator

from bot.cards.characters import one_line, worst_tone
from bot.cards.model import Button, Card, Field
from bot.cards.rolls import pool_line, score_line
from bot.cards.writer import Writer
from bot.core.views import AttackForecast, Forecast, Outcome
from bot.requests.press import Press
from bot.rules.combat.attacks import weapon_label
from bot.rules.dice.chance import Chance
from bot.rules.dice.odds import AgonyCurve, AgonyOdds, RestFigures, RestOdds, Timing, WoundOdds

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


def chief_odds_card(forecast: Forecast, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    """The two or three figures that bear on the choice."""
    character, name = forecast.character, writer.quote(forecast.character.name)
    card = Card("", [one_line(writer, character) or ""], tone=worst_tone([character]), thumbnail=character.portrait)
    match forecast.prognosis:
        case AgonyOdds() as odds:
            rounds, dead = odds.now.median, odds.now.dead_within
            card.title = writer.compose("outcome-agony", name=name, rounds=rounds)
            card.lines += (
                _bar(writer, writer.say("dead-within-rounds", rounds=count), dead[count]) for count in (10, 20)
            )
            if odds.patched:
                card.lines.append(_bar(writer, writer.say("dead-patched", rounds=20), odds.patched.dead_within[20]))
            card.lines += [writer.say("assumes-care-stops")] * odds.paused
        case RestOdds() as odds:
            card.title = writer.compose("outcome-relapse", name=name, chance=writer.percent(odds.alone.agony))
            carer = writer.quote(odds.carer) if odds.carer else writer.say("a-carer")
            card.lines.append(_bar(writer, writer.say("relapse-alone"), odds.alone.agony))
            card.lines.append(_bar(writer, writer.compose("relapse-cared", carer=carer), odds.cared.agony))
            if (wait := odds.alone.wakes or odds.alone.heals).median is not None:
                card.lines.append(
                    writer.say("usually-wakes" if odds.alone.wakes else "usually-heals", duration=wait.median)
                )
        case WoundOdds(dead_in_day=Chance(yes=0)) as odds:
            card.title = writer.compose("outcome-safe", name=name)
            card.lines += _save_lines(writer, odds)
        case WoundOdds() as odds:
            chance = writer.percent(odds.dead_in_hour) if odds.dead_in_hour else writer.say("odds-too-long")
            card.title = writer.compose("outcome-death", name=name, chance=chance)
            card.lines += _save_lines(writer, odds)
            card.lines.append(_bar(writer, writer.say("dead-within-rounds", rounds=5), odds.dead_in_rounds))
            card.lines.append(_bar(writer, writer.say("dead-within-day"), odds.dead_in_day))
        case None:
            verdict = writer.say("odds-extra" if character.role == "extra" else "odds-unhurt").removesuffix(".")
            card.title = f"{name} · {verdict}"
            return card
    press = Press("odds", outcome.table_id, forecast.carer or 0, character.id)
    card.buttons.append(Button(press, writer.say("button-details"), "details"))
    return card


def attack_card(view: AttackForecast, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    odds, strike = view.odds, view.strike
    names = {"attacker": writer.quote(view.attacker.name), "target": writer.quote(view.target.name)}
    test = score_line(writer, strike.terms, strike.difficulty) if strike.difficulty else pool_line(writer, strike.terms)
    lines = [
        writer.compose("labelled", label=writer.label("weapon", weapon_label(strike.weapon)), value=test),
        _bar(writer, writer.say("odds-to-hit"), odds.hit),
        *[_bar(writer, writer.say("odds-to-down"), odds.down)] * view.target.can_act,
        writer.compose("odds-damage", amount=writer.markup.bold(writer.decimal(odds.damage))),
    ]
    title = writer.compose("outcome-attack-odds", chance=writer.percent(odds.hit), **names)
    return Card(title, lines, footer=writer.say("assumes-attack"), thumbnail=view.attacker.portrait)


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


def _wait(writer: Writer, key: str, wait: Timing) -> str:
    chance = writer.percent(wait.chance)
    if wait.median is None or wait.late is None:
        return writer.compose(f"{key}.never", chance=chance)
    return writer.compose(key, chance=chance, median=writer.duration(wait.median), late=writer.duration(wait.late))


def _rest_lines(writer: Writer, figures: RestFigures) -> str:
    lines = [writer.compose("odds-relapse", chance=writer.markup.bold(writer.percent(figures.agony)))]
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


def _save_lines(writer: Writer, odds: WoundOdds) -> Iterator[str]:
    yield writer.compose("odds-save", chance=writer.markup.bold(writer.percent(odds.save)), face=odds.face)
    if odds.next_tier:
        tier, rounds, seconds = odds.next_tier
        yield writer.say("odds-next-tier", tier=tier, rounds=rounds, duration=seconds)


def _wounds(card: Card, writer: Writer, odds: WoundOdds) -> None:
    card.lines += _save_lines(writer, odds)
    bars = (
        _bar(writer, writer.say("within-rounds", rounds=5), odds.dead_in_rounds),
        _bar(writer, writer.say("within-hour"), odds.dead_in_hour),
        _bar(writer, writer.say("within-day"), odds.dead_in_day),
    )
    card.fields.append(Field(writer.say("odds-death"), "\n".join(bars)))
    card.footer = writer.say("assumes-wounds")
