"""A whole table, to and from an export."""

from bot.core.arrivals import add_to_scene
from bot.core.session import Session
from bot.parsing.formats import archive
from bot.parsing.formats.contents import FileContents
from bot.rules.refusal import Refusal
from bot.rules.table import FIRST_SCENE, Table


def dump_table(session: Session) -> bytes:
    session.effort.spend(len(session.bestiary.names()))
    whole = FileContents(
        characters=session.roster.everyone(),
        types=session.bestiary.all(),
        encounters=list(session.bestiary.encounters().values()),
        scenes=session.scenes.all()[1:],
        server=str(session.origin.guild),
        seats={user: one.status for user, one in session.admissions.all().items()},
    )
    return archive.dump(archive.table_document(session.whole_table, whole))


def replace_table(session: Session, table: Table, contents: FileContents, *, replace: bool) -> None:
    present, referee = session.store.characters.names(session.row.id, hidden=True), session.referee
    if (present or session.bestiary.names()) and not replace:
        raise Refusal("import-would-replace-table")
    _replace_admissions(session, contents)
    session.enter(FIRST_SCENE)
    for row in present:
        session.roster.put_row(row.id, None)
    for scene in session.scenes.all()[1:]:
        session.scenes.put(scene.id, None)
    session.bestiary.changed = dict.fromkeys(session.bestiary.names())
    session.bestiary.save(contents.types)
    session.bestiary.save_encounters(contents.encounters)
    referee.table, newcomers = archive.renumbered(table, contents, session.row.last_character)
    referee.emit("table-imported")
    for scene in contents.scenes:
        scene.channel = scene.channel if contents.server == str(session.origin.guild) else None
        session.scenes.put(scene.id, scene)
        if scene.channel is None:
            referee.emit("scene-waits", named=scene.name)
    for character in newcomers:
        with session.visiting(character.scene):
            add_to_scene(session, character)
        referee.system.settle(character.body, referee.context(character))
        referee.emit("imported", character)


def _replace_admissions(session: Session, contents: FileContents) -> None:
    """Takes the file's admissions. A barred user whom it omits stays barred, and an owner whom it omits is admitted."""
    admissions = session.admissions
    kept = {*contents.seats, *(user for user, one in admissions.all().items() if one.status == "barred")}
    admissions.put(dict.fromkeys(admissions.all().keys() - kept))
    admissions.put({user: admissions.with_status(user, status) for user, status in contents.seats.items()})
