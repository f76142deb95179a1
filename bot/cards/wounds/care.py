"""The care card: the pool and the odds, and behind Details the best thing to change."""

from collections.abc import Iterator
from fractions import Fraction

from bot.cards.looks import LOOKS, rank_in
from bot.cards.model import Button, Field
from bot.cards.report.buttons import button_label
from bot.cards.rolls.breakdown import pool_line, score_line
from bot.cards.writer import Writer
from bot.core.views import Outcome, Shown
from bot.requests.controls.wounds import OpenCare, Tend
from bot.requests.press import Press
from bot.rules.dice.odds import CareFigures, CareOdds
from bot.rules.limits import MINUTE
from bot.rules.resolution.steps import CareRoll
from bot.rules.sheets.body import Body, Care
from bot.rules.sheets.character import Character
from bot.rules.systems import SYSTEMS


def care_lines(writer: Writer, shown: Shown, *, whole: bool) -> list[str]:
    patient, card, care = shown.character, shown.care, shown.character.body.care
    if card is None or care is None or (sight := writer.sees_characters(patient, card.healer)) == "hidden":
        return []
    healer = writer.name(card.healer.name) if card.healer else writer.say("stand-in")
    test = writer.heading(writer.word("method", care.method))
    if card.roll and sight == "open":
        test = test_line(writer, care.method, card.roll)
    lines = [f"⚕ {healer} · {test}"]
    if whole and card.conditions:
        lines.append(writer.say("care-conditions", conditions=getattr(care, "conditions", "good")))
    helpers = [helper for helper in card.helpers if writer.sees_characters(helper) != "hidden"]
    if helpers and (whole or sight != "open"):
        lines.append(writer.say("helped-by", who=helpers))
    if card.roll is None:
        lines.append(writer.say("healer-is-out"))
    elif sight == "open" and card.odds and writer.sees_odds():
        lines += (
            _odds(writer, card.odds, care, patient.body)
            if whole
            else [_chief_odds(writer, card.odds, care, patient.body)]
        )
    if card.gm_rolls:
        lines.append(writer.say("gm-rolls"))
    return lines


def care_fields(writer: Writer, shown: Shown) -> list[Field]:
    care, lines = shown.character.body.care, care_lines(writer, shown, whole=True)
    if not (care and lines):
        return []
    return [Field(writer.compose(f"care-{care.goal}", patient=writer.quote(shown.character.name)), "\n".join(lines))]


def test_line(writer: Writer, method: str, roll: CareRoll) -> str:
    """The test to come, itemised."""
    test = writer.heading(writer.word("method", method))
    pool = score_line(writer, roll.terms, roll.difficulty) if roll.difficulty else pool_line(writer, roll.terms)
    return pool if pool.startswith(f"{test} ") else writer.compose("labelled", label=test, value=pool)


def _amount(writer: Writer, value: float | Fraction) -> dict[str, str | int]:
    """The values for a decimal amount. `whole` picks the plural, which French takes from 2 on."""
    return {"amount": writer.decimal(value), "whole": round(value * 10) // 10}


def _figures(writer: Writer, figures: CareFigures, care: Care, patient: Body) -> str:
    parts = [writer.compose("odds-success", chance=writer.markup.bold(writer.percent(figures.success)))]
    if figures.complication:
        parts.append(writer.compose("odds-complication", chance=writer.percent(figures.complication)))
    if figures.complication or care.goal == "heal":
        parts.append(writer.compose(f"odds-healed-{patient.system}", **_amount(writer, figures.healed)))
    if figures.wakes:
        parts.append(writer.compose("odds-wakes", chance=writer.percent(figures.wakes)))
    return " · ".join(parts)


def _odds(writer: Writer, odds: CareOdds, care: Care, patient: Body) -> Iterator[str]:
    for key, figures in (("plain", odds.plain), ("edge-before", odds.edge_before), ("edge-after", odds.edge_after)):
        if figures:
            yield writer.compose(f"odds-{key}", figures=_figures(writer, figures, care, patient))
    yield from _best(writer, odds)


def _chief_odds(writer: Writer, odds: CareOdds, care: Care, patient: Body) -> str:
    """The figures that bear on the choice: to roll, or to spend Edge."""
    parts = [writer.compose("odds-success", chance=writer.markup.bold(writer.percent(odds.plain.success)))]
    if odds.edge_before:
        parts.append(writer.compose("odds-with-edge", chance=writer.percent(odds.edge_before.success)))
    if care.goal == "heal":
        parts.append(writer.compose(f"odds-healed-{patient.system}", **_amount(writer, odds.plain.healed)))
    elif odds.plain.wakes:
        parts.append(writer.compose("odds-wakes", chance=writer.percent(odds.plain.wakes)))
    return writer.heading(" · ".join(parts))


def _best(writer: Writer, odds: CareOdds) -> Iterator[str]:
    if best := odds.best:
        key = "best-someone" if best.change == "helper" and best.helper is None else f"best-{best.change}"
        change = writer.say(key, name=best.helper or "", dice=best.dice)
        yield writer.compose(
            "odds-best", change=change, chance=writer.percent(best.success), **_amount(writer, best.healed)
        )


def tend_button(writer: Writer, patient: Character, goal: str, table: int, kind: type[Tend] = Tend) -> Button:
    press = Press.of(kind(table=table, turn=0, patient=patient.id, heals=int(goal == "heal")))
    label = writer.bare.say(f"button-{goal}", name=patient.name)
    return Button(press, label, goal, (patient.name,), "primary")


def care_button(writer: Writer, patient: Character, outcome: Outcome) -> Button:
    """Brings their open care card back."""
    press = Press.of(OpenCare(table=outcome.table_id, subject=patient.id))
    return Button(press, button_label(writer, "button-care", patient.name), "care", (patient.name,), "primary")


def pressing_need(writer: Writer, shown: Shown) -> Iterator[str]:
    """The care that they need and by when, from the most pressing hint that care answers."""
    hints = [hint for hint in shown.hints if hint.kind in SYSTEMS[writer.system].remedies or shown.character.fate]
    hints.sort(key=lambda hint: rank_in(LOOKS[writer.system].pressing_hints, hint.kind))
    if writer.sees_characters(shown.character) == "open" and hints:
        kind, values = hints[0].kind, dict(hints[0].values)
        if isinstance(seconds := values.get("duration"), int) and seconds > 10 * MINUTE:
            values["duration"] = seconds // MINUTE * MINUTE
        yield f"→ {writer.say(f'need-{kind}' if writer.texts.has(f'need-{kind}') else f'hint-{kind}', **values)}"
