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
    .also = effets, couvert, brouillard
topic-table = vrais dés et fiches
    .also = faces, fiches

## Words that find a rule, though its text does not use them

finds-T5 = maître de jeu
