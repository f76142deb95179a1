"""Percentages over time as a PNG, for a phone. It has its own background, so it reads the same in either theme."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.ticker import MaxNLocator

# 800 by 600 pixels. A phone shows about 330 across, which leaves the text 12 high.
INCHES, DPI, POINTS = (4, 3), 200, 11
FONT = "DejaVu Sans"
PAPER, INK, RULE = "#26282e", "#f2f3f5", "#50535c"
# Colours that the colour-blind tell apart, each with a stroke of its own too.
FIRST, BETWEEN, LAST = ("#ff9152", "-"), ("#f5e663", ":"), ("#5cc8ff", "--")
# In percent of the height: what a figure at a line's end takes.
LABEL_HEIGHT = 15


class Line(NamedTuple):
    label: str
    percents: Sequence[float]
    # Written where it ends.
    figure: str


def drawable(text: str) -> str:
    """Without the characters that the font would draw as boxes."""
    font = get_font(findfont(FontProperties(family=[FONT])))
    return " ".join("".join(letter for letter in text if font.get_char_index(ord(letter))).split())


def plot(title: str, unit: str, ticks: Mapping[int, str], lines: Sequence[Line]) -> bytes:
    figure = Figure(figsize=INCHES, dpi=DPI, facecolor=PAPER, layout="constrained")
    figure.suptitle(title, color=INK, size=POINTS + 1, weight="bold", family=FONT)
    axes = figure.add_subplot(facecolor=PAPER)
    _frame(axes, unit, ticks, steps=len(lines[0].percents) - 1)
    styles = [FIRST, *[BETWEEN] * (len(lines) - 2), LAST]
    for line, height, (colour, stroke) in zip(lines, _heights(lines), styles, strict=False):
        axes.plot(line.percents, stroke, color=colour, linewidth=2.5, clip_on=False, zorder=3)
        place = axes.get_yaxis_transform()
        axes.text(1.03, height, line.figure, transform=place, color=colour, size=POINTS, weight="bold", va="center")
    # Left to find the labels itself, the legend would skip one that starts with an underscore.
    legend = figure.legend(
        axes.lines,
        [line.label for line in lines],
        loc="outside lower left",
        frameon=False,
        labelcolor=INK,
        fontsize=POINTS,
        labelspacing=0.25,
        borderpad=0,
    )
    for text in legend.get_texts():
        # A name may hold dollar signs.
        text.set_parse_math(False)
    figure.savefig(picture := BytesIO(), format="png")
    return picture.getvalue()


def _frame(axes: Axes, unit: str, ticks: Mapping[int, str], steps: int) -> None:
    axes.set(xlim=(0, steps), ylim=(0, 100))
    axes.set_xlabel(unit, color=INK, size=POINTS, labelpad=1)
    axes.set_yticks(list(ticks), list(ticks.values()))
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 4, 5, 10]))
    axes.tick_params(colors=INK, labelsize=POINTS, length=0, pad=5)
    axes.grid(color=RULE)
    axes.spines[:].set_visible(False)


def _heights(lines: Sequence[Line]) -> list[float]:
    """Where each line's figure goes: at its end, or as near as the others leave room for."""
    order = sorted(range(len(lines)), key=lambda index: lines[index].percents[-1])
    heights, floor = [0.0] * len(lines), 0.0
    for rank, index in enumerate(order):
        ceiling = 100 - LABEL_HEIGHT * (len(lines) - 1 - rank)
        heights[index] = min(max(lines[index].percents[-1], floor), ceiling)
        floor = heights[index] + LABEL_HEIGHT
    return heights
