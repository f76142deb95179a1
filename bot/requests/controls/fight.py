"""The controls of the turn card, of a defence, and of a fight's account."""

from bot.requests.controls.base import Control, Entry, Index, MenuControl, Sequel, Subject, Values


class Defend(Control):
    command = "press defend"

    attack: Entry
    target: Subject
    part: Index


class DefendWithEdge(Defend):
    command = "press defend-edge"
    needs = "edge"


class DefendByHand(Defend):
    command = "press defend-faces"

    faces: Values = ()


class OnTurn(Control):
    denial = "not-your-turn"

    turn: Entry
    # By sides, the fighter that it is for. With 0 it is for whoever presses it.
    fighter: Subject = 0


class EndTurn(OnTurn):
    command = "press next"


class DelayTurn(OnTurn):
    command = "press delay"


class PickOnTurn(OnTurn, MenuControl):
    # The fighters' count of picks when the menu was shown, so that a second tap is no second action.
    picks: Index


class PickTargets(PickOnTurn):
    command = "press strike"


class PickAction(PickOnTurn):
    command = "press action"


class PickWeapon(OnTurn, MenuControl):
    command = "press weapon"


class PickStance(OnTurn, MenuControl):
    command = "press stance"


class OpenArmory(OnTurn):
    """A fighter's own menus, in private: an NPC's weapons and skills are figures too."""

    command = "press armory"
    private = True
    lane = "read"


class MoveFight(OnTurn):
    """Brings the turn cards to a channel that has yet to meet some of the fighters."""

    command = "press move-fight"
    gm_only = True


class Clear(Sequel):
    command = "press clear"
