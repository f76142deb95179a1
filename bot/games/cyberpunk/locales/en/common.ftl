# What players write for things that have another name in Cyberpunk. Any other word with a number is a named score.

common-cyberpunk-body = constitution
common-cyberpunk-destiny = fate, fate points, luck points
common-cyberpunk-first_aid = paramedic, 1st aid, first-aid
common-cyberpunk-initiative = initiative bonus, init bonus, initiative modifier
common-cyberpunk-aim = aiming
common-cyberpunk-armor = armor jacket, armorjack, body armor, body armour, light armor, heavy armor, kevlar, SP, stopping power, armor SP

written-unsure-cyberpunk = constitution
written-kind-cyberpunk = solo, netrunner, fixer, nomad, techie, medtech, rockerboy, corpo, cop, male, female, man, woman, rocker, rockergirl, media, exec, lawman, street
written-measured-cyberpunk = eurodollars, eurobucks, eddies, eb, eddy, ED, street cred, head, torso, legs
written-measure-cyberpunk = eurodollars, eurobucks, eddies, eddy, eb, ED
# Where any name is a score, these head scores too.
written-skills-cyberpunk = abilities, special abilities, special ability, role ability, knowledge, knowledge skills

# Usual names for scores, besides the common names of skills.
written-score-cyberpunk = REF, INT, TECH, technique, COOL, EMP, empathy, DEX, dexterity, WILL, willpower, intelligence, strength, agility, charisma, mind, luck, move, mental resistance, cybertech, basic tech, weaponstech, programming, cybercombat, endurance, authority, leadership, education, human perception, { written-smg-skill-cyberpunk }, { written-firearms-skill-cyberpunk }, { written-blades-skill-cyberpunk }, { written-melee-skill-cyberpunk }, { written-combat-skill-cyberpunk }, investigation, awareness, notice, alertness, research, interface, performance, etiquette, gambling, forgery, bribery, concentration, trading, security, cooking, photography, music, chemistry
common-cyberpunk-resistance = phys res, phys resistance, physical res, toughness
common-cyberpunk-medicine = medical

# Other names for a skill that wields a kind of weapon.
written-smg-skill-cyberpunk = SMG, automatic weapons, automatics, autofire
written-firearms-skill-cyberpunk = marksmanship, ranged, ranged combat, ranged weapons, shoot, small arms
written-blades-skill-cyberpunk = blades, fencing, swords, knives, kenjutsu, edged weapons
written-melee-skill-cyberpunk = close combat, melee combat, hand to hand, CQC
written-combat-skill-cyberpunk = combat, fighting
