"""A character at a table: who they are, their place in the order, and their body."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.rules.events import Effect
from bot.rules.limits import MAX_ADDRESS, MAX_CHARACTERS, Count
from bot.rules.models import Mutable
from bot.rules.refusal import Refusal
from bot.rules.resolution.calls import MAX_CALLS, Call
from bot.rules.resolution.offers import MAX_OFFERS, Offer
from bot.rules.resolution.steps import NOBODY
from bot.rules.sheets.gear import Name, Range
from bot.rules.systems import SYSTEMS, AnyBody
from bot.rules.table import FIRST_SCENE, ChannelId, Side
from bot.rules.words import Location

Role = Literal["player", "major", "extra"]
# A player character may be away (T20), or waiting for the GM to admit their player (T18).
Presence = Literal["here", "away", "waiting"]
# A Discord user's id, or the name given in the terminal.
UserId = Annotated[str, Field(min_length=1, max_length=64)]
# Strict, since Discord refuses a whole message for one malformed address.
PORTRAIT = (
    r"^https://(?:[A-Za-z0-9][A-Za-z0-9-]*\.)+[A-Za-z][A-Za-z0-9-]+(?::[0-9]{1,4})?(?:[/?#][!#-;=?-\[\]_a-z~]*)?$"
)
Portrait = Annotated[str, Field(max_length=MAX_ADDRESS, pattern=PORTRAIT)]
MAX_WITNESSES = MAX_CHARACTERS
MAX_COMPANIONS = 10
InitiativeScore = Annotated[int, Field(ge=-999, le=999)]


class Seat(Mutable):
    """A place in the initiative order."""

    score: InitiativeScore
    # The order of joining, which settles ties. Fighters who share a rank act together, as one turn (T7).
    rank: Count
    acted: bool = False
    # Their turn went by because they could not act.
    passed: bool = False
    # Their turn has begun in this round, though they may have put it off since.
    began: bool = False


class Deeds(Mutable):
    """What a fighter has done during one turn of the fight."""

    turn: Count
    attacks: Count = 0
    # The journal entry of their latest action.
    entry: Count = 0
    # With quick turns, that action ends their turn once no roll is waiting on it (T12).
    ends_turn: bool = False
    # Whom they began to treat from their turn card.
    patient: int | None = None


class Character(Mutable):
    id: Count
    name: str
    owner: UserId | None = None
    role: Role = "player"
    # Whether this NPC is on stage. If so, the channels where it has been shown and the player characters who have
    # met it. Formats 1 to 3 kept no channels: with None, it is known to all.
    revealed: bool = False
    known_in: Annotated[tuple[ChannelId, ...], Field(max_length=MAX_WITNESSES)] | None = None
    known_to: Annotated[tuple[int, ...], Field(max_length=MAX_WITNESSES)] = ()
    # Chosen by their owner with /character use.
    chosen: bool = False
    # An NPC meant for later, whom a bare /combat start leaves out.
    reserved: bool = False
    portrait: Portrait | None = None
    scene: Count = FIRST_SCENE
    presence: Presence = "here"
    # For a companion, the character whom it follows, and whose player, role, scene and presence it shares (T21).
    master: Count | None = None
    # Their side, when it is not the usual one for their role (T11).
    camp: Side | None = None
    seat: Seat | None = None
    deeds: Deeds | None = None
    # The weapon last used, the range or location picked on the turn card, and how many attacks were picked there.
    weapon: Name | None = None
    stance: Range | Location | None = None
    picks: Count = 0
    # The journal entry of their last pick of a weapon or a stance, which undo leaves alone.
    picked_at: Count = 0
    body: AnyBody
    offers: Annotated[list[Offer], Field(max_length=MAX_OFFERS)] = Field(default_factory=list)
    calls: Annotated[list[Call], Field(max_length=MAX_CALLS)] = Field(default_factory=list)

    @model_validator(mode="after")
    def _offers_fit_the_body(self) -> Self:
        for offer in self.offers:
            if offer.before.system != self.body.system or type(offer.step) not in SYSTEMS[self.body.system].steps:
                raise ValueError("an offer belongs to the other system")
        return self

    @property
    def npc(self) -> bool:
        return self.role != "player"

    @property
    def lurks(self) -> bool:
        """Whether this NPC is in a fight's order while still hidden from the players (T22)."""
        return self.npc and self.seat is not None and not self.revealed

    @property
    def present(self) -> bool:
        return self.presence == "here"

    @property
    def at_the_door(self) -> bool:
        """Whether they are waiting for the GM to admit their player."""
        return self.presence == "waiting"

    @property
    def in_party(self) -> bool:
        """Whether they are in the party: a player's own character who is present, and not a companion."""
        return not self.npc and self.present and self.master is None

    @property
    def halts_time(self) -> bool:
        """Whether what befalls them can block or stop a skip: not for an NPC (T5), nor for a companion."""
        return not self.npc and self.master is None

    @property
    def player(self) -> str | None:
        """The user to ping about them: nobody for an NPC, or for a character who is away."""
        return self.owner if self.present and not self.npc else None

    @property
    def side(self) -> Side:
        return self.camp or ("foes" if self.npc else "party")

    @property
    def fate(self) -> Offer | None:
        return next((offer for offer in self.offers if offer.fate), None) if self.offers else None

    @property
    def waiting(self) -> list[Offer]:
        """The steps that wait for this character's roll."""
        return [offer for offer in self.offers if offer.wait]

    @property
    def can_act(self) -> bool:
        return self.body.can_act and not self.fate

    @property
    def initiative(self) -> int | None:
        return self.seat.score - self.body.initiative_loss if self.seat else None

    @property
    def effects(self) -> list[Effect]:
        first = [*[Effect(self.presence)] * (not self.present), *[Effect("awaiting-fate")] * bool(self.fate)]
        return [*first, *self.body.effects, *[Effect("cover")] * self.body.cover]

    def deeds_in(self, turn: int) -> Deeds:
        """Their record for that turn of the fight, begun if need be."""
        if self.deeds is None or self.deeds.turn != turn:
            self.deeds = Deeds(turn=turn)
        return self.deeds

    def offer(self, id_: int, part: int) -> Offer | None:
        return next((offer for offer in self.offers if (offer.id, offer.part) == (id_, part)), None)

    def follow(self, master: "Character") -> None:
        """Makes this character their companion, or brings a companion up to date with them."""
        self.master, self.owner, self.role = master.id, master.owner, master.role
        self.scene, self.presence = master.scene, master.presence

    def require_admitted(self) -> None:
        if self.at_the_door:
            raise Refusal("not-admitted", name=self.name)

    def require_at_hand(self) -> None:
        """Refuses a character who is not there to treat, nurse or help someone."""
        self.require_admitted()
        if not self.present:
            raise Refusal("helper-away", name=self.name)

    def require_alive(self) -> None:
        if self.body.is_dead:
            raise Refusal("dead", name=self.name)

    def require_settled(self, *, even_dead: bool = False) -> None:
        """Refuses a change to a character whose death is pending (T6), or who is dead."""
        if self.fate:
            raise Refusal("awaiting-fate", name=self.name, owner=None if self.npc else self.owner)
        if not even_dead:
            self.require_alive()

    def require_able(self, *, for_a_roll: bool = False) -> None:
        """Refuses a character who cannot act. One who waits to be admitted may roll, and do nothing else."""
        if not for_a_roll:
            self.require_admitted()
        self.require_settled(even_dead=True)
        if not self.can_act:
            raise Refusal("cannot-act", name=self.name, state=self.body.state)

    def detached(self) -> "Character":
        """A copy that refers to nobody else, fit to leave the table."""
        body = self.body.clone(care=None)
        offers = [_detached(offer) for offer in self.offers if offer.fate]
        return Character(id=0, name=self.name, role=self.role, portrait=self.portrait, body=body, offers=offers)

    def status(self, *, figures: bool = True) -> dict[str, object]:
        """Their health, as the terminal and exports give it."""
        numbers = self.body.figures() if figures else {}
        named = {"named_effects": [effect.name for effect in self.body.named]} if self.body.named else {}
        return {"state": self.body.state, **numbers, "effects": [effect.name for effect in self.effects], **named}


def _detached(offer: Offer) -> Offer:
    step = offer.step.model_copy(update={"attacker": None}) if offer.owners else offer.step
    alone = {"owners": (NOBODY,) * len(offer.owners), "party": ()}
    return offer.model_copy(update={"step": step, "before": offer.before.clone(care=None), **alone})


def link_companions(characters: list[Character]) -> bool:
    """Brings each companion into line with its master. False if a master is missing, elsewhere or has too many."""
    masters, led = {one.id: one for one in characters if one.master is None}, Counter[int]()
    for companion in characters:
        if companion.master is not None:
            master = masters.get(companion.master)
            led[companion.master] += 1
            if master is None or master.scene != companion.scene or led[master.id] > MAX_COMPANIONS:
                return False
            companion.follow(master)
    return True


def in_order(characters: list[Character]) -> list[Character]:
    """Fighters by initiative, then the others in order of creation (T2)."""
    return sorted(
        characters, key=lambda one: (0, -(one.initiative or 0), one.seat.rank) if one.seat else (1, 0, one.id)
    )
