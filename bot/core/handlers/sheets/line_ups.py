"""From the foes that a GM names to who they are: types, ready-made types, encounters and major NPCs."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from bot.core.secrets.namesakes import marked
from bot.core.session import Session
from bot.core.starters import STARTERS, ReadyMade, in_language
from bot.core.state.bestiary import one_type_among
from bot.core.state.lookup import stem_of
from bot.locales import LANGUAGES
from bot.parsing.name_lists import listed_foes
from bot.parsing.names import split_member
from bot.parsing.words import loose
from bot.rules.folding import fold
from bot.rules.limits import MAX_GROUP
from bot.rules.refusal import Refusal
from bot.rules.sheets.bestiary import NpcType
from bot.rules.sheets.character import Character


class Recruit(NamedTuple):
    """A number of NPCs of one type, to bring into a fight."""

    kind: NpcType
    number: int
    # The major NPC who comes in person, in place of a new one.
    person: Character | None = None


class Reserves:
    """All that the GM can call into a fight, as the command has left it so far."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._kept, self._types = session.bestiary.names(), session.bestiary.type_names()
        self._ready = STARTERS[session.table.system].types

    @cached_property
    def majors(self) -> dict[str, tuple[int, str]]:
        """The id and the name of each major NPC, in any scene, by key."""
        session = self._session
        names = session.store.characters.majors(session.row.id)
        for slot in session.roster.loaded():
            names.pop(slot.id, None)
            if slot.character and slot.character.role == "major" and not slot.character.master:
                names[slot.id] = slot.character.name
        return {fold(name): (id_, name) for id_, name in names.items()}

    @cached_property
    def ready(self) -> dict[str, ReadyMade]:
        """The ready-made types, by their folded name in any language."""
        return {fold(name): one for one in self._ready.values() for name in one.names}

    def names(self) -> list[str]:
        """Every name that can be called, the table's own first."""
        majors = (name for _, name in self.majors.values())
        return list(dict.fromkeys([*self._kept.values(), *majors, *map(self._local_name, self._ready.values())]))

    def line_up(self, text: str) -> Counter[str]:
        """How many of each name a typed list holds, with its encounters spelt out."""
        counts = Counter[str]()
        for typed, count in listed_foes(text, lambda name: bool(self._exactly(name))):
            name = self._meant(typed)
            encounter = self._session.bestiary.encounter(name)
            for member, each in [(one.name, one.number) for one in encounter.members] if encounter else [(name, 1)]:
                counts[member] += count * each
        if counts.total() > MAX_GROUP:
            raise Refusal("too-many-foes", limit=MAX_GROUP)
        return counts

    def is_someone(self, name: str) -> bool:
        """Whether it is the name of a type or of a major NPC, as each member of an encounter must be."""
        return any(fold(name) in names for names in (self._types, self.ready, self.majors))

    def can_come_back(self, person: Character) -> bool:
        """Whether a major NPC can return: not if dead or fighting, nor a ready-made foe left for dead (T22)."""
        if person.body.is_dead or person.seat:
            return False
        return person.body.state not in ("dying", "coma") or fold(person.name) not in self.ready

    def recruit(self, name: str, number: int = 1, *, new: bool = False) -> Recruit:
        """Who comes for that name. A major NPC who can come back does, unless `new` or several are asked."""
        kind = self.type_named(name)
        person = self._person(kind.name if kind else name) or self._person(name)
        if person and self.can_come_back(person) and not (new or number > 1):
            return Recruit(_type_of(person), 1, person)
        if kind:
            return Recruit(kind, number)
        if person:
            # Another "Voss 2" is "Voss 3".
            stem = stem_of(person.name)
            return Recruit(_type_of(person).model_copy(update={"name": stem}), number)
        raise Refusal("unknown-type", text=name)

    def type_named(self, name: str) -> NpcType | None:
        """The type of that name: the bestiary's, or else a ready-made one."""
        session, ready = self._session, self.ready.get(fold(name))
        for one in (name, *([self._local_name(ready)] if ready else ())):
            if fold(one) in self._types:
                return session.bestiary.find(one)
        return ready.as_type(session.referee.system, session.table.language) if ready else None

    def _person(self, name: str) -> Character | None:
        """The major NPC of that name, even if they were renamed when a player character took it."""
        keys = map(fold, (name, *(marked(name, language) for language in LANGUAGES)))
        return self._session.roster.get(next((self.majors[key][0] for key in keys if key in self.majors), None))

    def _local_name(self, ready: ReadyMade) -> str:
        return in_language(ready.name, self._session.table.language)

    def _exactly(self, text: str) -> str | None:
        if (key := fold(text)) in self._kept:
            return self._kept[key]
        if key in self.majors:
            return self.majors[key][1]
        return self._local_name(self.ready[key]) if key in self.ready else None

    def _meant(self, text: str) -> str:
        """The name that a text means: a whole name, a plural, the start of one name, or a ready-made type's synonym."""
        singular = " ".join(word.rstrip("sx") or word for word in loose(text).split())
        if name := self._exactly(text) or self._exactly(singular):
            return name
        own = self._kept | {key: name for key, (_, name) in self.majors.items() if not split_member(key)}
        ready = {fold(name): name for name in map(self._local_name, self._ready.values())}
        for typed in (loose(text), singular):
            begun = {key: name for key, name in own.items() if loose(key).startswith(typed)}
            other = next((one for key, one in self._ready.items() if typed in (key, *map(fold, one.also))), None)
            if other and begun.keys() <= ready.keys():
                return self._local_name(other)
            if begun := begun or {key: name for key, name in ready.items() if key.startswith(typed)}:
                return begun[one_type_among(text, list(begun), begun)]
        return one_type_among(text, [], ready | own)


def _type_of(person: Character) -> NpcType:
    return NpcType(name=person.name, major=True, sheet=person.body.sheet)
