"""A bar brawl: the smallest game that takes damage and fights. docs/games.md walks through it."""

from importlib.resources import files
from typing import ClassVar, Literal

from pydantic import Field

from bot.cards.looks import Drawing, Looks
from bot.cards.monitors import boxes, drawn
from bot.core.dispatch import handles
from bot.core.handlers.wounds import damage
from bot.core.reports import report
from bot.core.traits import Trait
from bot.game import Game
from bot.parsing.syntax import Syntax
from bot.requests import play
from bot.requests.base import MaybeOwn, Request
from bot.rules.combat.strike import Strike
from bot.rules.dice.expressions import DiceTerm, Expression
from bot.rules.dice.rolls import Term
from bot.rules.events import Event
from bot.rules.limits import Count, PositiveStat, Stat
from bot.rules.resolution.steps import Hit, Upkeep
from bot.rules.sheets.body import Body
from bot.rules.sheets.gear import Equipped, Weapon
from bot.rules.system import System


class Sheet(Equipped):
    guts: PositiveStat
    punch: Stat = 0
    nerve: Stat = 0


class Brawler(Body):
    RESERVES: ClassVar = ("nerve",)
    POINTS: ClassVar = ("nerve",)
    GAUGES: ClassVar = ("bruises",)

    system: Literal["brawl"] = "brawl"
    sheet: Sheet
    timers: dict[str, int] = Field(default_factory=dict)
    bruises: Count = 0
    nerve: Stat = 0

    state = property(lambda self: "unconscious" if self.bruises >= self.sheet.guts else "conscious")
    hurt = property(lambda self: self.bruises > 0)
    grade = property(lambda self: "grade-bruised" if self.hurt else "grade-0")
    penalty = property(lambda self: 0)
    effects = property(lambda self: [])
    urgent = property(lambda self: False)

    def figures(self):
        return {"bruises": self.bruises, "nerve": self.nerve}


def hit(brawler, blow, context):
    if blow.kind == "pride":
        brawler.nerve = max(0, brawler.nerve - blow.amount)
        context.emit("mocked")
        return
    points = blow.amount * (2 if blow.location == "nose" else 1)
    brawler.bruises += points
    context.emit("bruised", points=points)


def plan_attack(brawler, shot, settings):
    terms, difficulty = (Term("punch", brawler.sheet.punch),), (Term("constant", 5),)
    half = getattr(brawler.sheet, shot.weapon.half) // 2 if shot.weapon.half else 0
    damage = Expression(bonus=shot.weapon.damage.bonus + half)
    return Strike(attacker=shot.attacker, weapon=shot.weapon, terms=terms, difficulty=difficulty, damage=damage)


def strike(brawler, blow, context):
    with context.led_by(blow.attacker):
        missed = context.roll_score("attack", blow.terms, blow.difficulty).failed
    context.events.append(Event("misses" if missed else "lands", context.who, other=blow.attacker))
    if not missed:
        hit(brawler, Hit(amount=blow.damage.bonus, kind=blow.weapon.kind), context)


def draw(brawler, before, writer):
    line = drawn(writer, boxes(brawler.bruises, before.bruises, brawler.sheet.guts, 5))
    changed = [line] if brawler.bruises != before.bruises else []
    return Drawing([line], f"{brawler.bruises}/{brawler.sheet.guts}", [], changed, [])


class Damage(play.Damage):
    """The shared /damage, with one more option."""

    only = "brawl"
    bottle: bool = False


@handles(Damage)
def damage_with_a_bottle(session, request):
    return damage(session, request.model_copy(update={"amount": request.amount + "+1" * request.bottle}))


class Still(Request):
    """Cyberpunk has a /still too."""

    command = "still"
    only = "brawl"
    character: MaybeOwn = None


@handles(Still)
def sit_down(session, request):
    brawler = session.own(request.character)
    with session.referee.changing(brawler) as context:
        brawler.body.bruises = 0
        context.emit("sits-down")
    return report(session)


GAME = Game(
    system=System(
        name="brawl",
        body=Brawler,
        sheet=Sheet,
        choices={"attribute": ("guts",), "kind": ("physical", "pride"), "location": ("nose",)},
        options=frozenset({"location"}),
        steps={Hit: hit, Strike: strike, Upkeep: lambda brawler, tick, context: None},
        initiative=lambda brawler: Expression((DiceTerm(1, 6),)),
        plan_attack=plan_attack,
        unarmed=Weapon(name="unarmed", damage=Expression(bonus=2)),
    ),
    looks=Looks(draw, headlines=("now-unconscious", "bruised")),
    locales=files(__name__) / "locales",
    syntax=Syntax(weapon_details=("half",)),
    requests=(Damage, Still),
    traits={"bruised": Trait.WOUND | Trait.ALERT},
)
