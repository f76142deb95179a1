## On a care card

odds-plain = { $figures }
odds-edge-before = Avec la Chance : { $figures }
odds-edge-after = En relançant avec la Chance : { $figures }
odds-success = succès { $chance }
odds-complication = complication { $chance }
odds-healed-anarchy = { $amount } { $whole ->
        [one] case
       *[other] cases
    } en moyenne
odds-healed-cyberpunk = { $amount } { $whole ->
        [one] point
       *[other] points
    } en moyenne
odds-wakes = réveil { $chance }
odds-best = 💡 Mieux avec { $change } : succès { $chance }, { $amount } { $whole ->
        [one] case
       *[other] cases
    }.
best-conditions = de bonnes conditions, en milieu stérile
best-medkit = un médikit
best-helper = { $name } en assistance, à { $dice } { $dice ->
        [one] dé
       *[other] dés
    }
best-leader = { $name } aux commandes, à { $dice } { $dice ->
        [one] dé
       *[other] dés
    }
best-caster = { $name } aux commandes, avec le sort de Soins à { $dice } { $dice ->
        [one] dé
       *[other] dés
    }
best-someone = de l’aide, disons à { $dice } dés

## /odds

odds-unhurt = Rien à craindre.
odds-extra = Un figurant reste dans l’état où il est tombé : aucun jet n’est prévu.
odds-too-long = calcul trop long
odds-death = Risque de mort
odds-death-patched = Avec un patch trauma
within-rounds = d’ici { $rounds } tours
within-hour = d’ici une heure
within-day = d’ici un jour
odds-median = Une fois sur deux, la mort en { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }.
odds-alone = Repos sans aide
odds-cared = Avec { $carer } à son chevet ({ $dice } { $dice ->
        [one] dé
       *[other] dés
    })
a-carer = un soignant ordinaire
odds-waking = Réveil : { $chance }. Dans ce cas, une fois sur deux d’ici { $median }, 9 fois sur 10 d’ici { $late }.
    .never = Réveil : { $chance }.
odds-healing = Guérison complète : { $chance }. Dans ce cas, une fois sur deux d’ici { $median }, 9 fois sur 10 d’ici { $late }.
    .never = Guérison complète : { $chance }.
odds-unsettled = Ni guérison ni agonie au bout d’un an, ou calcul trop long : { $chance }.
odds-save = Prochaine sauvegarde : { $chance } ({ $face ->
        [1] réussite assurée
        [7] échec assuré
       *[other] { $face } ou plus au dé
    }).
odds-next-tier = L’hémorragie mène aux { $tier } dans { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } en bougeant, ou dans { $duration } sans bouger.

assumes-agony = Avec un test à chaque tour, sans soins, sans Chance et sans nouveaux dégâts.
assumes-care-stops = Des soins sont en cours : voici les risques s’ils cessent maintenant.
assumes-rest = Avec un repos ininterrompu dès maintenant, sans soins, sans Chance et sans conditions améliorées.
assumes-no-hazard = Sans compter le feu, le froid, les drogues ni les efforts.
assumes-wounds = Sans soins ni nouvelle blessure, et en dépensant le destin au besoin. Les 5 tours sont joués en l’état ; l’heure et le jour, hors combat et sans bouger.
odds-with-edge = avec la Chance { $chance }
odds-relapse = Risque de rechute mortelle : { $chance }
outcome-agony = { $name } : environ { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } à vivre sans soins
outcome-relapse = { $name } · risque de rechute mortelle : { $chance }
outcome-death = { $name } · risque de mourir dans l’heure : { $chance }
outcome-attack-odds = { $attacker } a { $chance } de chances de toucher { $target }
dead-within-rounds = de mourir en { $rounds } tours
dead-patched = en { $rounds }, sous patch trauma
dead-within-day = de mourir en un jour
relapse-alone = au repos, sans aide
relapse-cared = avec { $carer } au chevet
usually-wakes = Une fois sur deux, réveil en { $duration }.
usually-heals = Sinon, une fois sur deux, guérison en { $duration }.
odds-to-hit = de toucher
odds-to-down = de mettre hors de combat
odds-damage = Dégâts moyens, ratés compris : { $amount }
assumes-attack = Si personne ne dépense de point.

## Remedies

hint-burning = En feu, puissance { $power }, puis 1 de moins par tour. Une fois les flammes éteintes, le MJ y met fin : `/danger fin effet:en feu`.
hint-acid = L’acide ronge l’armure pendant encore { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }. Une fois une base appliquée, le MJ y met fin : `/danger fin effet:acide`.
hint-narcojet = Narcojet, puissance { $power } : de l’étourdissant à chaque tour, jusqu’à en venir à bout. Avec un antidote, le MJ y met fin : `/danger fin effet:narcojet`.
hint-infected = Infection : il faut un jour de `/repos`, sans étourdissant, et une réussite à −2 dés. Un `soignant` y aide.
outcome-safe = { $name } · aucun risque de mourir d’ici un jour
