# The words of a sheet that are no stat, skill or class of weapon. Case, accents, plurals and linking words never matter.
# A game adds its own under the same key and its name, as in written-measured-anarchy.
# The reader’s patterns know the words of written-<group> by the tag <group>.

## Headings

written-attributes = attributes, stats, characteristics, statistics, abilities scores, profile, base stats, derived stats, attribs, attrs, core stats, main stats, secondary stats, stat block, statline, core attributes, special attributes
written-skills = skills, active skills, skill list, proficiencies, skillset, skill ratings, key skills, main skills, other skills, action skills, trained skills, general skills, good at, skilled in, trained in, expertise
written-weapons = weapons, attacks, armament, arsenal, weaponry, weps, wpns, loadout, guns, sidearms, weapon list, carried weapons, attack options, offense, offence, armory, armoury
written-spells = spells, spell list, known spells, spells known, grimoire, rituals, attack spells, combat spells, offensive spells, utility spells, other spells
written-knowledge = knowledge, knowledge skills, languages, knows, lore, interests
written-gear = gear, equipment, inventory, items, stuff, kit, possessions, belongings, clothing, loot, other gear, misc, miscellaneous, carried gear, pockets, backpack, supplies, consumables, tools, commlink, other equipment, personal effects, toxins, poisons, drugs
written-amps = amps, shadow amps, qualities, positive qualities, negative qualities, augmentations, augs, implants, cybernetics, cyberware, bioware, chrome, ware, powers, edges, flaws, traits, perks, advantages, disadvantages, special abilities, special ability, special, abilities, programs, cyberdeck, deck, weaknesses, cyberwear, mods, enhancements, talents, feats, drawbacks, merits, negative quality, positive quality, quality, complications
written-prose = notes, contacts, cues, dispositions, tags, description, background, backstory, bio, biography, appearance, look, personality, history, quotes, goals, motivation, tactics, enemies, relationships, quirks, fears, secrets, rumors, rumours, hooks, plot hooks, GM notes, roleplay, roleplaying, summary, story, family, friends, debts, likes, dislikes, behaviour, behavior, morale, quote, catchphrase, keywords, lifepath, dice pools, common pools, to buy, to buy next, next advance, wishlist, wish list, plans, mentor, rival, nemesis, hobbies, hobby, pastimes, informants, associates, known associates, connections
written-others = drones, vehicles, car, bike, ride, pets, companions, spirits, bound spirits, sprites, familiar, allies, dog, guard dog, cat, van, truck, motorcycle, motorbike, mount, sidekick, minions, henchmen, followers, limo, limousine, sedan, jeep, SUV, pickup, boat, helicopter, chopper, APC, scooter, taxi
# Each is followed by one value.
written-trait = race, species, role, class, concept, archetype, job, occupation, sex, gender, alias, lifestyle, real name, type, nationality, affiliation, pronouns, hair, eyes, ethnicity, origin, faction, gang, employer, campaign, nickname
written-name = name, character, character name, street name, handle
written-monitors = condition monitors, condition, monitors, CM, damage tracks, condition tracks

## The columns of a table

written-column = weapon, name, skill, spell, attack, rating, rank, level, value, score, total, pool, dice, base, augmented, natural, mod, modifier, bonus, linked, attr, spec, specialisation, specialization, type, notes, special, effect, ammo, shots, clip, AP, mode, ROF, accuracy, acc, reach, price, category, class, defense, defence, comment, cost, max
written-range = close, near, far, short, medium, long, med
written-reach = range, melee range
written-deals = damage, dam, dmg, DV, damage value, deals, does
written-pool = pool, dice pool
written-corner = stat, stats, attribute, attributes

## Small words

# They are passed over, between a name and its value or inside a name.
written-link = only, just, a, an, the, of, at, is, are, in, on, to, his, her, their, my, its, rank, ranks, rating, level, lvl, lv, points, point, pts, pt, about, around, roughly, sits, stands, solid, decent, mere, measly, whopping, rated, worth, equals, rk, into, both
# They tie a name to the words before it.
written-of = of, to, in, on, at
written-and = and, or, with, plus, also, but, &, +, then, w/
# What follows them is the character's.
written-carry = with, has, have, carries, carrying, carry, wields, wielding, uses, using, wears, wearing, packs, packing, knows, keeps, armed, he, she, they, he's, she's, I, had, got, gets, owns, brings, prefers, swings, totes, wore, carried, include, includes, I've, I'm, it's, took, put, gave, picked, chose, is, w/
# Only a sentence holds them, and never the name of a weapon or of a score.
written-sentence = that, which, who, when, where, while, because, if, as, so, than, then, from, into, after, before, since, until, during, every, per, this, these, those, it, him, them, we, you, me, our, your, was, were, been, be, had, can, could, would, should, did, do, doing, dealing, hits, got, gets, lives, lived, works, worked, owes, owed, there, here, by, for, instead, rather, normally, otherwise, versus
written-qualifier = main, primary, secondary, backup, other, light, medium, heavy, full, body, leather, long, combat, physical, social, mental, technical, ranged, magic, firearms, melee weapons, ranged weapons, ranged combat, throwing weapons, thrown weapons
written-negation = not, [ ], non, without, isn't, doesn't, won't, never, refuses, ☐, □, ○, ✗, ✘, ❌, wants, wanted, lost, sold, afraid, hates, fears, dreams, pawned
written-none = no, zero
# They say where a thing is kept.
written-place = under, behind, beneath, inside, hidden, concealed, strapped, tucked, stashed, in, on
written-ticked = ☑, ☒, ✅, [x]
written-one = one, a, an
written-level = level, lvl, rating, rank, amp, cost
# After a rating.
written-unit = dice, die, d, pts, points, ranks, boxes, dots
written-dice = dice, die, d, bonus, bonus dice, tests, rolls
written-reroll = reroll, re-roll
written-bonus = bonus, add, extra, gain, give, grant, additional, more
written-skill-label = skill
written-specialization = spec, specialisation, specialization, specialty, speciality, specialized, specialised, specializes, specialises
# In a bracket after a value, they show that its figure is no other value.
written-cost = points, point, pts, pt, karma, xp, max, maximum, cost, boxes, dice, left, remaining, current, price
written-included = included, including, incl, includes, racial, metatype, when, while, if, was, formerly
# Stuck to a number, they make a word of it.
written-suffix = mm, ga, st, nd, rd, th, gauge, cal, caliber

## Figures that the rules have no use for

# Each is followed by its figure.
written-measured = age, aged, money, cash, credits, funds, XP, experience, height, weight, reputation, rep, born, page, session, HP, hit points, act, chapter, scene, episode, version, edition, room, floor, district, sector, debt, rent, bounty, salary, year, apartment, apt, threat, squad, Soak, number appearing, morale, damage taken, health, stim patch, tranq patch, current damage, damage suffered
# Each follows its figure.
written-measure = years, years old, yo, yrs, cm, m, kg, lbs, ft, credits, XP, k, €, $, %, months, weeks, days, hours, minutes, meters, metres, km, feet, pounds, kilos, times, turns, rounds, edition

## Things

written-worn = armor, armour, armored, armoured, jacket, vest, coat, duster, trench, raincoat, parka, breastplate, robes, trenchcoat, longcoat, suit, jumpsuit, clothing, clothes, kevlar, flak, armorjack, leathers, lined, bulletproof, overcoat, cloak, robe, uniform, fatigues, hoodie, bodysuit, catsuit, carapace, chainmail, exosuit, poncho, tuxedo, blazer, greatcoat, overalls, coveralls, Actioneer, Urban Explorer, Mortimer, outfit, plate carrier, cardigan, sweater, shirt, dress, pads, padding, apron, gown, windbreaker, bomber, hardsuit, riot gear, plate, plates, mail, weave, wetsuit, gambeson, smock, harness, scrubs, cassock, kimono, shawl, waistcoat
written-not-worn = dermal, subdermal, skinweave, orthoskin, plating, bone, helmet, shield, spell, piercing, penetration, ignores, mystic
written-accessory = ammo, ammunition, rounds, bullets, shells, clips, mags, magazines, holster, sheath, scope, silencer, license, licence, permit, arrows, bolts, quiver, medkit, kit, patch, doses, drugs, stims, tattoo, collection, grip, smartlink, suppressor, bipod, magazine, case, rack, manual, poster, replica, toy, collector, dealer, cleaning, antidote, toxin, poison, disease, allergy, addiction, overdose, trap, hazard, fall, weakness, heals, restores, regenerates, suffers, loss, burst, autofire
written-spell-tag = spell, casts
written-knowledge-tag = K, knowledge, knowledge skill, language
# They say what kind of thing something is, and name none.
written-descriptor = amp, combat, effect, direct, indirect, illusion, manipulation, detection, health, cyberware, bioware, weapon, attack, ranged, heavy, light, medium, assault, power, adept, quality, each, it

## Words for weapons, by kind

arm-unarmed = fist, punch, kick, slam, unarmed strike, headbutt, killing hands, martial arts, bare hands, bare knuckles, haymaker, uppercut, elbow strike, knee strike, stomp, trample, gore, body slam, bear hug
arm-knife = dagger, knife, claws, bite, fangs, teeth, jaws, mandibles, talons, spurs, razors, hand razors, handblade, hand blade, scalpel, switchblade, shiv, tanto, kukri, karambit, stiletto, bayonet, knuckles, knucks, stinger, sting, horns, tusks, beak, pincers, cleaver, sickle, dirk, bowie, ice pick, hook, rippers, wolvers, scratchers, sai, shank, spur, claw, cyberclaws, razorclaws, balisong, kris, katar, kama, boxcutter, box cutter, broken bottle, antlers, hand razor, snake fangs, box knife, straight razor, cutter, meat hook, awl, screwdriver, trench knife, athame, kerambit, parang, bagh nakh, cestus, knuckleduster, knuckle dusters, push dagger, chelicerae, maw, proboscis, trench spike, poniard
arm-club = bat, baseball bat, baton, nightstick, truncheon, staff, quarterstaff, hammer, sledgehammer, warhammer, maul, mace, crowbar, pipe, wrench, tire iron, chain, tonfa, nunchaku, cane, cudgel, sap, blackjack, flail, pickaxe, mallet, morningstar, rebar, shovel, stick, bludgeon, cosh, shillelagh, nunchucks, bo, bokken, tetsubo, kanabo, spanner, pool cue, plank, sledge, frying pan, sceptre, scepter, rod, walking stick, golf club, hockey stick, cricket bat, billy club, kubotan, escrima, jo staff, lead pipe, prybar, pry bar, breaching ram, battering ram, rolling pin, skillet, two-by-four, table leg, crutch, oar, boathook, gaff, mattock, morning star, war pick
arm-sword = katana, axe, ax, battleaxe, hatchet, tomahawk, machete, sabre, saber, blade, rapier, cutlass, scimitar, claymore, longsword, shortsword, greatsword, broadsword, wakizashi, nodachi, naginata, spear, halberd, polearm, scythe, trident, glaive, pike, gladius, falchion, saw, chainsaw, mantis blades, ninjato, odachi, dao, jian, khopesh, zweihander, greataxe, poleaxe, pitchfork, monosword, monokatana, epee, foil, macuahuitl, kopis, tulwar, talwar, shamshir, estoc, cane sword, butterfly sword, hook sword, guandao, yari, assegai, bardiche, billhook, adze, tomahawks, bolo, vibrosword, monoblade, labrys
arm-melee = whip, monowire, garrote, tentacle, tail, hooves, gauntlet, gloves, melee, close combat, hand to hand, weapon focus, arm, touch, tendril, pseudopod, lash, bullwhip, flogger, paw, hoof, trunk, wing buffet, constrict, coils, engulf, garrotte, garotte, kusarigama, meteor hammer, shield bash, natural weapons, natural attacks
arm-stun-baton = shock gloves, shock hand, stun gloves, stun rod, stun stick, cattle prod, shock prod, stun prod, shock baton
arm-taser = tazer, stun gun, Defiance EX, Shocker, Pulsar
arm-light-pistol = holdout, hold-out, holdout pistol, hold-out pistol, small pistol, pocket pistol, derringer, Streetline, Fichetti, Colt America, Light Fire, Walther, Beretta, dart pistol, Tiffani, Palm Pistol, Ruger LCP, PPK
arm-heavy-pistol = pistol, revolver, handgun, hand cannon, gun, sidearm, magnum, Predator, Ares, Colt, Colt 45, Manhunter, Ruger, Warhawk, Browning, Roomsweeper, Slivergun, Glock, Desert Eagle, Sig, Sauer, Wesson, Taurus, Luger, Makarov, Militech, Arasaka, Malorian, Sternmeyer, Federated, Heckler, 9mm, Deagle, Viper, Guardian, Government 2066, Deputy, six-shooter, Peacemaker, Python, Mauser, Tokarev, Unity, Lexington, Overture, autopistol, automatic pistol, snubnose, Webley, Nambu, Manurhin, Savalette, Morrissey, Cavalier, Ultra-Power, Super Warhawk, M1911
arm-smg = machine pistol, Uzi, Ingram, Smartgun, HK-227, MP5, P90, Steyr TMP, Crusader, Black Scorpion, Colt Cobra, Praetor, Minami, MAC-10, MP7, Skorpion, tommy gun, subgun, Vector, Ceska, Scorpion SMG, Sten, Thompson, TMP, Tec-9, burp gun, machine-pistol
arm-assault-rifle = rifle, carbine, AK, Kalashnikov, Ares Alpha, FN HAR, M23, M16, M4, AR-15, Raiden, Ronin, AUG, G36, SCAR, FAL, Galil, battle rifle, XM30, musket, Winchester, Mosin, Lee-Enfield, Garand, SKS, Armalite
arm-sniper-rifle = sniper, hunting rifle, sport rifle, Ranger Arms, Desert Strike, Barrett, Remington 950, Dragunov, marksman rifle, DMR, Crockett, anti-materiel rifle
arm-shotgun = sawed-off, sawn-off, Remington, Remington 990, Mossberg, T-250, Enfield, SPAS, Benelli, scattergun, boomstick, pump-action, blunderbuss, double-barrel, AS-7, PJSS, streetsweeper, street sweeper, coach gun, riot gun, lupara, Defiance T-250, 12 gauge, 12-gauge
arm-machine-gun = LMG, HMG, MMG, minigun, machinegun, gatling, Valiant, Stoner, Vindicator, RPK, rotary cannon, chaingun, chain gun, rotary gun
arm-launcher = launcher, rocket, missile, bazooka, RPG, assault cannon, autocannon, Panther, flamethrower, mortar, railgun, flamer, gauss cannon, howitzer, LAW rocket, heavy weapons
arm-mounted = turret, mounted, vehicle weapons
arm-bow = crossbow, longbow, shortbow, slingshot, sling, blowgun, spear gun, recurve, compound bow, blowpipe, speargun, harpoon gun, wrist rocket, atlatl
arm-thrown = throwing, thrown, shuriken, javelin, kunai, boomerang, bolas, chakram, throwing stars, throwing axe, throwing darts, ninja stars, projectile weapons
arm-grenade = frag, molotov
arm-stun-grenade = flash-bang
# In one name, these win over any other word for a weapon. Then come plain words, vague ones, makers, and hints.
written-decisive = throwing, thrown, launcher, turret, mounted
written-vague = pistol, handgun, revolver, gun, sidearm, rifle, blade, stick, rocket, 9mm
written-maker = Ares, Colt, Ruger, Remington, Browning, Beretta, Walther, Ingram, Enfield, Sig, Sauer, Wesson, Taurus, Militech, Arasaka, Federated, Heckler, Panther, Ronin, Viper, Guardian, Deputy, Python, Unity, Overture, Vector, SCAR, AUG, Tiffani, Smith & Wesson, Heckler & Koch
written-hint = melee, close combat, hand to hand, martial arts, arm, touch, tail, gloves, mounted, natural weapons, natural attacks, heavy weapons, vehicle weapons, projectile weapons
# In a maker’s name, these say nothing of the weapon.
written-company = arms, gunworks
# With no damage, these are as likely anything else.
written-tool = hook, saw, pike, pickaxe, mallet, rebar, crowbar, pipe, wrench, tire iron, chain, hammer, scalpel, shovel, stick, cane, teeth, horns, tusks, razors, sling, sap, blackjack, fist, kick, punch, sting, throwing, thrown, staff, bat, club, jaws, slam, bite, rocket, plank, foil, bo, frying pan, pool cue, pitchfork, sledge, spanner, rod, oar, crutch, gaff, skillet, rolling pin, screwdriver, awl, cutter, trunk, paw, hoof, coils, lash, stomp, gore, trample, Sten, Thompson, Winchester, Cavalier, golf club, hockey stick, maw, engulf, sceptre, scepter
written-prefix = cyber, mono, vibro, electro, thermo, auto
