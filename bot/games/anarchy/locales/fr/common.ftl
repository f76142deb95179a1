# What players write for things that have another name in Anarchy. Singular and plural are both read.

common-anarchy-strength = force physique, frc, puissance physique
common-anarchy-agility = dextérité, adresse, rapidité
common-anarchy-willpower = volo, vlt, détermination
common-anarchy-logic = intelligence, intel
common-anarchy-charisma = charme
common-anarchy-edge = points de chance, atout chance
common-anarchy-armor = indice d’armure, protection, blindage, veste blindée, veste pare-balles, gilet pare-balles, blouson blindé, manteau renforcé, vêtements pare-balles, armure légère, armure moyenne, armure lourde, armure intégrale, valeur d’armure
common-anarchy-awakened = magicien, magicienne
common-anarchy-firearms = tir, tirer, pistolets, fusils, flingues, armes de poing, armes d’épaule, armes automatiques, armes à distance, combat à distance, fusils d’assaut, mitraillettes, tir de précision, AàF, armes légères, pistolets lourds, fusils de précision, fusils à pompe
common-anarchy-close_combat = CàC, C à C, bagarre, baston, armes blanches, armes de mêlée, armes tranchantes, armes contondantes, lames, épées, couteaux, escrime, mains nues, combat à mains nues, combat au corps à corps, arts martiaux, combat de mêlée, combat corps à corps, haches, boxe, corps-à-corps, armes de contact, lutte, pugilat, combat armé, combat à l’arme blanche, combat de rue
common-anarchy-heavy_weapons = mitrailleuses, artillerie
common-anarchy-projectile_weapons = tir à l’arc, arcs, archerie, lancer, armes de trait, projectiles, armes de lancer, armes de jet, arbalètes, armes de jet et de trait
common-anarchy-vehicle_weapons = armes embarquées
common-anarchy-stealth = infiltration, camouflage, furtif, escamotage, dissimulation, vol à la tire
common-anarchy-piloting_ground = conduite, conduire, pilotage, pilote, véhicules, voiture, moto, pilotage véhicules terrestres, pilotage sol, pilotage au sol, conduite terrestre, conduite auto, conduite de véhicules, pilotage auto, pilotage moto, pilotage de véhicules
common-anarchy-piloting_other = pilotage de drones, pilotage drones, pilotage aérien, véhicules aériens, aéronefs, pilotage autre, autres véhicules, véhicules autres, pilotage véhicules divers, véhicules volants, appareils volants, bateaux, hélicoptères, pilotage divers
common-anarchy-escape_artist = contorsion
common-anarchy-athletics = course, escalade, natation, sport, athlé
common-anarchy-acrobatics = gymnastique, esquive
common-anarchy-sorcery = lancement de sorts, lancer de sorts, sorts, sortilèges, incantation, contresort
common-anarchy-conjuring = invocation, bannissement
common-anarchy-astral_combat = astral
common-anarchy-survival = plein air
common-anarchy-biotech = premiers soins, 1ers soins, 1ers secours, premiers secours, secourisme, médecine, chirurgie, soins, médic, soins d’urgence, médecine de terrain
common-anarchy-hacking = informatique, piratage informatique, matrice, piratage matriciel
common-anarchy-electronics = guerre électronique, logiciels, électro
common-anarchy-engineering = mécanique, réparation, bricolage, explosifs, ingé, méca, armurerie, bricole, mécano, démolition
common-anarchy-tasking = compilation
common-anarchy-tracking = traque, chasse, filature
common-anarchy-con = baratin, bagout, mensonge, escroquerie, imposture, tromperie, bluff, mentir, arnaque, duperie, tchatche, baratiner
common-anarchy-intimidation = intimider, interrogatoire
common-anarchy-negotiation = négo, négocier, marchandage, diplomatie, persuasion, marchander, persuader
common-anarchy-animals = dressage

written-spell-anarchy = sort, boule de feu, éclair, foudre, sphère étourdissante, sphère de force, trait de feu, jet d’acide, vague toxique, toucher mortel, lance de glace, arc électrique, boule de mana, boule étourdissante, sphère mana, trait de mana, jet acide, projectile magique, frappe à distance, trait de glace, éclat de glace, boule de foudre, boule de glace, onde de choc, jet de flammes, flèche de mana, choc mana, dard mana, trait étourdissant, sphère de feu, lance de feu, lance de mana, lance de force, lance de foudre, trait de foudre, trait de givre, trait d’ombre, trait d’acide, rayon de givre, rayon de mort, flèche de feu, flèche acide, flèche de glace, pic de glace, pic mental, choc mental, onde mentale, vague de feu, vague de mana, vague acide, pluie acide, nuage toxique, tempête de feu, tempête de glace, langue de feu, colonne de feu, mur de feu, malédiction, maléfice, sortilège, arcane, arcanique, drain de vie, feu follet, lame de mana, lame de force, poing de force, foudroiement
written-kind-anarchy = humain, humaine, elfe, nain, naine, orke, orque, trolle, samouraï des rues, samouraï, chaman, chamane, adepte, deckeuse, interfacé, esprit, homme, femme, hermétique, rue, riggeuse, hackeuse, médecin, mercenaire, garde du corps, contrebandier, contrebandière, détective, sorcier, sorcière, invocateur, invocatrice, minotaure, cyclope, mystique, chasseur de primes, doc des rues
written-measured-anarchy = nuyens, réaction, magie, résonance, crédibilité, rumeur, karma total, sang-froid, jauger les intentions, mémoire, soulever, rattraper, défense, moniteur matriciel, moniteur de condition matriciel, surplus, déplacement, vitesse, blessures, technodrain
written-trait-anarchy = métatype, esprit mentor
written-measure-anarchy = nuyens
written-amps-anarchy = pouvoirs d’adepte, formes complexes, pouvoirs de créature
written-gear-anarchy = SIN
written-attack-spells-anarchy = sorts de combat, magie de combat, sorts d’attaque
written-also-electronics-anarchy = informatique, ordinateurs
written-also-piloting_other-anarchy = pilotage
written-unsure-anarchy = véhicules, voiture, moto, matrice, sorts, sortilèges, esquive, logiciels, explosifs, chasse, adresse, armurerie, soins

common-anarchy-anarchy = points d’intrigue
common-anarchy-autopilot = autopilot
common-anarchy-physical_max = moniteur de condition physique, cases physiques
common-anarchy-stun_max = moniteur de condition étourdissant, cases étourdissantes

amp-anarchy-antiflash = anti-éblouissement, compensation flash, compensateur flash
amp-anarchy-ignore_wounds = ignore blessure, ignorer blessure, ignorée blessure, ignoré blessure, réduit malus blessure, tolérance douleur
amp-anarchy-damage_reduction = réduit dégâts, réduire dégâts, réduction dégâts, réduit dommages, moins dégâts subis
amp-anarchy-immunity = immunité armes normales
