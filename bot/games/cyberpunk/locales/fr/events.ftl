# What happens in Cyberpunk. For an NPC, an event with a figure reaches players only through its .veiled form.

event-destiny-spent = { $name } dépense un point de destin (reste { $left }).
    .veiled = { $name } trompe la mort.
event-treatment-failed = { $name } : les soins échouent. Un nouvel essai aura +1 en difficulté.
    .veiled = { $name } : les soins échouent.
event-stabilized-for = { $name } : état stabilisé pour { $duration }.
    .veiled = { $name } : état stabilisé pour le moment.
event-treated = { $name } a reçu des soins.
event-wounded = { $name } subit { $points } { $points ->
        [one] point
       *[other] points
    } ({ $location }, { $kind }) : { $tier }.
    .veiled = { $name } prend un coup ({ $location }).
event-implant-absorbs = { $name } : l’implant crânien encaisse d’abord { $points } { $points ->
        [one] point
       *[other] points
    }.
event-haemorrhage = 🩸 { $name } a { $source }.
event-maimed = { $name } : { $effect }.
event-gm-judges-limb = 📌 Au MJ de juger ce qui reste faisable.
event-bone-set = { $name } : fracture réduite ({ $location }). Il faudra { $duration } de repos.
    .veiled = { $name } : fracture réduite ({ $location }).
event-bone-mends = { $name } : l’os est ressoudé ({ $location }).
event-dazed = { $name } : { $state } pendant { $length } tours, ou { $length } minutes hors combat.
event-bleeds = { $name } saigne : { $points } { $points ->
        [one] point
       *[other] points
    } de plus.
    .veiled = { $name } saigne.
event-recovers = { $name } récupère { $points } { $points ->
        [one] point
       *[other] points
    }.
    .veiled = { $name } va un peu mieux.
event-keeps-still = { $name } ne bouge plus d’un cil.
event-moves = { $name } se remet à bouger.
event-stop-bleeding = ⛔ Arrêt { $after } : { $name } reprend connaissance et saigne. Il faut rester `/immobile` ou recevoir des soins.
event-deals = { $name } inflige { $amount } { $amount ->
        [one] point
       *[other] points
    }.
event-armor-stops = { $name } : l’armure en arrête { $points }.
event-reaches-tier = { $name } a tant saigné : { $tier }.
event-effect-ends = { $name } n’a plus de { $effect }.
    .choke = { $name } respire de nouveau.
    .bleeding-limb = { $name } : le membre ne saigne plus.
    .bleeding-internal = { $name } : l’hémorragie interne est arrêtée.
    .bleeding-brain = { $name } : l’hémorragie cérébrale est arrêtée.
    .stabilized = L’état de { $name } n’est plus stable.
    .treated = { $name } a de nouveau besoin de soins.
    .still = { $name } bouge de nouveau.
    .coma = { $name } sort du coma.
    .unconscious = { $name } revient à soi.
    .stunned = { $name } n’est plus sous le choc.
    .in-care = Les soins de { $name } s’arrêtent.
