"""The prognosis."""

from bot.cards.drawing import answers, draws
from bot.cards.fitting import finish
from bot.cards.looks import LOOKS
from bot.cards.model import Button, Card, Message
from bot.cards.report.characters import one_line, worst_tone
from bot.cards.rolls.breakdown import pool_line, score_line
from bot.cards.wounds.chart import chart
from bot.cards.writer import Writer
from bot.core.handlers.wounds.views import AttackForecast, Forecast
from bot.core.views import Outcome
from bot.requests.controls.wounds import FullOdds
from bot.requests.press import Press
from bot.rules.combat.attacks import weapon_label
from bot.rules.dice.chance import Chance
from bot.rules.sheets.character import Character

BAR_WIDTH = 10


def _nothing_to_fear(writer: Writer, character: Character) -> str:
    if character.body.form and character.body.hurt:
        return writer.say("odds-inert")
    return writer.say("odds-extra" if character.role == "extra" else "odds-unhurt")


@draws(Forecast)
def forecast_card(forecast: Forecast, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    character = forecast.character
    card = Card(writer.title(outcome.command), [one_line(writer, character) or ""], tone=worst_tone([character]))
    if forecast.prognosis and (fill := LOOKS[writer.system].full_prognosis):
        fill(card, writer, forecast.prognosis)
    else:
        card.lines.append(_nothing_to_fear(writer, character))
    return card


def chief_odds_card(forecast: Forecast, writer: Writer, outcome: Outcome) -> Card:
    """The two or three figures that bear on the choice."""
    character, name = forecast.character, writer.quote(forecast.character.name)
    card = Card("", [one_line(writer, character) or ""], tone=worst_tone([character]), thumbnail=character.portrait)
    if forecast.prognosis and (fill := LOOKS[writer.system].brief_prognosis):
        fill(card, writer, forecast.prognosis, name)
        control = FullOdds(table=outcome.table_id, carer=forecast.carer or 0, subject=character.id)
        card.buttons.append(Button(Press.of(control), writer.say("button-details"), "details"))
    else:
        card.title = f"{name} · {_nothing_to_fear(writer, character).removesuffix('.')}"
    return card


@draws(AttackForecast)
def attack_card(view: AttackForecast, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    odds, strike = view.odds, view.strike
    names = {"attacker": writer.quote(view.attacker.name), "target": writer.quote(view.target.name)}
    test = score_line(writer, strike.terms, strike.difficulty) if strike.difficulty else pool_line(writer, strike.terms)
    lines = [
        writer.compose("labelled", label=writer.label("weapon", weapon_label(strike.weapon)), value=test),
        bar(writer, writer.say("odds-to-hit"), odds.hit),
    ]
    if odds.hinders:
        lines += (bar(writer, writer.say("odds-to-hinder"), odds.hinders), writer.say("odds-no-damage"))
    else:
        lines += [bar(writer, writer.say("odds-to-down"), odds.down)] * view.target.can_act
        lines.append(writer.compose("odds-damage", amount=writer.markup.bold(writer.decimal(odds.damage))))
    title = writer.compose("outcome-attack-odds", chance=writer.percent(odds.hit), **names)
    return Card(title, lines, footer=writer.say("assumes-attack"), thumbnail=view.attacker.portrait)


def bar(writer: Writer, label: str, chance: Chance | None) -> str:
    if chance is None:
        return f"{label} · {writer.say('odds-too-long')}"
    filled = round(chance.yes * BAR_WIDTH)
    blocks = writer.markup.fixed("█" * filled + "░" * (BAR_WIDTH - filled))
    return f"{blocks} {writer.markup.bold(writer.percent(chance))} {label}"


@answers(Forecast)
def forecast_messages(view: Forecast, writer: Writer, outcome: Outcome) -> list[Message]:
    picture = chart(writer, view.outlook, view.character.name) if view.outlook else None
    return [Message(finish(chief_odds_card(view, writer, outcome)), outcome.private, picture=picture)]
