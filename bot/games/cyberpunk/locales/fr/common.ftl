# What players write for things that have another name in Cyberpunk. Any other word with a number is a named score.

common-cyberpunk-body = carrure
common-cyberpunk-destiny = destinée, PD
common-cyberpunk-first_aid = secourisme, 1ers soins, 1ers secours
common-cyberpunk-initiative = bonus d’initiative
common-cyberpunk-aim = visée
common-cyberpunk-armor = gilet pare-balles, veste blindée, armure légère, armure lourde, blindage

written-unsure-cyberpunk = carrure
written-kind-cyberpunk = nomade, netrunneuse, charcudoc, flic, homme, femme, rockeur, rockeuse, fixeuse, mercenaire
written-measured-cyberpunk = euros, €, tête, torse, jambes
written-measure-cyberpunk = euros
written-skills-cyberpunk = capacités, capacités spéciales, capacité spéciale, connaissances

written-score-cyberpunk = esprit, sang-froid, empathie, dextérité, volonté, force, agilité, adresse, charisme, chance, mouvement, résistance mentale, programmation, autorité, éducation, { written-smg-skill-cyberpunk }, { written-firearms-skill-cyberpunk }, { written-blades-skill-cyberpunk }, { written-melee-skill-cyberpunk }, { written-combat-skill-cyberpunk }, enquête, vigilance, observation, recherche, fouille, psychologie, commandement, étiquette, falsification, corruption, sécurité, cuisine, photographie, musique, chimie, connaissance de la rue
common-cyberpunk-resistance = RP, rés phys, rés physique, résistance phys, résist phys
common-cyberpunk-medicine = médical

written-smg-skill-cyberpunk = PM, armes automatiques
written-firearms-skill-cyberpunk = armes à distance, combat à distance, tirer, flingues
written-blades-skill-cyberpunk = lames, escrime, épées, couteaux, armes tranchantes
written-melee-skill-cyberpunk = corps à corps, CàC, combat rapproché, combat au corps à corps, armes de contact
written-combat-skill-cyberpunk = combat, baston
