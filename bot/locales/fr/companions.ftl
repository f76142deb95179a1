# Drones, spirits and dogs, and a player's request for an effect.

command-character-companion = compagnon
    .about = Donner à un personnage un drone, un esprit ou un chien qui le suit. Un joueur le demande au MJ
    .name = Le nom du compagnon
    .type = Un type tout prêt ou du bestiaire, que caracs et armes modifient ensuite
option-master = maître
    .about = Qui il suit. Par défaut, votre personnage
title-character-companion = Nouveau compagnon
title-press-summon = Nouveau compagnon

companion-of = accompagne { $name }
stat-companions = Compagnons

wants-character-companion = { $targets } demande un compagnon
event-request-companion = Nom : { $text }.
event-request-type = Type : { $text }.
event-request-sheet = Fiche : { $text }.

refusal-companion-needs-a-sheet = Donnez au compagnon un `type`, ou des `caracs`.
refusal-companion-of-one-type = « { $text } » en désigne plusieurs : un compagnon n’a qu’un type.
refusal-companion-leads-nobody = { $name } est un compagnon, et ne peut pas en avoir.
refusal-too-many-companions = { $name } ne peut pas avoir plus de { $limit } compagnons. `/personnage supprimer` en congédie un.
refusal-too-many-companions-in-file = Un personnage a { $limit } compagnons au plus.
refusal-follows-master = { $name } suit { $other } : nommez plutôt { $other }.
refusal-use-no-companion = { $name } est un compagnon : vous le jouez à son tour, ou en le nommant.

wants-hazard-custom = { $targets } demande un effet
event-request-effect = Effet : { $text }.
event-request-rounds = Rounds : { $count }.
event-request-on-actions = Sur les actions seulement.
event-request-on-defense = Sur la défense seulement.

## The rules

topic-companions = compagnons
    .also = compagnon, familier, maître
rule-T21 = Les compagnons
    .ruling = Un drone, un esprit ou un chien peut avoir un maître : le même joueur joue les deux. Il suit son maître de scène en scène, combat dans son camp, s’absente et disparaît avec lui. Il a son propre tour, pendant lequel les commandes du joueur valent pour lui. Il ne compte ni dans `PJ`, ni dans un test demandé, ni quand on mesure des adversaires au groupe. S’il n’est pas une machine, il se repose avec le groupe. Comme un PNJ, il ne bloque ni n’interrompt jamais une ellipse. Dans Anarchy, une machine attaque avec le test d’Armes de véhicules de son maître, s’il a cette compétence, peut agir et lance plus de dés que l’autopilote. Les malus des deux s’appliquent alors, mais un malus commun ne compte qu’une fois.
topic-counters = compteurs
    .also = compteur, karma, argent, progression
rule-T24 = Les compteurs
    .ruling = Une fiche tient jusqu’à 20 compteurs, comme le karma, l’argent ou les munitions : chacun est un nom et un nombre entier, de 0 à 999 999 999. Aucune règle n’y touche, et un joueur peut modifier les siens même en combat. Une note comme `Karma 5` devient le compteur à sa première modification.
