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
