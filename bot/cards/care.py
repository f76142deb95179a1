"""The care card: the pool, the odds and the best thing to change."""

from collections.abc import Iterator
from fractions import Fraction

from bot.cards.buttons import button_label, emphasis_of, ways_to_roll
from bot.cards.looks import LOOKS
from bot.cards.model import Button, Choice, Field, Menu
from bot.cards.rolls import pool_line, score_line
from bot.cards.writer import Writer
from bot.core.views import Outcome, Shown
from bot.requests import controls
from bot.requests.press import Press
from bot.rules.dice.odds import CareFigures, CareOdds
from bot.rules.resolution.steps import CareRoll
from bot.rules.sheets.body import Body, Care
from bot.rules.sheets.character import Character


def care_lines(writer: Writer, shown: Shown, *, whole: bool) -> list[str]:
    patient, card, care = shown.character, shown.care, shown.character.body.care
    if card is None or care is None or (sight := writer.sees_characters(patient, card.healer)) == "hidden":
        return []
    healer = writer.name(card.healer.name) if card.healer else writer.say("stand-in")
    lines = [f"⚕ {healer} · {writer.word('method', care.method)}"]
    if card.conditions:
        lines.append(writer.say("care-conditions", conditions=getattr(care, "conditions", "good")))
    if helpers := [helper for helper in card.helpers if writer.sees_characters(helper) != "hidden"]:
        lines.append(writer.say("helped-by", who=helpers))
    if card.roll is None:
        lines.append(writer.say("healer-is-out"))
    elif sight == "open":
        lines.append(_test_line(writer, card.roll))
        if card.odds and writer.sees_odds():
            lines += (
                _odds(writer, card.odds, care, patient.body)
                if whole
                else _chief_odds(writer, card.odds, care, patient.body)
            )
    if card.gm_rolls:
        lines.append(writer.say("gm-rolls"))
    return lines


def care_fields(writer: Writer, shown: Shown) -> list[Field]:
    care, lines = shown.character.body.care, care_lines(writer, shown, whole=True)
    if not (care and lines):
        return []
    return [Field(writer.compose(f"care-{care.goal}", patient=writer.quote(shown.character.name)), "\n".join(lines))]


def _test_line(writer: Writer, roll: CareRoll) -> str:
    return score_line(writer, roll.terms, roll.difficulty) if roll.difficulty else pool_line(writer, roll.terms)


def _amount(writer: Writer, value: float | Fraction) -> dict[str, str | int]:
    """French takes the plural from 2 on, whatever the decimals."""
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


def _chief_odds(writer: Writer, odds: CareOdds, care: Care, patient: Body) -> Iterator[str]:
    """The figures that bear on the choice: to roll, to spend Edge, or to change something first."""
    parts = [writer.compose("odds-success", chance=writer.markup.bold(writer.percent(odds.plain.success)))]
    if odds.edge_before:
        parts.append(writer.compose("odds-with-edge", chance=writer.percent(odds.edge_before.success)))
    if care.goal == "heal":
        parts.append(writer.compose(f"odds-healed-{patient.system}", **_amount(writer, odds.plain.healed)))
    elif odds.plain.wakes:
        parts.append(writer.compose("odds-wakes", chance=writer.percent(odds.plain.wakes)))
    yield writer.heading(" · ".join(parts))
    yield from _best(writer, odds)


def _best(writer: Writer, odds: CareOdds) -> Iterator[str]:
    if best := odds.best:
        key = "best-someone" if best.change == "helper" and best.helper is None else f"best-{best.change}"
        change = writer.say(key, name=best.helper or "", dice=best.dice)
        yield writer.compose(
            "odds-best", change=change, chance=writer.percent(best.success), **_amount(writer, best.healed)
        )


def care_controls(writer: Writer, shown: Shown, outcome: Outcome, *, named: bool) -> tuple[list[Button], list[Menu]]:
    patient, care, card = shown.character, shown.character.body.care, shown.care
    if care is None or card is None:
        return [], []
    # That an NPC has Edge, or has none, is a figure.
    roller = card.healer if not care.unattended and writer.sees_characters(card.healer) == "open" else None

    def press(kind: type[controls.OnCare]) -> Press:
        return Press.of(kind(table=outcome.table_id, care=care.id, patient=patient.id))

    presses = ways_to_roll(outcome, press(controls.RollCare), roller)
    presses |= {name: press(kind) for name, kind in LOOKS[outcome.table.system].care_buttons.items()}
    presses["cancel"] = press(controls.DropCare)
    names, who = (patient.name, *([card.healer.name] if card.healer else [])), [patient.name] * named
    buttons = [
        Button(one, button_label(writer, f"button-{name}", *who), name, names, emphasis_of(name))
        for name, one in presses.items()
    ]
    choices = tuple(Choice(one, writer.heading(writer.word("conditions", one))) for one in card.conditions)
    menu = Menu(
        press(controls.SetConditions),
        button_label(writer, "menu-conditions", *who),
        "conditions",
        choices,
    )
    return buttons, [menu] if choices else []


def tend_button(writer: Writer, patient: Character, goal: str, table: int, turn: int = 0) -> Button:
    press = Press.of(controls.Tend(table=table, turn=turn, patient=patient.id, heals=int(goal == "heal")))
    label = writer.bare.say(f"button-{goal}", name=patient.name)
    return Button(press, label, goal, (patient.name,), "success" if turn else "primary")
