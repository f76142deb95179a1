"""Patches and Anarchy points, as the turn card offers them."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from bot.core.choices.turn_actions import TurnAction, offers_on_turn
from bot.core.session import Session
from bot.games.anarchy.commands.requests import Patch, SpendAnarchy
from bot.games.anarchy.rules.healing.patches import PatchKind
from bot.games.anarchy.rules.runner import WEAKENED_PENALTY, Runner
from bot.locales import catalog
from bot.rules.gm_points import gm_points
from bot.rules.sheets.character import Character


def _useful_patch(patient: Runner) -> PatchKind | None:
    if patient.dying:
        return None if "trauma" in patient.timers else "trauma"
    if patient.stim or patient.physical >= patient.physical_max:
        return None
    helps = patient.wound_penalty > WEAKENED_PENALTY * patient.is_weakened
    return "stim" if helps or not patient.can_act else None


@offers_on_turn(Patch)
def patches(session: Session, fighter: Character, friends: Sequence[Character]) -> Iterator[TurnAction]:
    """Offers a patch for the fighter and for friends who are down. None for NPCs, since the card is public."""
    texts = catalog(session.table.language, session.table.system)
    for patient in (fighter, *(friend for friend in friends if not friend.can_act)):
        if not (patient.npc or patient.fate) and (kind := _useful_patch(cast(Runner, patient.body))):
            label = texts.text(f"action-{kind}", patient=patient.name)
            key = kind if patient is fighter else f"{kind} {patient.name}"
            yield TurnAction(key, label, Patch(target=patient.name, kind=kind), ends_turn=True)


@offers_on_turn(SpendAnarchy)
def anarchy_points(session: Session, fighter: Character, friends: Sequence[Character]) -> Iterator[TurnAction]:
    """Offers each use of an Anarchy point. An NPC's are paid from the GM's pool, which everyone knows."""
    body, texts = cast(Runner, fighter.body), catalog(session.table.language, session.table.system)
    if not (gm_points(session.table)["anarchy"] if fighter.npc else body.anarchy):
        return
    spend = partial(SpendAnarchy, character=fighter.name, gm=fighter.npc)
    uses = {
        "boost": not body.boosted and spend(use="boost"),
        "heal-physical": not fighter.npc and body.physical and spend(heal="physical"),
        "heal-stun": not fighter.npc and body.stun and spend(heal="stun"),
        "story": spend(use="story"),
    }
    for key, request in uses.items():
        if isinstance(request, SpendAnarchy):
            yield TurnAction(key, texts.text(f"action-{key}"), request, ends_turn=False)
