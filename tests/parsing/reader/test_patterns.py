"""Patterns over tagged tokens, in which the reader's forms are written."""

import pytest

from bot.parsing.fields.lexicon import lexicon
from bot.parsing.reader.lexing import tokens_of
from bot.parsing.reader.tokens import FURTHEST


def tokens(text):
    return tokens_of(lexicon("anarchy"), text)


def test_a_known_name_is_one_token_and_the_longest_wins():
    run = tokens("Armes à feu 3 stun baton Matrix Condition Monitor")
    assert [one.text for one in run] == ["Armes à feu", "3", "stun baton", "Matrix Condition Monitor"]
    assert (run.having("skill").text, run.having("weapon").text) == ("Armes à feu", "stun baton")


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("rated colon? number", ["STR: 3", "Firearms 4", "WIL 5"]),
        ("!attribute rated .", ["Firearms 4"]),
        ("number &comma", ["3"]),
        ("(?<=skill) number", ["4"]),
        ("^ . | . $", ["STR", "5"]),
        ("damage", []),
    ],
)
def test_a_pattern_finds_each_match_once_even_side_by_side(pattern, found):
    assert [one.text for one in tokens("STR: 3, Firearms 4 WIL 5").find_all(pattern)] == found


def test_only_what_is_captured_is_found_or_rewritten():
    run = tokens("3 STR, 4 WIL")
    assert run.find("comma [number]").text == "4"
    assert run.sub("[number] [rated]", lambda whole, figure, name: name + figure).key == "str 3 wil 4"


def test_no_repetition_goes_further_than_its_bound():
    assert len(tokens("zz " * 10 * FURTHEST).start("word+")) == FURTHEST


def test_a_misspelt_tag_is_an_error_and_not_a_pattern_that_never_matches():
    with pytest.raises(ValueError, match="not in tuple"):
        tokens("STR 3").fits("ratde number")
