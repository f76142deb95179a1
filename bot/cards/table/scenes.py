"""/scene list."""

from collections.abc import Iterator

from bot.cards.drawing import draws
from bot.cards.model import Card
from bot.cards.report.crowds import crowd_name
from bot.cards.writer import Writer
from bot.core.handlers.table.scenes import SceneList, SceneSummary
from bot.core.views import Outcome
from bot.rules.table import FIRST_SCENE


def scene_name(writer: Writer, id_: int, name: str) -> str:
    return writer.markup.bold(writer.say("scene-main")) if id_ == FIRST_SCENE else writer.name(name)


@draws(SceneList)
def scenes_card(view: SceneList, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.compose("scenes-title", count=len(view.scenes)))
    for summary in view.scenes:
        heading, *more = _lines(writer, summary)
        card.lines += [heading] if brief else [heading, *more]
    if any(one.scene.id != FIRST_SCENE and one.scene.channel is None for one in view.scenes):
        card.lines.append(writer.say("scenes-to-attach"))
    elif len(view.scenes) == 1 and outcome.gm:
        card.lines.append(writer.say("scenes-advice"))
    return card


def _lines(writer: Writer, summary: SceneSummary) -> Iterator[str]:
    scene = summary.scene
    parts = [scene_name(writer, scene.id, scene.name)]
    if scene.id != FIRST_SCENE:
        where = scene.channel
        parts.append(writer.say("scene-channel", channel=int(where)) if where else writer.say("scene-unattached"))
    yield " · ".join([*parts, f"⏱ {writer.duration(scene.clock)}"])
    players = [writer.quote(one.name) for one in summary.present if not one.npc]
    npcs = writer.quote(crowd_name(one.name for one in summary.present if one.npc))
    yield " · ".join(filter(None, (writer.listing(players), npcs))) or writer.say("scene-empty")
    if scene.combat:
        names = writer.quote(crowd_name(one.name for one in summary.acting))
        key = "round-number" if not names else "turn-of-many" if summary.acting[1:] else "turn-of"
        yield writer.compose(key, name=names, round=scene.round)
