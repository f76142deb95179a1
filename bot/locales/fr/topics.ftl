# The topics of /rules, and the words that find them.

topic-time = temps
    .also = horloge, tour, tours, ellipse
topic-npcs = PNJ
    .also = figurants
topic-fate = dernière chance
    .also = destin, sort en suspens, entre la vie et la mort
topic-initiative = initiative
    .also = ordre, retarder
topic-attacking = attaques à la table
    .also = cibles, groupes, demandes
topic-named-effects = effets libres
    .also = effets, brouillard
topic-turn = à vous de jouer
    .also = tours rapides, camps, couvert, alliés, jeu par messages
topic-called-tests = tests demandés
    .also = verdict, verdicts
topic-scenes = scènes
    .also = scène, groupe séparé
topic-table = vrais dés et fiches
    .also = faces, fiches

## Words that find a rule, though its text does not use them

finds-T5 = maître de jeu
