# What happened. An event that carries a figure reaches players, for an NPC, only through its .veiled form.

event-roll = { $name } rolls.
    .veiled = { $name } rolls behind the screen.
event-label = “{ $text }”
    .veiled = { $name } tries something.
event-no-character-used = No character's penalty was applied: name one, or choose yours with `/character use`.
event-awaiting-fate = ⏳ { $name } is between life and death.
event-fate-accepted = { $name } lets the dice stand.

## Changes of state

event-now-conscious = { $name } can act again.
event-now-stunned = 💫 { $name } is stunned.
event-now-unconscious = 💤 { $name } is out cold.
event-now-dying = 🩸 { $name } is dying.
    .extra = 🩸 { $name } goes down.
event-now-coma = 🩸 { $name } falls into a coma.
    .extra = 🩸 { $name } goes down.
event-now-dead = 💀 { $name } dies.
    .machine = 💥 { $name } is destroyed.
event-effect-set = { $name }: { $effect }.
event-effect-ends = { $name }: { $effect } ends.

event-unharmed = { $name } takes no damage.

## Care

event-stabilize-begins = Work starts to stabilise { $name } ({ $method }).
event-heal-begins = Work starts to heal { $name } ({ $method }).
event-care-interrupted = The new wound interrupts the care of { $name }.
event-care-cancelled = The care of { $name } is called off.
event-stabilized = { $name } is stabilised.

## Time and combat

event-round-ends = Round { $round } ends.
event-time-passes = Time elapsed: { $duration }.
event-rest-passes = Rest taken: { $duration }.
event-extras-do-not-recover = Extras stay as they fell: `/gm restore` heals them.
event-stop-dying = ⛔ Stopped { $after }: { $name } is dying.
event-stop-dead = ⛔ Stopped { $after }: { $name } is dead.
event-stop-fate = ⛔ Stopped { $after }: { $name } is between life and death.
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
event-lands = { $other } hits { $name }.
event-misses = { $other } misses { $name }.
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
event-named-set = { $name }: { $named }.
event-named-ends = { $name }: { $named } ends.
event-conditions-set = Conditions for { $name }: { $conditions }.
event-request-attack = { $name } · { $weapon }
event-request-range = Range: { $range }.
event-request-defense = Defence: { $defense }.
event-request-edge = With Edge.
event-request-difficulty = Difficulty: { $text }.
event-request-faces = Real dice: { $text }.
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
event-cannot-fire = { $name } can no longer make that attack.
event-notes-set = { $name }: the notes change.
