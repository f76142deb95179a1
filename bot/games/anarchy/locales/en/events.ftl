# What happens in Anarchy. For an NPC, an event with a figure reaches players only through its .veiled form.

event-edge-spent = { $name } spends Edge ({ $left } left).
    .veiled = { $name } pushes their luck.
event-physical = { $name } takes { $boxes } physical { $boxes ->
        [one] box
       *[other] boxes
    }.
    .veiled = { $name } is wounded.
event-stun = { $name } takes { $boxes } stun { $boxes ->
        [one] box
       *[other] boxes
    }.
    .veiled = { $name } reels.
event-overflow = { $name }'s stun monitor is full: { $boxes } physical { $boxes ->
        [one] box
       *[other] boxes
    } instead.
    .veiled = { $name } is wounded.
event-healed = { $name } recovers { $boxes } { $monitor } { $boxes ->
        [one] box
       *[other] boxes
    }.
    .veiled = { $name } is a little better.
event-armor-lost = { $name } loses { $points } armour ({ $left } left).
    .veiled = { $name }'s armour suffers.
event-armor-mended = { $name }'s armour goes back up to { $left }.
    .veiled = { $name }'s armour is patched up.
event-anarchy-spent = { $name } spends an Anarchy point ({ $left } left).
    .veiled = { $name } spends an Anarchy point.
event-agony-holds = { $name } holds on.
event-slips-agony = { $name } slips by one physical box.
    .veiled = { $name } is fading.
event-slips-untreated = { $name } was not treated in time: one more physical box.
    .veiled = { $name } was not treated in time.
event-slips-complication = A complication: { $name } takes one more physical box.
    .veiled = { $name } takes a turn for the worse.
event-worsens = 🦠 { $name }'s wounds are infected.
event-infection-ends = { $name } throws off the infection, but heals nothing this time.
event-harmless-complication = This complication does { $name } no harm.
    .veiled = {""}
event-no-recovery = { $name } is no better.
event-helped = The hits add dice to the care of { $name }.
    .veiled = Someone lends a hand with { $name }.
event-care-failed = The care does nothing for { $name }, and these wounds cannot be treated again.
event-no-better = This does no better for { $name } than the first attempt.
event-stabilization-failed = { $name } is still dying. Another attempt will have 2 dice fewer.
    .veiled = { $name } is still dying.
event-trauma-patch = { $name } gets a trauma patch: +2 dice against agony for an hour.
    .veiled = { $name } gets a trauma patch.
event-stim-patch = { $name } gets a stim patch{ $dice ->
        [0] {""}
       *[other] , and ignores { $dice } of their wound penalty for an hour
    }.
    .veiled = { $name } gets a stim patch.
event-stim-leaves-weakened = The patch does nothing for the −{ $dice } of being weakened.
event-stim-crash = { $name }'s stim patch wears off: { $power } stun to resist.
    .veiled = { $name }'s stim patch wears off.
event-no-power = The power is 0: nothing happens to { $name }.
    .veiled = Nothing happens to { $name }.
damage-with-element = The damage includes the element: { $element }.
event-exposed = { $name } is hit by { $element }, power { $power }.
    .veiled = { $name } is hit by { $element }.
event-pushed = { $name } is pushed back { $meters } m and falls.
    .veiled = { $name } is knocked down.
event-keeps-footing = { $name } stays upright.
event-falls-prone = { $name } slips and falls.
event-acid-smoke = 📌 Toxic smoke rises from { $name } and may hamper sight. A base stops the acid: `/hazard end`.
event-cloud = 📌 A cloud around { $name } hampers sight like fog, for { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
    .veiled = 📌 A cloud around { $name } hampers sight like fog.
event-cloud-lifts = The cloud around { $name } lifts.
event-grounding = 📌 Grounding or immersion may change the power against { $name }; electronics need `/hazard device`.
event-debris = 📌 What flies at { $name } may call for more or less power.
event-frost = 📌 With water about, { $name } may be on ice: `/hazard ice`. Liquids and materials may freeze, though seldom electronics: `/hazard freeze`.
event-catches-fire = 🔥 { $name } catches fire, power { $power }. 📌 Fuel or an Anarchy point may spread or change it: `/hazard set`.
    .veiled = 🔥 { $name } catches fire.
event-burns = 🔥 { $name } burns, power { $power }.
    .veiled = 🔥 { $name } burns.
event-antiflash = { $name }'s anti-flash blocks the light.
    .veiled = { $name } does not blink.
event-dazzled = { $name } is dazzled: −{ $power } on actions.
    .veiled = { $name } is dazzled.
event-sees-clearly = { $name } sees clearly.
event-slowed = { $name } is slowed: −{ $power } initiative and movement until combat ends.
    .veiled = { $name } is slowed.
event-warms-up = { $name } is in the warm: one box of cold goes each minute.
    .veiled = { $name } is in the warm.
event-device-glitches = The device has −{ $dice } dice for a round. 📌 It may then need a reboot.
event-device-holds = The device is unaffected.
event-freezes = It freezes.
event-does-not-freeze = It does not freeze.
event-falls = { $name } falls { $meters } m in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }: { $boxes } physical to resist.
    .veiled = { $name } falls.
event-exhaustion-starts = { $name } will test for exhaustion every { $duration }.
    .veiled = { $name } starts to wear down.
event-sprints = { $name } can sprint for { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } before tiring.
    .veiled = { $name } breaks into a sprint.
event-jogs = { $name } can jog for { $duration } before tiring.
    .veiled = { $name } sets off at a jog.
event-collapses = { $name } collapses, spent.
event-narcojet = The narcojet works on { $name }, power { $power }.
    .veiled = The narcojet works on { $name }.
event-stop-trauma = ⛔ Stopped { $after }: { $name }'s trauma patch has run out.
event-defenseless = { $name } makes no defence.
event-blow = Damage:
event-request-patch = Patch: { $patch }.
# Older journals hold this advice, which no longer applies.
event-relapse-advice = {""}
event-effect-ends = { $name }: { $effect } ends.
    .acid = The acid on { $name } stops eating.
    .burning = { $name } stops burning.
    .dazzled = { $name } sees clearly.
    .slowed = { $name } is no longer slowed.
    .narcojet = The narcojet wears off { $name }.
    .cloud = The cloud around { $name } lifts.
    .stabilized = { $name } is no longer stable.
    .weakened = { $name } is no longer weakened.
    .infected = { $name }'s infection is over.
    .prone = { $name } gets up.
    .collapsed = { $name } gets their breath back.
    .boosted = { $name } no longer has the 3 extra dice.
    .stim = { $name }'s stim patch stops working.
    .trauma = { $name }'s trauma patch runs out.
    .exhaustion = { $name } is no longer exhausted.
    .running = { $name } stops running.
    .shock = { $name } recovers from the shock.
    .in-care = The care of { $name } stops.
