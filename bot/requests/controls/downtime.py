"""The controls of the downtime card, and the buttons that lead to a rest."""

from bot.requests.controls.base import CloserLook, Control, Entry, Index, MenuControl, Sequel


class OpenDowntime(Control):
    command = "press rest"
    lane = "slow"

    # An entry of the scene that it is for, or 0 for the channel's scene.
    beside_entry: Entry


class OnDowntime(Control):
    lane = "slow"
    one_shot = True
    follows_card = "index"

    # The entry that opened the card, and the number of what its menus show.
    card: Entry
    plan: Index


class PickRestConditions(OnDowntime, MenuControl):
    command = "press rest-conditions"
    needs = "conditions"


class PickRestLength(OnDowntime, MenuControl):
    command = "press rest-length"


class PickRestHealers(OnDowntime, MenuControl):
    command = "press rest-healers"
    gm_only = True


class StartDowntime(OnDowntime):
    """Starts the downtime or, from a player, asks the GM to."""

    command = "press rest-go"


class DowntimeDetails(CloserLook):
    command = "press rest-details"
    one_shot = True

    card: Entry
    plan: Index


class CatchUp(Sequel):
    command = "press catch-up"
    lane = "slow"
