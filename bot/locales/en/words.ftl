# The game's vocabulary. What people type is matched against each value, its .short form and its .also list,
# in every language, so a value holds no comma.

decimal-mark = {"."}
answer-yes = yes
    .also = y, true, on, 1, x, ✓, ✔
answer-no = no
    .also = n, false, off, 0, none, never

language-en = English
    .also = en-us, en-gb
language-fr = Français
    .also = french
round_rolls-auto = the bot rolls
    .also = automatic
round_rolls-ask = players roll
    .also = manual

## Damage and care

kind-physical = physical
    .also = p, phys, real
kind-stun = stun
    .also = s, blunt, semi-real, non-lethal, nonlethal
kind-choke = choking
    .also = strangling, suffocation
location-head = head
location-torso = torso
    .also = chest
location-left-arm = left arm
location-right-arm = right arm
location-left-leg = left leg
location-right-leg = right leg
soak-roll = armour test
    .also = test
soak-absorb = armour absorbs
    .also = absorbs
monitor-physical = physical
    .letter = P
    .also = p
monitor-stun = stun
    .letter = S
    .also = s
monitor-armor = armour
conditions-good = good (sterile)
    .also = sterile, clinic
conditions-average = average (indoors)
    .also = indoors
conditions-poor = poor (street)
    .also = street, outdoors
conditions-bad = bad (combat or foul weather)
    .also = combat
conditions-terrible = terrible (fire or storm)
    .also = storm
supplies-medkit = medkit
supplies-none = none
    .also = no
element-acid = acid
element-air = air
element-water = water
element-electricity = electricity
    .also = electric, electrical
element-fire = fire
    .also = heat
element-cold = cold
element-light = light
element-earth = earth

## States

state-conscious = conscious
state-stunned = stunned
state-unconscious = unconscious
state-dying = dying
state-coma = in a coma
state-dead = dead

effect-awaiting-fate = between life and death
effect-in-care = in care
effect-stabilized = stabilised
    .also = stable

## What a roll is for

test-action = Test
test-dice = Dice
test-damage = Damage
test-initiative = Initiative

## What adds dice to a pool, or takes them away

term-wounds = wounds
term-modifier = modifier
term-failures = earlier failure
term-helpers = help

## Time

unit-second = second
    .also = s, sec, secs, seconds
unit-minute = minute
    .also = m, min, mins, minutes
unit-hour = hour
    .also = h, hr, hrs, hours
unit-day = day
    .also = d, days
unit-week = week
    .also = w, wk, wks, weeks
unit-month = month
    .also = months
unit-year = year
    .also = y, yr, years
span-second = { $count } s
span-minute = { $count } min
span-hour = { $count } h
span-day = { $count } { $count ->
        [one] day
       *[other] days
    }

## Table settings

setting-round_seconds = Length of a round
    .about = Seconds of game time in one round.
setting-odds = Odds
    .about = Whether players see percentages: `on` or `off`. The GM always does.

## Attacks

range-close = close
    .also = short
range-near = near
    .also = medium
range-far = far
    .also = long
defense-physical = physical
defense-astral = astral
defense-resist = resistance
defense-none = none
soak-none = no armour
    .also = net
test-attack = Attack
test-defense = Defence
term-amp = amp
term-weapon = weapon
who-me = me
who-party = party
    .also = PCs
setting-real_dice = Real dice
    .about = Whether people may enter the faces of dice thrown by hand: `on` or `off`.
setting-sheet_lock = Sheet lock
    .about = Whether a player needs the GM's word to change a sheet in a fight, or to patch an NPC: `on` or `off`.
setting-quick_turns = Quick turns
    .about = Whether an attack, or an action picked on the turn card, also ends the turn: `on` or `off`.
setting-turn_order = Turn order
    .about = One fighter at a time (`initiative`), or a whole side at once, for play by post (`sides`).
mode-initiative = by initiative
    .also = initiative
mode-sides = by sides
    .also = sides, side
