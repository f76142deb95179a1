## On a care card

menu-method = Changer de méthode…
menu-healer = Changer de soigneur… (MJ)
title-press-method = Méthode des soins
title-press-healer = Changement de soigneur
title-press-aftercare = Soins après le combat
refusal-nobody-to-treat = Personne parmi eux n’a de blessure à soigner.
odds-plain = { $figures }
odds-edge-before = Avec la Chance : { $figures }
odds-edge-after = En relançant avec la Chance : { $figures }
odds-success = succès { $chance }
odds-complication = complication { $chance }
odds-wakes = réveil { $chance }
odds-best = 💡 Mieux avec { $change } : succès { $chance }, { $amount } { $whole ->
        [one] case
       *[other] cases
    }.

## /odds

odds-unhurt = Rien à craindre.
odds-extra = Un figurant reste dans l’état où il est tombé : aucun jet n’est prévu.
odds-inert = Rien ne change sans réparation.
odds-too-long = calcul trop long
odds-death = Risque de mort
within-rounds = d’ici { $rounds } tours

odds-with-edge = avec la Chance { $chance }
outcome-attack-odds = { $attacker } a { $chance } de chances de toucher { $target }
dead-within-rounds = de mourir en { $rounds } tours
odds-to-hit = de toucher
odds-to-down = de mettre hors de combat
odds-to-hinder = de lui faire perdre des dés
odds-no-damage = Cette arme ne lui fait aucun dégât.
odds-damage = Dégâts moyens, ratés compris : { $amount }
assumes-attack = Si personne ne dépense de point.

## The chart

chart-file = pronostic.png
chart-alive = Chances d’être en vie
chart-healed = Chances de guérison complète
chart-round = tours
    .after = après { $count } tours
chart-hour = heures
    .after = après { $count } heures
chart-day = jours
    .after = après { $count } jours
chart-alt = { $name }. { $subject }, { $span }. { $ends }
chart-someone = Un équipier
curve-untreated = Sans soins
curve-rest = Repos sans aide
