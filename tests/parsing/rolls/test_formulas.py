"""The notation that other bots share, against d20, which Avrae rolls with."""

import random
import re
from types import SimpleNamespace

import d20
import pytest

from bot.core.dice import TableDice
from bot.core.state.records import STORY, Story
from bot.parsing.rolls.dice import parse_roll
from bot.rules.dice.rolls import PlainRoll
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from tests.support.tables import SeededDice


def handful(rng):
    count, sides = rng.randint(1, 6), rng.choice([2, 4, 6, 10, 20])
    keep = f"{rng.choice(['kh', 'kl', 'dh', 'dl'])}{rng.randint(1, 3)}"
    operators = rng.sample([keep, "!", f"ro{rng.randint(1, 2)}", rng.choice(["rr1", "rr1rr2"])], rng.randint(0, 3))
    return f"{count}d{sides}{''.join(operators)}"


def formula(rng, depth=2):
    parts = [handful(rng)]
    for _ in range(rng.randint(0, 2)):
        inner = f"({formula(rng, depth - 1)})" if depth else "2"
        parts += rng.choice("+-*/"), rng.choice([handful(rng), str(rng.randint(1, 9)), inner])
    return rng.choice(["", " "]).join(parts)


def for_d20(text):
    return (
        re.sub(r"d(\d+)([^\s!+*/()-]*)!", r"d\1\2e\1", text).replace("dh", "ph").replace("dl", "pl").replace("/", "//")
    )


def test_the_same_faces_give_the_same_total_as_d20(monkeypatch, full):
    rng, compared = random.Random(1), 0
    for seed in range(20_000 if full else 400):
        text, dice = formula(rng), TableDice(SeededDice(seed))
        try:
            expression = parse_roll("cyberpunk", text).expression
            total = expression.total(expression.throw(dice))
        except Refusal as refusal:
            assert refusal.reason not in ("bad-roll", "label-holds-roll", "other-bots-operator"), text
            continue
        faces = iter(dice.collect())
        monkeypatch.setattr(d20.expression, "random", SimpleNamespace(randrange=lambda _, left=faces: next(left) - 1))
        assert (d20.roll(for_d20(text)).total, list(faces)) == (total, []), text
        assert parse_roll("cyberpunk", str(expression)).expression.total(expression.throw(SeededDice(seed))) == total
        compared += 1
    assert compared > 150


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("endless-dice", ["1d2rr1rr2", "1d2ro1ro2", "1d2rr1!"]),
        ("keeps-no-die", ["2d6kh0", "2d6dl2", "2d6dh1dl1"]),
        ("operator-twice", ["4d6kh1kl1", "2d6!!", "4d6dl1dl1"]),
        ("no-such-value", ["2d6ro7", "2d6rr0"]),
        ("divides-by-zero", ["2d6/0", "6/(1d2-1)"]),
        ("result-too-large", ["1d6*9999*9999*9999"]),
        ("too-many-dice", ["60d6kh1+60d6kh1"]),
        (None, ["2d6r1", "2d6 r1", "4d6k3", "4d6 d1", "2d6ro<3", "8d6mi2", "4d6 irg5", "6d10 tl6", "4d6 i", "3d6!>5"]),
        (
            None,
            [
                "1d10 cpr",
                "3 alien4s2",
                "3d6!p",
                "3d6!5",
                "1d6//2",
                "1d6%2",
                "(2d6",
                "2d6*",
                "2d6*STR",
                "(8)",
                "8/2",
                "-1d8",
                "(1d4,3)kh1",
            ],
        ),
        (None, ["4d6kh3 + STR", "4d6kh3 & 2d6", "4d6kh3 then 1d8", "2d6*1.5", "(2d6+1)>=5", "4d6kh3 fire*2"]),
    ],
)
def test_what_is_not_shared_or_cannot_be_rolled_is_refused(reason, texts):
    for text in texts:
        with pytest.raises(Refusal) as refusal:
            parse_roll("anarchy", text)
        assert reason in (None, refusal.value.reason), text


@pytest.mark.parametrize(
    ("text", "written", "label"),
    [
        ("2D20KH", "2D20kh1", ""),
        ("4d10 kl3 + 1 sword", "4D10kl3+1", "sword"),
        ("2d6! sword", "2D6!", "sword"),
        ("2d6 ! sword", "2D6", "sword"),
        ("8d6! t5", "8D6! t5", ""),
        ("2 × (1d6 − 1) — the door", "2×(1D6-1)", "— the door"),
        ("2d6 khopesh", "2D6", "khopesh"),
    ],
)
def test_where_a_formula_ends(text, written, label):
    typed = parse_roll("anarchy", text)
    assert (str(typed.expression), typed.label) == (written, label)


async def test_dice_that_go_on_exploding_stop_at_a_thousand(table):
    table.dice.load([6] * 2000)
    answer = await table.do("/roll 3d6!+2d6!")
    assert len(answer.rolled) == 1000 and "6000" in answer.text and "stopped at 1000 dice" in answer.text


@pytest.mark.parametrize("text", ["2d6+1", "4d6kh3", "1d6" + "*1" * 98, "(" * 95 + "1d6!" + ")" * 95])
def test_the_journal_reads_back_what_it_stored(text):
    expression = parse_roll("anarchy", text).expression
    story = Story([Event("roll", roll=PlainRoll("dice", expression, expression.throw(SeededDice(1))))], {})
    assert STORY.validate_json(STORY.dump_json(story)) == story
