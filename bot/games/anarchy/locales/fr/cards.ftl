# Anarchy's titles, hints and odds.

title-assist = Assistance
title-patch = Patch
title-anarchy = Point d’Anarchie
title-hazard-element = Élément
title-hazard-temperature = Température
title-hazard-ice = Verglas
title-hazard-fall = Chute
title-hazard-exhaustion = Épuisement
title-hazard-run = Course
title-hazard-narcojet = Narcojet
title-hazard-device = Choc électrique
title-hazard-freeze = Gel
title-press-assist = Assistance
button-assist = Assister
button-edge = Chance
death-at = mort à { $count }
dice-penalty = −{ $count } { $count ->
        [one] dé
       *[other] dés
    }
granted-ones = { $count ->
        [one] un 1 sans effet
       *[other] { $count } fois 1 sans effet
    }
hint-fate-edge = À un jet de la mort : dépensez un point de Chance, ou acceptez.
hint-agony = À { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } de la mort. Test d’agonie à chaque tour ({ $dice } { $dice ->
        [one] dé
       *[other] dés
    }) : `/stabiliser`.
hint-agony-paused = Pas de test d’agonie tant que durent les soins.
hint-owed-agony = Un test d’agonie attend son joueur. Sinon, il sera lancé à la prochaine fin de tour.
hint-first-aid = Sans `/soigner` d’ici { $duration }, les blessures s’aggravent.
hint-other-method = Un essai reste possible avec `/stabiliser` ({ $method }) : seul un meilleur résultat compte.
hint-carry = À transporter en lieu sûr pour récupérer.
hint-recovery = Test de récupération ({ $monitor }, { $dice } { $dice ->
        [one] dé
       *[other] dés
    }) après { $duration } de repos.
hint-no-recovery-dice = Les pénalités ne laissent aucun dé pour récupérer : le repos seul n’y fera jamais rien. Ce qui aiderait : `/soigner`, un point d’Anarchie, un patch stim, ou `/repos` avec un `soignant`, `amélioré` ou un `modificateur`.
hint-crash = Contrecoup du stim dans { $duration } : { $power } E à encaisser.
hint-cold = Les cases de froid ne partent qu’au chaud : `/danger fin effet:froid`.
hint-cloud = Dans un nuage, comme dans le brouillard, pour encore { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }.
hint-exhaustion = Test d’épuisement dans { $duration }, seuil { $threshold }. Huit heures de `/repos` y mettent fin.
hint-sprint = Sprint : encore { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } sans fatigue, puis une case étourdissante par tour.
hint-jog = Jogging : prochaine case étourdissante dans { $duration }.
wants-patch = { $asker } veut poser un patch à { $targets }
grade-1 = égratignures
grade-2 = en difficulté
grade-3 = mal en point
grade-4 = tient à peine debout
crowd-grade-0 = { $count } { $count ->
        [one] indemne
       *[other] indemnes
    }
crowd-grade-1 = { $count } avec des égratignures
crowd-grade-2 = { $count } en difficulté
crowd-grade-3 = { $count } mal en point
crowd-grade-4 = { $count } à peine debout
odds-healed-anarchy = { $amount } { $whole ->
        [one] case
       *[other] cases
    } en moyenne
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
odds-death-patched = Avec un patch trauma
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
odds-unsettled = Ni guérison ni agonie au bout d’un an : { $chance }.
assumes-agony = Avec un test à chaque tour, sans soins, sans Chance et sans nouveaux dégâts.
assumes-care-stops = Des soins sont en cours : voici les risques s’ils cessent maintenant.
assumes-rest = Avec un repos ininterrompu dès maintenant, sans soins, sans Chance et sans conditions améliorées.
assumes-no-hazard = Sans compter le feu, le froid, les drogues ni les efforts.
odds-relapse = Risque de rechute mortelle : { $chance }
outcome-agony = { $name } : environ { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } à vivre sans soins
dead-patched = en { $rounds }, sous patch trauma
rest-heals = { $chance } de chances de guérir au repos, en { $duration } environ
rest-agony = { $chance } de risque de finir à l’agonie au repos
rest-stalls = { $chance } de risque de ne pas guérir en un an de repos
rest-cared = Avec { $carer } au chevet : { $outcome }.
relapse-risk = Risque de rechute mortelle :
relapse-alone = au repos, sans aide
relapse-cared = avec { $carer } au chevet
hint-burning = En feu, puissance { $power }, puis 1 de moins par tour. Une fois les flammes éteintes, le MJ y met fin : `/danger fin effet:en feu`.
hint-acid = L’acide ronge l’armure pendant encore { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }. Une fois une base appliquée, le MJ y met fin : `/danger fin effet:acide`.
hint-narcojet = Narcojet, puissance { $power } : de l’étourdissant à chaque tour, jusqu’à en venir à bout. Avec un antidote, le MJ y met fin : `/danger fin effet:narcojet`.
hint-infected = Infection : il faut un jour de `/repos`, sans étourdissant, et une réussite à −2 dés. Un `soignant` y aide.
terminal-try-anarchy-1 = /attaque cible:Ganger 1 attaquant:Léa
terminal-try-anarchy-2 = /combat debut groupes:oui
terminal-try-anarchy-3 = :click next
