"""What a `foes` menu offers, and finding what was picked."""

from contextlib import suppress
from functools import cache

from bot.core.choices.menu_values import menu_value
from bot.core.handlers.sheets.danger import MOST_GRADED, dangers, threat, worth
from bot.core.handlers.sheets.line_ups import Recruit, Reserves
from bot.core.handlers.sheets.views import Foe
from bot.core.session import Session
from bot.core.starters import STARTERS, in_language
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.bestiary import Encounter, NpcType
from bot.rules.sheets.body import Body
from bot.rules.systems import SYSTEMS
from bot.rules.table import Language, Table

# The choice that opens the GM's own foes, in private.
OWN_TYPES = "own"
# The odds of someone who is hurt are worked out each time, and take as long as loading this many characters.
WORK_OF_A_DUEL = 30


def _value(name: str) -> str:
    """A foe's value in the menu, which does not depend on how its name is typed."""
    return menu_value(fold(name))


@cache
def ready_foes(system: SystemName, language: Language) -> list[Foe]:
    """The game's ready-made foes, graded once and under its default settings, since every pick redraws their menu."""
    ready = STARTERS[system].types
    types = [one.as_type(SYSTEMS[system], language) for one in ready.values()]
    grades = dangers(SYSTEMS[system], [kind.sheet for kind in types], Table(system=system).settings)
    return [
        Foe(key, kind.name, kind.major, grade, in_language(ready[key].about, language))
        for key, kind, grade in zip(ready, types, grades, strict=True)
    ]


def graded_foes(session: Session, types: list[NpcType]) -> list[Foe]:
    grades = dangers(session.referee.system, [kind.sheet for kind in types], session.table.settings)
    return [Foe(_value(kind.name), kind.name, kind.major, grade) for kind, grade in zip(types, grades, strict=True)]


def encounter_foes(session: Session, reserves: Reserves, encounters: list[Encounter]) -> list[Foe]:
    """The encounters, graded against those of the scene's party who can act, with both sides' present wounds."""
    system, settings = session.referee.system, session.table.settings

    def weighed(body: Body) -> float:
        session.effort.spend(WORK_OF_A_DUEL if body.hurt else 0)
        return worth(system, body, settings)

    def worth_of(recruit: Recruit) -> float:
        return weighed(recruit.person.body if recruit.person else system.new_body(recruit.kind.sheet))

    party = sum(weighed(one.body) for one in session.roster.party() if encounters and one.can_act)
    worths: dict[tuple[str, bool], float] = {}
    foes = []
    for encounter in encounters:
        wanted, grade = {(one.name, one.number > 1): one.number for one in encounter.members}, None
        # One that holds an unreadable type, or comes after many others, goes without a grade.
        with suppress(Refusal):
            if party and len(worths.keys() | wanted) <= MOST_GRADED:
                for name, several in wanted.keys() - worths.keys():
                    worths[name, several] = worth_of(reserves.recruit(name, new=several))
                grade = threat(sum(worths[kind] * number for kind, number in wanted.items()), party)
        members = (one.name if one.number == 1 else f"{one.name} ×{one.number}" for one in encounter.members)
        foes.append(Foe(_value(encounter.name), encounter.name, False, grade, ", ".join(members)))
    return foes


def prepared_foes(session: Session) -> list[Foe]:
    """The encounters, then the major NPCs who could come back."""
    reserves = Reserves(session)
    cast = session.roster.some(id_ for id_, _ in list(reserves.majors.values())[-MOST_GRADED:])
    return [
        *encounter_foes(session, reserves, list(session.bestiary.encounters().values())),
        *(
            Foe(_value(one.name), one.name, True, None, hurt=one.body.hurt, down=not one.can_act)
            for one in cast
            if one.side == "foes" and reserves.can_come_back(one)
        ),
    ]


def own_foes(session: Session) -> list[Foe]:
    """The table's own encounters, major NPCs and types, less those that the ready-made choices already offer."""
    prepared = prepared_foes(session)
    listed = {fold(foe.name) for foe in (*prepared, *ready_foes(session.table.system, session.table.language))}
    own = (kind for kind in session.bestiary.all() if fold(kind.name) not in listed)
    return [*prepared, *(Foe(_value(kind.name), kind.name, kind.major, None) for kind in own)]


def picked_name(session: Session, value: str) -> str:
    """The name of the foe picked. A ready-made type is copied into the bestiary, unless that has one of its name."""
    if ready := STARTERS[session.table.system].types.get(value):
        kind = ready.as_type(session.referee.system, session.table.language)
        if fold(kind.name) not in session.bestiary.names():
            session.bestiary.save([kind])
        return kind.name
    if name := next((name for name in Reserves(session).names() if _value(name) == value), None):
        return name
    raise Refusal("type-gone")
