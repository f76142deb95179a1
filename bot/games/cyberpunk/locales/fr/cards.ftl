# Cyberpunk's titles, hints and odds.

title-save = Sauvegarde
title-still = Immobilité
title-press-still = Immobilité
button-destiny = Point de destin
button-still = Ne plus bouger
difficulty-penalty = difficulté +{ $count }
survival = Chances d’être en vie dans 5 tours, coma ou destin dépensé compris : { $chance }.
hint-fate-destiny = À un jet de la mort : dépensez un point de destin, ou acceptez.
hint-owed-save = Une sauvegarde attend son joueur. Sinon, elle sera lancée à la prochaine fin de tour.
hint-dazed = Encore { $state } { $rounds ->
        [0] jusqu’à la fin du tour
        [one] pendant 1 tour
       *[other] pendant { $rounds } tours
    }{ $then ->
        [0] {""}
       *[other] , puis sous le choc pendant { $then }
    }. Hors combat : { $duration }{ $then ->
        [0] {""}
       *[other] , puis { $then } min
    }.
hint-bruises = { $points } { $points ->
        [one] point semi-réel revient
       *[other] points semi-réels reviennent
    }, à raison d’un par tour.
hint-choked = { $points } { $points ->
        [one] point reviendra
       *[other] points reviendront
    } une fois la prise relâchée : `/danger fin effet:étranglement`.
hint-out-of-fight = Hors de combat : ne peut que ramper, juguler une blessure ou appeler.
hint-mortal-save = Sauvegarde à chaque tour, ou dans { $duration } hors combat ({ $face ->
        [1] réussite assurée
        [7] échec assuré
       *[other] { $face } ou plus
    }). `/stabiliser` la suspend.
hint-coma-save = Chaque heure, une sauvegarde contre la mort ; la prochaine dans { $duration } ({ $face ->
        [1] réussite assurée
        [7] échec assuré
       *[other] { $face } ou plus
    }). `/stabiliser` les suspend ; `/soigner` par chirurgie met fin au coma.
hint-bleeding = Perd un point par tour. `/immobile` ralentit l’hémorragie ; `/stabiliser` l’arrête ({ $method }).
hint-bleeding-still = Immobile : prochain point perdu dans { $duration }. `/stabiliser` arrête l’hémorragie ({ $method }).
hint-needs-doctor = Pas de guérison sans { $method } : `/soigner`.
hint-unset-break = L’os ne se ressoudera pas tant que la fracture n’est pas réduite : `/soigner`, en médecine ou en chirurgie.
hint-knitting = L’os sera ressoudé après { $duration } de repos.
hint-daily-healing = Récupère { $points } { $points ->
        [one] point
       *[other] points
    } après { $duration } de repos.
crowd-tier-unhurt = { $count } { $count ->
        [one] indemne
       *[other] indemnes
    }
crowd-tier-injured = { $count } mal en point
crowd-tier-light = { $count } avec blessures légères
crowd-tier-serious = { $count } en état sérieux
crowd-tier-grave = { $count } en état grave
crowd-tier-critical = { $count } en état critique
crowd-tier-mortal = { $count } en danger de mort
odds-healed-cyberpunk = { $amount } { $whole ->
        [one] point
       *[other] points
    } en moyenne
within-hour = d’ici une heure
within-day = d’ici un jour
odds-save = Prochaine sauvegarde : { $chance } ({ $face ->
        [1] réussite assurée
        [7] échec assuré
       *[other] { $face } ou plus au dé
    }).
odds-next-tier = L’hémorragie mène aux { $tier } dans { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } en bougeant, ou dans { $duration } sans bouger.
assumes-wounds = Sans soins ni nouvelle blessure, et en dépensant le destin au besoin. Les 5 tours sont joués en l’état ; l’heure et le jour, hors combat et sans bouger.
outcome-death = { $name } · risque de mourir dans l’heure : { $chance }
dead-within-day = de mourir en un jour
outcome-safe = { $name } · aucun risque de mourir d’ici un jour
terminal-try-cyberpunk-1 = /attaque cible:Ganger 1 attaquant:Rico
terminal-try-cyberpunk-2 = /combat debut groupes:oui
terminal-try-cyberpunk-3 = :click next
action-still = Ne plus bouger
action-move = Bouger de nouveau
countdown = { $state } { $rounds ->
        [0] jusqu’à la fin du tour
        [one] 1 tour
       *[other] { $rounds } tours
    }{ $then ->
        [0] {""}
       *[other] , puis { $then } sous le choc
    }
