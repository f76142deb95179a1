# The words of a sheet. As in words.ftl, what people type is matched against each value, .short and .also.

## Stats

stat-strength = Force
    .short = FOR
stat-willpower = Volonté
    .short = VOL
    .also = vol
stat-agility = Agilité
    .short = AGI
stat-logic = Logique
    .short = LOG
stat-charisma = Charisme
    .short = CHA
stat-edge = Chance
    .also = chc
stat-armor = Armure
stat-biotech = Biotech
    .also = biotechnologie
stat-sorcery = Sorcellerie
    .also = sort, sort de soins
stat-athletics = Athlétisme
stat-acrobatics = Acrobatie
    .also = acrobaties
stat-autodoc = Autodoc
    .also = autopilote
stat-essence = Essence
    .also = ess
stat-anarchy = Anarchie
    .also = points d’anarchie
stat-natural_strength = Force naturelle
    .short = FOR naturelle
stat-natural_willpower = Volonté naturelle
    .short = VOL naturelle
stat-physical_max = physique max
    .also = moniteur physique, max physique
stat-stun_max = étourdissant max
    .also = moniteur étourdissant, max étourdissant
stat-awakened = éveillé
    .also = éveillée
stat-technomancer = technomancien
    .also = technomancienne, émergé, émergée
stat-cybertech = Cybertechnologie
stat-nonconductive = armure non conductrice
    .also = non conducteur, non conductrice, non conductif, isolant, isolante
stat-metallic = armure métallique
    .also = métallique
stat-antiflash = anti-flash
stat-physical = physique
    .also = dégâts physiques
stat-stun = étourdissant
    .also = dégâts étourdissants, étourdissants
stat-body = Corps
    .also = cor
stat-resistance = Résistance physique
    .short = Résistance
    .also = résist
stat-destiny = Destin
    .also = points de destin
stat-first_aid = Premiers soins
    .also = premier soin, premiers secours
stat-medicine = Médecine
stat-surgery = Chirurgie
stat-implant = Implant
    .also = implant crânien
stat-initiative = Initiative
    .also = init
stat-wounds = blessures
    .also = blessure, points de blessure

example-stats-anarchy = FOR 3 VOL 4 AGI 5 Chance 2 Biotech 3
example-stats-cyberpunk = Corps 4 Résistance 1 Destin 2 Premiers soins 5
example-others-anarchy = Chance 2, Armure 9, Biotech 3, Essence 4,5, éveillé
example-others-cyberpunk = Médecine 6, Chirurgie 5, Implant 3, Initiative 2
stat-attack = Attaque
stat-aim = Viser
stat-skills = Compétences
stat-weapons = Armes

## Skills

stat-close_combat = Corps à corps
    .also = combat rapproché, mêlée
stat-firearms = Armes à feu
    .also = arme à feu
stat-heavy_weapons = Armes lourdes
    .also = arme lourde
stat-projectile_weapons = Armes à projectiles
    .also = armes à projectile, armes de jet
stat-vehicle_weapons = Armes de véhicules
    .also = armes de véhicule
stat-stealth = Furtivité
    .also = discrétion
stat-piloting_ground = Véhicules terrestres
    .also = véhicule terrestre, pilotage terrestre
stat-piloting_other = Véhicules divers
    .also = pilotage divers
stat-escape_artist = Évasion
stat-conjuring = Conjuration
stat-astral_combat = Combat astral
stat-survival = Survie
stat-hacking = Piratage
stat-electronics = Électronique
stat-engineering = Ingénierie
stat-tasking = Technomancie
stat-tracking = Pistage
stat-con = Comédie
stat-intimidation = Intimidation
stat-negotiation = Négociation
stat-disguise = Déguisement
stat-animals = Animaux
stat-etiquette = Étiquette
stat-defense = Défense
    .also = défenses

## Classes of weapon

weapon-unarmed = Mains nues
    .also = à mains nues, poings
weapon-knife = Couteau
    .also = couteaux
weapon-club = Matraque
weapon-sword = Épée
weapon-stun-baton = Électromatraque
    .also = électro-matraque, matraque électrique
weapon-taser = Taser
weapon-light-pistol = Pistolet léger
weapon-heavy-pistol = Pistolet lourd
weapon-smg = Mitraillette
    .also = pistolet-mitrailleur
weapon-assault-rifle = Fusil d’assaut
weapon-sniper-rifle = Fusil de précision
weapon-shotgun = Fusil à pompe
weapon-machine-gun = Mitrailleuse
weapon-grenade = Grenade
weapon-stun-grenade = Grenade étourdissante
    .also = grenade assommante

## What follows a skill or a weapon, in brackets

gear-area = zone
    .also = aire
gear-skill = compétence
gear-specialization = spé
    .also = spécialisation, spécialité
gear-defense = défense
    .also = défenses
gear-no-area = cible unique
    .also = sans zone
gear-no-class = sans catégorie
gear-avoids-armor = CA
gear-rerolls = relances
    .also = relance
gear-dice = dés
    .also = dé
gear-defense-physical = physique
gear-defense-astral = astrale
gear-defense-resist = résistance
    .also = résister
gear-defense-none = aucune
    .also = aucun
gear-reroll-count = { $count ->
    [one] { $count } relance
   *[other] { $count } relances
}
gear-letter-physical = P
gear-letter-stun = E

## Pasted blocks, hits and rosters

block-attributes = Attributs
    .also = caractéristiques, caracs
block-monitors = Moniteurs de condition
    .also = moniteur de condition, moniteurs, moniteur, moniteurs d’état, moniteur d’état
block-physical_max = P
    .also = physique
block-stun_max = E
    .also = étourdissant, étourdissement
block-weapon = Arme
    .also = armes, nom
block-weapon-column = Dégâts
    .also = dommages, VD, contact, courte, proche, moyenne, intermédiaire, longue, lointaine, loin, portée, portées
block-other = Équipement
    .also = matériel, atouts, augmentations, traits, avantages, défauts, répliques, comportements, mots-clés, historique, sorts, pouvoirs, connaissances
limb-arm = bras
    .also = bras
limb-leg = jambe
    .also = jambes
roster-major = majeur
    .also = majeure, PNJ majeur, premier rôle
roster-total = Total
    .also = totaux, sous-total, total général
roster-summary = Somme
    .also = moyenne

## Examples

example-roll-anarchy = `8`, `armes à feu`, `FOR+VOL-2`, `2d6+4 # libellé` ou `8d6 t5`
example-roll-cyberpunk = `5`, `premiers soins`, `corps+2` ou `2d6+4 # libellé`
example-damage-anarchy = `6`, `6P`, `4E` ou `6P+2`
example-damage-cyberpunk = `6`, `2d6+1`, `4 contondant` ou `9 jambe gauche`
example-damage-any = `6`, `6P`, `4E`, `2d6+1` ou `9 jambe gauche`
example-weapons-anarchy = `Pistolet lourd, Katana FOR/2+3P, Éclair 6P/CA [Sorcellerie, 0/0/x, feu]`
example-weapons-cyberpunk = `Colt 2d6+1, Sabre 4 [compétence Katana]`
example-weapon-damage-anarchy = `6P`, `7E`, `FOR/2+3P` ou `6P/CA`
example-weapon-damage-cyberpunk = `4`, `2d6+1` ou `1d6 contondant`
example-skills-anarchy = `Armes à feu 5 (Pistolets) [+1, 2 relances]` ou `Cuisine 3+LOG`
example-skills-cyberpunk = `Compétences : Katana 6, Conduite 4`
