"""/scene: a party that splits up (T16)."""

from dataclasses import dataclass

from bot.core.dispatch import handles
from bot.core.door import admit_players_of
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.secrets.witnesses import take_off_stage
from bot.core.session import Session
from bot.core.state.lookup import numberings
from bot.core.state.records import Ask
from bot.core.views import View
from bot.locales import LANGUAGES, catalog
from bot.parsing.names import clean_name
from bot.parsing.words import nearest
from bot.requests import scenes
from bot.rules.combat.order import acting_now
from bot.rules.events import Event
from bot.rules.folding import fold
from bot.rules.limits import MAX_NAME, MAX_SCENES
from bot.rules.refusal import Refusal
from bot.rules.resolution.offers import Offer
from bot.rules.sheets.character import Character
from bot.rules.table import FIRST_SCENE, FIRST_SCENE_NAME, Scene
from bot.rules.time.clock import roughly


@dataclass(frozen=True)
class SceneSummary:
    scene: Scene
    present: list[Character]
    acting: list[Character]


@dataclass(frozen=True)
class SceneList(View):
    scenes: list[SceneSummary]


def _means_the_first(name: str) -> bool:
    return fold(name) in {FIRST_SCENE_NAME, *(fold(catalog(one).text("scene-main")) for one in LANGUAGES)}


@handles(scenes.Open)
def open_scene(session: Session, request: scenes.Open) -> View:
    movers = [] if request.target is None else session.with_followers(session.find_anywhere(request.target))
    name, here = None if request.name is None else clean_name(request.name), session.scenes.at(session.origin.channel)
    if name and _means_the_first(name):
        raise Refusal("scene-is-main")
    known = session.scenes.named(name) if name else here or _waiting_for_channel(session)
    if here and (known is not here or not movers):
        raise Refusal("scene-open-here", name=here.name)
    scene = known or _new_scene(session, name or _default_name(session), movers)
    if scene is not here:
        scene.channel = str(session.origin.channel)
        session.referee.emit("scene-moved" if known else "scene-opened", named=scene.name)
    _move(session, [one for one in movers if one.scene != scene.id], scene.id)
    return report(session)


def _waiting_for_channel(session: Session) -> Scene | None:
    """An imported scene that bears this channel's name."""
    scene = session.scenes.named(session.origin.channel_name)
    return scene if scene and scene.id != FIRST_SCENE and scene.channel is None else None


def _default_name(session: Session) -> str:
    """The channel's name, with a number if a scene has it already."""
    try:
        stem = clean_name(session.origin.channel_name.replace(",", " ")[: MAX_NAME - 3])
    except Refusal:
        stem = catalog(session.table.language).text("scene-unnamed")
    return next(name for name in numberings(stem) if not (_means_the_first(name) or session.scenes.named(name)))


def _new_scene(session: Session, name: str, movers: list[Character]) -> Scene:
    """Opens a scene, with the clock of the one that its characters come from."""
    existing = session.scenes.all()
    if len(existing) >= MAX_SCENES:
        raise Refusal("too-many-scenes", limit=MAX_SCENES)
    source = session.scenes.get(movers[0].scene if movers else session.scene) or existing[0]
    scene = Scene(id=max(session.referee.entry, existing[-1].id + 1), name=name, clock=source.clock)
    session.scenes.put(scene.id, scene)
    return scene


@handles(scenes.Add)
def add(session: Session, request: scenes.Add) -> Result:
    named = session.with_followers(session.find_anywhere(request.target))
    for character in named:
        session.require_control(character)
    if not (movers := [one for one in named if one.scene != session.scene]):
        raise Refusal("already-in-scene", name=named[0].name)
    wounded = [one for one in movers if one.body.ailing and not one.body.is_dead]
    if session.gm or not wounded:
        return move_here(session, request, Named(movers, marks={"scene": session.scene}))
    for character in movers:
        _require_free_to_go(session, character)
    return ask_the_gm(session, request, Named(movers, marks={"scene": session.scene}), [Event("request-move")])


@confirmed(scenes.Add, across_scenes=True)
def move_here(session: Session, request: scenes.Add, named: Named) -> Result:
    if (scene := session.scenes.get(named.marks["scene"])) is None:
        raise Refusal("scene-closed")
    # A master who has died since the request is no longer among them.
    leaders = [one for one in named.targets if not one.master]
    if not (movers := [one for one in session.roster.with_companions(leaders) if one.scene != scene.id]):
        raise Refusal("already-in-scene", name=named.targets[0].name)
    _move(session, movers, scene.id)
    return private_if(all(map(session.is_unseen, movers)), report(session))


def _takes_part(character: Character, offer: Offer) -> bool:
    rest = offer.wait.rest if offer.wait else None
    to_come = (*rest.targets, *(shot.attacker for shot in rest.shots)) if rest else ()
    return character.id in (*offer.owners, *to_come)


def _require_free_to_go(session: Session, character: Character) -> None:
    if character.seat:
        raise Refusal("leave-combat-first", name=character.name)
    character.require_settled(even_dead=True)
    with session.visiting(character.scene):
        waiting = [offer for one in session.roster.active() for offer in one.waiting]
    if character.waiting or any(_takes_part(character, offer) for offer in waiting):
        raise Refusal("defend-first", name=character.name)


def _move(session: Session, movers: list[Character], destination: int) -> None:
    """Moves characters to a scene, in which the command then plays."""
    _part(session, movers)
    admit_players_of(session, movers)
    _arrive(session, movers, destination)


def fetch(session: Session, npc: Character) -> None:
    """Brings an NPC and its companions to the scene being played, with no word of where they were."""
    if npc.scene != session.scene:
        with session.visiting(npc.scene):
            _part(session, movers := session.roster.with_companions([npc]))
        for one in movers:
            one.scene = session.scene


def _part(session: Session, movers: list[Character]) -> None:
    """Readies characters to leave their scene: ends care with those who stay, and offers shared with other targets."""
    referee, ids = session.referee, {one.id for one in movers}
    for character in movers:
        _require_free_to_go(session, character)
    for source in dict.fromkeys(one.scene for one in movers):
        session.enter(source)
        for patient in session.roster.patients():
            care = patient.body.care
            if care and care.healer and not care.unattended and (patient.id in ids) != (care.healer in ids):
                referee.end_care(patient)
                referee.events.append(Event("care-left", patient.id, other=care.healer))
    for character in movers:
        if any(offer.party for offer in character.offers):
            character.offers = []


def _arrive(session: Session, movers: list[Character], destination: int, *, closing: bool = False) -> None:
    """Puts characters in a scene, and says so. If their own is `closing`, the table hears only of the party."""
    session.enter(destination)
    scene, referee = session.scenes.get(destination), session.referee
    assert scene
    for source in dict.fromkeys(one.scene for one in movers):
        theirs, left = [one for one in movers if one.scene == source], session.scenes.get(source)
        for character in theirs:
            character.scene = destination
            if not closing or (character.in_party and not character.body.is_dead):
                kind = "comes-back" if destination == FIRST_SCENE else "changes-scene"
                referee.emit(kind, character, named=scene.name)
        if left and left.clock != scene.clock and not all(map(session.is_unseen, theirs)):
            kind = "clock-ahead" if left.clock > scene.clock else "clock-behind"
            referee.emit(kind, duration=roughly(abs(left.clock - scene.clock)))


@handles(scenes.Close)
def close(session: Session, request: scenes.Close) -> Result:
    if (scene := enter_named(session, request.name)).id == FIRST_SCENE:
        raise Refusal("no-scene-here" if request.name is None else "scene-is-main")
    if scene.combat:
        raise Refusal("end-combat-first", name=scene.name)
    session.referee.emit("scene-closed", named=scene.name)
    for npc in (one for one in session.roster.all() if one.npc):
        take_off_stage(npc)
    _arrive(session, back := session.roster.all(), FIRST_SCENE, closing=True)
    session.scenes.put(scene.id, None)
    view, lead, ids = report(session), scene.clock - session.table.clock, {one.id for one in back}
    if not (lead and any(one.in_party for one in back)):
        return Result(view)
    behind = ids if lead < 0 else {one.id for one in session.roster.all()} - ids
    view.sequel, marks = ("catch-up", None), {"clock": session.table.clock, "lead": lead}
    return Result(view, sequel=Ask(request.command, {}, sorted(behind), marks=marks))


def enter_named(session: Session, name: str | None) -> Scene:
    """Enters the scene of that name, or with none stays in the channel's."""
    everyone = session.scenes.all()
    if name is None:
        return next(one for one in everyone if one.id == session.scene)
    if scene := everyone[0] if _means_the_first(name) else session.scenes.named(name):
        session.enter(scene.id)
        return scene
    names = {fold(one.name): one.name for one in everyone[1:]}
    if near := nearest(fold(name), names):
        raise Refusal("unknown-scene-near", text=name, name=names[near])
    raise Refusal("unknown-scene", text=name)


@handles(scenes.ListScenes)
def list_scenes(session: Session, request: scenes.ListScenes) -> View:
    seen = session.known(session.roster.everyone())
    summaries = []
    for scene in (one for one in session.scenes.all() if session.knows_scene(one.id)):
        present = [one for one in seen if one.scene == scene.id]
        summaries.append(SceneSummary(scene, present, acting_now(present, scene.combat)))
    return SceneList(summaries)
