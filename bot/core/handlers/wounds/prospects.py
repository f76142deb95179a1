"""What a downtime should do for each of the wounded, worked out on copies and with no die rolled."""

from dataclasses import dataclass, field

from bot.core.handlers.wounds.shortlist import Shortlist
from bot.core.handlers.wounds.treatments import Attempt, Plan, best_attempt, carers_among, hired_pool, wounded
from bot.core.session import Session
from bot.rules.dice.rolls import Terms
from bot.rules.sheets.body import Body
from bot.rules.sheets.character import Character
from bot.rules.time.clock import best_carer
from bot.rules.time.downtime import Convalescence, median


@dataclass
class Prospect:
    patient: Character
    attempts: list[Attempt] = field(default_factory=list)
    # Who nurses them, and with what. A hired carer is None, and has a pool.
    carer: Character | None = None
    carer_pool: Terms = ()
    convalescence: Convalescence | None = None


def prospects(session: Session, plan: Plan, party: list[Character], *, foretold: bool) -> list[Prospect]:
    """The prospect of each of the wounded, treated in turn by the others as their own care has typically left them."""
    system, settings = session.referee.system, session.table.settings
    found = [Prospect(one) for one in wounded(party) if not one.fate]
    if found:
        session.effort.expect_long_work()
    company, shortlist = {one.id: one for one in party}, Shortlist(system)
    treated = [_after_care(session, plan, prospect, company, shortlist) for prospect in found]
    rested = [_with(one, system.downtime.once_rested(one.body)) for one in carers_among(company.values())]
    pools = [(one, system.carer_pool(one.body, settings)) for one in rested] if system.carer_pool else []
    for prospect, futures in zip(found, treated, strict=True):
        session.effort.step()
        if system.carer_pool and not prospect.patient.body.form:
            hired = hired_pool(session, plan)
            prospect.carer, prospect.carer_pool = (
                (None, hired) if hired else best_carer(prospect.patient, pools) or (None, ())
            )
        if foretold and system.downtime.convalescence:
            prospect.convalescence = system.downtime.convalescence(futures, prospect.carer_pool, plan.seconds, settings)
    return found


def worth_waiting_for(
    session: Session, plan: Plan, party: list[Character], found: list[Prospect]
) -> tuple[Character, int] | None:
    """A dazed healer who could treat someone whom nobody can treat now, and the seconds until they wake."""
    rules, untreated = session.referee.system.downtime, [one.patient for one in found if not one.attempts]
    waits = ((one, seconds) for one in party if (seconds := rules.dazed_for(one.body)))
    for healer, seconds in sorted(waits, key=lambda wait: wait[1]):
        awake = _with(healer, rules.once_rested(healer.body))
        if any(best_attempt(session, plan, one, stage, [awake]) for one in untreated for stage in rules.stages):
            return healer, seconds
    return None


def _with(character: Character, body: Body) -> Character:
    return character.model_copy(update={"body": body})


def _after_care(
    session: Session, plan: Plan, prospect: Prospect, company: dict[int, Character], shortlist: Shortlist
) -> list[tuple[Body, float]]:
    """What care may make of a patient. The typical tests go in `prospect`, and their result in `company`."""
    session.effort.step()
    rules, id_ = session.referee.system.downtime, prospect.patient.id
    futures: list[tuple[Body, float]] = [(prospect.patient.body, 1)]
    ids = [one.id for one in shortlist.of(company.values(), prospect.patient)]
    for stage in rules.stages:
        healers = [company[one] for one in ids]
        typical = best_attempt(session, plan, company[id_], stage, healers)
        prospect.attempts += filter(None, [typical])
        if not rules.after_care:
            continue
        # The best healer for the typical outcome is the best for the others too, unless it is the patient.
        rivals = [typical.healer] if typical and typical.healer and typical.healer.id != id_ else None
        others = rivals or [one for one in healers if one.id != id_]
        before, futures = futures, []
        for body, chance in before:
            ghost = _with(prospect.patient, body)
            if attempt := best_attempt(session, plan, ghost, stage, [*others, ghost]):
                ends = rules.after_care(body.clone(care=attempt.care), attempt.roll, session.table.settings)
                futures += ((end, chance * share) for end, share in ends if share)
            else:
                futures.append((body, chance))
        ranked = sorted(futures, key=lambda future: (not future[0].can_act, future[0].penalty))
        company[id_] = _with(prospect.patient, median(ranked) or prospect.patient.body)
    shortlist.forget(prospect.patient)
    return futures
