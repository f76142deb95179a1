"""The controls that a report calls for."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cards.looks import LOOKS
from bot.cards.model import Button, Choice, Emphasis, Menu
from bot.cards.writer import Writer
from bot.core.views import Outcome, Report, SecondChance, Shown
from bot.requests.controls.base import Control
from bot.requests.controls.fight import Defend
from bot.requests.controls.rolls import AnswerCall
from bot.requests.controls.wounds import POWERS, Accept, PickPower, RollOwed, SpendPoint
from bot.requests.press import ControlName, Press
from bot.rules.dice.rolls import PoolRoll
from bot.rules.resolution.calls import Call
from bot.rules.resolution.steps import Action
from bot.rules.sheets.character import Character
from bot.rules.systems import SYSTEMS

ROLLS_OFFERED = 3
_SEQUELS: dict[ControlName, Emphasis] = {"continue": "primary", "catch-up": "primary", "clear": "danger"}


def button_label(writer: Writer, key: str, *details: str) -> str:
    # Discord shows a label as it is, so names are not escaped here.
    return " · ".join((writer.say(key), *details))


def _misses(chance: SecondChance) -> int:
    roll = chance.offer.rolls[chance.choice]
    return len(roll.faces) - roll.hits if isinstance(roll, PoolRoll) else 1


def _could_help(chance: SecondChance) -> bool:
    """Whether a point is worth offering: not on a defence or an opposition that has already won."""
    offer = chance.offer
    if offer.fate or offer.rolls[chance.choice].test not in ("defense", "opposition"):
        return True
    attack = next((roll for roll in offer.rolls if roll.test == "action"), offer.rolls[0])
    defense = offer.rolls[chance.choice]
    return isinstance(attack, PoolRoll) and isinstance(defense, PoolRoll) and attack.hits >= defense.hits


def _chances(writer: Writer, shown: list[Shown], *, every: bool) -> list[tuple[Character, SecondChance]]:
    found = []
    for one in shown:
        chances = [chance for chance in one.chances if writer.sees_characters(chance.spender) == "open"]
        if one.character.fate and not every:
            chances = [chance for chance in chances if chance.offer.fate]
        if not any(
            chance.offer.owners or chance.offer.part or isinstance(chance.offer.step, Action) for chance in chances
        ):
            chances = chances[-ROLLS_OFFERED:]
        found += [(one.character, chance) for chance in chances if every or _could_help(chance)]
    if every:
        return found
    # One button a character, for the roll with the most dice to gain. The others are behind Details.
    ranked = sorted(found, key=lambda pair: _misses(pair[1]))
    return list({chance.spender.id: (holder, chance) for holder, chance in ranked}.values())


def chance_buttons(writer: Writer, shown: list[Shown], table: int, *, every: bool = False) -> Iterator[Button]:
    """Edge, destiny and accepting a death."""
    found = _chances(writer, shown, every=every)
    for character, chance in found:
        offer, spender, test = chance.offer, chance.spender, chance.offer.rolls[chance.choice].test
        alike = (one for _, one in found if one.spender is spender and one.offer.rolls[one.choice].test == test)
        parts = sorted({one.offer.part for one in alike})
        point, what = (
            spender.body.POINTS[0],
            writer.word("test", test) + f" {parts.index(offer.part) + 1}" * (len(parts) > 1),
        )
        label = button_label(writer, f"button-{point}", *[what] * (test != "death-save"), spender.name)
        press = Press.of(SpendPoint(table=table, offer=offer.id, subject=character.id, key=offer.key(chance.choice)))
        yield Button(press, label, point, (spender.name, character.name), "success", 0 if offer.fate else 2)
    for character in (one.character for one in shown):
        if (fate := character.fate) and writer.sees_characters(character) == "open":
            press = Press.of(Accept(table=table, offer=fate.id, subject=character.id, key=fate.key()))
            yield Button(
                press, button_label(writer, "button-accept", character.name), "accept", (character.name,), "danger", 0
            )


def hint_buttons(writer: Writer, shown: list[Shown], table: int) -> Iterator[Button]:
    """For player characters, the game's own answers to what comes next for them."""
    answers = LOOKS[writer.system].hint_buttons
    for one in (one for one in shown if not one.character.npc):
        for name, control in (answers[hint.kind] for hint in one.hints if hint.kind in answers):
            label = button_label(writer, f"button-{name}", one.character.name)
            yield Button(Press.of(control(table=table, subject=one.character.id)), label, name, (one.character.name,))


def ways_to_roll(outcome: Outcome, plain: Press, roller: Character | None) -> dict[str, Press]:
    """By name: the roll itself, with Edge first, and with real dice. Those controls differ only by their action."""
    ways = {"roll": plain}
    if roller and roller.body.luck and "edge" in SYSTEMS[outcome.table.system].options:
        ways["roll-edge"] = replace(plain, action=f"{plain.action}-edge")
    if outcome.table.settings.real_dice and (outcome.by_hand or outcome.detailed):
        ways["faces"] = replace(plain, action=f"{plain.action}-faces")
    return ways


def owed_buttons(writer: Writer, character: Character, outcome: Outcome) -> Iterator[Button]:
    if character.fate or writer.sees_characters(character) != "open":
        return
    table, id_ = outcome.table_id, character.id
    owed: list[Control] = [Defend(table=table, attack=one.id, target=id_, part=one.part) for one in character.waiting]
    if character.body.owed is not None:
        owed.append(RollOwed(table=table, round_end=character.body.owed, roller=id_))
    for control in owed:
        for name, press in ways_to_roll(outcome, Press.of(control), character).items():
            # One who has fallen meanwhile has no defence left to roll, with Edge or by hand.
            if name == "roll" or character.can_act or not isinstance(control, Defend):
                label = button_label(
                    writer, "button-defend" if press.action == "defend" else f"button-{name}", character.name
                )
                yield Button(press, label, name, (character.name,), emphasis_of(name), int(name != "roll"))
    # Their own card brings back the buttons of a called test that has scrolled away.
    for call in character.calls if outcome.command in ("status", "press sheet") else ():
        yield from call_buttons(writer, character, call, outcome) if call.pending else ()


def call_buttons(writer: Writer, character: Character, call: Call, outcome: Outcome) -> Iterator[Button]:
    """A character's buttons for a called test. An NPC's Edge is secret, so a public card offers none (T15)."""
    plain = Press.of(AnswerCall(table=outcome.table_id, call=call.id, called=character.id))
    roller = character if writer.sees_characters(character) == "open" else None
    for name, press in ways_to_roll(outcome, plain, roller).items():
        label = button_label(writer, f"button-{name}", character.name)
        yield Button(press, label, name, (character.name,), emphasis_of(name), int(name != "roll"))


def emphasis_of(name: str) -> Emphasis:
    return "primary" if name == "roll" else "secondary"


def entry_button(
    writer: Writer, outcome: Outcome, action: ControlName, name: str | None = None, entry: int | None = None
) -> Button:
    """A button about the command itself."""
    press = Press(action, outcome.table_id, entry or outcome.entry or 0)
    emphasis: Emphasis = "success" if action == "confirm" else _SEQUELS.get(action, "secondary")
    return Button(press, writer.say(f"button-{action}"), name or action, (), emphasis, 0)


def sequel_buttons(writer: Writer, report: Report, outcome: Outcome) -> list[Button]:
    if (sequel := ("confirm", None) if report.request else report.sequel) is None:
        return []
    action, entry = sequel
    if action == "power":
        return []
    if action == "confirm":
        return [
            entry_button(writer, outcome, "confirm", entry=entry),
            entry_button(writer, outcome, "decline", "cancel", entry),
        ]
    buttons = [entry_button(writer, outcome, action, entry=entry)]
    return [*buttons, entry_button(writer, outcome, "tell-gm")] if report.can_tell_gm else buttons


def sequel_menus(writer: Writer, report: Report, outcome: Outcome) -> list[Menu]:
    if report.sequel != ("power", None):
        return []
    press = Press.of(PickPower(table=outcome.table_id, source=outcome.entry or 0))
    return [Menu(press, writer.say("menu-power"), "power", tuple(Choice(str(one), str(one)) for one in POWERS))]
