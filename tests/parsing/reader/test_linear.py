"""Ten times the text costs about ten times the work, whatever the text."""

import random
import sys
from contextlib import suppress

import pytest

from bot.parsing.formats.reading import read_text
from bot.parsing.sheets import read_sheet
from bot.rules.refusal import Refusal

PIECES = (
    "S ", "a, ", "x 6P ", "STR 3 ", "3 ", "Knife ", "Gear: ", "(", "(a) ", "(3) ", '"', "a | ", "STR ", "Tir 4, ",
    "Colt 45 ", "Weapons: a 6P, area, ", "6P ", "and ", "L36", "+1 ", "STR AGI 1 2 ", "Damage 5P. ", "awakened no ",
    "a (Con 2) ", "Con and ", "4\nSTR\n",
)  # fmt: skip


def work(system, text):
    """The lines of Python that are run to read it, as typed and as a file."""
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    former = sys.gettrace()
    sys.settrace(trace)
    try:
        with suppress(Refusal):
            read_sheet(system, text)
        with suppress(Refusal):
            read_text(system, f"Jo\nSTR 3 WIL 3 Body 3\n{text}")
    finally:
        sys.settrace(former)
    return count


def is_linear(system, piece, times):
    work(system, piece)
    return work(system, piece * 10 * times) < 13 * work(system, piece * times)


@pytest.mark.parametrize("piece", PIECES)
def test_a_repeated_piece(piece):
    assert is_linear("anarchy", piece, 12)


def test_a_repeated_mix(request):
    for seed in range(40 if request.config.getoption("--full") else 1):
        rng = random.Random(seed)
        piece = "".join(rng.choices([*PIECES, "\n", "\t"], k=rng.randint(2, 4)))
        assert is_linear(rng.choice(["anarchy", "cyberpunk"]), piece, 12), piece
