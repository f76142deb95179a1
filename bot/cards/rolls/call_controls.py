"""The controls of a called test: a few that know who pressed them, and behind Details, each character's own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.cards.drawing import draws
from bot.cards.fitting import MAX_CHOICES
from bot.cards.model import Button, Card, Choice, Menu
from bot.cards.report.buttons import call_buttons, chance_buttons, entry_button
from bot.cards.rolls.verdicts import subject_name
from bot.cards.writer import Writer
from bot.core.choices.menu_values import menu_value
from bot.core.choices.rollable import Rollable
from bot.core.handlers.rolls.called_tests import ALL_AT_ZERO, Answer, CalledTest, SkillWanted
from bot.core.views import Outcome
from bot.requests.controls.rolls import AnswerFor, CallDetails, FinishCall, OnCall, PickSkill, SpendOnCall
from bot.requests.press import Press
from bot.rules.resolution.calls import Call
from bot.rules.sheets.character import Character

MOST_BUTTONS = 4


def _press(kind: type[OnCall], call: Call, outcome: Outcome, among: Character) -> Press:
    return Press.of(kind(table=outcome.table_id, call=call.id, called=0, among=among.id))


def _waiting(test: CalledTest, writer: Writer) -> list[Answer]:
    return [one for one in test.answers if one.call.pending and writer.sees_characters(one.character) != "hidden"]


def _finish_button(test: CalledTest, writer: Writer, outcome: Outcome) -> list[Button]:
    press = _press(FinishCall, test.call, outcome, test.answers[0].character)
    return [Button(press, writer.say("button-finish"), "finish", priority=0)] * bool(test.pending)


def each_ones_buttons(test: CalledTest, writer: Writer, outcome: Outcome) -> Iterator[Button]:
    """The buttons behind Details, for the characters that its reader plays."""
    if test.secret:
        return
    own = [one.character for one in test.answers if outcome.gm or one.character.owner == outcome.origin.user]
    for answer in _waiting(test, writer):
        yield from call_buttons(writer, answer.character, answer.call, outcome) if answer.character in own else ()
    yield from chance_buttons(writer, [one for one in test.report.shown if one.character in own], outcome.table_id)
    if outcome.gm:
        yield from _finish_button(test, writer, outcome)
    if outcome.gm and outcome.command == CallDetails.command and not any(one.roll for one in test.answers):
        yield entry_button(writer, outcome, "undo", entry=test.call.id)


def shared_buttons(test: CalledTest, writer: Writer, outcome: Outcome) -> list[Button]:
    if test.secret:
        return [entry_button(writer, outcome, "details")]
    first = test.answers[0].character
    rolls = [
        button for one in _waiting(test, writer) for button in call_buttons(writer, one.character, one.call, outcome)
    ]
    points = list(chance_buttons(writer, test.report.shown, outcome.table_id))
    fates, points = [one for one in points if not one.priority], [one for one in points if one.priority]
    if len(test.answers) > 1:
        rolls = [
            replace(
                one,
                press=replace(one.press, character=0, index=first.id),
                label=writer.say(f"button-{name}"),
                subjects=(),
            )
            for name, one in {one.name: one for one in rolls}.items()
        ]
    if len(points) > 1:
        press = _press(SpendOnCall, test.call, outcome, first)
        points = [replace(points[0], press=press, label=writer.say("button-reroll-call"), subjects=())]
    details = Button(
        _press(CallDetails, test.call, outcome, first), writer.say("button-details"), "details", priority=0
    )
    # The GM's menu and Details have these too.
    spare = [
        *_finish_button(test, writer, outcome),
        *[entry_button(writer, outcome, "undo")] * outcome.undoable * outcome.gm,
    ]
    room = MOST_BUTTONS - sum(one.name != "faces" for one in (*rolls, *points, details))
    return [*rolls, *points, *fates, *spare[: max(0, room)], details]


def shared_menus(test: CalledTest, writer: Writer, outcome: Outcome) -> Iterator[Menu]:
    waiting, first = _waiting(test, writer), test.answers[0].character
    if lacking := [one for one in waiting if one.lacks and writer.sees_characters(one.character) == "open"]:
        # Each gets their share of the menu. Their Roll button lists all their skills.
        share = max(1, MAX_CHOICES // len(lacking))
        choices = (
            one for answer in lacking for one in _skills(writer, answer.character, answer.stand_ins[: share - 1])
        )
        yield Menu(
            _press(PickSkill, test.call, outcome, first), writer.say("menu-other-skill"), "skill", tuple(choices)
        )
    if waiting and len(test.answers) > 1:
        each = (Choice(str(one.character.id), one.character.name) for one in waiting)
        rest = Choice("0", writer.say("choice-all-the-rest"), name="rest")
        yield Menu(_press(AnswerFor, test.call, outcome, first), writer.say("menu-roll-for"), "roll-for", (rest, *each))


def _skills(writer: Writer, character: Character, skills: Sequence[Rollable]) -> Iterator[Choice]:
    for skill in skills:
        yield Choice(f"{character.id}:{menu_value(skill.key)}", f"{character.name} · {skill.label}", name=skill.key)
    yield Choice(f"{character.id}:0", f"{character.name} · {writer.say('choice-no-skill')}", name=f"0 {character.name}")


@draws(SkillWanted)
def skill_wanted_card(view: SkillWanted, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    character, test = view.character, subject_name(writer, view.call.subject)
    choices = [*_skills(writer, character, view.stand_ins[: MAX_CHOICES - 2])]
    if outcome.gm and len(view.call.called) > 1:
        choices.append(Choice(f"0:{ALL_AT_ZERO}", writer.say("choice-all-at-zero"), name="rest"))
    menu = Menu(
        _press(PickSkill, view.call, outcome, character), writer.say("menu-other-skill"), "skill", tuple(choices)
    )
    line = writer.compose("skill-wanted", name=writer.name(character.name), test=test)
    return Card(writer.say("title-skill-wanted"), [line], menus=[menu])
