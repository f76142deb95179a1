"""The types that a `foes` menu offers, and finding the one that was picked."""

import zlib
from functools import cache

from bot.core.handlers.sheets.danger import dangers
from bot.core.handlers.sheets.views import Foe
from bot.core.session import Session
from bot.core.starters import STARTERS, in_language
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.bestiary import NpcType
from bot.rules.systems import SYSTEMS
from bot.rules.table import Language, Table

# The choice that opens the GM's own types, in private.
OWN_TYPES = "own"


def _value(key: str) -> str:
    """Short whatever the name, and not another's once the bestiary has changed."""
    return str(zlib.crc32(key.encode()))


@cache
def ready_foes(system: SystemName, language: Language) -> list[Foe]:
    """Graded under the game's default settings, once: every pick draws the welcome card again."""
    ready = STARTERS[system].types
    types = [one.as_type(SYSTEMS[system], language) for one in ready.values()]
    grades = dangers(SYSTEMS[system], [kind.sheet for kind in types], Table(system=system).settings)
    return [
        Foe(key, kind.name, kind.major, grade, in_language(ready[key].about, language))
        for key, kind, grade in zip(ready, types, grades, strict=True)
    ]


def graded_foes(session: Session, types: list[NpcType]) -> list[Foe]:
    grades = dangers(session.referee.system, [kind.sheet for kind in types], session.table.settings)
    return [
        Foe(_value(fold(kind.name)), kind.name, kind.major, grade) for kind, grade in zip(types, grades, strict=True)
    ]


def own_foes(session: Session) -> list[Foe]:
    """The bestiary's types that the ready-made choices do not lead to."""
    ready = {fold(foe.name) for foe in ready_foes(session.table.system, session.table.language)}
    own = (kind for kind in session.bestiary.all() if fold(kind.name) not in ready)
    return [Foe(_value(fold(kind.name)), kind.name, kind.major, None) for kind in own]


def picked_type(session: Session, value: str) -> NpcType:
    """A ready-made type is copied into the bestiary, unless that has one of its name."""
    known = session.bestiary.names()
    if ready := STARTERS[session.table.system].types.get(value):
        kind = ready.as_type(session.referee.system, session.table.language)
        if fold(kind.name) not in known:
            session.bestiary.save([kind])
        return session.bestiary.find(kind.name)
    if key := next((key for key in known if _value(key) == value), None):
        return session.bestiary.find(known[key])
    raise Refusal("type-gone")
