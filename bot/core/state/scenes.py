"""The scenes that one command has loaded, and what it did to them."""

from collections.abc import Collection
from dataclasses import dataclass

from pydantic import ValidationError

from bot.rules.folding import fold
from bot.rules.table import FIRST_SCENE, Scene, Table, first_scene
from bot.storage.queries.scenes import SceneRows
from bot.storage.rows import SceneRow, TableRow


@dataclass(slots=True)
class SceneSlot:
    id: int
    # As the command found it, and as it is now. None where it does not exist.
    before: Scene | None = None
    scene: Scene | None = None
    # The channel and the message of its turn card.
    turn_card: tuple[int, int] | None = None


def _turn_card(row: TableRow | SceneRow) -> tuple[int, int] | None:
    return (row.tracker_channel, row.tracker_message) if row.tracker_channel and row.tracker_message else None


def _read(row: SceneRow) -> Scene:
    """The row's scene. One that cannot be read starts afresh, and keeps its characters."""
    try:
        return Scene.model_validate_json(row.data)
    except ValidationError:
        return Scene(id=row.id, name=str(row.id), channel=row.channel)


def scene_row(scene: Scene) -> SceneRow:
    return SceneRow(scene.id, scene.channel, scene.model_dump_json())


class Scenes:
    def __init__(self, queries: SceneRows, row: TableRow, before: Table, table: Table) -> None:
        self._queries, self._table = queries, row.id
        self._slots = {FIRST_SCENE: SceneSlot(FIRST_SCENE, first_scene(before), first_scene(table), _turn_card(row))}

    def _loaded(self, row: SceneRow) -> SceneSlot:
        if row.id not in self._slots:
            self._slots[row.id] = SceneSlot(row.id, _read(row), _read(row), _turn_card(row))
        return self._slots[row.id]

    def slot(self, id_: int) -> SceneSlot:
        if id_ in self._slots:
            return self._slots[id_]
        row = self._queries.by_id(self._table, id_)
        return self._loaded(row) if row else self._slots.setdefault(id_, SceneSlot(id_))

    def get(self, id_: int) -> Scene | None:
        return self.slot(id_).scene

    def all(self) -> list[Scene]:
        """The scenes in the order in which they were opened."""
        for row in self._queries.all(self._table):
            self._loaded(row)
        return [slot.scene for _, slot in sorted(self._slots.items()) if slot.scene]

    def at(self, channel: int) -> Scene | None:
        row = self._queries.by_channel(self._table, channel)
        return self._loaded(row).scene if row else None

    def loaded_in(self, channels: Collection[int]) -> list[int]:
        """The ids of the scenes loaded so far that are in one of these channels, or were when the command began."""
        return [
            slot.id
            for slot in self._slots.values()
            if any(one and one.channel and int(one.channel) in channels for one in (slot.before, slot.scene))
        ]

    def named(self, name: str) -> Scene | None:
        return next((scene for scene in self.all() if fold(scene.name) == fold(name)), None)

    def put(self, id_: int, scene: Scene | None) -> None:
        """Sets a scene, or with None closes it."""
        self.slot(id_).scene = scene

    def changes(self) -> list[SceneSlot]:
        return [slot for slot in self._slots.values() if slot.scene != slot.before]
