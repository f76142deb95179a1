# What happens in Anarchy. For an NPC, an event with a figure reaches players only through its .veiled form.

event-edge-spent = { $name } dépense un point de Chance (reste { $left }).
    .veiled = { $name } force sa chance.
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
event-slips-complication = Complication : { $name } perd une case physique.
    .veiled = { $name } va plus mal.
event-worsens = 🦠 { $name } fait une infection.
event-infection-ends = { $name } vient à bout de l’infection, sans rien récupérer cette fois.
event-harmless-complication = Cette complication est sans conséquence pour { $name }.
    .veiled = {""}
event-no-recovery = { $name } ne récupère pas.
event-helped = Ces réussites ajoutent des dés pour soigner { $name }.
    .veiled = Quelqu’un aide à soigner { $name }.
event-care-failed = { $name } : les soins échouent, et ces blessures ne pourront plus être soignées.
event-no-better = { $name } : ce second essai ne fait pas mieux que le premier.
event-stabilization-failed = { $name } agonise toujours. Un nouvel essai se fera avec 2 dés de moins.
    .veiled = { $name } agonise toujours.
event-trauma-patch = { $name } reçoit un patch trauma : +2 dés contre l’agonie pendant une heure.
    .veiled = { $name } reçoit un patch trauma.
event-stim-patch = { $name } reçoit un patch stim{ $dice ->
        [0] {""}
       *[other] , et ignore { $dice } de ses pénalités de blessure pendant une heure
    }.
    .veiled = { $name } reçoit un patch stim.
event-stim-leaves-weakened = Le patch ne peut rien contre le −{ $dice } de l’affaiblissement.
event-stim-crash = { $name } subit le contrecoup du stim : { $power } E à encaisser.
    .veiled = { $name } subit le contrecoup du stim.
event-no-power = Puissance 0 : { $name } ne risque rien.
    .veiled = { $name } ne risque rien.
damage-with-element = Les dégâts incluent l’élément : { $element }.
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
event-stop-trauma = ⛔ Arrêt { $after } : { $name } n’est plus sous patch trauma.
event-defenseless = { $name } ne se défend pas.
event-blow = Dégâts :
event-request-patch = Patch : { $patch }.
# Older journals hold this advice, which no longer applies.
event-relapse-advice = {""}
event-effect-ends = { $name } : fin de l’effet « { $effect } ».
    .acid = L’acide ne ronge plus l’armure de { $name }.
    .burning = { $name } ne brûle plus.
    .dazzled = { $name } y voit de nouveau clair.
    .slowed = { $name } retrouve sa vitesse.
    .narcojet = Le narcojet n’agit plus sur { $name }.
    .cloud = Le nuage autour de { $name } se dissipe.
    .stabilized = L’état de { $name } n’est plus stable.
    .weakened = { $name } retrouve ses forces.
    .infected = L’infection de { $name } est guérie.
    .prone = { $name } se relève.
    .collapsed = { $name } reprend son souffle.
    .boosted = { $name } n’a plus ses 3 dés de plus.
    .stim = Le patch stim de { $name } n’agit plus.
    .trauma = Le patch trauma de { $name } est épuisé.
    .exhaustion = { $name } a récupéré de son épuisement.
    .running = { $name } cesse de courir.
    .shock = { $name } se remet du choc électrique.
    .in-care = Les soins de { $name } s’arrêtent.
