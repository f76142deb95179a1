"""What a fighter can do with their turn, besides attacking."""

from bot.core.choices.rollable import rollable
from bot.core.choices.turn_actions import MenuAction, game_actions
from bot.core.handlers.wounds.carers import care_within_reach
from bot.core.session import Session
from bot.locales import catalog
from bot.rules.sheets.character import Character


def actions_of(
    session: Session, able: list[Character], friends: list[Character], *, can_delay: bool
) -> list[MenuAction]:
    """The action menu of a fighter or a group. Cover and a delay are the group's, and the rest its first member's."""
    texts, fighter = catalog(session.table.language, session.table.system), able[0]
    cover = "leave-cover" if all(one.body.cover for one in able) else "cover"
    actions = [MenuAction(key, texts.text(f"action-{key}")) for key in (cover, *["delay"] * can_delay)]
    for care in care_within_reach(session, fighter, friends):
        label = texts.text(f"button-{care.goal}", name=care.patient.name)
        actions.append(MenuAction(f"{care.goal} {care.patient.name}", label, care))
    actions += (MenuAction(one.key, one.label, one) for one in game_actions(session, fighter, friends))
    actions += (MenuAction(f"roll {one.key}", f"🎲 {one.label}", one) for one in rollable(session.table, fighter))
    return actions
