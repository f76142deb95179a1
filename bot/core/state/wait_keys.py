"""The key under which a wait is stored: `request:entry`, or `kind:character:entry[.part]:owner`."""

from typing import NamedTuple


class WaitKey(NamedTuple):
    kind: str
    # 0 for a request.
    character: int
    # The journal entry with which the wait began and, for a defence, which of its attacks.
    entry: int
    part: int


def read_wait_key(key: str) -> WaitKey:
    kind, *fields = key.split(":")
    character, step = ("0", fields[0]) if kind == "request" else fields[:2]
    entry, _, part = step.partition(".")
    return WaitKey(kind, int(character), int(entry), int(part or 0))
