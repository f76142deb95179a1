"""Draws the dice and boxes in bot/art: python -m tests.art

Discord shows them about 20 pixels wide, on a dark or a light ground. So every colour is a middle tone, and shape
alone tells them apart: a miss is hollow, a hit is solid, a 1 that counts stands on its corner.
"""

from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parents[1] / "bot" / "art"
SIDE = 128
# Drawn on a grid of 100, this many times too large, since Pillow does not smooth edges.
SCALE = 8
GREY, GREEN, RED, AMBER, VIOLET = "#868b96", "#1c9a52", "#e23b40", "#f59f0b", "#8d55e0"
WHITE, INK = "#ffffff", "#2a1400"

_CORNERS = [(29, 29), (71, 29), (29, 71), (71, 71)]
PIPS = {
    1: [(50, 50)],
    2: [(69, 31), (31, 69)],
    3: [(71, 29), (50, 50), (29, 71)],
    4: _CORNERS,
    5: [*_CORNERS, (50, 50)],
    6: [(x, y) for x in (31, 69) for y in (25, 50, 75)],
}


class Sketch:
    def __init__(self):
        self._image = Image.new("RGBA", (100 * SCALE, 100 * SCALE))
        self._pen = ImageDraw.Draw(self._image)

    def square(self, margin, radius, colour, stroke=None):
        """Solid, unless it has a stroke."""
        box = [edge * SCALE for edge in (margin, margin, 100 - margin, 100 - margin)]
        self._pen.rounded_rectangle(box, radius * SCALE, None if stroke else colour, colour, (stroke or 0) * SCALE)
        return self

    def diamond(self, colour):
        self._pen.regular_polygon((50 * SCALE, 50 * SCALE, 52 * SCALE), 4, rotation=45, fill=colour)
        return self

    def dots(self, centres, radius, colour):
        for x, y in centres:
            self._pen.circle((x * SCALE, y * SCALE), radius * SCALE, colour)
        return self

    def lines(self, lines, width, colour):
        for line in lines:
            self._pen.line([(x * SCALE, y * SCALE) for x, y in line], colour, width * SCALE)
            self.dots(line, width / 2, colour)
        return self

    def finished(self):
        return self._image.resize((SIDE, SIDE), Image.Resampling.BOX)


def _box(colour, stroke=None):
    return Sketch().square(10, 8, colour, stroke)


def pictures():
    cross, plus = [[(32, 32), (68, 68)], [(68, 32), (32, 68)]], [[(50, 33), (50, 67)], [(33, 50), (67, 50)]]
    sketches = {
        **{f"die_{face}": Sketch().square(0, 20, GREY, 6).dots(pips, 10, GREY) for face, pips in PIPS.items()},
        **{f"hit_{face}": Sketch().square(0, 20, GREEN).dots(PIPS[face], 10, WHITE) for face in (4, 5, 6)},
        "die_one": Sketch().diamond(RED).dots(PIPS[1], 14, WHITE),
        "box_empty": _box(GREY, 10),
        "box_filled": _box(RED),
        "box_fresh": _box(AMBER).lines(cross, 14, INK),
        "box_healed": _box(GREEN, 10).lines(plus, 12, GREEN),
        "box_over": _box(VIOLET).lines([[(50, 27), (50, 52)]], 16, WHITE).dots([(50, 74)], 9, WHITE),
    }
    return {name: sketch.finished() for name, sketch in sketches.items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, picture in pictures().items():
        picture.save(FOLDER / f"{name}.png", optimize=True)
