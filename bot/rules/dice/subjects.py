"""Packs a test's name, as it was typed, into one text that an event can hold.

It gives away none of the roller's figures.
"""

from bot.rules.dice.rolls import Term, Terms


def as_subject(typed: Terms) -> str:
    return "\n".join(f"{value} {label}" for label, value in typed)


def subject_terms(subject: str) -> Terms:
    parts = (line.partition(" ") for line in subject.split("\n"))
    return tuple(Term(label, int(value)) for value, _, label in parts if value.removeprefix("-").isdecimal())
