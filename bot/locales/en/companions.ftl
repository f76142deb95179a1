# Drones, spirits and dogs, and a player's request for an effect.

command-character-companion = companion
    .about = Give a character a drone, a spirit or a dog that follows them. From a player, it is a request
    .name = The companion's name
    .type = A ready-made type or one of the bestiary, which stats and weapons then change
option-master = master
    .about = Whom it follows. By default, your character
title-character-companion = New companion
title-press-summon = New companion

companion-of = companion of { $name }
stat-companions = Companions

wants-character-companion = { $targets } asks for a companion
event-request-companion = Name: { $text }.
event-request-type = Type: { $text }.
event-request-sheet = Sheet: { $text }.

refusal-companion-needs-a-sheet = Give the companion a `type`, or `stats`.
refusal-companion-of-one-type = “{ $text }” is several: a companion has one type.
refusal-companion-leads-nobody = { $name } is a companion, and cannot have one.
refusal-too-many-companions = { $name } cannot have more than { $limit } companions. `/character delete` dismisses one.
refusal-too-many-companions-in-file = A character has at most { $limit } companions.
refusal-follows-master = { $name } follows { $other }: name { $other } instead.
refusal-use-no-companion = { $name } is a companion: you play it on its own turn, or by naming it.

wants-hazard-custom = { $targets } asks for an effect
event-request-effect = Effect: { $text }.
event-request-rounds = Rounds: { $count }.
event-request-on-actions = On actions only.
event-request-on-defense = On defences only.

## The rules

topic-companions = companions
    .also = companion, pet, master
rule-T21 = Companions
    .ruling = A drone, a spirit or a dog may have a master, whose player plays it. It follows its master from scene to scene, fights on their side, is away when they are, and is deleted with them. It has a turn of its own, during which its player's commands act for it. It is left out of `party`, of called tests, and of the count when foes are matched to the party. Unless it is a machine, it rests when the party does. Like an NPC, it never blocks or stops a skip. In Anarchy a machine attacks with its master's Vehicle Weapons test, if the master has that skill, can act, and gets more dice than the autopilot. The penalties of both then apply, but one that they share counts once.
topic-counters = counters
    .also = counter, karma, money, advancement
rule-T24 = Counters
    .ruling = A sheet keeps up to 20 counters, such as karma, money or ammunition: each is a name and a whole number from 0 to 999,999,999. No rule touches them, and a player may change theirs even in a fight. A note such as `Karma 5` becomes the counter when that is first changed.
