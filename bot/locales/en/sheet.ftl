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
stat-armor = Armour

stat-skills = Skills
stat-weapons = Weapons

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

block-physical_max = P
    .also = physical, phys
block-stun_max = S
    .also = stun
block-weapon = Weapon
    .also = weapons, name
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

example-damage-any = `6`, `6P`, `4S`, `2d6+1` or `9 left leg`
stat-notes = Notes
stat-rolls = Saved rolls
