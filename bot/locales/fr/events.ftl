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
event-awaiting-fate = ⏳ { $name } est entre la vie et la mort.
event-fate-accepted = { $name } s’en remet aux dés.

## Changes of state

event-now-conscious = { $name } peut de nouveau agir.
event-now-stunned = 💫 { $name } est sous le choc.
event-now-unconscious = 💤 { $name } perd connaissance.
event-now-dying = 🩸 { $name } est à l’agonie.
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
event-haemorrhage = 🩸 { $name } a { $source }.
event-maimed = { $name } : { $effect }. 📌 Au MJ de juger ce qui reste faisable.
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

## Time and combat

event-round-ends = Fin du tour { $round }.
event-time-passes = Temps écoulé : { $duration }.
event-rest-passes = { $duration } de repos.
event-extras-do-not-recover = Les figurants restent dans l’état où ils sont tombés : `/mj retablir` les guérit.
event-stop-dying = ⛔ Arrêt { $after } : { $name } est à l’agonie.
event-stop-dead = ⛔ Arrêt { $after } : { $name } a succombé.
event-stop-fate = ⛔ Arrêt { $after } : { $name } est entre la vie et la mort.
event-stop-trauma = ⛔ Arrêt { $after } : { $name } n’est plus sous patch trauma.
event-stop-bleeding = ⛔ Arrêt { $after } : { $name } reprend connaissance et saigne. Il faut rester `/immobile` ou recevoir des soins.
event-stop-worsens = ⛔ Arrêt { $after } : { $name } va plus mal.
event-stop-steps = ⛔ Arrêt { $after } : une commande n’en joue pas davantage.
event-set-aside = { $name } : une commande ne peut en jouer plus de { $duration } ; le reste du temps est sans effet.
event-combat-starts = Le combat commence.
event-combat-ends = Le combat est terminé.
event-joins = { $name } entre en combat, initiative { $score }.
    .veiled = { $name } entre en combat.
event-leaves = { $name } quitte le combat.
event-turn-ends = { $name } termine son tour.
event-passed-over = { $name } passe son tour.

## Players' requests

event-asks = Demande au MJ : `{ $command }`, pour { $name }.
event-declined = Demande abandonnée.
event-request-damage = Dégâts : { $text }.
event-request-kind = Type : { $kind }.
event-request-location = Localisation : { $location }.
event-request-soak = Armure : { $soak }.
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
event-becomes-player = { $name } rejoint les PJ : chacun peut voir ses chiffres.
event-set-up = La configuration de la table change.
event-rule-changed = { $setting } : { $mode }.
event-table-founded = Ce salon reçoit sa propre table.
event-table-imported = La table est chargée depuis un fichier.
event-undone = ↩ Annulé : { $title }, par { $user }.
event-put-back = { $name } retrouve son état d’avant.
event-care-left = { $other } cesse de soigner { $name }.
event-real-dice = ✋ Vrais dés, saisis à la main.
event-defense-waits = { $name } doit lancer sa défense contre { $other }.

## Attacks

event-attacks = { $name } attaque : { $weapon }.
    .veiled = { $name } attaque.
event-lands = { $other } touche { $name }.
event-misses = { $other } rate { $name }.
event-defenseless = { $name } ne se défend pas.
event-blow = Dégâts :
event-deals = { $name } inflige { $amount } { $amount ->
        [one] point
       *[other] points
    }.
event-armor-stops = { $name } : l’armure en arrête { $points }.
event-holds-fire = { $name } n’attaque pas : plus aucune cible debout.
event-attack-lapses = { $name } est déjà sans vie : l’attaque en attente est sans objet.
event-target-changed = ⚠ { $name } a changé depuis l’attaque, et la subit dans son état actuel.
event-attacker-changed = ⚠ { $name } a changé depuis son attaque.
event-attacker-gone = ⚠ L’attaquant a quitté la table entre-temps.
event-turn-changed = ⚠ Le tour a changé depuis l’attaque.
event-round-waits = Le tour ne peut pas finir tant qu’une vie tient à ce jet.
event-stop-defenses = ⛔ Le temps n’a pas avancé : les défenses en attente demandent d’abord votre attention.
event-readies = { $name } prend en main : { $weapon }.
event-takes-stance = { $name } choisit : { $stance }.
event-delays = { $name } laisse passer le suivant.
event-reaches-tier = { $name } a tant saigné : { $tier }.
event-named-set = { $name } : { $named }.
event-named-ends = { $name } : fin de l’effet « { $named } ».
event-conditions-set = Conditions des soins pour { $name } : { $conditions }.
event-request-attack = { $name } · { $weapon }
event-request-range = Portée : { $range }.
event-request-defense = Défense : { $defense }.
event-request-edge = Avec la Chance.
event-request-difficulty = Difficulté : { $text }.
event-request-faces = Vrais dés : { $text }.
event-request-patch = Patch : { $patch }.
event-request-return = Retour dans le combat, avec une nouvelle initiative.
event-request-initiative = Initiative : { $score }.
event-request-import = Depuis un fichier, blessures et points compris : { $text }.

## Sheets, types and corrections

event-skill-set = { $name } : { $skill }.
event-skill-dropped = { $name } n’a plus { $skill }.
event-weapon-set = { $name } : { $arm }.
event-weapon-dropped = { $name } n’a plus { $text }.
event-renamed = { $former } s’appelle désormais { $text }.
event-portrait-set = { $name } a un nouveau portrait.
event-portrait-dropped = { $name } n’a plus de portrait.
event-reserved = { $name } restera hors d’un simple `/combat debut`.
event-cleared = Les figurants sont retirés.
event-type-saved = Type enregistré : { $text }.
event-type-deleted = Type supprimé : { $text }.
event-redone = ↪ Refait : { $title }, par { $user }.
event-request-reopened = La demande attend de nouveau.
event-time-heals-nothing = → Le temps seul ne guérit pas ceux qui sont debout : il faut `/repos`.
event-relapse-advice = 💡 Pour le MJ : d’après le texte, toute complication au repos infecte. `/mj regle nom:recovery_complication valeur:no-hit` est plus clément.
event-cannot-fire = { $name } ne peut plus porter cette attaque.
