"""NPCs, and the GM's hand on any character."""

from bot.core.dispatch import handles
from bot.core.reports import report
from bot.core.session import Session
from bot.core.views import View
from bot.parsing.names import clean_name, split_member
from bot.parsing.stats import parse_stats
from bot.parsing.words import fold
from bot.requests import gm
from bot.rules import sheets
from bot.rules.character import Character
from bot.rules.refusal import Refusal


def _npc_names(session: Session, name: str, count: int) -> list[str]:
    """Reinforcements carry on their group's numbering."""
    key = fold(name)
    if session.store.characters.by_key(session.row.id, key):
        raise Refusal("name-taken", name=name)
    numbers = [member[1] for row in session.lookup.members(key) if (member := split_member(row.key))]
    if count == 1 and not numbers:
        return [name]
    first = max(numbers, default=0) + 1
    return [clean_name(f"{name} {number}") for number in range(first, first + count)]


@handles(gm.Npc)
def create_npcs(session: Session, request: gm.Npc) -> View:
    system = session.game.system
    names = _npc_names(session, clean_name(request.name), request.count)
    sheet = sheets.new_sheet(system, parse_stats(system.name, request.stats))
    session.require_room(len(names))
    for name in names:
        session.require_free(name)
        npc = Character(
            id=0,
            name=name,
            owner=session.origin.user,
            role="major" if request.major else "extra",
            body=system.new_body(sheet),
        )
        session.admit(npc)
        session.game.emit("created", npc)
    result = report(session, depth="sheet")
    # They are all alike: one sheet says it all.
    del result.shown[1:]
    return result


@handles(gm.Set)
def override(session: Session, request: gm.Set) -> View:
    stats = parse_stats(session.table.system, request.stats)
    for target in session.find_all(request.target):
        sheets.override(session.game, target, stats)
    return report(session)


@handles(gm.Restore)
def restore(session: Session, request: gm.Restore) -> View:
    for target in session.find_all(request.target):
        sheets.restore(session.game, target)
    return report(session)


@handles(gm.Refresh)
def refresh(session: Session, request: gm.Refresh) -> View:
    for target in session.living_or_party(request.target):
        sheets.refresh(session.game, target)
    return report(session)


@handles(gm.Assign)
def assign(session: Session, request: gm.Assign) -> View:
    for target in session.find_all(request.target):
        target.require_settled(even_dead=True)
        if target.npc:
            # Nobody can play a character whose figures they cannot see.
            target.role = "player"
            session.game.system.settle(target.body, session.game.scene(target))
            session.game.emit("becomes-player", target)
        target.owner, target.chosen = request.player, False
        session.game.emit("assigned", target, user=request.player)
    return report(session)
