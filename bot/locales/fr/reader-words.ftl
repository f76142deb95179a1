# The words of a sheet that are no stat, skill or class of weapon. The English file says what each list is for.

## Headings

written-attributes = attributs, caractéristiques, caracs, carac, statistiques, profil, attributs principaux, caractéristiques principales, attributs spéciaux
written-skills = compétences, compétences actives, comp, aptitudes, compétences principales, autres compétences, compés, compét, savoir-faire, talents, doué en, douée en
written-weapons = armes, armement, attaques, flingues
written-spells = sorts, sortilèges, sorts connus, rituels, sorts d’attaque, sorts de combat, sorts offensifs, autres sorts
written-knowledge = connaissances, compétences de connaissances, langues, savoirs
written-gear = équipement, protection, équip, matériel, inventaire, matos, objets, affaires, tenue, divers, sac, poches, barda, possessions, outils, consommables, équipements divers, butin, toxines, poisons, drogues
written-amps = atouts, atouts d’ombre, cybernétique, cyber, qualités, handicaps, avantages, défauts, désavantages, pouvoirs, capacités, capacités spéciales, capacité spéciale, programmes, faiblesses
written-prose = répliques, comportements, mots-clés, historique, apparence, personnalité, histoire, citations, objectifs, tactique, ennemis, relations, remarques, manies, peurs, rumeurs, accroches, notes du MJ, résumé, passé, famille, amis, dettes, caractère, motivations, attitude, citation, signes particuliers, interprétation, réserves de dés, à acheter, projets, rival, rivale, loisirs, passe-temps, indics, informateurs, employeurs, contacts utiles
written-others = véhicules, voiture, moto, compagnons, esprits, esprits liés, familier, alliés, chien, chien de garde, camionnette, fourgon, camion, monture, acolyte, sbires, limousine, berline, bagnole, bécane, bateau, hélico, scooter, taxi
written-trait = espèce, rôle, classe, archétype, métier, profession, sexe, genre, surnom, pseudo, train de vie, vrai nom, nationalité, cheveux, yeux, origine, employeur, campagne
written-name = nom, personnage, nom du personnage, nom de rue, perso, PJ
written-monitors = moniteurs de condition, moniteurs, moniteurs d’état

## The columns of a table

written-column = arme, nom, compétence, sort, attaque, indice, rang, niveau, valeur, réserve, dés, augmenté, naturel, lié, spé, spécialisation, spécialité, effet, munitions, coups, chargeur, cadence, précision, prix, catégorie, défense, remarque, PA, coût
written-range = contact, courte, proche, moyenne, intermédiaire, longue, lointaine, loin, interm, inter, moy
written-reach = portée
written-deals = dégâts, dég, dgt, dommages, VD, inflige, dom, domm, dégât de base
written-pool = réserve
written-corner = attribut, attributs, caractéristique, caractéristiques, carac

## Small words

written-link = seulement, de, du, des, d, l, à, au, aux, en, la, le, les, un, une, est, sa, son, ses, ma, mon, mes, sur, rang, indice, niv, niveau, environ, vaut, atteint, bon, bonne, solide, valant, égal, égale
written-of = de, du, des, au, en
written-and = et, ni, ou, avec, mais, puis, aussi
written-carry = avec, porte, manie, maîtrise, connaît, utilise, possède, armée, équipé, équipée, vêtu, vêtue, il, elle, j'ai, c'est, sont, ont, mis, pris, choisi, trimballe, transporte, brandit, dégaine, portant, maniant, muni, munie, dispose, est
written-sentence = qui, que, qu'il, qu'elle, quand, où, parce, car, si, comme, donc, alors, dans, depuis, après, avant, pendant, chaque, par, pour, chez, vers, ce, cet, cette, ces, lui, leur, leurs, je, tu, nous, vous, ils, elles, se, ne, était, été, avait, peut, doit, fait, font, faisant, infligeant, vit, habite, travaille, y, normalement, sinon, plutôt
written-qualifier = principale, secondaire, secours, autre, léger, légère, moyenne, lourd, lourde, intégrale, cuir, physique, sociale, mentale, technique, distance, portée, armes à feu, armes de mêlée, armes à distance
written-negation = pas, jamais, refuse, sans, aucune, veut, voudrait, perdu, vendu, peur, déteste, rêve, craint, revendu
written-none = aucun, zéro
written-place = sous, derrière, dans, sur, caché, cachée, planqué, planquée, dissimulé, dissimulée, en
written-ticked = coché
written-one = un, une
written-level = niveau, niv, indice, rang, atout, coût
written-unit = dés, dé, cases
written-dice = dés, dé, jets
written-reroll = relance, relancer
written-bonus = ajoute, donne, gagne, supplémentaire, octroie
written-skill-label = compétence
written-specialization = spé, spécialisation, spécialité, spécialisé, spécialisée
written-cost = coût, cases, des, restant, restants, actuel, prix
written-included = inclus, incluse, compris, dont, métatype, quand, si, avant, anciennement
written-suffix = er, ers, ère, ème

## Figures that the rules have no use for

written-measured = âge, argent, fric, thune, crédits, expérience, PX, taille, poids, réputation, PV, points de vie, acte, chapitre, scène, épisode, édition, étage, secteur, dette, loyer, prime, salaire, année, séance, appartement, chambre, bloc, menace, encaissement, moral, dégâts subis, santé, dégâts actuels, dégâts reçus
written-measure = ans, kilos, mètres, crédits, mois, semaines, jours, heures, tours, fois, édition, arrondissement, étage

## Things

written-worn = armure, blindé, blindée, blindage, veste, gilet, manteau, blouson, combinaison, vêtements, pare-balles, renforcé, renforcée, trench, imper, imperméable, parka, plastron, protection, tenue, costume, cape, uniforme, treillis, perfecto, cuirasse, cotte de mailles, doudoune, pardessus, cache-poussière, tailleur, doublé, doublée, matelassé, matelassée, veston, combi, pull, chemise, robe, tablier, anorak, bleu de travail, protections, ciré, redingote, soutane, caban, blouse, harnais, châle, chasuble, camisole, kimono
written-not-worn = dermique, sous-cutanée, sous-cutané, orthoderme, ossature, casque, bouclier, sort, perforant, ignore, mystique
written-accessory = munitions, cartouches, chargeurs, étui, fourreau, permis, flèches, carreaux, carquois, médikit, trousse, drogues, tatouage, lunette de visée, holster, réplique, jouet, collectionneur, collectionneuse, entretien, colle, toxine, poison, maladie, allergie, dépendance, piège, dose, chute, faiblesse, soigne, restaure, régénère, subit, perte, rafale
written-spell-tag = sort, sortilège
written-knowledge-tag = connaissance, conn, langue
written-descriptor = atout, effet, directe, indirecte, détection, santé, arme, attaque, distance, lourd, lourde, léger, légère, moyen, assaut, pouvoir, adepte, avantage, chacun

## Words for weapons, by kind

arm-unarmed = coup de poing, coup de pied, coup de boule, mains mortelles, arts martiaux, coup de tête, coup de coude, coup de genou, coup de patte, piétinement, ruade, étreinte, uppercut, mandale
arm-knife = dague, poignard, griffes, morsure, crocs, mâchoires, mandibules, serres, éperons, rasoir, surin, cran d’arrêt, poing américain, cornes, pinces, bec, hachoir, baïonnette, canif, serpe, faucille, stylet, coutelas, couperet, crochet, pic à glace, dents, coupe-chou, cutter, opinel, schlass, tesson, ergots, griffe, aiguillon, gueule, chélicères, crocs de boucher, tournevis, lancette, bistouri, laguiole, navaja, kriss, athamé, ceste, coup-de-poing américain, poinçon, griffes rétractables, cyberéperons, serpette
arm-club = batte, batte de baseball, bâton, gourdin, massue, masse, marteau, pied-de-biche, barre de fer, barre à mine, clé à molette, clé anglaise, chaîne, canne, tuyau, pelle, fléau, pioche, maillet, nerf de bœuf, trique, casse-tête, démonte-pneu, queue de billard, manche de pioche, barre d’acier, merlin, bâton de combat, sceptre, crosse, club de golf, rouleau à pâtisserie, poêle, béquille, rame, gaffe, manivelle, démonte-pneus, goupillon, piolet, madrier, massette, marteau de guerre, nunchakus, matraques
arm-sword = hache, hachette, machette, lame, rapière, glaive, hallebarde, tronçonneuse, lance, cimeterre, épieu, scie, sabre, fleuret, espadon, fourche, cognée, coupe-coupe, faux de guerre, yatagan, flamberge, estoc, sagaie, francisque, herminette, cimeterres, coutelas d’abordage, sabre d’abordage, disqueuse
arm-melee = fouet, garrot, tentacule, queue, sabots, gantelet, gants, mêlée, corps à corps, CàC, contact, focus d’arme, bras, toucher, liane, vrille, pseudopode, cravache, chicote, patte, trompe, constriction, engloutissement, coup d’aile, coup de queue, coup de bouclier, corde à piano, armes naturelles, attaques naturelles, armes blanches, combat rapproché
arm-stun-baton = électrogants, gants électriques, bâton électrique, bâton étourdissant, matraque étourdissante
arm-taser = pistolet électrique
arm-light-pistol = pistolet de poche, petit pistolet
arm-heavy-pistol = pistolet, flingue, pétoire, arme de poing, pétard, six-coups, pistolet automatique
arm-smg = PM
arm-assault-rifle = fusil, carabine, kalach, kalachnikov, FAMAS
arm-sniper-rifle = fusil de sniper, fusil à lunette
arm-shotgun = pompe, fusil de chasse, canon scié, fusil à canon scié, tromblon, fusil à double canon, calibre 12, juxtaposé, escopette, pétoire à grenaille
arm-machine-gun = fusil-mitrailleur, sulfateuse
arm-launcher = lance-roquettes, lance-missiles, lance-grenades, lance-flammes, roquette, canon d’assaut, mortier, armes lourdes
arm-mounted = tourelle, armes de véhicule, armes embarquées
arm-bow = arbalète, fronde, sarbacane, lance-pierre, lance-filet, lance-harpon, lance-fléchettes, fusil-harpon, fusil sous-marin
arm-thrown = lancer, couteau de jet, hache de jet, dague de jet, javelot, étoiles de lancer, lancée, couteau lancé, poignard lancé, harpon lancé, armes à projectiles, armes de jet
arm-grenade = cocktail molotov
arm-stun-grenade = grenade flash, grenade aveuglante
written-decisive = lancer, tourelle, lancée
written-vague = pistolet, flingue, arme de poing, fusil, lame, lance
written-maker = Ares
written-hint = mêlée, corps à corps, CàC, contact, arts martiaux, bras, toucher, queue, gants, armes naturelles, attaques naturelles, armes lourdes, armes de véhicule, armes embarquées, armes à projectiles, armes de jet, armes blanches, combat rapproché
written-company = armurerie
written-tool = dents, scie, crochet, pioche, pied-de-biche, barre de fer, clé à molette, clé anglaise, chaîne, marteau, canne, tuyau, pelle, cornes, rasoir, pinces, pompe, lance, lancer, masse, garrot, poings, bec, bâton, cutter, fourche, merlin, pétard, rame, gaffe, poêle, béquille, crosse, manivelle, tournevis, gueule, patte, trompe, liane, vrille, piolet, étreinte, sceptre, disqueuse
written-prefix = cyber
