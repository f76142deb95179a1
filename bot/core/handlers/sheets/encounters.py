"""/bestiary encounter and /bestiary delete, and keeping encounters free of names that are gone."""

from collections import Counter

from bot.core.dispatch import handles
from bot.core.handlers.sheets.foes import encounter_foes
from bot.core.handlers.sheets.line_ups import Reserves
from bot.core.handlers.sheets.views import EncounterSaved
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.parsing.names import clean_name
from bot.requests import bestiary
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.bestiary import Encounter


@handles(bestiary.SaveEncounter)
def save_encounter(session: Session, request: bestiary.SaveEncounter) -> Result:
    name, reserves = clean_name(request.name), Reserves(session)
    if request.types is None:
        if fold(name) not in session.bestiary.encounter_names():
            raise Refusal("unknown-encounter", text=name)
        forget(session, fold(name))
        return Result(report(session), "secret")
    replaces = fold(name) in session.bestiary.encounter_names()
    if reserves.is_someone(name) and not replaces:
        raise Refusal("encounter-name-taken", name=name)
    encounter = Encounter.of(name, reserves.line_up(request.types))
    session.bestiary.save_encounters([encounter])
    session.referee.emit("encounter-saved", text=name)
    return Result(EncounterSaved(encounter_foes(session, reserves, [encounter])[0], replaces), "secret")


@handles(bestiary.DeleteType)
def delete_type(session: Session, request: bestiary.DeleteType) -> Result:
    forget(session, session.bestiary.key_of(request.name))
    for encounter in mend_encounters(session):
        kept = fold(encounter) in session.bestiary.encounter_names()
        session.referee.emit("encounter-thinned" if kept else "encounter-emptied", text=encounter)
    return Result(report(session), "secret")


def forget(session: Session, key: str) -> None:
    is_type = key in session.bestiary.type_names()
    session.referee.emit("type-deleted" if is_type else "encounter-forgotten", text=session.bestiary.names()[key])
    session.bestiary.changed[key] = None


def mend_encounters(session: Session) -> list[str]:
    """After any command: encounters follow a major NPC's new name, and lose whoever is gone. Returns those changed."""
    # By their former key, the new name of the major NPCs who have one, and None for those who are no more.
    moved: dict[str, str | None] = {}
    for slot in session.roster.loaded():
        if slot.before and slot.before.role == "major":
            name = slot.character.name if slot.character and slot.character.role == "major" else None
            moved |= {} if name == slot.before.name else {fold(slot.before.name): name}
    if not (moved or session.bestiary.changed) or not (encounters := session.bestiary.encounters()):
        return []
    reserves, mended = Reserves(session), []
    for key, encounter in encounters.items():
        counts = Counter[str]()
        for one in encounter.members:
            # Several of a name, or a ready-made one, stand for the type and not for the person.
            generic = (one.number > 1 or fold(one.name) in reserves.ready) and reserves.is_someone(one.name)
            name = one.name if generic else moved.get(fold(one.name)) or one.name
            if reserves.is_someone(name):
                counts[name] += one.number
        if not counts:
            session.bestiary.changed[key] = None
        elif (whole := Encounter.of(encounter.name, counts)) != encounter:
            session.bestiary.save_encounters([whole])
        else:
            continue
        mended.append(encounter.name)
    return mended
