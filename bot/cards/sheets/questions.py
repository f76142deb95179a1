"""The one card on which a sheet's faults are listed, and its questions answered by taps."""

from bot.cards.drawing import draws
from bot.cards.fitting import MAX_MENUS
from bot.cards.model import Button, Card, Choice, Menu
from bot.cards.writer import Writer
from bot.core.handlers.sheets.views import SheetRefused
from bot.core.views import Outcome
from bot.parsing.fields.printing import write_skill, write_weapon
from bot.parsing.reader.findings import Meaning
from bot.parsing.reader.questions import Question, Unsettled
from bot.parsing.reader.results import Remark
from bot.requests.controls.sheets import FILE_CONTROLS, TYPED_CONTROLS
from bot.requests.press import Press

MOST_CHOICES = 10
MOST_LINES = 15
# After this many questions, those that can only become notes share a line.
FEW = 4
LONGEST_NOTE = 40
# What was typed and its suggestion say all that these causes would.
EVIDENT = ("unsure", "unknown-stat-near", "no-names")


@draws(SheetRefused)
def refused_sheet_card(view: SheetRefused, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    refusal, where = view.refusal, {"table": outcome.table_id, "draft": outcome.entry or 0}
    faults, questions = (refusal.faults, refusal.questions) if isinstance(refusal, Unsettled) else ((refusal,), ())
    accept, answer, fix = FILE_CONTROLS if view.of_a_file else TYPED_CONTROLS
    # Those that would change the sheet come before those that would only add a note.
    ordered = sorted(questions, key=lambda one: (len(one.choices) == 1, _is_a_note(one.choices[0])))
    alone = [one for at, one in enumerate(ordered) if at < FEW or len(one.choices) > 1][:MOST_LINES]
    lines = [f"• {writer.refusal(fault)}" for fault in faults[:MOST_LINES]]
    lines += (f"{number}. {_question(writer, one)}" for number, one in enumerate(alone, 1))
    if rest := ordered[len(alone) :]:
        suggested = (one.choices[0] for one in rest)
        notes = [one.note for one in suggested if isinstance(one, Meaning) and _is_a_note(one)]
        items = writer.listing(writer.say("question-typed", text=note[:LONGEST_NOTE]) for note in notes)
        lines += [writer.compose("questions-as-notes", items=items)] if notes else []
        lines += [writer.say("more-questions", count=len(rest) - len(notes))] if rest[len(notes) :] else []
    title = writer.say("title-refused-sheet" if faults else "title-sheet-questions", count=len(questions))
    card = Card(title, lines, tone="refused" if faults else "info", footer=writer.say("sheet-kept"))
    for number, one in enumerate(ordered[:MAX_MENUS], 1):
        if len(one.choices) > 1:
            press = Press.of(answer(**where, question=one.key))
            card.menus.append(Menu(press, str(number), f"answer{number}", _choices(writer, number, one)))
    if not faults:
        label = writer.say("button-accept-sheet")
        card.buttons.append(Button(Press.of(accept(**where)), label, "confirm", (), "success"))
    if view.fixable:
        card.buttons.append(Button(Press.of(fix(**where)), writer.say("button-fix"), "fix", (), "primary"))
    return card


def _question(writer: Writer, question: Question) -> str:
    owner = f"{writer.name(question.owner)} · " if question.owner else ""
    answer = writer.markup.bold(writer.markup.escape(_answer(writer.bare, question.choices[question.picked])))
    cause = question.cause
    evident = cause.reason in EVIDENT or (cause.reason == "stat-needs-value" and len(question.choices) > 1)
    typed = writer.say("question-typed", text=cause.values["text"] if cause.reason == "unsure" else question.text)
    return f"{owner}{typed if evident else writer.refusal(cause)} → {answer}"


def _choices(writer: Writer, number: int, question: Question) -> tuple[Choice, ...]:
    return tuple(
        Choice(str(at), f"{number}. {_answer(writer.bare, one)}", chosen=at == question.picked, name=_name(at, one))
        for at, one in enumerate(question.choices[:MOST_CHOICES])
    )


def _is_a_note(choice: Meaning | Remark) -> bool:
    return isinstance(choice, Meaning) and choice.only_a_note


def _name(at: int, choice: Meaning | Remark) -> str:
    return "note" if _is_a_note(choice) else str(at + 1)


def _answer(writer: Writer, choice: Meaning | Remark) -> str:
    """What the sheet would get."""
    if isinstance(choice, Remark):
        return writer.say(f"answer-{choice.kind}", **choice.values)
    where, stats = (writer.language, writer.system), {**choice.stats, **choice.sizes}
    parts = [writer.stats(stats)] if stats else []
    match [*stats.items()]:
        case [(stat, value)] if type(value) is int:
            parts = [f"{writer.word('stat', stat)} {value}"]
    parts += (f"{writer.stat_name(stat)} {change:+}" for stat, change in choice.changes.items())
    if tally := choice.tally:
        parts.append(f"{writer.word('counter', tally.name)} {tally.amount:{'+' * tally.signed}}")
    parts += [write_skill(choice.skill, *where)] if choice.skill else []
    parts += [write_weapon(choice.arm.weapon, *where)] if choice.arm else []
    return ", ".join(parts) or writer.say("answer-note")
