home-title = Ce soir · { $name }
home-nobody = Personne n’est encore là.
home-away = 🌙 Pas là ce soir : { $names }
home-requests = ⏳ { $count ->
        [one] Une demande attend
       *[other] { $count } demandes attendent
    } le MJ
home-refreshed = ✨ Les présents retrouvent leurs points.
home-roll-changed = ⚠ Le groupe a changé : cochez à nouveau.
menu-here = Qui est là ?
button-refresh = Recharger les points
button-recap = En attente
title-press-here = Qui est là
title-press-refresh = Points rechargés
title-press-recap = Récapitulatif
