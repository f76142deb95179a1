"""The terminal's opening question."""

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from bot.game import GAMES
from bot.terminal.interactive import run_interactive
from tests.support.tables import sitting


@pytest.mark.parametrize(
    ("typed", "present", "absent"),
    [
        ([""], "Doc", "Zed"),
        (["non", "/character create Zed STR 3 WIL 3"], "Zed", "Doc"),
        (["/character create Léa STR 3 WIL 3"], "Léa", "Doc"),
        (["yse", "y"], "Doc", "Zed"),
    ],
)
async def test_an_answer_is_followed_and_a_command_is_played(typed, present, absent):
    async with sitting() as table:
        with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
            keys.send_text("".join(f"{line}\r" for line in (*typed, "quit")))
            await run_interactive(table, offer_party=True)
        names = set(await table.characters())
    assert present in names and absent not in names


@pytest.mark.parametrize("system", GAMES)
async def test_the_ready_party_is_seated_and_the_commands_to_try_work(system):
    async with sitting(system=system) as table:
        await table.do(
            *GAMES[system].party, *(table.writer.say(f"terminal-try-{system}-{number}") for number in (1, 2, 3))
        )
