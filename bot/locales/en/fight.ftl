# What a fight shows: outcomes as titles, the turn card, crowds, and the GM's preparations.

## Outcomes

outcome-lands = { $attacker } hits { $target }
outcome-misses = { $attacker } misses { $target }
outcome-defense-waits = { $attacker } attacks: { $target } to defend
outcome-defenses-wait = { $attacker }: waiting for { $target } to defend
outcome-volley = { $attacker }: { $count } of { $total } { $total ->
        [one] attack
       *[other] attacks
    } { $count ->
        [one] lands
       *[other] land
    }
outcome-takes = { $name } takes { $amount }
outcome-fallen = Down
outcome-rolls = { $count } rolls
outcome-table = How everyone stands
outcome-undone = ↩ Taken back: { $what }
outcome-redone = ↪ Done again: { $what }
outcome-stabilize-begins = { $healer } tries to stabilise { $name }
outcome-heal-begins = { $healer } treats { $name }
no-damage = no damage
versus = { $attack } vs { $defense }
rerolls = { $count } { $count ->
        [one] reroll
       *[other] rerolls
    }
net-hits = { $count } net
ones = { $count ->
        [one] a 1
       *[other] { $count } ones
    }
after-a-while = after { $span }
after-a-day = after 1 day { $span }
care-conditions = Conditions: { $conditions }
answered-below = ✓ Answered below

## Requests

a-player = A player
wants-damage = { $asker } wants to deal { $what } to { $targets }
wants-attack = { $asker } wants to attack { $targets }
wants-rest = { $asker } asks for a rest: { $targets }
wants-initiative = { $targets }: a new initiative is asked for
wants-sheet = { $targets } asks for a change of sheet

## The turn card

turn-of = ⚔ { $name }'s turn · round { $round }
turn-of-many = ⚔ { $name }: their turn · round { $round }
menu-target = Attack…
menu-targets = Attack one or several…
menu-conditions = Change the conditions…
choice-range = Range: { $stance }
choice-location = Aim: { $stance }
armory-advice = Only you see this. Choose here, then pick the target on the turn card.
button-defend = Defend
button-faces = By hand
button-stabilize = Stabilise { $name }
button-heal = Treat { $name }
button-continue = Continue
button-clear = Clear the extras
button-reserve = Keep for later
button-redo = Redo
form-faces-title = Your dice
form-faces = { $count ->
        [one] The face of your die
       *[other] The faces of your { $count } dice
    }
faces-wanted = This roll takes { $count } { $count ->
        [one] face
       *[other] faces
    }. In the terminal: `:click faces = 5 6 1`.
reminder-defense = { $name }: a defence is waiting.
    .overdue = { $name }: the defence has still not been rolled.
    .button = Defend for { $name }

## An NPC's wounds in words, and a crowd's

grade-0 = unhurt
out-of-action = out of action
crowd-down = { $count } down
crowd-dead = { $count } dead

## Preparing and correcting

bestiary-list = Bestiary: { $count } { $count ->
        [one] type
       *[other] types
    }
bestiary-saved = { $count } { $count ->
        [one] type
       *[other] types
    } saved to the bestiary
bestiary-advice = → `/combat add` brings one into a fight.
bestiary-empty = `/bestiary save` keeps a type, and `/gm import bestiary:true` those of a file.
note-type-replaced = Replaced: { $items }.
note-not-a-type = Player characters, left out: { $items }.
named-command = { $title }
question-undo-all = { $count } later { $count ->
        [one] change depends
       *[other] changes depend
    } on this one, and would be taken back with it:
    .title = Take back what followed too?

## Titles of the newer commands and controls, for the history

title-attack = Attack
title-character-skill = Skill
title-character-weapon = Weapon
title-combat-add = Into the fight
title-combat-delay = Delay
title-redo = Redo
title-bestiary-save = Bestiary
title-bestiary-list = Bestiary
title-bestiary-delete = Bestiary
title-press-care-faces = Care, with real dice
title-press-conditions = Conditions of the care
title-press-tend = Care
title-press-owed-faces = Round-end roll, with real dice
title-press-defend = Defence
title-press-defend-edge = Defence, with Edge
title-press-defend-faces = Defence, with real dice
title-press-strike = Attack
title-press-weapon = Change of weapon
title-press-stance = Range or aim
title-press-delay = Delay
title-press-undo-all = Undo
title-press-redo = Redo
title-press-continue = Time goes on
title-press-clear = Extras cleared
title-press-reserve = Kept for later
title-press-sheet = Status
title-press-odds = Prognosis
nothing-due = Nothing was due.
outcome-joins = Into the fight: { $name }
outcome-cleared = Cleared away: { $name }
effect-cover = in cover
turn-of-party = ⚔ The party's turn · round { $round }
turn-of-foes = ⚔ The foes' turn · round { $round }
camp-party = ally
camp-foes = foe
menu-weapon-or-range = Weapon or range…
menu-weapon-or-location = Weapon or aim…
menu-action = Do something else…
action-cover = Take cover
    .also = cover, in cover
action-leave-cover = Leave cover
action-delay = Delay
action-armory = Weapons and skills, in private
round-awaits-next = A roll can still be improved before the round ends.
now-known = 👁 The players now know of { $names }, in this channel and its threads.
wants-undo = { $asker } asks to take back: { $what }
wants-combat-cover = { $targets } asks to move out of turn
title-combat-cover = Cover
title-press-action = Action
event-asks-undo = Asked to take back { $title }.
event-request-cover = To take cover.
event-request-uncover = To leave cover.
event-takes-cover = { $name } takes cover.
event-leaves-cover = { $name } leaves cover.
event-guard-ends = { $name }: { $named } ends.
event-hands-over = { $name } is done for this round.
event-interrupts = { $name } cuts in, and acts next.
event-second-attack = { $name }: second attack of this turn.
event-further-attack = { $name }: yet another attack in this turn.
event-joins-party = { $name } now fights with the party.
event-joins-foes = { $name } now fights with the foes.
command-combat-cover = cover
    .about = Take cover, or leave it
    .character = Default: whoever acts, or yours
option-leave = leave
    .about = Leave cover
option-side = side
    .about = GM: the side they fight on. Default: the party for players, the foes for NPCs
side-party = party
side-foes = foes
option-on = on
    .about = What it touches. Default: all tests
on-all = all
on-actions = actions
on-defense = defense
    .also = defence
refusal-action-gone = { $name } cannot do that now.
refusal-not-their-turn = It is not { $name }'s turn.
refusal-no-order-by-sides = By sides, fighters act in any order: nobody delays or interrupts.
refusal-acts-next-already = { $name } is already acting, or acts next.
refusal-already-in-cover = { $name } is already in cover.
refusal-not-in-cover = { $name } is not in cover.
refusal-backstage-on-player = { $name } is a player character: what happens to them cannot be secret.
