# What happened. An event that carries a figure reaches players, for an NPC, only through its .veiled form.

event-roll = { $name } rolls.
    .veiled = { $name } rolls behind the screen.
event-label = “{ $text }”
    .veiled = { $name } tries something.
event-no-character-used = No character's penalty was applied: name one, or choose yours with `/character use`.
event-edge-spent = { $name } spends Edge ({ $left } left).
    .veiled = { $name } pushes their luck.
event-destiny-spent = { $name } spends a destiny point ({ $left } left).
    .veiled = { $name } cheats death.
event-awaiting-fate = ⏳ { $name } is between life and death.
event-fate-accepted = { $name } lets the dice stand.

## Changes of state

event-now-conscious = { $name } can act again.
event-now-stunned = 💫 { $name } is stunned.
event-now-unconscious = 💤 { $name } is out cold.
event-now-dying = 🩸 { $name } is dying.
event-now-coma = 🩸 { $name } falls into a coma.
event-now-dead = 💀 { $name } dies.
event-effect-set = { $name }: { $effect }.
event-effect-ends = { $name }: { $effect } ends.

## Anarchy: boxes

event-unharmed = { $name } takes no damage.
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
event-slips-complication = A complication: { $name } heals nothing and takes one more physical box.
    .veiled = { $name } takes a turn for the worse.
event-worsens = 🦠 { $name }'s wounds are infected.
event-infection-ends = { $name } throws off the infection, but heals nothing this time.
event-harmless-complication = This complication does { $name } no harm.
    .veiled = {""}
event-no-recovery = { $name } is no better.

## Care

event-stabilize-begins = Work starts to stabilise { $name } ({ $method }).
event-heal-begins = Work starts to heal { $name } ({ $method }).
event-helped = The hits add dice to the care of { $name }.
    .veiled = Someone lends a hand with { $name }.
event-care-interrupted = The new wound interrupts the care of { $name }.
event-care-cancelled = The care of { $name } is called off.
event-care-failed = The care does nothing for { $name }, and these wounds cannot be treated again.
event-no-better = This does no better for { $name } than the first attempt.
event-stabilized = { $name } is stabilised.
event-stabilization-failed = { $name } is still dying. Another attempt will have 2 dice fewer.
    .veiled = { $name } is still dying.
event-treatment-failed = The care of { $name } fails. Another attempt will be harder by 1.
    .veiled = The care of { $name } fails.
event-stabilized-for = { $name } is stabilised for { $duration }.
    .veiled = { $name } is stabilised for now.
event-treated = { $name } has been treated.
event-trauma-patch = { $name } gets a trauma patch: +2 dice against agony for an hour.
    .veiled = { $name } gets a trauma patch.
event-stim-patch = { $name } gets a stim patch{ $dice ->
        [0] {""}
       *[other] , and ignores { $dice } of their wound penalty for an hour
    }.
    .veiled = { $name } gets a stim patch.
event-stim-crash = { $name }'s stim patch wears off: { $power } stun to resist.
    .veiled = { $name }'s stim patch wears off.

## Anarchy: elements and hazards

event-no-power = The power is 0: nothing happens to { $name }.
    .veiled = Nothing happens to { $name }.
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

## Cyberpunk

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
event-maimed = { $name }: { $effect }. 📌 The GM judges what can still be done with it.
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

## Time and combat

event-round-ends = Round { $round } ends.
event-time-passes = Time elapsed: { $duration }.
event-rest-passes = Rest taken: { $duration }.
event-extras-do-not-recover = Extras stay as they fell: `/gm restore` heals them.
event-stop-dying = ⛔ Stopped { $after }: { $name } is dying.
event-stop-dead = ⛔ Stopped { $after }: { $name } is dead.
event-stop-fate = ⛔ Stopped { $after }: { $name } is between life and death.
event-stop-trauma = ⛔ Stopped { $after }: { $name }'s trauma patch has run out.
event-stop-bleeding = ⛔ Stopped { $after }: { $name } is awake and bleeding, and must keep `/still` or be treated.
event-stop-worsens = ⛔ Stopped { $after }: { $name } has got worse.
event-stop-steps = ⛔ Stopped { $after }: that is as much as one command plays.
event-set-aside = { $name } was played for { $duration }, as much as one command allows, and then left as they were.
event-combat-starts = Combat starts.
event-combat-ends = Combat is over.
event-joins = { $name } is in, with initiative { $score }.
    .veiled = { $name } is in.
event-leaves = { $name } leaves the combat.
event-turn-ends = { $name } ends their turn.
event-passed-over = { $name } misses their turn.

## Players' requests

event-asks = The GM is asked for `{ $command }` on { $name }.
event-declined = Request dropped.
event-request-damage = Damage: { $text }.
event-request-kind = Kind: { $kind }.
event-request-location = Location: { $location }.
event-request-soak = Armour: { $soak }.
event-request-rest = Duration: { $duration }.
event-request-carer = Carer: { $name }.
event-request-improved = In improved conditions.
event-request-modifier = Modifier: { $text }.
event-request-force = Even if someone is in danger.

## The table

event-created = { $name } joins the table.
event-imported = { $name } is imported.
event-replaced = { $name } is replaced from a file, wounds and points included.
event-deleted = { $name } leaves the table.
event-edited = { $name }: { $stats }.
event-overridden = The GM sets { $name }: { $stats }.
event-chosen = { $name } is now the default character.
event-restored = { $name } is back to full health and points.
event-refreshed = { $name } gets their points back.
event-assigned = { $name } now belongs to { $user }.
event-becomes-player = { $name } becomes a player character, whose figures all can see.
event-set-up = The table's set-up changes.
event-rule-changed = { $setting }: { $mode }.
event-table-founded = This channel gets its own table.
event-table-imported = The table is loaded from a file.
event-undone = ↩ Taken back: { $title }, by { $user }.
event-put-back = { $name } is as before.
event-care-left = { $other } stops treating { $name }.
event-real-dice = ✋ Real dice, entered by hand.
event-defense-waits = { $name } has a defence to roll against { $other }.

## Attacks

event-attacks = { $name } attacks: { $weapon }.
    .veiled = { $name } attacks.
event-lands = { $other } hits { $name }.
event-misses = { $other } misses { $name }.
event-defenseless = { $name } makes no defence.
event-blow = Damage:
event-deals = { $name } deals { $amount } { $amount ->
        [one] point
       *[other] points
    }.
event-armor-stops = { $name }'s armour stops { $points }.
event-holds-fire = { $name } holds fire: no target is left standing.
event-attack-lapses = { $name } is already dead: the attack that waited lapses.
event-target-changed = ⚠ { $name } has changed since the attack was made, and takes it as they are now.
event-attacker-changed = ⚠ { $name } has changed since the attack was made.
event-attacker-gone = ⚠ The attacker has left the table since.
event-turn-changed = ⚠ The turn has changed since the attack was made.
event-round-waits = The round cannot end while a life hangs on that roll.
event-stop-defenses = ⛔ No time has passed: the defences that waited call for attention first.
event-readies = { $name } readies: { $weapon }.
event-takes-stance = { $name } chooses: { $stance }.
event-delays = { $name } waits for the next fighter.
event-reaches-tier = { $name } has bled to { $tier }.
event-named-set = { $name }: { $named }.
event-named-ends = { $name }: { $named } ends.
event-conditions-set = Conditions for { $name }: { $conditions }.
event-request-attack = { $name } · { $weapon }
event-request-range = Range: { $range }.
event-request-defense = Defence: { $defense }.
event-request-edge = With Edge.
event-request-difficulty = Difficulty: { $text }.
event-request-faces = Real dice: { $text }.
event-request-patch = Patch: { $patch }.
event-request-return = Back into the fight, with a new initiative.
event-request-initiative = Initiative: { $score }.
event-request-import = From a file, wounds and points included: { $text }.

## Sheets, types and corrections

event-skill-set = { $name }: { $skill }.
event-skill-dropped = { $name } no longer has { $skill }.
event-weapon-set = { $name }: { $arm }.
event-weapon-dropped = { $name } no longer has { $text }.
event-renamed = { $former } is now called { $text }.
event-portrait-set = { $name } has a new portrait.
event-portrait-dropped = { $name } no longer has a portrait.
event-reserved = { $name } stays out of a bare `/combat start`.
event-cleared = The extras are cleared away.
event-type-saved = Type saved: { $text }.
event-type-deleted = Type deleted: { $text }.
event-redone = ↪ Done again: { $title }, by { $user }.
event-request-reopened = The request is waiting again.
event-time-heals-nothing = → Time alone heals nobody who is awake: `/rest` does.
event-relapse-advice = 💡 For the GM: as written, any complication during rest infects. `/gm rule name:recovery_complication value:no-hit` is gentler.
event-cannot-fire = { $name } can no longer make that attack.
