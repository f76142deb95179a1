"""A roll in full: where each die came from, the faces, and the result."""

from collections.abc import Iterable

from bot.cards.writer import Writer
from bot.rules.rolls import PlainRoll, PoolRoll, Roll, ScoreRoll, Term, size, total

MOST_FACES = 100


def itemise(writer: Writer, terms: Iterable[Term]) -> str:
    """LOG 5 + Biotech 5 − 2 street − 3 wounds."""
    text = ""
    for label, value in terms:
        if label in ("constant", "pool", "score"):
            item = str(abs(value))
        elif writer.texts.has_word(f"term-{label}"):
            item = f"{abs(value)} {writer.compose(f'term-{label}', count=abs(value))}"
        else:
            item = f"{writer.stat_name(label)} {abs(value)}"
        text += f" − {item}" if value < 0 else f" + {item}"
    return text.removeprefix(" + ").strip()


def pool_line(writer: Writer, terms: tuple[Term, ...]) -> str:
    dice, items = writer.compose("dice", count=size(terms)), itemise(writer, terms)
    return dice if items == str(size(terms)) else f"{items} = {dice}"


def score_line(writer: Writer, terms: tuple[Term, ...], difficulty: tuple[Term, ...]) -> str:
    """Body 4 + 1D6 against 9 (7 + 2 wounds)."""
    target = str(total(difficulty)) + (f" ({itemise(writer, difficulty)})" if len(difficulty) > 1 else "")
    return f"{itemise(writer, terms)} + 1D6 {writer.compose('against', difficulty=target)}"


def _faces(writer: Writer, faces: tuple[int, ...], lowest_hit: int | None = None) -> str:
    marked = lowest_hit or 10**9
    shown = " ".join(writer.markup.bold(str(face)) if face >= marked else str(face) for face in faces[:MOST_FACES])
    return shown + (" …" if len(faces) > MOST_FACES else "")


def _verdict(writer: Writer, failed: bool) -> str:
    return writer.markup.bold(writer.say("failure" if failed else "success"))


def _pool(writer: Writer, roll: PoolRoll) -> tuple[str, str]:
    if not roll.faces:
        return pool_line(writer, roll.terms), f"{writer.say('no-dice')} → {_verdict(writer, True)}"
    faces = _faces(writer, roll.faces, roll.lowest_hit)
    if roll.first_faces:
        faces = f"{_faces(writer, roll.first_faces, roll.lowest_hit)} ↻ {faces}"
    result = [writer.markup.bold(writer.compose("hits", count=roll.hits))]
    if (roll.threshold or 1) > 1:
        result.append(writer.compose("needed", count=roll.threshold or 0))
    if roll.threshold or roll.test == "action":
        result.append(_verdict(writer, roll.failed))
    if roll.complication:
        result.append(writer.markup.bold(writer.say("complication")))
    if roll.edge == "before":
        result.append(writer.say("edge-before"))
    return pool_line(writer, roll.terms), f"{faces} → {', '.join(result)}"


def _score(writer: Writer, roll: ScoreRoll) -> tuple[str, str]:
    verdict = _verdict(writer, roll.failed) + (f", {writer.say('by-destiny')}" if roll.destiny else "")
    return score_line(writer, roll.terms, roll.difficulty), f"{roll.face} → {roll.result}, {verdict}"


def _plain(writer: Writer, roll: PlainRoll) -> tuple[str, str]:
    expression = roll.expression
    groups = [
        _faces(writer, faces, expression.at_least if term.sides != 3 else None)
        + (f" (D3 = {' '.join(str(term.value(face)) for face in faces)})" if term.sides == 3 else "")
        for term, faces in zip(expression.dice, roll.faces, strict=True)
    ]
    total_ = str(roll.result) if expression.at_least is None else writer.compose("hits", count=roll.result)
    result = [writer.markup.bold(total_)]
    if roll.threshold is not None:
        result += (writer.compose("needed", count=roll.threshold), _verdict(writer, roll.result < roll.threshold))
    return str(expression), f"{' · '.join(groups)} → {', '.join(result)}"


def roll_lines(writer: Writer, roll: Roll, name: str | None) -> str:
    if isinstance(roll, PoolRoll):
        setup, result = _pool(writer, roll)
    else:
        setup, result = _score(writer, roll) if isinstance(roll, ScoreRoll) else _plain(writer, roll)
    heading = writer.compose("labelled", label=writer.word("test", roll.test), value=setup[:2000])
    return f"{writer.name(name)} · {heading}\n🎲 {result}" if name else f"{heading}\n🎲 {result}"


def verdict_line(writer: Writer, roll: PoolRoll | ScoreRoll, name: str) -> str:
    """A player's own roll on an NPC, whose pool and hits would give that NPC's figures away."""
    result = [_verdict(writer, roll.failed)]
    if isinstance(roll, PoolRoll) and roll.complication:
        result.append(writer.say("complication"))
    verdict = writer.compose("labelled", label=writer.word("test", roll.test), value=", ".join(result))
    return f"{writer.name(name)} · {verdict}"
