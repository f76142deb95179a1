"""/start."""

from bot.requests.base import Request


class Start(Request):
    command = "start"
