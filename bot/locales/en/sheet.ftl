# The words of a sheet. As in words.ftl, what people type is matched against each value, .short and .also.

## Stats

stat-strength = Strength
    .short = STR
stat-willpower = Willpower
    .short = WIL
    .also = will
stat-agility = Agility
    .short = AGI
stat-logic = Logic
    .short = LOG
stat-charisma = Charisma
    .short = CHA
stat-edge = Edge
    .also = edg
stat-armor = Armour
stat-biotech = Biotech
    .also = biotechnology
stat-sorcery = Sorcery
    .also = spell, heal spell
stat-athletics = Athletics
stat-acrobatics = Acrobatics
    .also = acrobatic
stat-autodoc = Autodoc
    .also = autopilot
stat-essence = Essence
    .also = ess
stat-anarchy = Anarchy
    .also = anarchy points, plot points
stat-natural_strength = natural Strength
    .short = natural STR
stat-natural_willpower = natural Willpower
    .short = natural WIL
stat-physical_max = physical max
    .also = physical monitor, max physical
stat-stun_max = stun max
    .also = stun monitor, max stun
stat-awakened = awakened
    .also = magician
stat-technomancer = technomancer
    .also = emerged
stat-cybertech = Cybertechnology
stat-nonconductive = non-conductive armour
    .also = non-conductive, non-conductive armor, insulated
stat-metallic = metallic armour
    .also = metallic armor, metal
stat-antiflash = anti-flash
stat-physical = physical
    .also = physical damage
stat-stun = stun
    .also = stun damage
stat-body = Body
    .also = bod
stat-resistance = Resistance
    .short = Resistance
    .also = physical resistance, res
stat-destiny = Destiny
    .also = destiny points
stat-first_aid = First aid
    .also = firstaid
stat-medicine = Medicine
stat-surgery = Surgery
stat-implant = Implant
    .also = implants, head implant
stat-initiative = Initiative
    .also = init
stat-wounds = wounds
    .also = wound

example-stats-anarchy = STR 3 WIL 4 AGI 5 Edge 2 Biotech 3
example-stats-cyberpunk = Body 4 Resistance 1 Destiny 2 First aid 5
example-others-anarchy = Edge 2, Armour 9, Biotech 3, Essence 4.5, awakened
example-others-cyberpunk = Medicine 6, Surgery 5, Implant 3, Initiative 2
stat-attack = Attack
stat-aim = Aim
stat-skills = Skills
stat-weapons = Weapons

## Skills

stat-close_combat = Close Combat
    .also = melee
stat-firearms = Firearms
    .also = firearm
stat-heavy_weapons = Heavy Weapons
    .also = heavy weapon
stat-projectile_weapons = Projectile Weapons
    .also = projectile weapon, projectiles
stat-vehicle_weapons = Vehicle Weapons
    .also = vehicle weapon
stat-stealth = Stealth
    .also = sneaking
stat-piloting_ground = Piloting Ground
    .also = ground piloting, ground vehicles
stat-piloting_other = Piloting Other
    .also = other vehicles
stat-escape_artist = Escape Artist
stat-conjuring = Conjuring
stat-astral_combat = Astral Combat
stat-survival = Survival
stat-hacking = Hacking
stat-electronics = Electronics
stat-engineering = Engineering
stat-tasking = Tasking
stat-tracking = Tracking
stat-con = Con
stat-intimidation = Intimidation
stat-negotiation = Negotiation
stat-disguise = Disguise
stat-animals = Animals
stat-etiquette = Etiquette
stat-defense = Defence
    .also = defense

## Classes of weapon

weapon-unarmed = Unarmed
    .also = unarmed combat, bare hands, fists
weapon-knife = Knife
    .also = knives
weapon-club = Club
weapon-sword = Sword
weapon-stun-baton = Stun baton
    .also = shock baton
weapon-taser = Taser
weapon-light-pistol = Light pistol
weapon-heavy-pistol = Heavy pistol
weapon-smg = SMG
    .also = submachine gun, sub-machine gun
weapon-assault-rifle = Assault rifle
weapon-sniper-rifle = Sniper rifle
weapon-shotgun = Shotgun
weapon-machine-gun = Machine gun
weapon-grenade = Grenade
weapon-stun-grenade = Stun grenade
    .also = flashbang

## What follows a skill or a weapon, in brackets

gear-area = area
    .also = blast
gear-skill = skill
gear-specialization = spec
    .also = specialisation, specialization
gear-defense = defence
    .also = defense
gear-no-area = single target
    .also = no area
gear-no-class = no class
gear-avoids-armor = AA
gear-rerolls = rerolls
    .also = reroll
gear-dice = dice
    .also = die, d
gear-defense-physical = physical
gear-defense-astral = astral
gear-defense-resist = resist
    .also = resistance
gear-defense-none = none
    .also = no
gear-reroll-count = { $count ->
    [one] { $count } reroll
   *[other] { $count } rerolls
}
gear-letter-physical = P
gear-letter-stun = S

## Pasted blocks, hits and rosters

block-attributes = Attributes
    .also = stats, characteristics
block-monitors = Condition monitors
    .also = condition monitor, monitors, monitor, CM
block-physical_max = P
    .also = physical, phys
block-stun_max = S
    .also = stun
block-weapon = Weapon
    .also = weapons, name
block-weapon-column = Damage
    .also = dam, dmg, DV, close, near, far, range, ranges
block-other = Gear
    .also = equipment, shadow amps, amps, qualities, contacts, cues, dispositions, tags, notes, description, background, spells, powers, cyberware, knowledge skills
limb-arm = arm
    .also = arms
limb-leg = leg
    .also = legs
roster-major = major
    .also = major NPC
roster-total = Total
    .also = totals, subtotal, sub-total, grand total
roster-summary = Sum
    .also = average, mean

## Examples

example-roll-anarchy = `8`, `firearms`, `STR+WIL-2`, `2d6+4 # label` or `8d6 t5`
example-roll-cyberpunk = `5`, `first aid`, `body+2` or `2d6+4 # label`
example-damage-anarchy = `6`, `6P`, `4S` or `6P+2`
example-damage-cyberpunk = `6`, `2d6+1`, `4 stun` or `9 left leg`
example-damage-any = `6`, `6P`, `4S`, `2d6+1` or `9 left leg`
example-weapons-anarchy = `Heavy pistol, Katana STR/2+3P, Bolt 6P/AA [Sorcery, 0/0/x, fire]`
example-weapons-cyberpunk = `Colt 2d6+1, Sabre 4 [skill Katana]`
example-weapon-damage-anarchy = `6P`, `7S`, `STR/2+3P` or `6P/AA`
example-weapon-damage-cyberpunk = `4`, `2d6+1` or `1d6 stun`
example-skills-anarchy = `Firearms 5 (Pistols) [+1, 2 rerolls]` or `Cooking 3+LOG`
example-skills-cyberpunk = `Skills: Katana 6, Driving 4`
