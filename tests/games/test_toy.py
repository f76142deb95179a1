"""A game that the bot has never heard of plays from its folder alone. It runs apart, as loading it is for good."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

TOY = Path(__file__).with_name("toy")
# The toy game as the last release's docs told people to copy it. It never changes.
RELEASED = Path(__file__).parents[1] / "fixtures" / "released" / "games"
PROGRAM = """
import sys, bot.games, bot.__main__
bot.games.__path__.append(sys.argv.pop(1))
bot.games.load_games(first="anarchy")
bot.__main__.main()
"""


def play(*lines, system="brawl", language="en", games=TOY):
    command = [sys.executable, "-c", PROGRAM, games, "play", "--json", "--system", system, "--lang", language]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=True)
    assert done.stderr == ""
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("games", [TOY, RELEASED], ids=["today", "as-released"])
def test_it_takes_damage_fights_and_is_undone(games):
    answers = play(
        *("/character create Jo Guts 5 Punch 2", "/bestiary save Drunk Guts 4", "/damage Jo 2 bottle:true", ":show Jo"),
        *(":dice 6 1 3 3", "/combat add Drunk", ":click attack Drunk", "/attack Drunk", ":show Drunk"),
        *("/undo", ":show Drunk", "/round next", "/round end", "/still Jo", ":show Jo", "/history", "/gm export"),
        games=games,
    )
    assert [one["text"] for one in answers if not one["ok"]] == []
    shown = [(one["status"]["bruises"], one["status"]["state"]) for one in answers if "status" in one]
    assert shown == [(3, "conscious"), (4, "unconscious"), (2, "conscious"), (0, "conscious")]


def test_what_it_lacks_is_refused_in_words():
    _, heal, patch, soak = play(
        "/character create Jo Tripes 5", "/heal Jo", "/patch Jo stim", "/damage Jo 1 soak:roll", language="fr"
    )
    assert "pas de règle" in heal["text"]
    assert ["Shadowrun Anarchy" in one["text"] for one in (patch, soak)] == [True, True]


def test_the_other_games_keep_their_own_commands():
    _, bottle, _, _, shown = play(
        *("/character create Vi body 4", "/damage Vi 1 bottle:true", "/damage Vi 1", "/still Vi", ":show Vi"),
        system="cyberpunk",
    )
    assert "Bar brawl" in bottle["text"]
    assert (shown["status"]["wounds"], shown["status"]["effects"]) == (1, ["still"])


def test_it_has_an_attribute_a_kind_of_damage_and_a_location_of_its_own():
    answers = play(
        "/character create name:Jo stats:Guts 6 Punch 2 weapons:Stool Guts/2+1, Taunt 1 pride",
        *("/character create Al Guts 20 Nerve 5", "/damage Al 2 orgueil", "/damage Al 1 location:nez", ":show Al"),
        *(":dice 6 6", "/attack Al weapon:Stool attacker:Jo", "/attack Al weapon:Taunt attacker:Jo", ":show Al"),
    )
    assert [one["text"] for one in answers if not one["ok"]] == []
    assert [(one["status"]["bruises"], one["status"]["nerve"]) for one in answers if "status" in one] == [
        (2, 3),
        (6, 2),
    ]


def test_no_game_takes_the_words_of_another():
    lines = ("/damage Vi 1 pride", "/damage Vi 1 nose", "/damage Vi 1 location:nose", "/attack Vi location:nose")
    _, *refused = play("/character create Vi body 4", *lines, system="cyberpunk")
    assert [(one["ok"], "Bar brawl" in one["text"]) for one in refused] == [(False, True)] * 4
