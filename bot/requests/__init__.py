"""One frozen model a command: its options, their bounds, and who may send it."""

from bot.requests import bestiary, characters, gm, hazards, play, table
from bot.requests.base import Request

COMMANDS: dict[str, type[Request]] = {
    request.command: request
    for module in (play, characters, table, hazards, bestiary, gm)
    for request in vars(module).values()
    if isinstance(request, type) and issubclass(request, Request) and "command" in vars(request)
}
