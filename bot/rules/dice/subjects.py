"""What a test is called, with no figure of the roller's: its terms as typed, as one value of an event."""

from bot.rules.dice.rolls import Term, Terms


def as_subject(typed: Terms) -> str:
    return "\n".join(f"{value} {label}" for label, value in typed)


def subject_terms(subject: str) -> Terms:
    parts = (line.partition(" ") for line in subject.split("\n"))
    return tuple(Term(label, int(value)) for value, _, label in parts if value.removeprefix("-").isdecimal())
