"""Words after the dice that would change their total are no label."""

import pytest

from bot.parsing.rolls.labels import check_label
from bot.rules.refusal import Refusal


@pytest.mark.parametrize(
    "words",
    [
        "drop lowest",
        "Keep the highest",
        "keep 3 best",
        "garde les 3 meilleurs",
        "enlève le plus bas",
        "retirer le pire",
        "without the lowest",
        "sans le plus bas",
        "exploding",
        "times 2",
        "fois 2",
        "with advantage",
        "avec désavantage",
    ],
)
def test_an_operator_in_words_is_refused(words):
    with pytest.raises(Refusal) as refused:
        check_label("anarchy", f" {words}", adds_a_stat=False)
    assert refused.value.reason == "other-bots-operator"


@pytest.mark.parametrize(
    "words",
    [
        "keep a low profile",
        "drop the gun",
        "garde du corps",
        "exploding barrel",
        "sans plus attendre",
        "keep my best friend safe",
    ],
)
def test_the_same_verbs_may_open_a_label(words):
    assert check_label("anarchy", f" {words}", adds_a_stat=False) is None
