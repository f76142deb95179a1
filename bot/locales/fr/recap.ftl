command-recap = recap
    .about = Ce que vous avez manqué, et ce qu’on attend de vous. Pour le MJ : qui est attendu, et où
    .character = Par défaut : tous les vôtres
title-recap = Récapitulatif
recap-title = { $name } : depuis votre passage
recap-quiet = Il ne vous est rien arrivé.
recap-earlier = … le reste est dans `/historique`.
recap-free = On n’attend rien de vous.
recap-awaited = Qui attend-on ?
recap-nobody = La table n’attend personne
awaited-turn = { $name } { $count ->
        [one] doit
       *[other] doivent
    } jouer
awaited-defense = { $name } : une défense
awaited-roll = { $name } : un jet de fin de tour
awaited-test = { $name } : un test à lancer
awaited-care = { $name } : le jet de soins
awaited-fate = { $name } : la vie ou la mort
awaited-request = Une demande vous attend
awaited-from = { $user } demande : { $what }
recap-more = … et { $count } de plus, moins pressant.
button-drop = Abandonner le test · { $test }
title-press-drop = Test abandonné
event-test-dropped = { $name } n’a plus ce test à lancer.
