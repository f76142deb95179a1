"""Who the table is waiting for. It is worked out from the state, so it is right after an undo or an import too."""

from collections.abc import Iterable, Iterator

from bot.core.journal.open_requests import open_requests
from bot.core.result import Result
from bot.core.secrets.mentions import outsiders
from bot.core.secrets.witnesses import fight_channel
from bot.core.session import Session
from bot.rules.combat.order import is_awaited
from bot.rules.sheets.character import Character
from bot.storage.rows import WaitRow


def waits_of(session: Session, character: Character | None, *, before: bool = False) -> Iterator[WaitRow]:
    """What is awaited of a character now, or was when the command began. A key is `kind:character:entry:owner`."""
    if character is None or not character.present:
        return
    slot = session.scenes.slot(character.scene)
    combat = scene.combat if (scene := slot.before if before else slot.scene) else None

    def wait(kind: str, entry: int | str, on: Character | None) -> WaitRow:
        user = on.player if on else None
        # A turn is reminded where the turn cards are, and they name every fighter who is on stage.
        unseen = character.npc and (not character.revealed if kind == "turn" else session.is_unseen(character))
        return WaitRow(f"{kind}:{character.id}:{entry}:{character.owner}", kind, "" if unseen else character.name, user)

    if character.fate:
        yield wait("fate", character.fate.id, character)
    if character.body.owed is not None:
        yield wait("roll", character.body.owed, character)
    for offer in character.waiting:
        yield wait("defense", f"{offer.id}.{offer.part}", character)
    yield from (wait("test", call.id, character) for call in character.calls if call.pending)
    if care := character.body.care:
        gm_rolls = combat and session.referee.system.care_is_slow(care)
        yield wait("care", care.id, None if gm_rolls else session.roster.get(care.healer))
    if combat and is_awaited(character, combat):
        yield wait("turn", combat.turn, character)


def wait_changes(
    session: Session, changed: Iterable[int], table_changed: bool, result: Result
) -> tuple[list[tuple[WaitRow, int]], list[str]]:
    """The waits that begin, each with the channel of its reminder, and the keys of those that end."""
    ids, roster, skipped = set(changed), session.roster, False
    for slot in session.scenes.changes() if table_changed else ():
        then, now = slot.before, slot.scene
        skipped |= not (then and now) or abs(now.clock - then.clock) > session.table.settings.round_seconds
        for combat in (scene.combat for scene in (slot.before, slot.scene) if scene and scene.combat):
            ids.update(combat.entered if combat.phase else filter(None, [combat.acting]))
    before = {wait.key: wait for id_ in ids for wait in waits_of(session, roster.before(id_), before=True)}
    after = {wait.key: (wait, one) for one in roster.some(ids) for wait in waits_of(session, one)}
    # A wait starts again if it is now for someone else, under another name, or in another scene.
    begun = [
        _placed(session, wait, one.scene)
        for key, (wait, one) in after.items()
        if before.get(key) != wait or (roster.before(one.id) or one).scene != one.scene
    ]
    ended = list(before.keys() - after.keys())
    if skipped or session.admissions.changed or any(None in (roster.before(id_), roster.get(id_)) for id_ in ids):
        was_open, is_open = ({entry.seq for entry, _ in open_requests(session, before=past)} for past in (True, False))
        begun += (
            (WaitRow(f"request:{seq}", "request", "", None), session.origin.channel) for seq in is_open - was_open
        )
        ended += (f"request:{seq}" for seq in was_open - is_open)
    if result.ask:
        begun.append((WaitRow(f"request:{session.referee.entry}", "request", "", None), session.origin.channel))
    if result.answers:
        ended.append(f"request:{result.answers}")
    return begun, ended


def _placed(session: Session, wait: WaitRow, scene: int) -> tuple[WaitRow, int]:
    """A wait with the channel of its reminder: where it began, unless it is a turn or its scene is unknown there."""
    channel = here = session.origin.channel
    known_here = session.onlookers.channel.has_scene(scene)
    if wait.kind == "turn" or not known_here:
        with session.visiting(scene):
            channel = fight_channel(session) or (here if known_here else 0)
    return wait._replace(user=None) if channel == here and wait.user in outsiders(session) else wait, channel
