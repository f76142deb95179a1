# The game's vocabulary. What people type is matched against each value, its .short form and its .also list,
# in every language, so a value holds no comma.

decimal-mark = {"."}
answer-yes = yes
    .also = y, true, on, 1, x, ✓, ✔
answer-no = no
    .also = n, false, off, 0, none, never

system-anarchy = Shadowrun Anarchy
    .also = shadowrun
system-cyberpunk = Cyberpunk D6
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
    .cyberpunk = semi-real
    .also = s, blunt, semi-real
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
method-biotech = Biotech
method-spell = Heal spell
    .also = sorcery, magic
method-autodoc = autodoc
method-cybertech = Cybertechnology
method-first-aid = first aid
method-medicine = medicine
method-surgery = surgery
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
patch-stim = stim
    .also = stimpatch, stimulant
patch-trauma = trauma
    .also = traumapatch
element-acid = acid
element-air = air
element-water = water
element-electricity = electricity
element-fire = fire
    .also = heat
element-cold = cold
element-light = light
element-earth = earth
pace-sprint = sprint
pace-jog = jog
    .also = jogging
source-limb = an open artery
source-internal = internal bleeding
source-brain = a brain haemorrhage

## States

state-conscious = conscious
state-stunned = stunned
state-unconscious = unconscious
state-dying = dying
state-coma = in a coma
state-dead = dead
tier-unhurt = unhurt
tier-light = light wounds
tier-serious = serious wounds
tier-grave = grave wounds
tier-critical = critical wounds
tier-mortal = mortal wounds

effect-awaiting-fate = between life and death
effect-in-care = in care
effect-stabilized = stabilised
    .also = stable
effect-weakened = weakened
    .also = weak
effect-infected = infected
    .also = infection
effect-stim = stim patch
effect-trauma = trauma patch
effect-acid = acid
effect-burning = burning
    .also = fire, on fire
effect-cold = cold
effect-dazzled = dazzled
    .also = light, glare
effect-slowed = slowed
    .also = earth
effect-prone = prone
effect-exhaustion = exhaustion
effect-running = running
    .also = run, sprint, jog
effect-collapsed = collapsed
    .also = collapse
effect-narcojet = narcojet
effect-cloud = cloud
    .also = air, fog
effect-bleeding-limb = bleeding limb
    .also = limb bleeding
effect-bleeding-internal = internal bleeding
effect-bleeding-brain = brain haemorrhage
effect-broken-left-arm = broken left arm
effect-broken-right-arm = broken right arm
effect-broken-left-leg = broken left leg
effect-broken-right-leg = broken right leg
effect-lost-left-arm = lost left arm
effect-lost-right-arm = lost right arm
effect-lost-left-leg = lost left leg
effect-lost-right-leg = lost right leg
effect-still = keeping still
effect-choke = in a chokehold
    .also = choking, hold
effect-treated = treated
    .also = healed
effect-coma = coma
effect-unconscious = unconscious
    .also = out cold
effect-stunned = stunned
    .also = dazed

## What a roll is for

test-action = Test
test-dice = Dice
test-damage = Damage
test-initiative = Initiative
test-agony = Agony
test-armor = Armour
test-biotech = Biotech
test-spell = Heal spell
test-autodoc = Autodoc
test-cybertech = Cybertechnology
test-carer = Nursing
test-stun-recovery = Stun recovery
test-physical-recovery = Physical recovery
test-crash = Stim crash
test-athletics = Athletics
test-acrobatics = Acrobatics
test-ignition = Ignition
test-glare = Glare
test-earth = Breaking free
test-fall = Fall
test-exhaustion = Exhaustion
test-fatigue = Fatigue
test-narcojet = Narcojet
test-device = Device
test-freezing = Freezing
test-save = Save
test-death-save = Death save
test-stun-length = Length of the stun
test-blackout-length = Length of the blackout
test-first-aid = First aid
test-medicine = Medicine
test-surgery = Surgery
test-healing = Points restored
test-stable-hours = Hours gained

## What adds dice to a pool, or takes them away

term-wounds = wounds
term-patient-wounds = patient's wounds
term-limbs = { $count ->
        [one] limb
       *[other] limbs
    }
term-weakened = weakened
term-dazzled = dazzled
term-modifier = modifier
term-cap = modifier cap
term-agony = long agony
term-trauma = trauma patch
term-half-armor = half armour
term-infected = infection
term-missed-recovery = last test missed
term-carer = carer
term-minimum-die = minimum die
term-average = indoors
term-poor = street
term-bad = bad conditions
term-terrible = terrible conditions
term-no-supplies = no medkit
term-remote = remote
term-uncooperative = uncooperative
term-awakened = Awakened or technomancer
term-essence = Essence
term-failures = earlier failure
term-helpers = help
term-cybertech-hits = Cybertechnology
term-landing = Acrobatics
term-material = material
term-device-resistance = Resistance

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
setting-modifier_cap = Modifier cap
    .about = Most dice that modifiers may add or remove, net. 0 is no cap; the published game uses 5.
setting-essence_penalty = Essence penalty
    .about = `fraction`: a die for each point or part of a point lost. `bands`: the published game's table.
setting-recovery_minimum_die = Minimum recovery die
    .about = Whether a recovery test always has one die at least: `on` or `off`.
setting-first_aid_minutes = First-aid deadline
    .about = Minutes before new untreated wounds worsen.
setting-recovery_complication = Recovery complications
    .about = `any`: every complication infects. `no-hit`: only one on a roll with no hit.
setting-infection_from_stun = Infection from stun
    .about = Whether a complication on a stun recovery test infects too: `on` or `off`.
setting-bleeding_saves = Bleeding saves
    .about = `tier`: a save when bleeding reaches a new tier. `point`: a save for every point.
setting-daily_healing = Daily healing
    .about = Wound points healed by a full day of rest.
mode-fraction = fraction
mode-bands = bands
mode-any = any
mode-no-hit = no-hit
mode-tier = tier
mode-point = point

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
test-aim = Aim
term-amp = amp
term-weapon = weapon
term-close = close range
term-near = near range
term-far = far range
term-defenses = earlier defences
term-net = { $count ->
        [one] net hit
       *[other] net hits
    }
who-me = me
who-party = party
    .also = PCs
setting-defense_offset = Defence offset
    .about = Dice taken off a defence's two attributes. The published game has 0.
setting-defense_penalty = Repeated defence
    .about = Dice lost for each defence already made this round.
setting-attack_soak = Armour against attacks
    .about = `roll`: an armour test. `absorb`: armour points go first, as in the published game. `none`.
setting-damage_soak = Armour against typed damage
    .about = The same for a `/damage` that gives no `soak`.
setting-real_dice = Real dice
    .about = Whether people may enter the faces of dice thrown by hand: `on` or `off`.
setting-sheet_lock = Sheet lock
    .about = Whether a player needs the GM's word to change a sheet in a fight, or to patch an NPC: `on` or `off`.
mode-roll = roll
mode-absorb = absorb
mode-none = none
