# What happens in Cyberpunk. For an NPC, an event with a figure reaches players only through its .veiled form.

event-destiny-spent = { $name } spends a destiny point ({ $left } left).
    .veiled = { $name } cheats death.
event-treatment-failed = The care of { $name } fails. Another attempt will be harder by 1.
    .veiled = The care of { $name } fails.
event-stabilized-for = { $name } is stabilised for { $duration }.
    .veiled = { $name } is stabilised for now.
event-treated = { $name } has been treated.
event-wounded = { $name } takes { $points } { $points ->
        [one] point
       *[other] points
    } ({ $location }, { $kind }): { $tier }.
    .veiled = { $name } is hit ({ $location }).
event-implant-absorbs = { $name }'s head implant takes { $points } { $points ->
        [one] point
       *[other] points
    } first.
event-haemorrhage = 🩸 { $name } has { $source }.
event-maimed = { $name }: { $effect }.
event-gm-judges-limb = 📌 The GM judges what can still be done with it.
event-bone-set = { $name }'s { $location } is set, and will mend after { $duration } of rest.
    .veiled = { $name }'s { $location } is set.
event-bone-mends = { $name }'s { $location } has mended.
event-dazed = { $name } is { $state } for { $length } rounds, or { $length } minutes out of combat.
event-bleeds = { $name } bleeds: { $points } more { $points ->
        [one] point
       *[other] points
    }.
    .veiled = { $name } bleeds.
event-recovers = { $name } recovers { $points } { $points ->
        [one] point
       *[other] points
    }.
    .veiled = { $name } is a little better.
event-keeps-still = { $name } keeps perfectly still.
event-moves = { $name } moves again.
event-stop-bleeding = ⛔ Stopped { $after }: { $name } is awake and bleeding, and must keep `/still` or be treated.
event-deals = { $name } deals { $amount } { $amount ->
        [one] point
       *[other] points
    }.
event-armor-stops = { $name }'s armour stops { $points }.
event-reaches-tier = { $name } has bled to { $tier }.
event-effect-ends = { $name } no longer has a { $effect }.
    .choke = { $name } is out of the chokehold.
    .bleeding-limb = { $name }'s limb stops bleeding.
    .bleeding-internal = { $name }'s internal bleeding stops.
    .bleeding-brain = { $name }'s brain haemorrhage stops.
    .stabilized = { $name } is no longer stable.
    .treated = { $name } needs treating again.
    .still = { $name } moves again.
    .coma = { $name } comes out of the coma.
    .unconscious = { $name } comes round.
    .stunned = { $name } is no longer stunned.
    .in-care = The care of { $name } stops.
