"""A roll in full: where each die came from, the faces, and the result."""

from collections.abc import Iterable, Sequence

from bot.cards.looks import LOOKS
from bot.cards.writer import Writer
from bot.rules.dice.expressions import DiceTerm
from bot.rules.dice.formulas import MAX_THROWN, Formula
from bot.rules.dice.rolls import (
    NAMED,
    NOTED,
    REROLLS,
    PlainRoll,
    PoolRoll,
    Roll,
    ScoreRoll,
    Term,
    amp_rerolls,
    size,
    total,
)
from bot.rules.systems import SYSTEMS

MOST_FACES = 100
MOST_PICTURES = 30
_BARE_NUMBERS = ("constant", "pool", "score", "material")


def itemise(writer: Writer, terms: Iterable[Term]) -> str:
    """A sum with each term named: `LOG 5 + Biotech 5 − 2 (street) − 3 (wounds)`."""
    text = ""
    for label, value in terms:
        if label.startswith(REROLLS):
            continue
        if label == "constant" and text:
            item = f"{abs(value)} ({writer.say('term-modifier')})"
        elif label in _BARE_NUMBERS:
            item = str(abs(value))
        elif label.startswith(NOTED):
            item = f"{abs(value)} ({writer.quote(label[1:])})"
        elif label.startswith(NAMED):
            item = f"{writer.quote(label[1:])} {abs(value)}"
        elif writer.texts.has(f"term-{label}"):
            item = f"{abs(value)} ({writer.compose(f'term-{label}', count=abs(value))})"
        else:
            item = f"{writer.stat_name(label)} {abs(value)}"
        text += f" − {item}" if value < 0 else f" + {item}"
    return text.removeprefix(" + ").strip()


def pool_line(writer: Writer, terms: tuple[Term, ...]) -> str:
    dice, items = writer.compose("dice", count=size(terms)), itemise(writer, terms)
    if rerolls := amp_rerolls(terms):
        dice += f", {writer.compose('rerolls', count=rerolls)}"
    return dice if items == str(size(terms)) else f"{items} = {dice}"


def score_line(writer: Writer, terms: tuple[Term, ...], difficulty: tuple[Term, ...]) -> str:
    """A test against a difficulty: `Body 4 + 1D6 against 7 + 2 (wounds) = 9`."""
    if not difficulty:
        return f"{itemise(writer, terms)} + 1D6"
    target = (f"{itemise(writer, difficulty)} = " if len(difficulty) > 1 else "") + str(total(difficulty))
    return f"{itemise(writer, terms)} + 1D6 {writer.compose('against', difficulty=target)}"


def _pictures(writer: Writer, faces: Sequence[int], lowest_hit: int, *, ones: int) -> str | None:
    """The faces as emojis, if they can be. The last `ones` faces are the 1s that count against the roll."""
    if len(faces) > MOST_PICTURES or min(lowest_hit, 4) < 4:
        return None
    names = [
        f"hit_{face}" if face >= lowest_hit else "die_one" if place >= len(faces) - ones else f"die_{face}"
        for place, face in enumerate(faces)
    ]
    return writer.markup.pictures(names)


def _faces(
    writer: Writer, faces: Sequence[int], lowest_hit: int | None = None, *, d6: bool = True, ones: int = 0
) -> str:
    """The faces as emojis or text. Where hits are counted, they come first."""
    marked = lowest_hit or 10**9
    faces = sorted(faces, reverse=True) if lowest_hit else faces
    if d6 and (drawn := _pictures(writer, faces, marked, ones=ones)):
        return drawn
    shown = " ".join(writer.markup.bold(str(face)) if face >= marked else str(face) for face in faces[:MOST_FACES])
    return shown + (" …" if len(faces) > MOST_FACES else "")


def _thrown(faces: str, result: Iterable[str]) -> str:
    return f"{'' if faces.startswith('<:') else '🎲 '}{faces} → {', '.join(result)}"


def _verdict(writer: Writer, failed: bool, test: str = "") -> str:
    """Success or failure, in the test's own words if it has some."""
    verdict = "failure" if failed else "success"
    return writer.markup.bold(writer.say(own if writer.texts.has(own := f"{verdict}-{test}") else verdict))


def _pool_verdict(writer: Writer, roll: PoolRoll) -> str:
    spoiled = roll.complication and roll.test in LOOKS[writer.system].spoiled_tests
    return _verdict(writer, roll.failed or spoiled, roll.test)


def pool_result(writer: Writer, roll: PoolRoll) -> list[str]:
    """The hits first, then what they mean."""
    result = [writer.markup.bold(writer.compose("hits", count=roll.hits))]
    if (roll.threshold or 1) > 1:
        result.append(writer.compose("needed", count=roll.threshold or 0))
    # With nothing to reach, there is no verdict (T17).
    if roll.threshold:
        result.append(_pool_verdict(writer, roll))
    if roll.test == "action" and roll.threshold and not roll.failed:
        result.append(writer.compose("net-hits", count=roll.hits - roll.threshold))
    if roll.test in LOOKS[writer.system].complicated_tests and roll.complication:
        result.append(writer.markup.bold(writer.say("complication")))
    return result


def _pool(writer: Writer, roll: PoolRoll) -> tuple[str, str]:
    if not roll.faces:
        return pool_line(writer, roll.terms), _thrown(
            writer.say("no-dice"), [_pool_verdict(writer, roll)] if roll.threshold else pool_result(writer, roll)
        )
    matters, result = roll.test in LOOKS[writer.system].complicated_tests, pool_result(writer, roll)
    throws = (faces for faces in (roll.unamped, roll.first_faces, roll.faces) if faces)
    if harmless := roll.judged_faces.count(1) - roll.ones:
        result.insert(1, writer.compose("granted-ones", count=harmless))
    if matters and roll.ones:
        result.insert(1, writer.compose("ones", count=roll.ones))
    if roll.edge == "before":
        result.append(writer.say("edge-before"))
    drawn = " ↻ ".join(
        _faces(writer, faces, roll.lowest_hit, ones=matters * roll.ones_among(faces)) for faces in throws
    )
    return pool_line(writer, roll.terms), _thrown(drawn, result)


def _score_result(writer: Writer, roll: ScoreRoll) -> list[str]:
    if not roll.difficulty:
        return [writer.markup.bold(str(roll.result))]
    return [str(roll.result), _verdict(writer, roll.failed), *([writer.say("by-destiny")] if roll.destiny else [])]


def _plain_result(writer: Writer, roll: PlainRoll) -> list[str]:
    counted = roll.expression.at_least is not None
    result = [writer.markup.bold(writer.compose("hits", count=roll.result) if counted else str(roll.result))]
    if roll.threshold is not None:
        result += (writer.compose("needed", count=roll.threshold), _verdict(writer, roll.result < roll.threshold))
        if counted and roll.result >= roll.threshold:
            result.append(writer.compose("net-hits", count=roll.result - roll.threshold))
    result[-1] += _hits_held(writer, roll)
    return result


def _hits_held(writer: Writer, roll: PlainRoll) -> str:
    """The hits among plain d6, in a game of pools, where whoever types `8d6` may have meant one."""
    contest = SYSTEMS[writer.system].contest
    if roll.test != "dice" or not (contest and contest.pools) or roll.hits is None:
        return ""
    hits = writer.compose("hits", count=roll.hits)
    # A verdict is on the total, and must not seem to come of these.
    return f" ({hits if roll.threshold is None else writer.compose('as-a-pool', hits=hits)})"


def _marked_faces(writer: Writer, term: DiceTerm, faces: Sequence[int]) -> str:
    """The faces as text. One that does not count is struck out, and one that was added has a plus."""
    shown = []
    for place, face in enumerate(faces[:MOST_FACES]):
        text = "+" * (place >= term.count) + str(abs(face))
        shown.append(text if face > 0 else writer.markup.struck(text))
    return " ".join(shown) + (" …" if len(faces) > MOST_FACES else "")


def _plain(writer: Writer, roll: PlainRoll) -> tuple[str, str]:
    expression, groups, result = roll.expression, [], _plain_result(writer, roll)
    for term, faces in zip(expression.dice, roll.faces, strict=True):
        if len(faces) > term.count or min(faces, default=1) < 0:
            drawn = _marked_faces(writer, term, faces)
        else:
            lowest = expression.at_least if term.sides != 3 else None
            drawn = _faces(writer, faces, lowest, d6=term.die == 6 and expression.count <= MOST_PICTURES)
        halved = " ".join(str(term.value(face)) for face in faces[:MOST_FACES] if face > 0)
        groups.append(f"{drawn} (D3 = {halved})" if term.sides == 3 else drawn)
    if isinstance(expression, Formula) and sum(map(len, roll.faces)) >= MAX_THROWN:
        result.append(writer.compose("dice-stopped", limit=MAX_THROWN))
    return str(expression), _thrown(" · ".join(groups), result)


def roll_result(writer: Writer, roll: Roll) -> str:
    if isinstance(roll, PoolRoll):
        return ", ".join(pool_result(writer, roll))
    return ", ".join(_score_result(writer, roll) if isinstance(roll, ScoreRoll) else _plain_result(writer, roll))


def roll_lines(writer: Writer, roll: Roll, name: str | None, *, label: str | None, itemised: bool) -> str:
    if isinstance(roll, PoolRoll):
        setup, result = _pool(writer, roll)
    elif isinstance(roll, ScoreRoll):
        setup = score_line(writer, roll.terms, roll.difficulty)
        result = _thrown(_faces(writer, [roll.face]), _score_result(writer, roll))
    else:
        setup, result = _plain(writer, roll)
    heading = label or writer.word("test", roll.test)
    if itemised or isinstance(roll, PlainRoll):
        # Not "Surgery: Surgery 6".
        heading = (
            setup if setup.startswith(f"{heading} ") else writer.compose("labelled", label=heading, value=setup[:2000])
        )
    return f"{writer.name(name)} · {heading}\n{result}" if name else f"{heading}\n{result}"


def verdict_line(writer: Writer, roll: PoolRoll | ScoreRoll, name: str, *, hits: bool, label: str | None) -> str:
    """A roll's result without its pool, which would give an NPC's figures away."""
    result = [_pool_verdict(writer, roll) if isinstance(roll, PoolRoll) else _verdict(writer, roll.failed)]
    if isinstance(roll, PoolRoll) and hits:
        result = [writer.markup.bold(writer.compose("hits", count=roll.hits))]
        result += [_pool_verdict(writer, roll)] * bool(roll.threshold and roll.test == "action")
    elif isinstance(roll, ScoreRoll) and not roll.difficulty:
        result = [writer.say("hidden-roll")]
    elif isinstance(roll, PoolRoll) and roll.complication:
        result.append(writer.say("complication"))
    verdict = writer.compose("labelled", label=label or writer.word("test", roll.test), value=", ".join(result))
    return f"{writer.name(name)} · {verdict}"
