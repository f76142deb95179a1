"""A table with secrets, and every way to pry. Whatever must stay secret has MARK in its name."""

from bot.requests import commands_of

MARK = "xyzzy"
# Ana's Léa is in the cellar with the first two. The GM tries the third out in a channel of their own.
IN_THE_CELLAR, IN_PREPARATION = ("Aldoxyzzy", "Brutexyzzy"), "Vossxyzzy"
STATS = {"anarchy": "STR 4 WIL 4 edge 2 Firearms 3", "cyberpunk": "body 5 resistance 3 destiny 1 attack 4"}
# Names, their beginnings, and near misses. None holds the mark, so that an echo of it is no leak.
GUESSES = ("Léa", "Doc", "party", "me", "Aldo", "Aldoxyzz", "Bru", "Voss", "Vossxyzz", "Plotxyzz", "A", "Léa, Doc")
_TEXTS = {"amount": "2", "dice": "3", "duration": "1h", "period": "1h", "stats": "armor 1", "against": "Aldo"}


def commands(system):
    """All that the game has, later ones included, but those that need a file."""
    found = commands_of(system).values()
    return [one for one in found if all(_can_be_typed(option) for option in one.options().values() if option.required)]


def _can_be_typed(option):
    return option.type in (str, int, float, bool)


def guessed(command, chance):
    """Options for a command: those it needs, and some of the others."""
    options = [one for one in command.options().values() if _can_be_typed(one)]
    odds = {one.name: 1 if one.required else 0.5 if one.suggest else 0.1 for one in options}
    return {one.name: _value(one, chance) for one in options if chance.random() < odds[one.name]}


def _value(option, chance):
    if option.choices:
        return chance.choice(option.choices)
    if option.type is bool:
        return chance.random() < 0.5
    if option.type is not str:
        return option.type(max(option.least or 0, 1))
    return _TEXTS.get(option.name) or chance.choice(GUESSES)


def completed(system):
    """Each command and option that has autocomplete, once for each kind of suggestion."""
    options = ((command, option) for command in commands(system) for option in command.options().values())
    return list({option.suggest: (command, option) for command, option in options if option.suggest}.values())
