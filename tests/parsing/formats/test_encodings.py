"""Bytes into text."""

import pytest

from bot.cogs.sending.emojis import artwork
from bot.parsing.formats.text import decode
from bot.rules.refusal import Refusal

ROSTER = "Nom;FOR;VOL\nDUŠAN;3;3\nLéa;3;3"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_capital_with_a_caron_does_not_spoil_the_accents_beside_it(encoding):
    assert decode(ROSTER.encode(encoding)) == ROSTER


@pytest.mark.parametrize("text", ["", "é", "# coding: cp1252\nLéa", "Nom;FOR;VOL\n黒沢;3;3", "Léa 🔥\nFOR 3 • VOL 3"])
def test_a_short_text_in_utf_8_is_read_as_such(text):
    assert decode(text.encode()) == text


def test_a_picture_is_not_text():
    with pytest.raises(Refusal) as refused:
        decode(next(iter(artwork().values())))
    assert refused.value.reason == "file-not-text"
