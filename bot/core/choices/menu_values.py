"""The value that stands for a choice in a menu."""

import zlib


def menu_value(name: str) -> str:
    """A menu's value for a choice: short whatever its name, and still the same if the list has changed."""
    return str(zlib.crc32(name.encode()))
