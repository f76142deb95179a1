"""The prognosis as a picture: its words. `bot.plotting` draws it."""

from functools import partial

from bot.cards.model import Picture
from bot.cards.writer import Writer
from bot.rules.dice.outlook import Curve, Outlook

LONGEST_NAME = 14


def chart(writer: Writer, outlook: Outlook, patient: str) -> Picture:
    writer = writer.bare
    steps = len(outlook.curves[0].chances) - 1
    ends = (
        writer.compose("labelled", label=_label(writer, one, one.carer), value=writer.percent(one.chances[-1]))
        for one in outlook.curves
    )
    alt = writer.compose(
        "chart-alt",
        name=writer.quote(patient),
        subject=writer.say(f"chart-{outlook.subject}"),
        span=writer.say(f"chart-{outlook.unit}.after", count=steps),
        ends=" · ".join(ends),
    )
    return Picture(writer.say("chart-file"), partial(_draw, writer, outlook), alt)


def _label(writer: Writer, curve: Curve, carer: str | None) -> str:
    key, dice = f"curve-{curve.kind}", writer.compose("dice", count=curve.dice)
    if curve.carer is None and writer.texts.has(f"{key}.assumed"):
        return writer.say(f"{key}.assumed", dice=dice)
    return writer.say(key, carer=carer or writer.say("chart-someone"), dice=dice)


def _draw(writer: Writer, outlook: Outlook) -> bytes:
    # Only a table that asks for a chart pays for loading matplotlib.
    from bot import plotting

    def short(name: str | None) -> str:
        name = plotting.drawable(name or "")
        return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"

    lines = [
        plotting.Line(
            _label(writer, one, short(one.carer)),
            [float(chance.yes) * 100 for chance in one.chances],
            writer.percent(one.chances[-1]),
        )
        for one in outlook.curves
    ]
    ticks = {value: writer.compose("percent", value=str(value)) for value in (0, 50, 100)}
    return plotting.plot(writer.say(f"chart-{outlook.subject}"), writer.say(f"chart-{outlook.unit}"), ticks, lines)
