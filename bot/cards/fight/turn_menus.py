"""The turn card's three menus. By sides they are shared, and a pick applies to the fighter of whoever makes it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from bot.cards.fitting import MAX_CHOICES
from bot.cards.model import Choice, Menu
from bot.cards.report.characters import summary
from bot.cards.report.crowds import crowd_name
from bot.cards.writer import Writer, signed
from bot.core.choices.menu_values import menu_value
from bot.core.handlers.fight.board import weapon_value
from bot.core.handlers.fight.turn_menus import ARMORY
from bot.core.views import Moves
from bot.parsing.fields.printing import write_damage
from bot.requests.controls.fight import OnTurn, PickAction, PickTargets, PickWeapon
from bot.requests.press import Press
from bot.rules.combat.attacks import weapon_label
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Weapon
from bot.rules.systems import SYSTEMS


def weapon_name(writer: Writer, weapon: Weapon) -> str:
    return writer.label("weapon", weapon_label(weapon))


def _is_npc(moves: Moves) -> bool:
    return moves.acting[0].npc


@dataclass(frozen=True)
class TurnMenus:
    writer: Writer
    # The moves of each fighter or group that may act from these menus.
    each: list[Moves]
    table: int
    turn: int
    # By sides, the one fighter that they are for, if they are not shared.
    fighter: int = 0
    picks: int = 0

    def public(self) -> list[Menu]:
        """The menus of the public card. An NPC's weapons and skills are secret, and left to the private menus."""
        players = [moves for moves in self.each if not _is_npc(moves)]
        weapons = self._merged(players, self._weapons)
        actions = self._merged(self.each, lambda moves: self._actions(moves, open_=not _is_npc(moves)))
        if len(players) < len(self.each) or max(len(weapons), len(actions)) > MAX_CHOICES:
            actions.insert(0, Choice(ARMORY, self.writer.say("action-armory"), name=ARMORY))
        return [*self._target_menu(), *self._weapon_menu(weapons), *self._action_menu(actions)]

    def private(self) -> list[Menu]:
        (moves,) = self.each
        return [*self._weapon_menu([*self._weapons(moves)]), *self._action_menu([*self._actions(moves, open_=True)])]

    def _press(self, kind: type[OnTurn]) -> Press:
        picks = max(self.picks, *(moves.picks for moves in self.each))
        values = {"table": self.table, "turn": self.turn, "fighter": self.fighter, "picks": picks}
        return Press.of(kind.model_validate(values))

    def _names(self, fighters: list[Character]) -> list[str]:
        return [one.name for one in fighters if not one.lurks] or [self.writer.say("the-gm")]

    def _merged(self, each: list[Moves], choices: Callable[[Moves], Iterable[Choice]]) -> list[Choice]:
        """Each choice once. One that is not open to all says whose it is."""
        found: dict[str, tuple[Choice, list[str]]] = {}
        for moves in each:
            for choice in choices(moves):
                found.setdefault(choice.value, (choice, []))[1].append(self._names(moves.acting)[0])
        if len(self.each) == 1:
            return [choice for choice, _ in found.values()]
        return [
            choice._replace(
                label=choice.label.removeprefix("✓ "), about=crowd_name(names) * (len(names) < len(self.each))
            )
            for choice, names in found.values()
        ]

    def _target_menu(self) -> Iterator[Menu]:
        writer, armed = self.writer, [moves for moves in self.each if moves.targets]
        if not armed:
            return
        targets = {one.id: one for moves in armed for one in moves.targets}.values()
        choices = tuple(Choice(str(one.id), one.name, " · ".join(summary(writer, one))) for one in targets)
        most = max(
            len(choices) if moves.weapons[0].area and not moves.attackers[1:] else len(moves.attackers)
            for moves in armed
        )
        parts = [writer.say("menu-targets" if most > 1 else "menu-target")]
        if len(self.each) == 1 and not _is_npc(armed[0]):
            parts.append(weapon_name(writer, armed[0].weapons[0]))
        elif self.each[1:] and all(map(_is_npc, self.each)):
            parts.append(crowd_name(self._names(armed[0].attackers)))
        yield Menu(self._press(PickTargets), " · ".join(parts), "attack", choices, most)

    def _weapons(self, moves: Moves) -> Iterator[Choice]:
        """The weapons, then the ranges or the aims of the one in hand."""
        writer, option = self.writer, SYSTEMS[self.writer.system].stance_option
        stance = moves.attackers[0].stance if moves.attackers else None
        held = stance if stance in moves.stances else next(iter(moves.stances), None)
        for weapon in moves.weapons:
            label = "✓ " * (weapon is moves.weapons[0]) + weapon_name(writer, weapon)
            about = write_damage(weapon, writer.language, writer.system)
            yield Choice(weapon_value(weapon), label, about, name=f"weapon {weapon_name(writer, weapon)}")
        for name, dice in moves.stances.items():
            label = "✓ " * (name == held) + writer.say(f"choice-{option}", stance=name)
            shift = f" ({signed(dice)})" if dice and len(self.each) == 1 else ""
            yield Choice(name, label + shift, name=f"{option} {name}")

    def _weapon_menu(self, choices: list[Choice]) -> Iterator[Menu]:
        if len(choices) > 1:
            prompt = self.writer.say(f"menu-weapon-or-{SYSTEMS[self.writer.system].stance_option}")
            # The few stances come last, and must not be the ones cut.
            stances = [one for one in choices if not one.name.startswith("weapon ")]
            weapons = [one for one in choices if one not in stances][: MAX_CHOICES - len(stances)]
            yield Menu(self._press(PickWeapon), prompt, "weapon", (*weapons, *stances))

    def _actions(self, moves: Moves, *, open_: bool) -> Iterator[Choice]:
        for action in moves.actions:
            if open_ or action.does is None:
                yield Choice(menu_value(action.key), action.label, name=action.key)

    def _action_menu(self, choices: list[Choice]) -> Iterator[Menu]:
        if choices:
            yield Menu(self._press(PickAction), self.writer.say("menu-action"), "action", tuple(choices))
