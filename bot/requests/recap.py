"""Catching up."""

from bot.requests.base import MaybeOwn, Request


class Recap(Request):
    command = "recap"
    private = True
    lane = "read"

    character: MaybeOwn = None
