"""Anarchy's attributes, monitors and elements."""

from typing import Literal, get_args

from bot.rules.words import declare

Attribute = Literal["strength", "agility", "willpower", "logic", "charisma"]
Monitor = Literal["physical", "stun"]
ElementName = Literal["acid", "air", "water", "electricity", "fire", "cold", "light", "earth"]

WORDS = {
    "attribute": get_args(Attribute),
    "kind": get_args(Monitor),
    "monitor": get_args(Monitor),
    "element": get_args(ElementName),
}
# The classes of weapon use these words before the game's `System` is made.
declare(WORDS)
