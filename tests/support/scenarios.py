"""Scenario files: worked examples with fixed dice.

A file starts with `system NAME`. Lines before the first `== title` run before every scenario.

    /damage Léa 6P              must be accepted, and roll no dice
    /round end <- 5 2 2 3       must roll exactly these dice, in this order (`<- *`: any dice)
    ! /damage Léa -3            must be refused
    ? Léa stun=4 +stim -prone   the status must have this value, this effect, and not that one
    ~ words                     the last reply must contain them (`!~`: must not), in any case; numbers whole
    = success failure           the last reply's verdicts, in order (`=` alone: none)
    # comment

`{here}` stands for this folder of scenarios.
"""

import re
import shlex
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "scenarios"


@dataclass
class Scenario:
    file: str
    title: str
    system: str
    lines: list


def read_all():
    scenarios = []
    for path in sorted(FOLDER.glob("*.txt")):
        lines = (line.strip() for line in path.read_text(encoding="utf-8").replace("{here}", str(FOLDER)).splitlines())
        header, *lines = (line for line in lines if line and not line.startswith("#"))
        current = setup = []
        for line in lines:
            if line.startswith("== "):
                scenarios.append(Scenario(path.stem, line[3:], header.split()[1], current := list(setup)))
            else:
                current.append(line)
    return scenarios


async def play(table, lines):
    said, verdicts = "", None
    for line in lines:
        mark, _, rest = line.partition(" ")
        if mark in ("~", "!~"):
            found = re.search(rf"(?<!\d){re.escape(rest)}(?!\d)", said, re.IGNORECASE)
            assert bool(found) == (mark == "~"), f"{line}\n{said}"
        elif mark == "?":
            name, *claims = shlex.split(rest)
            _check_status(await table.status(name), claims, line)
        elif mark == "=":
            assert verdicts == tuple(rest.split()), f"{line}\n{said}"
        elif mark == "!":
            said = await table.refused(rest)
        else:
            answer = await _command(table, line)
            said, verdicts = answer.text, answer.verdicts


def _check_status(status, claims, line):
    for claim in claims:
        if claim[0] in "+-":
            assert (claim[1:] in status["effects"]) == (claim[0] == "+"), f"{line}\n{status}"
        else:
            key, expected = claim.split("=")
            assert str(reduce(getitem, key.split("."), status)) == expected, f"{line}\n{status}"


async def _command(table, line):
    command, _, faces = line.partition(" <- ")
    expected = None if faces == "*" else [int(face) for face in faces.split()]
    table.dice.load(expected or [])
    answer = await table.do(command)
    assert expected in (None, answer.rolled), f"{line}\nrolled {answer.rolled}\n{answer.text}"
    return answer
