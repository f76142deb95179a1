# Each names the cause and, where there is one, the way forward.

## Who may do what

refusal-gm-only = Only the GM can do that. A GM has Manage Server, or the role given with `/gm setup`.
refusal-undo-by-button = `/undo` is for the GM. To take back something that you did, press Undo on its card, or under its Details: the GM is asked.
refusal-role-needs-manage-server = Changing the GM role takes the Manage Server permission.
refusal-not-yours = { $name } is not your character: only their player or the GM can do that.
refusal-not-your-turn = It is { $name }'s turn: only their player or the GM can play it.
refusal-not-your-card = This care belongs to { $name }: only their player or the GM can roll or cancel it.
refusal-use-own-only = You can only choose one of your own player characters, and { $name } is not one.
refusal-pool-is-for-gm = Only the GM can give a `pool`. Your character's own stats are used, `autodoc` included.
refusal-npc-figures = An NPC's figures are for the GM alone.
refusal-odds-off = The GM keeps the odds hidden at this table.
refusal-server-only = Toubib works in servers only.

## The other system

refusal-command-of-other-system = `{ $command }` belongs to { $system }, which this table does not play.
refusal-option-of-other-system = The option `{ $option }` belongs to { $system }, which this table does not play.
refusal-choice-of-other-system = “{ $text }” belongs to { $system }, which this table does not play.
refusal-stat-of-other-system = { $stat } is a stat of { $system }, which this table does not play. At an empty table, the GM can switch with `/gm setup system`.
refusal-table-not-empty = The system changes only at an empty table. Delete the characters and the bestiary's types, or start a second table in another channel with `/gm table`.
refusal-channel-has-table = This channel already has a table of its own.
refusal-no-channel = There is no channel here to give a table to.

## Names

refusal-unknown-name = Nobody here is called “{ $text }”. `/character list` shows who is.
refusal-unknown-name-near = Nobody here is called “{ $text }”. Did you mean { $name }?
refusal-which-one = “{ $text }” could mean several characters: { $names }. Which one?
refusal-choose-character = You play several characters: { $who }. Name one, or choose with `/character use`.
refusal-no-character = You have no character here. Name one, or make one with `/character create`.
refusal-nobody = There is no character here yet: `/character create` makes one.
refusal-no-party = There is no living player character here. Name a `target`.
refusal-name-empty = A name is needed.
refusal-name-too-long = A name has { $limit } characters at most.
refusal-name-has-comma = A name cannot hold a comma, since commas separate targets: “{ $text }”.
refusal-name-taken = The name { $name } is already taken at this table.
refusal-too-many-characters = A table holds { $limit } characters at most.
refusal-unreadable = The stored sheet of { $name } cannot be read. Restore a backup, or use `/character delete`. The rest of the table is fine.

## Values

refusal-missing-option = The option `{ $field }` is needed.
refusal-missing-stat = { $field } is required, and is missing.
refusal-natural-too-high = `{ $field }` is the value before implants, so it cannot be above the augmented one, which is { $limit }.
refusal-too-high = `{ $field }` can be { $limit } at most.
refusal-too-low = `{ $field }` must be { $limit } at least.
refusal-not-above = `{ $field }` must be more than { $limit }.
refusal-too-long = `{ $field }` has { $limit } characters at most.
refusal-not-whole = `{ $field }` takes a whole number, such as 3, and not “{ $text }”.
refusal-not-a-number = `{ $field }` takes a number, such as 3, and not “{ $text }”.
refusal-not-yes-or-no = `{ $field }` takes yes or no, and not “{ $text }”.
refusal-bad-value = “{ $text }” will not do for `{ $field }`.

## A character's state

refusal-dead = { $name } is dead. The GM can change that with `/undo` or `/gm restore`.
refusal-awaiting-fate = The fate of { $name } must be settled first: spend the point, or accept. `/status` shows the buttons.
refusal-cannot-act = { $name } cannot act: { $state }.
refusal-no-luck = { $name } has no point left to spend.
refusal-edge-needs-pool = Edge works on a test, such as `8` or `biotech`, and not on plain dice.
refusal-edge-needs-dice = There is no die to roll, so Edge would be wasted.
refusal-edge-needs-someone = A machine, or a healer with no sheet, has no Edge to spend.
refusal-untrained = That takes { $stat }, which is not on the roller's sheet.
refusal-no-such-effect = { $name } is not under the effect “{ $effect }”.
refusal-effect-needs-power = The effect “{ $effect }” needs a `power`.
refusal-effect-not-settable = “{ $effect }” cannot be set by hand: use `/stabilize` or `/heal`.

## Care

refusal-unhurt = { $name } is unhurt.
refusal-healer-cannot-act = Whoever gives or helps with care must be able to act.
refusal-healer-gone = The healer is no longer at the table. Cancel, and start again with someone else.
refusal-already-in-care = Someone is already treating { $name }: `/status` with that name shows the card.
refusal-no-care = No care is under way on this patient. Start with `/stabilize` or `/heal`.
refusal-gm-rolls-in-combat = This care ({ $method }) takes minutes: while initiative runs, only the GM can roll it.
refusal-own-carer = { $name } cannot be their own carer.

## Time and combat

refusal-clock-awaits-fate = The clock waits for the fate of { $awaited }: spend the point, or accept. `/status` shows the buttons.
refusal-skip-in-care = Care is under way on { $who }. Roll or cancel it before more than 5 minutes pass; `/status` with the patient's name shows the card.
refusal-no-combat = No combat is running: `/combat start` or `/combat join` begins one. `/round end` works without.
refusal-combat-running = Combat is already running, with everyone in it.
refusal-already-fighting = { $name } is already in the combat. Give an `initiative` to change it.
refusal-not-fighting = { $name } is not in the combat.

## Buttons and undo

refusal-stale-button = This button is out of date. `/status` shows the current ones.
refusal-offer-lapsed = That offer is over: it was used or undone, or the clock or the character has moved on.
refusal-card-closed = This care card is closed: it was rolled, cancelled, replaced or interrupted.
refusal-already-rolled = That roll has already been made, or is no longer due.
refusal-already-answered = This request has already been answered.
refusal-targets-gone = The targets of this request are dead or gone.
refusal-turn-over = That turn is already over. `/combat show` posts the current one.
refusal-confirmation-expired = This confirmation is used, out of date or someone else's, so nothing was erased. Run the command again.
refusal-nothing-to-erase = Nothing is stored for this table.
refusal-nothing-to-undo = There is nothing left to undo there. The journal keeps the last { $limit } changes, undos included.
refusal-already-undone = That change has already been taken back.

## The terminal

refusal-unknown-command = “{ $text }” is not a command. `/help` lists them.
refusal-unknown-command-near = “{ $text }” is not a command. Did you mean `{ $command }`?
refusal-needs-subcommand = `{ $command }` goes on with one of: { $choices }.
refusal-unknown-option = `{ $command }` has no option “{ $text }”. It has: { $choices }.
refusal-option-twice = The option `{ $option }` is given twice.
refusal-stray-words = “{ $text }” is left over. Name the options, as in `target:Ganger 2`, or put quotes round a value with spaces.
refusal-line-too-long = A line has { $limit } characters at most.
refusal-no-button = No “{ $text }” button has been shown.
refusal-bad-faces = `:dice` takes faces, such as `:dice 5 6 1`.
refusal-bad-directive = The terminal's own lines are `:as NAME`, `:in CHANNEL`, `:click ACTION [CHARACTER]`, `:dice 5 6 1` and `:show NAME`.
refusal-named-gone = The character given as `{ $option }` has left the table since, so this request no longer stands.
refusal-character-gone = That character has left the table, so nothing was changed.
refusal-faces-count = This roll takes { $count } { $count ->
        [one] face
       *[other] faces
    }, not { $given }. Write them with spaces between: `5 6 1`.
refusal-no-such-face = A d{ $sides } cannot show { $face }.

## Attacks

refusal-no-weapon = { $name } has no weapon: `/character weapon` adds one.
refusal-unknown-weapon = { $name } has no weapon called “{ $text }”. Choose from: { $weapons }.
refusal-which-weapon = “{ $text }” fits several weapons of { $name }: { $weapons }. Which one?
refusal-too-hurt-to-attack = { $name } is mortally wounded, and cannot attack.
refusal-attacks-self = { $name } would be both attacker and target. Name the `attacker`, or another target.
refusal-too-many-attackers = { $limit } attack at once, at most.
refusal-too-many-rollers = { $limit } roll at once, at most.
refusal-too-many-defenses = { $name } already has { $limit } defences to roll.
refusal-no-defense-to-roll = { $name } can no longer defend, so there is no die to enter: press the first button.
refusal-no-such-skill = { $name } has no skill “{ $text }” to remove.
refusal-skill-option-attribute = “{ $text }” is not a listed skill, so it needs the option `attribute`.
refusal-remove-takes-nothing = With `remove`, the option `{ $option }` would do nothing. Keep one of the two.
refusal-too-many-effects = { $name } already has { $limit } named effects: `/hazard end` ends one.
refusal-carer-or-attacker = Give an `attacker` for an attack's odds, or a `carer` for a recovery's, not both.
refusal-real-dice-off = At this table the bot rolls every die: the GM has turned `real_dice` off.
refusal-not-faces = “{ $text }” is not a list of faces. Write them with spaces between: `5 6 1`.
refusal-faces-need-one-roller = Real dice are for one attacker at a time.

## Turns

refusal-combat-over = That fight is over.
refusal-already-picked = That has been done already. To act again, use the menu as it is now.
refusal-target-left = That target is no longer in the fight.
refusal-already-acted = { $name } has already had their turn this round.
refusal-nobody-to-wait-for = Nobody is left to act after { $name } this round.
refusal-one-patient = One patient at a time: { $names }. Only the GM's `/heal` takes several.
refusal-no-care-needed = That care is no longer called for. `/status` shows what is.
refusal-no-able-healer = No player character can give { $name } that care now. Name a `healer` or a `pool` with `/stabilize` or `/heal`.

## Preparing and correcting

refusal-unknown-type = The bestiary has no type “{ $text }”. `/start` lists the ready-made types, and `/bestiary save` makes your own.
refusal-unknown-type-near = The bestiary has no type “{ $text }”. Did you mean { $name }?
refusal-which-type = “{ $text }” could mean several types: { $names }. Which one?
refusal-unreadable-type = The stored type “{ $text }” cannot be read. Save it again.
refusal-too-many-types = A bestiary holds { $limit } types at most.
refusal-rename-one = A new name is for one character, and these are several: { $names }.
refusal-bad-portrait = “{ $text }” is not the https address of a picture, in { $limit } characters at most: `https://example.org/lea.png`.
refusal-already-done = That has already been done.
refusal-nothing-to-clear = That fight's extras are gone already, or are fighting again.
refusal-nothing-to-reserve = Those NPCs are gone, or are already fighting.
refusal-clock-moved-on = Time has moved on since that stop. Give a new `/rest` or `/time`.
refusal-details-gone = That command is no longer in the journal.
refusal-nothing-to-undo-for = The journal holds no change to take back for { $names }.
refusal-nothing-to-redo = Nothing has been undone that could be done again.
refusal-redo-dropped-request = The last `/undo` only dropped a request. Its player can ask again.
refusal-stale-redo = That has been redone already, or something else was undone since: `/redo` takes the latest first.
refusal-redo-overtaken = A later change stands in the way of redoing it: { $title }.
refusal-no-such-choice = “{ $text }” is not one choice of that menu: { $names }.
refusal-too-many-choices = That menu takes { $limit } { $limit ->
        [one] choice
       *[other] choices
    } at most.
refusal-not-in-this-game = This table's game has no rule for that.
refusal-notes-too-long = A sheet's notes have { $limit } characters at most. Shorten what is no stat.
refusal-name-has-codes = That name holds a terminal's colour codes. Type it as plain text.
refusal-name-invisible = That name holds a character that cannot be seen, so nobody could type it. Use visible letters.
