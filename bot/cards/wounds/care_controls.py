"""A care card's buttons and menus."""

from collections.abc import Iterator

from bot.cards.looks import LOOKS
from bot.cards.model import Button, Choice, Menu
from bot.cards.report.buttons import button_label, emphasis_of, ways_to_roll
from bot.cards.writer import Writer
from bot.core.choices.care_cards import Alternative, CareCard
from bot.core.views import Outcome, Shown
from bot.requests.controls.wounds import DropCare, OnCare, PickHealer, PickMethod, RollCare, SetConditions
from bot.requests.press import Press
from bot.rules.dice.rolls import size, total
from bot.rules.sheets.body import Care
from bot.rules.sheets.character import Character


def care_controls(writer: Writer, shown: Shown, outcome: Outcome, *, named: bool) -> tuple[list[Button], list[Menu]]:
    patient, care, card = shown.character, shown.character.body.care, shown.care
    if care is None or card is None:
        return [], []
    # That an NPC has Edge, or has none, is a figure.
    roller = card.healer if not care.unattended and writer.sees_characters(card.healer) == "open" else None
    if card.roll and not size(card.roll.terms) and writer.sees_characters(patient) == "open":
        roller = None
    names, who = (patient.name, *([card.healer.name] if card.healer else [])), [patient.name] * named

    def press(kind: type[OnCare]) -> Press:
        return Press.of(kind(table=outcome.table_id, care=care.id, patient=patient.id))

    menus = [
        Menu(press(kind), button_label(writer, f"menu-{name}", *who), name, _shown_as_set(choices, named=named))
        for kind, name, choices in _menus(writer.bare, patient, care, card, for_gm=outcome.gm or card.gm_rolls)
    ]
    presses = ways_to_roll(outcome, press(RollCare), roller)
    presses |= {name: press(kind) for name, kind in LOOKS[outcome.table.system].care_buttons.items()}
    presses["cancel"] = press(DropCare)
    buttons = [
        Button(one, button_label(writer, f"button-{name}", *who), name, names, emphasis_of(name))
        for name, one in presses.items()
    ]
    return buttons, menus


def _shown_as_set(choices: list[Choice], *, named: bool) -> tuple[Choice, ...]:
    """Marks the current choice, unless the prompt names the patient: Discord would show the choice in its place."""
    return tuple(one._replace(chosen=one.chosen and not named) for one in choices)


def _menus(
    writer: Writer, patient: Character, care: Care, card: CareCard, *, for_gm: bool
) -> Iterator[tuple[type[OnCare], str, list[Choice]]]:
    """The card's menus, less those that leave nothing to choose."""

    def dice(one: Alternative) -> list[str]:
        if writer.sees_characters(patient, one.healer) != "open":
            return []
        if one.roll.difficulty:
            return [f"{total(one.roll.terms)} + 1D6 {writer.compose('against', difficulty=total(one.roll.difficulty))}"]
        return [writer.compose("dice", count=size(one.roll.terms))]

    def method(one: Alternative) -> str:
        return writer.heading(writer.word("method", one.method))

    if card.conditions:
        current = getattr(care, "conditions", None)
        yield (
            SetConditions,
            "conditions",
            [
                Choice(one, writer.say("care-conditions", conditions=one), chosen=one == current)
                for one in card.conditions
            ],
        )
    # What an NPC is trained in is a figure.
    if len(card.methods) > 1 and writer.sees_characters(card.healer) == "open":
        yield (
            PickMethod,
            "method",
            [Choice(one.method, method(one), "".join(dice(one)), one.method == care.method) for one in card.methods],
        )
    if for_gm and any(one.healer is not card.healer for one in card.healers):
        yield (
            PickHealer,
            "healer",
            [
                Choice(str(one.healer.id), one.healer.name, " · ".join([method(one), *dice(one)]))
                for one in card.healers
                if one.healer
            ],
        )
