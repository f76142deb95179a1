# What players write for things that have another name in Anarchy. Singular and plural are both read.

common-anarchy-strength = might, stren, strg
common-anarchy-agility = dexterity, dex, agl, quickness
common-anarchy-willpower = will, will power, wp, wpr, resolve, wlp
common-anarchy-logic = intelligence, intellect, int, smarts, lgc
common-anarchy-charisma = char, chr, charm, chrm
common-anarchy-edge = luck, edge points, edge pool
common-anarchy-armor = armor rating, armour rating, armor jacket, armour jacket, armored jacket, armoured jacket, armor vest, armour vest, armored vest, armored clothing, lined coat, body armor, body armour, full body armor, light armor, medium armor, heavy armor, kevlar, arm, armor value, armour value, total armor
common-anarchy-awakened = magic user
common-anarchy-firearms = guns, shooting, shoot, pistols, handguns, rifles, shotguns, automatics, longarms, long arms, SMGs, assault rifles, sniper rifles, marksmanship, ranged, ranged combat, ranged weapons, fire arms, small arms, sniper, sniping, gunplay, submachine guns, revolvers, heavy pistols, light pistols, gun skill, gunfighting, sharpshooting, machine pistols, carbines, firearm skill
common-anarchy-close_combat = melee combat, melee weapons, blades, clubs, swords, knives, katana, unarmed, unarmed combat, brawling, brawl, fighting, martial arts, hand to hand, CQC, CC, close quarters, close quarters combat, edged weapons, axes, swordsmanship, boxing, exotic melee weapon, melee, melee fighting, fisticuffs, wrestling, grappling, fencing, knife fighting, swordplay, cyber-implant combat, H2H, HtH, karate, kung fu, street fighting, blunt weapons, staves, close cbt, close comb, cl combat
common-anarchy-heavy_weapons = machine guns, launchers, big guns, rocket launchers, grenade launchers
common-anarchy-projectile_weapons = archery, bows, throwing, throwing weapons, thrown weapons, projectile, throwing knives, crossbows
common-anarchy-vehicle_weapons = gunnery
common-anarchy-stealth = sneak, infiltration, hiding, hide, palming, sneaky, sneaking, skulking, pickpocket, pickpocketing, sleight of hand
common-anarchy-piloting_ground = driving, drive, piloting, pilot, vehicles, pilot ground, ground craft, pilot ground craft, cars, bikes, pilot groundcraft, piloting ground craft, piloting ground vehicles, pilot ground vehicles, motorcycles, driver, ground vehicles, pilot car, pilot bike, piloting cars, wheelman, riding, land vehicles
common-anarchy-piloting_other = pilot other, pilot aircraft, aircraft, watercraft, flying, drones, drone piloting, pilot drones, pilot watercraft, pilot walker, pilot aerospace, piloting air, pilot air, piloting aircraft, piloting drones, piloting other vehicles, pilot drone, air vehicles, boats, helicopters, pilot boats, piloting water, other vehicles, drone operation, rigging
common-anarchy-escape_artist = escape
common-anarchy-athletics = running, climbing, swimming, athletic, diving
common-anarchy-acrobatics = gymnastics, dodge, parkour, free-fall
common-anarchy-sorcery = spellcasting, spell casting, casting, spells, counterspelling, ritual spellcasting, spellcraft
common-anarchy-conjuring = summoning, binding, banishing, conjuration
common-anarchy-astral_combat = astral, assensing
common-anarchy-survival = outdoors, wilderness survival, navigation
common-anarchy-biotech = first aid, 1st aid, medicine, medic, medical, surgery, healing, bio-tech, biotechnics, doctor, paramedic, field medicine, medtech
common-anarchy-hacking = hack, cracking, computers, decking, cybercombat, matrix
common-anarchy-electronics = hardware, software, electronic warfare, computer use
common-anarchy-engineering = mechanics, repair, demolitions, automotive mechanic, aeronautics mechanic, industrial mechanic, armorer, locksmith, mechanic, tinkering, nautical mechanic, explosives, crafting, repairs, eng
common-anarchy-tasking = compiling, technomancy, decompiling, registering
common-anarchy-tracking = track, hunting, shadowing
common-anarchy-con = fast talk, bluff, lying, deception, acting, impersonation, lie, conning, fast talking, bluffing, deceit
common-anarchy-intimidation = intimidate, interrogation, threaten, coercion
common-anarchy-negotiation = negotiate, persuasion, diplomacy, bargaining, haggling, influence, leadership, haggle, barter, bartering, persuade, negotiating
common-anarchy-animals = animal handling

written-spell-anarchy = spell, manabolt, mana bolt, manaball, mana ball, fireball, fire ball, firebolt, fire bolt, stunbolt, stun bolt, stunball, stun ball, powerbolt, power bolt, powerball, lightning, acid stream, toxic wave, clout, death touch, ice spear, mana, flamethrower spell, lightning bolt, ball lightning, ice storm, acid splash, manablade, mind spike, shatter, knockout, blast spell, mana blast, mana dart, flame burst, frostbolt, ice bolt, ice shard, acid bolt, acid spray, thunderbolt, thunderclap, fire blast, force bolt, spirit bolt, stun touch, shock touch, napalm, arcane bolt, spirit lance, mana lance, force lance, ice lance, fire lance, flame lance, frost lance, flame bolt, flame strike, flame jet, frost ray, cold ray, death ray, shadow bolt, soul bolt, psychic bolt, mind blast, mind bolt, mind spear, brain burn, shockwave, shock wave, chain lightning, static bolt, spark bolt, sleep bolt, stun blast, stun wave, acid wave, acid rain, acid cloud, toxic cloud, poison cloud, hellfire, immolate, immolation, firestorm, hailstorm, sandstorm, hex, curse, smite, wither, life drain, arcane, eldritch, magic missile, witchfire, witch bolt, powerblade, manawave, sunbeam, stone spike
written-kind-anarchy = human, elf, dwarf, ork, orc, troll, street samurai, street sam, samurai, mage, shaman, adept, decker, hacker, rigger, face, sniper, spirit, drone, male, female, man, woman, elven, dwarven, hermetic, street, combat, physical, runner, shadowrunner, ganger, medic, doc, technomancer, human, gnome, ogre, minotaur, cyclops, oni, dryad, hobgoblin, satyr, giant, pixie, mystic, bodyguard, mercenary, merc, smuggler, detective, fixer, infiltrator, bounty hunter, gunslinger, wizard, sorcerer, conjurer, summoner, street doc, razorgirl, razorboy
written-measured-anarchy = karma, total karma, nuyen, perception, initiative, init, reaction, intuition, magic, resonance, street cred, notoriety, professional rating, defense, defence, karma total, current karma, composure, judge intentions, memory, lifting, catching, passive perception, matrix condition monitor, matrix monitor, firewall, overflow, physical limit, mental limit, social limit, public awareness, SIN, fake SIN, movement, speed, drain, fading, wounds, injuries
written-trait-anarchy = metatype, tradition, totem, mentor spirit
written-measure-anarchy = karma, nuyen, ¥
written-amps-anarchy = adept powers, complex forms, critter powers, foci
written-gear-anarchy = SIN
written-attack-spells-anarchy = combat spells, combat, combat magic, attack spells
# Common names that are as often something else, and are asked about.
# What a name means on a sheet that has its usual skill under another name.
written-also-electronics-anarchy = computers
written-also-piloting_other-anarchy = piloting, pilot
written-unsure-anarchy = drones, vehicles, cars, bikes, aircraft, matrix, astral, assensing, spells, dodge, software, hardware, escape, hunting, navigation, leadership, locksmith, armorer, influence, demolitions, might, arm, char, rigging, riding, doctor, explosives, crafting, boats, helicopters, resolve, pickpocket, pickpocketing

common-anarchy-anarchy = plot, anarchy pool
common-anarchy-autopilot = pilot rating
common-anarchy-physical_max = physical condition monitor, physical boxes, physical track, physical CM, physical damage track
common-anarchy-stun_max = stun condition monitor, stun boxes, stun track, stun CM, stun damage track

# An amp sets the stat if its text holds all the words of one of these, in any order.
amp-anarchy-antiflash = anti-flash, antiflash, flare compensation, flare comp, flash compensation
amp-anarchy-ignore_wounds = ignore wound, ignored wound, ignoring wound, ignore damage penalty, ignore damage modifier, ignore injury, reduce wound penalty, reduce wound modifier, pain tolerance
amp-anarchy-damage_reduction = reduce damage, reduced damage, damage reduction, less damage taken
amp-anarchy-immunity = immunity normal weapons
