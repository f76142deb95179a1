## Titles, by command and by button

title-refused = Not done
title-reminder = Reminder
title-round = End of round { $round }
title-roll = Roll
title-damage = Damage
title-stabilize = Stabilising
title-heal = Healing
title-rest = Rest
title-status = Status
title-odds = Prognosis
title-character-create = New character
title-character-edit = Sheet changed
title-character-use = Default character
title-character-list = Characters
title-character-delete = Deletion
title-character-import = Import
title-character-export = Export
title-combat-start = Initiative
title-combat-join = Initiative
title-combat-leave = Leaving combat
title-combat-show = Combat
title-combat-end = End of combat
title-round-next = Next turn
title-round-end = End of the round
title-time = Time passes
title-undo = Undo
title-history = History
title-privacy-export = Your data
title-privacy-erase = Erasing personal data
title-hazard-set = Effect
title-hazard-end = End of an effect
title-gm-npc = New NPCs
title-gm-set = Override
title-gm-restore = Full health
title-gm-refresh = Points refreshed
title-gm-assign = New player
title-gm-setup = This table
title-gm-rule = Table rules
title-gm-table = New table
title-gm-export = Export
title-gm-import = Import
title-gm-erase = Erasing the table
title-press-care = Care
title-press-care-edge = Care, with Edge
title-press-drop-care = Care cancelled
title-press-owed = Round-end roll
title-press-owed-edge = Round-end roll, with Edge
title-press-luck = A second chance
title-press-accept = Fate
title-press-confirm = Request confirmed
title-press-decline = Request dropped
title-press-next = Next turn
title-press-undo = Undo
title-press-details = Details
title-press-erase = Table erased
title-press-forget = Data erased
the-gm = the GM
for-the-gm = 🔒 For the GM

## Buttons

button-roll = Roll
button-roll-edge = Roll with Edge
button-cancel = Cancel
button-accept = Accept death
button-confirm = Confirm
button-decline = Cancel
button-next = End my turn
button-end-round = End the round
button-armory = Weapon (GM)
button-undo = Undo
button-details = Details
button-newer = ◀ Newer
button-older = Older ▶

## Rolls

labelled = { $label }: { $value }
dice = { $count } { $count ->
        [one] die
       *[other] dice
    }
hits = { $count } { $count ->
        [one] hit
       *[other] hits
    }
needed = { $count } needed
against = against { $difficulty }
success = success
failure = failure
complication = complication
no-dice = no dice
edge-before = with Edge (4s hit)
by-destiny = thanks to destiny
percent = { $value }%

## Characters

wound-points = { $count } { $count ->
        [one] point
       *[other] points
    }
power = power { $count }
rounds-left = { $count } { $count ->
        [one] round
       *[other] rounds
    } left
time-left = { $duration } left
role-player = played by { $user }
role-major = major NPC
role-extra = extra
role-npc = NPC
someone = someone
the-terminal = the terminal
no-change = no change
survival = Chance of being alive in 5 rounds, with no care: { $chance }.
form-title = Sheet: { $who }
stats-wanted = Give the stats of { $name } on the same line, for example `stats:{ $example }`.

## What comes next

hint-fate-sealed = One roll from death, and no die that Edge could reroll: accept, or the GM steps in with `/undo`. The clock waits.

## Care cards

care-stabilize = ⚕ Stabilising { $patient }
care-heal = ⚕ Healing { $patient }
stand-in = A healer
helped-by = Helped by { $who }.
healer-is-out = This test can no longer be made.
gm-rolls = This takes minutes: the GM rolls it.

## Reports

awaits-gm = Waiting for the GM to confirm.
round-number = Round { $round }
nobody-can-act = Nobody is left to act.
detail-attached = This is a summary: the detail is attached.
detail-file = detail.txt
answer-follows = Done: the answer is in the channel.
already-done = Already done
exported = { $count } { $count ->
        [one] character
       *[other] characters
    } in the attached file.
history-empty = Nothing has happened yet.
history-page = Page { $page } of { $pages }
history-undone = undone
history-cut = (The middle of this very long entry was not kept.)

notes = Notes
note-unreadable = Unreadable, and left out: { $items }. Restore a backup, or use `/character delete`.

notice-table-founded = { $channel } and its threads now have a table of their own, { $name }, which is empty. `/gm table` with that name joins another channel to it, and `/gm erase` here removes it.
notice-unreadable-deleted = Deleted: { $names }.
notice-forgotten = Your characters are gone, and your name is out of this server's journals.
notice-erased = The table, its characters and its journal are gone.
question-undo = The last change was made in { $channel }: { $title }, by { $user }.
    .title = Take it back?
question-forget = This deletes your characters at every table of this server, and removes you and them from the journals. It cannot be undone; `/privacy export` makes a copy first.
    .title = Erase your data?
question-erase = This erases the server's table for good: { $count } { $count ->
        [one] character
       *[other] characters
    }, the settings and the journal. `/gm export` makes a copy first.
    .title = Erase the table?
question-erase-channel = This erases this channel's table for good: { $count } { $count ->
        [one] character
       *[other] characters
    }, the settings and the journal. The channel goes back to the server's table.
    .title = Erase this channel's table?

reminder-turn = The table is waiting for { $name } to play.
    .overdue = Still no word from whoever plays { $name }.
    .button = Pass the turn of { $name }
reminder-fate = { $name }: still between life and death.
    .overdue = { $name }: between life and death, and no word from the player.
    .button = Decide for { $name }
reminder-roll = { $name }: a round-end roll is waiting.
    .overdue = { $name }: the round-end roll has still not been made.
    .button = Roll for { $name }
reminder-care = { $name }: the care is waiting for its roll.
    .overdue = { $name }: the healer has still not rolled.
    .button = Roll the care of { $name }
reminder-request = A player's request is waiting for the GM.

## Settings

setup-scope = Table of
setup-system = System
setup-language = Language
setup-role = GM role
setup-round_rolls = Round-end rolls
setup-reminder = Reminders
setup-clock = Game time so far
whole-server = the whole server
no-gm-role = none (Manage Server only)
no-reminder = off
by-default = default: { $mode }
settings-footer = Change one with /gm rule name value.
title-press-rewrite = Sheet changed
title-hazard-custom = Effect
