"""What each kind of event is to a report, declared once. The kinds are stored in the journal, and never change."""

from enum import Flag, auto

from bot.rules.events import Event


class Trait(Flag):
    NONE = 0
    # It says nothing new of a character's health, and so calls for no card of theirs.
    QUIET = auto()
    # It belongs to the order of play, which the turn card shows.
    ORDER = auto()
    # It describes a request.
    REQUEST = auto()
    # A summary keeps it.
    MILESTONE = auto()
    # The character's own lines show it, so a card at a glance does not say it too.
    SHOWN = auto()
    # It waits behind Details.
    ASIDE = auto()
    # Boxes or points taken.
    WOUND = auto()
    # The character's player is pinged.
    ALERT = auto()


def _each(traits: Trait, prefix: str, names: str) -> dict[str, Trait]:
    return {prefix + name: traits for name in names.split()}


TRAITS: dict[str, Trait] = {
    **_each(
        Trait.QUIET,
        "",
        "roll label asks attacks blow deals holds-fire cannot-fire readies takes-stance real-dice attacker-changed",
    ),
    **_each(Trait.QUIET | Trait.ORDER, "", "leaves passed-over delays"),
    **_each(Trait.QUIET | Trait.ORDER | Trait.ASIDE, "", "joins turn-ends"),
    **_each(Trait.ORDER | Trait.MILESTONE, "", "combat-starts combat-ends round-ends"),
    **_each(
        Trait.QUIET | Trait.REQUEST,
        "request-",
        "damage kind location soak rest carer improved modifier force attack range defense edge difficulty faces "
        "patch initiative return import",
    ),
    **_each(Trait.MILESTONE | Trait.SHOWN, "now-", "conscious stunned unconscious dying coma dead"),
    **_each(Trait.MILESTONE, "stop-", "dying dead fate trauma bleeding worsens steps defenses"),
    **_each(
        Trait.MILESTONE,
        "",
        "worsens reaches-tier set-aside time-passes rest-passes undone redone extras-do-not-recover round-waits "
        "time-heals-nothing relapse-advice request-reopened care-left target-changed attacker-gone "
        "turn-changed attack-lapses cleared",
    ),
    "awaiting-fate": Trait.MILESTONE | Trait.SHOWN | Trait.ALERT,
    **_each(Trait.WOUND | Trait.SHOWN | Trait.ALERT, "", "physical stun"),
    **_each(Trait.WOUND | Trait.ALERT, "", "overflow wounded"),
    **_each(Trait.ALERT, "", "lands defense-waits overridden"),
    **_each(
        Trait.SHOWN, "", "healed recovers put-back created imported stabilize-begins heal-begins dazed haemorrhage"
    ),
    **_each(Trait.ASIDE, "", "acid-smoke grounding debris frost harmless-complication helped"),
}
_BITS = {kind: traits.value for kind, traits in TRAITS.items()}


def has(event: Event, trait: Trait) -> bool:
    # Asked dozens of times a command, and `&` between flags is slow.
    return bool(_BITS.get(event.kind, 0) & trait._value_)


def is_order(event: Event) -> bool:
    return has(event, Trait.ORDER) or (event.roll is not None and event.roll.test == "initiative")
