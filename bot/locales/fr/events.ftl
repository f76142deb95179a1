# What happened. An event that carries a figure reaches players, for an NPC, only through its .veiled form.

event-roll = { $name } lance les dés.
    .veiled = { $name } fait un jet caché.
event-label = « { $text } »
    .veiled = { $name } tente quelque chose.
event-no-character-used = Aucune pénalité de personnage n’a été appliquée : nommez-en un, ou choisissez le vôtre avec `/personnage choisir`.
event-edge-spent = { $name } dépense un point de Chance (reste { $left }).
    .veiled = { $name } force sa chance.
event-destiny-spent = { $name } dépense un point de destin (reste { $left }).
    .veiled = { $name } trompe la mort.
event-awaiting-fate = ⏳ { $name } joue sa vie sur ce jet.
event-fate-accepted = { $name } s’en remet aux dés.

## Changes of state

event-now-conscious = { $name } peut de nouveau agir.
event-now-stunned = 💫 { $name } ne peut pas agir : étourdissement.
event-now-unconscious = 💤 { $name } gît sans connaissance.
event-now-dying = 🩸 { $name } agonise.
event-now-coma = 🩸 { $name } sombre dans le coma.
event-now-dead = 💀 { $name } meurt.
event-effect-set = { $name } : { $effect }.
event-effect-ends = { $name } : fin de l’effet « { $effect } ».

## Anarchy: boxes

event-unharmed = { $name } ne subit aucun dégât.
event-physical = { $name } subit { $boxes } { $boxes ->
        [one] dégât physique
       *[other] dégâts physiques
    }.
    .veiled = { $name } subit des dégâts physiques.
event-stun = { $name } subit { $boxes } { $boxes ->
        [one] dégât étourdissant
       *[other] dégâts étourdissants
    }.
    .veiled = { $name } accuse le coup.
event-overflow = { $name } a son moniteur étourdissant plein : { $boxes } { $boxes ->
        [one] dégât passe
       *[other] dégâts passent
    } en physique.
    .veiled = { $name } subit des dégâts physiques.
event-healed = { $name } récupère { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } ({ $monitor }).
    .veiled = { $name } va un peu mieux.
event-armor-lost = { $name } perd { $points } { $points ->
        [one] point
       *[other] points
    } d’armure (reste { $left }).
    .veiled = { $name } voit son armure s’abîmer.
event-armor-mended = { $name } retrouve un point d’armure ({ $left } en tout).
    .veiled = { $name } voit son armure rafistolée.
event-anarchy-spent = { $name } dépense un point d’Anarchie (reste { $left }).
    .veiled = { $name } dépense un point d’Anarchie.
event-agony-holds = { $name } tient bon.
event-slips-agony = { $name } perd une case physique de plus.
    .veiled = { $name } s’affaiblit.
event-slips-untreated = { $name } n’a pas reçu de soins à temps : une case physique de plus.
    .veiled = { $name } n’a pas reçu de soins à temps.
event-slips-complication = Complication : { $name } ne récupère rien et perd une case physique.
    .veiled = { $name } va plus mal.
event-worsens = 🦠 { $name } fait une infection.
event-infection-ends = { $name } vient à bout de l’infection, sans rien récupérer cette fois.
event-harmless-complication = Cette complication est sans conséquence pour { $name }.
    .veiled = {""}
event-no-recovery = { $name } ne récupère pas.

## Care

event-stabilize-begins = On tente de stabiliser { $name } ({ $method }).
event-heal-begins = On commence à soigner { $name } ({ $method }).
event-helped = Ces réussites ajoutent des dés pour soigner { $name }.
    .veiled = Quelqu’un aide à soigner { $name }.
event-care-interrupted = { $name } : la nouvelle blessure interrompt les soins.
event-care-cancelled = { $name } : les soins sont abandonnés.
event-care-failed = { $name } : les soins échouent, et ces blessures ne pourront plus être soignées.
event-no-better = { $name } : ce second essai ne fait pas mieux que le premier.
event-stabilized = { $name } : état stabilisé.
event-stabilization-failed = { $name } agonise toujours. Un nouvel essai se fera avec 2 dés de moins.
    .veiled = { $name } agonise toujours.
event-treatment-failed = { $name } : les soins échouent. Un nouvel essai aura +1 en difficulté.
    .veiled = { $name } : les soins échouent.
event-stabilized-for = { $name } : état stabilisé pour { $duration }.
    .veiled = { $name } : état stabilisé pour le moment.
event-treated = { $name } a reçu des soins.
event-trauma-patch = { $name } reçoit un patch trauma : +2 dés contre l’agonie pendant une heure.
    .veiled = { $name } reçoit un patch trauma.
event-stim-patch = { $name } reçoit un patch stim{ $dice ->
        [0] {""}
       *[other] , et ignore { $dice } de ses pénalités de blessure pendant une heure
    }.
    .veiled = { $name } reçoit un patch stim.
event-stim-crash = { $name } subit le contrecoup du stim : { $power } E à encaisser.
    .veiled = { $name } subit le contrecoup du stim.

## Anarchy: elements and hazards

event-no-power = Puissance 0 : { $name } ne risque rien.
    .veiled = { $name } ne risque rien.
event-exposed = { $name } encaisse : { $element }, puissance { $power }.
    .veiled = { $name } encaisse : { $element }.
event-pushed = { $name } recule de { $meters } m et tombe.
    .veiled = { $name } tombe à la renverse.
event-keeps-footing = { $name } reste debout.
event-falls-prone = { $name } glisse et tombe.
event-acid-smoke = 📌 Une fumée toxique entoure { $name } et peut gêner la vue. Une base neutralise l’acide : `/danger fin`.
event-cloud = 📌 Un nuage entoure { $name } et gêne la vue comme du brouillard, pendant { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }.
    .veiled = 📌 Un nuage entoure { $name } et gêne la vue comme du brouillard.
event-cloud-lifts = Le nuage qui entoure { $name } se dissipe.
event-grounding = 📌 Isolation du sol ou immersion peuvent changer la puissance pour { $name } ; pour l’électronique : `/danger appareil`.
event-debris = 📌 La nature des objets qui volent vers { $name } peut justifier plus ou moins de puissance.
event-frost = 📌 S’il y a de l’eau, { $name } risque le verglas : `/danger glace`. Liquides et matériaux peuvent geler, l’électronique rarement : `/danger gel`.
event-catches-fire = 🔥 { $name } prend feu, puissance { $power }. 📌 Un combustible ou un point d’Anarchie peut le propager ou le modifier : `/danger appliquer`.
    .veiled = 🔥 { $name } prend feu.
event-burns = 🔥 { $name } brûle, puissance { $power }.
    .veiled = 🔥 { $name } brûle.
event-antiflash = { $name } ne craint rien, grâce à son anti-flash.
    .veiled = { $name } ne cille pas.
event-dazzled = { $name } n’y voit plus rien : −{ $power } aux actions.
    .veiled = { $name } n’y voit plus rien.
event-sees-clearly = { $name } y voit clair.
event-slowed = { $name } s’enlise : −{ $power } en initiative et en mouvement jusqu’à la fin du combat.
    .veiled = { $name } s’enlise.
event-warms-up = { $name } se réchauffe : une case de froid part chaque minute.
    .veiled = { $name } se réchauffe.
event-device-glitches = L’appareil a −{ $dice } dés pendant un tour. 📌 Il faudra peut-être le redémarrer ensuite.
event-device-holds = L’appareil tient le choc.
event-freezes = Le matériau gèle.
event-does-not-freeze = Le matériau ne gèle pas.
event-falls = { $name } chute de { $meters } m en { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } : { $boxes } P à encaisser.
    .veiled = { $name } fait une chute.
event-exhaustion-starts = { $name } fera un test d’épuisement par période de { $duration }.
    .veiled = { $name } commence à s’épuiser.
event-sprints = { $name } peut sprinter { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } avant de fatiguer.
    .veiled = { $name } pique un sprint.
event-jogs = { $name } peut courir { $duration } avant de fatiguer.
    .veiled = { $name } part au petit trot.
event-collapses = { $name } s’écroule de fatigue.
event-narcojet = Le narcojet agit sur { $name }, puissance { $power }.
    .veiled = Le narcojet agit sur { $name }.

## Cyberpunk

event-wounded = { $name } subit { $points } { $points ->
        [one] point
       *[other] points
    } ({ $location }, { $kind }) : { $tier }.
    .veiled = { $name } prend un coup ({ $location }).
event-implant-absorbs = { $name } : l’implant crânien encaisse d’abord { $points } { $points ->
        [one] point
       *[other] points
    }.
event-haemorrhage = 🩸 { $name } saigne : { $source }.
event-maimed = { $name } : { $effect }. 📌 Au MJ de juger ce qui reste faisable.
event-dazed = { $name } : { $state } pendant { $length } tours, ou { $length } minutes hors combat.
event-bleeds = { $name } saigne et prend { $points } { $points ->
        [one] point
       *[other] points
    } de plus : { $tier }.
    .veiled = { $name } saigne.
event-recovers = { $name } récupère { $points } { $points ->
        [one] point
       *[other] points
    }.
    .veiled = { $name } va un peu mieux.
event-keeps-still = { $name } ne bouge plus d’un cil.
event-moves = { $name } se remet à bouger.

## Time and combat

event-round-ends = Fin du tour { $round }.
event-time-passes = Temps écoulé : { $duration }.
event-rest-passes = { $duration } de repos.
event-extras-do-not-recover = Les figurants restent dans l’état où ils sont tombés : `/mj retablir` les guérit.
event-stop-dying = ⛔ Arrêt au bout de { $duration } : { $name } agonise.
event-stop-dead = ⛔ Arrêt au bout de { $duration } : { $name } a succombé.
event-stop-fate = ⛔ Arrêt au bout de { $duration } : { $name } joue sa vie.
event-stop-trauma = ⛔ Arrêt au bout de { $duration } : { $name } n’est plus sous patch trauma.
event-stop-bleeding = ⛔ Arrêt au bout de { $duration } : { $name } revient à soi et saigne. Il faut rester `/immobile` ou recevoir des soins.
event-stop-worsens = ⛔ Arrêt au bout de { $duration } : { $name } va plus mal.
event-stop-steps = ⛔ Arrêt au bout de { $duration } : une commande n’en joue pas davantage (5000 étapes, moins pour une foule). Relancez-la pour continuer.
event-set-aside = { $name } : une commande ne peut en jouer plus de { $duration } ; le reste du temps est sans effet.
event-combat-starts = Le combat commence.
event-combat-ends = Le combat est terminé.
event-joins = { $name } entre en combat, initiative { $score }.
    .veiled = { $name } entre en combat.
event-leaves = { $name } quitte le combat.
event-turn-ends = { $name } a agi.
event-passed-over = { $name } ne peut pas agir.

## Players' requests

event-asks = `{ $command }` est demandé pour { $name }.
event-declined = La demande `{ $command }` est abandonnée.
event-request-damage = Dégâts : { $text }.
event-request-kind = Type : { $kind }.
event-request-location = Localisation : { $location }.
event-request-soak = Encaissement : { $soak }.
event-request-rest = Durée : { $duration }.
event-request-carer = Soignant : { $name }.
event-request-improved = Dans de meilleures conditions.
event-request-modifier = Modificateur : { $text }.
event-request-force = Même si quelqu’un est en danger.

## The table

event-created = { $name } rejoint la table.
event-imported = { $name } : fiche importée.
event-replaced = { $name } : fiche remplacée depuis un fichier, blessures et points compris.
event-deleted = { $name } quitte la table.
event-edited = { $name } : { $stats }.
event-overridden = Le MJ corrige { $name } : { $stats }.
event-chosen = { $name } devient le personnage par défaut.
event-restored = { $name } retrouve toute sa santé et tous ses points.
event-refreshed = { $name } retrouve tous ses points.
event-assigned = { $name } passe aux mains de { $user }.
event-becomes-player = { $name } devient un PJ, dont chacun peut voir les chiffres.
event-set-up = La configuration de la table change.
event-rule-changed = { $setting } : { $mode }.
event-table-founded = Ce salon reçoit sa propre table.
event-table-imported = La table est chargée depuis un fichier.
event-undone = ↩ Annulé : { $title }, par { $user }.
event-put-back = { $name } retrouve son état d’avant.
event-care-left = { $other } cesse de soigner { $name }.
event-real-dice = ✋ Vrais dés, saisis à la main.
event-defense-waits = { $name } doit lancer sa défense contre { $other }.
