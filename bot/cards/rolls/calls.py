"""A called test: one card, which fills in as each one rolls."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cards.drawing import answers, draws
from bot.cards.fitting import fitted, height, within
from bot.cards.model import Card, Message
from bot.cards.replies import ping
from bot.cards.report.events import event_line, event_lines, member
from bot.cards.rolls.breakdown import roll_result
from bot.cards.rolls.call_controls import each_ones_buttons, shared_buttons, shared_menus
from bot.cards.rolls.verdicts import subject_name, verdict_words
from bot.cards.writer import Writer, signed
from bot.core.handlers.rolls.called_tests import Answer, CalledTest
from bot.core.views import Outcome
from bot.rules.dice.rolls import PoolRoll, size
from bot.rules.dice.subjects import as_subject

LINES = 16
_MARKS = {"success": "✅", "failure": "❌", "tie": "🤝", None: "🎲"}
# The card says these in its own way.
_TOLD = ("roll", "verdict", "test-called", "test-odds")


@draws(CalledTest)
def called_test_card(test: CalledTest, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    lines = [*_terms(test, writer), *_answers(test, writer, whole=not brief), *_opposition(test, writer)]
    card = Card(_title(test, writer.flat), [*lines, *_besides(test, writer)], tone="turn" if test.pending else "info")
    card.buttons += each_ones_buttons(test, writer, outcome) if outcome.detailed else ()
    return card


@answers(CalledTest)
def called_test_messages(test: CalledTest, writer: Writer, outcome: Outcome) -> list[Message]:
    """The test's card: with every die if there is room, and else a line each."""
    card = called_test_card(test, writer, outcome, False)
    if height([card.title, *card.lines]) > LINES:
        first, last = [*_terms(test, writer)], [*_opposition(test, writer), *_besides(test, writer)]
        room = LINES - height([card.title, *first, *last])
        if height(lines := list(_answers(test, writer, whole=False))) > room:
            lines = list(_answers(test, writer, whole=False, judged=False))
        card.lines = [*first, *within(lines, room), *last]
    card.buttons += shared_buttons(test, writer, outcome)
    card.menus += shared_menus(test, writer, outcome)
    card.shows = f"test {test.call.id}"
    message = Message(fitted(card), outcome.private)
    ping(message, outcome, test.report.pings, gm=test.report.calls_gm)
    return [message]


def _title(test: CalledTest, writer: Writer) -> str:
    name = subject_name(writer, test.call.subject)
    name = f"{writer.say('test-action')} ({name})" if name.isdecimal() else name
    if test.pending:
        return writer.compose("outcome-call", test=name)
    if found := test.verdicts:
        result = writer.compose("outcome-successes", count=found.count("success"), total=len(found))
    else:
        result = writer.say("all-rolled")
    return writer.compose("labelled", label=name, value=result)


def _terms(test: CalledTest, writer: Writer) -> Iterator[str]:
    """What it is against, in one line."""
    call, facts = test.call, list[str]()
    if call.label:
        yield writer.say("event-label", text=call.label)
    if call.threshold:
        facts.append(writer.compose("call-threshold", count=call.threshold))
    if (against := call.opposition) and not test.opposing:
        opponent = member(test.cast, against.roller)
        if against.roller is None:
            name = subject_name(writer, against.subject) or writer.compose("dice", count=size(against.terms))
        else:
            name = (
                writer.say("the-opposition") if writer.sees(opponent.sight) == "hidden" else writer.name(opponent.name)
            )
        facts.append(writer.compose("call-against", whom=name))
    if call.modifier:
        facts.append(writer.compose("call-modifier", signed=signed(call.modifier)))
    if facts:
        yield writer.heading(" · ".join(facts))


def _answers(test: CalledTest, writer: Writer, *, whole: bool, judged: bool = True) -> Iterator[str]:
    """A line for each character called. Unless `judged`, only a mark gives the verdict of an opposed roll."""
    for answer in test.answers:
        if (sight := writer.sees_characters(answer.character)) == "hidden":
            continue
        name = writer.name(answer.character.name)
        if answer.lacks and sight == "open":
            yield f"{'⏳' if answer.call.pending else '➖'} {name} · {writer.say('lacks-the-skill')}"
        elif answer.roll is None:
            yield f"⏳ {name}" if answer.call.pending else f"➖ {name} · {writer.say('cannot-try')}"
        elif whole or sight != "open":
            rolled = event_line(
                writer, answer.roll, test.cast, subject_name(writer, test.call.subject) if sight != "open" else None
            )
            yield _marked(answer, writer, rolled or name)
        elif roll := answer.roll.roll:
            # The threshold is said once, above.
            result = roll_result(writer, replace(roll, threshold=None) if isinstance(roll, PoolRoll) else roll)
            instead = f" ({subject_name(writer, as_subject(answer.call.typed))})" * answer.call.stood_in
            line = f"{name}{instead} · {result}"
            yield _marked(answer, writer, line) if judged else f"{_MARKS[answer.verdict]} {line}"


def _marked(answer: Answer, writer: Writer, line: str) -> str:
    return f"{_MARKS[answer.verdict]} {line}" + (f", {verdict_words(writer, answer.judged)}" if answer.judged else "")


def _opposition(test: CalledTest, writer: Writer) -> Iterator[str]:
    return event_lines(writer, filter(None, [test.opposing]), test.cast)


def _besides(test: CalledTest, writer: Writer) -> Iterator[str]:
    """What the last roll cost: a point, or a wound."""
    return event_lines(writer, (one for one in test.report.events if one.kind not in _TOLD), test.report.cast)
