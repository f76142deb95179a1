## Titles, by command and by button

title-refused = Impossible
title-reminder = Rappel
title-round = Fin du tour { $round }
title-roll = Jet
title-damage = Dégâts
title-stabilize = Stabilisation
title-heal = Soins
title-assist = Assistance
title-rest = Repos
title-patch = Patch
title-anarchy = Point d’Anarchie
title-save = Sauvegarde
title-still = Immobilité
title-status = État
title-odds = Pronostic
title-character-create = Nouveau personnage
title-character-edit = Fiche modifiée
title-character-use = Personnage par défaut
title-character-list = Personnages
title-character-delete = Suppression
title-character-import = Import
title-character-export = Export
title-combat-start = Initiative
title-combat-join = Initiative
title-combat-leave = Sortie du combat
title-combat-show = Combat
title-combat-end = Fin du combat
title-round-next = Au suivant
title-round-end = Fin du tour
title-time = Le temps passe
title-undo = Annulation
title-history = Historique
title-privacy-export = Vos données
title-privacy-erase = Effacement de données personnelles
title-hazard-element = Élément
title-hazard-temperature = Température
title-hazard-ice = Verglas
title-hazard-fall = Chute
title-hazard-exhaustion = Épuisement
title-hazard-run = Course
title-hazard-narcojet = Narcojet
title-hazard-device = Choc électrique
title-hazard-freeze = Gel
title-hazard-set = Effet
title-hazard-end = Fin d’un effet
title-gm-npc = Nouveaux PNJ
title-gm-set = Correction
title-gm-restore = Pleine santé
title-gm-refresh = Points rechargés
title-gm-assign = Changement de joueur
title-gm-setup = Cette table
title-gm-rule = Réglages des règles
title-gm-table = Nouvelle table
title-gm-export = Export
title-gm-import = Import
title-gm-erase = Effacement de la table
title-press-care = Soins
title-press-care-edge = Soins, avec la Chance
title-press-assist = Assistance
title-press-drop-care = Soins annulés
title-press-owed = Jet de fin de tour
title-press-owed-edge = Jet de fin de tour, avec la Chance
title-press-luck = Seconde chance
title-press-accept = Le sort en est jeté
title-press-confirm = Demande validée
title-press-decline = Demande abandonnée
title-press-next = Au suivant
title-press-undo = Annulation
title-press-details = Détails
title-press-erase = Table effacée
title-press-forget = Données effacées
for-the-gm = 🔒 Pour le MJ

## Buttons

button-roll = Lancer
button-roll-edge = Lancer avec la Chance
button-assist = Assister
button-cancel = Annuler
button-edge = Chance
button-destiny = Point de destin
button-accept = Accepter la mort
button-confirm = Confirmer
button-decline = Refuser
button-next = Suivant
button-undo = Annuler ceci
button-details = Détails
button-newer = ◀ Plus récent
button-older = Plus ancien ▶

## Rolls

labelled = { $label } : { $value }
dice = { $count } { $count ->
        [one] dé
       *[other] dés
    }
hits = { $count } { $count ->
        [one] réussite
       *[other] réussites
    }
needed = seuil { $count }
against = contre { $difficulty }
success = succès
failure = échec
complication = complication
no-dice = aucun dé
edge-before = avec la Chance (les 4 comptent)
by-destiny = grâce au destin
percent = { $value } %

## Characters

death-at = mort à { $count }
dice-penalty = −{ $count } { $count ->
        [one] dé
       *[other] dés
    }
difficulty-penalty = difficulté +{ $count }
wound-points = { $count } { $count ->
        [one] point
       *[other] points
    }
power = puissance { $count }
rounds-left = encore { $count } { $count ->
        [one] tour
       *[other] tours
    }
time-left = encore { $duration }
role-player = aux mains de { $user }
role-major = PNJ majeur
role-extra = figurant
role-npc = PNJ
someone = quelqu’un
the-terminal = le terminal
no-change = aucun changement
survival = Chances d’être en vie dans 5 tours, sans soins : { $chance }.
    .cyberpunk = Chances d’être en vie dans 5 tours, coma ou destin dépensé compris : { $chance }.
form-others = Autres caractéristiques
form-title = Fiche : { $who }
stats-wanted = Indiquez les caractéristiques pour { $name } sur la même ligne, par exemple `caracs:{ $example }`.

## What comes next

hint-fate-edge = À un jet de la mort : dépensez un point de Chance, ou acceptez.
hint-fate-destiny = À un jet de la mort : dépensez un point de destin, ou acceptez.
hint-fate-sealed = À un jet de la mort, sans aucun dé à relancer : il reste à accepter, ou au MJ à revenir en arrière avec `/annuler`. L’horloge attend.
hint-agony = À { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } de la mort. Test d’agonie à chaque tour ({ $dice } { $dice ->
        [one] dé
       *[other] dés
    }) : `/stabiliser`.
hint-agony-paused = Pas de test d’agonie tant que durent les soins.
hint-owed-agony = Un test d’agonie attend son joueur. Sinon, il sera lancé à la prochaine fin de tour.
hint-owed-save = Une sauvegarde attend son joueur. Sinon, elle sera lancée à la prochaine fin de tour.
hint-first-aid = Sans `/soigner` d’ici { $duration }, les blessures s’aggravent.
hint-other-method = Un essai reste possible avec `/stabiliser` ({ $method }) : seul un meilleur résultat compte.
hint-carry = À transporter en lieu sûr pour récupérer.
hint-recovery = Test de récupération ({ $monitor }, { $dice } { $dice ->
        [one] dé
       *[other] dés
    }) après { $duration } de repos.
hint-no-recovery-dice = Les pénalités ne laissent aucun dé pour récupérer : le repos seul n’y fera jamais rien. Ce qui aiderait : `/soigner`, un point d’Anarchie, un patch stim, `/repos` avec `amélioré` ou un `modificateur`, ou le réglage `recovery_minimum_die`.
hint-crash = Contrecoup du stim dans { $duration } : { $power } E à encaisser.
hint-cold = Les cases de froid ne partent qu’au chaud : `/danger fin effet:froid`.
hint-cloud = Dans un nuage, comme dans le brouillard, pour encore { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }.
hint-exhaustion = Test d’épuisement dans { $duration }, seuil { $threshold }.
hint-sprint = Sprint : encore { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } sans fatigue, puis une case étourdissante par tour.
hint-jog = Jogging : prochaine case étourdissante dans { $duration }.
hint-dazed = Encore { $state } pendant { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }, ou { $duration } hors combat.
hint-stun-after = Puis sous le choc pendant { $length } tours ou minutes.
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
hint-coma-save = Sauvegarde contre la mort dans { $duration } ({ $face ->
        [1] réussite assurée
        [7] échec assuré
       *[other] { $face } ou plus
    }). `/stabiliser` la suspend ; `/soigner` par chirurgie met fin au coma.
hint-bleeding = Perd un point par tour. `/immobile` ralentit l’hémorragie ; `/stabiliser` l’arrête ({ $method }).
hint-bleeding-still = Immobile : prochain point perdu dans { $duration }. `/stabiliser` arrête l’hémorragie ({ $method }).
hint-needs-doctor = Pas de guérison sans { $method } : `/soigner`.
hint-daily-healing = Récupère { $points } { $points ->
        [one] point
       *[other] points
    } après { $duration } de repos.

## Care cards

care-stabilize = ⚕ Stabiliser { $patient }
care-heal = ⚕ Soigner { $patient }
stand-in = Un soigneur sans fiche
helped-by = Avec l’aide de : { $who }.
healer-is-out = Ce test ne peut plus être fait.
gm-rolls = Cela prend des minutes : en combat, le MJ choisit le moment du jet.

## Reports

awaits-gm = En attente de l’accord du MJ.
round-number = Tour { $round }
nobody-can-act = Personne ne peut agir : « Suivant » termine le tour.
detail-attached = Ceci est un résumé : le détail est en pièce jointe.
detail-file = detail.txt
answer-follows = C’est fait : la réponse est dans le salon.
already-done = Déjà fait
exported = { $count } { $count ->
        [one] personnage
       *[other] personnages
    } dans le fichier joint.
history-empty = Il ne s’est encore rien passé.
history-page = Page { $page } sur { $pages }
history-undone = annulé
history-cut = (Le milieu de cette très longue entrée n’a pas été conservé.)

notes = Remarques
note-unreadable = Fiches illisibles, laissées de côté : { $items }. Restaurez une sauvegarde, ou utilisez `/personnage supprimer`.

notice-table-founded = { $channel } et ses fils ont désormais leur propre table, vide. `/mj effacer` ici les rend à la table du serveur.
notice-unreadable-deleted = Suppression faite : { $names }.
notice-forgotten = Vos personnages sont supprimés, et votre nom a disparu des journaux de ce serveur.
notice-erased = La table, ses personnages et son journal sont effacés.
question-undo = Le dernier changement a eu lieu dans { $channel } : { $title }, par { $user }.
    .title = L’annuler ?
question-forget = Vos personnages seront supprimés à toutes les tables de ce serveur, et vous disparaîtrez avec eux des journaux. C’est irréversible ; `/donnees exporter` en fait une copie.
    .title = Effacer vos données ?
question-erase = La table du serveur sera effacée pour de bon : { $count } { $count ->
        [one] personnage
       *[other] personnages
    }, les réglages et le journal. `/mj exporter` en fait une copie.
    .title = Effacer la table ?
question-erase-channel = La table de ce salon sera effacée pour de bon : { $count } { $count ->
        [one] personnage
       *[other] personnages
    }, les réglages et le journal. Le salon reviendra à la table du serveur.
    .title = Effacer la table de ce salon ?

reminder-turn = La table attend toujours { $name }. `/tour suivant` passe la main.
    .overdue = { $name } : toujours aucune nouvelle, malgré le rappel.
    .button = Passer le tour : { $name }
reminder-fate = { $name } : toujours entre la vie et la mort. `/etat` affiche les boutons.
    .overdue = { $name } : entre la vie et la mort, et aucune nouvelle malgré le rappel.
    .button = Décider pour { $name }
reminder-roll = { $name } : un jet de fin de tour attend. `/etat` affiche les boutons.
    .overdue = { $name } : le jet de fin de tour n’est toujours pas fait.
    .button = Lancer pour { $name }
reminder-care = { $name } : les soins attendent leur jet. `/etat` affiche les boutons.
    .overdue = { $name } : le jet de soins n’est toujours pas fait.
    .button = Lancer les soins : { $name }
reminder-request = La demande d’un joueur attend le MJ.

## Settings

setup-scope = Table de
setup-system = Système
setup-language = Langue
setup-role = Rôle de MJ
setup-round_rolls = Jets de fin de tour
setup-reminder = Rappels
setup-clock = Temps de jeu écoulé
whole-server = tout le serveur
no-gm-role = aucun (« Gérer le serveur » seulement)
no-reminder = aucun
by-default = par défaut : { $mode }
settings-footer = Pour en changer un : /mj regle nom valeur.
title-press-rewrite = Fiche modifiée
title-hazard-custom = Effet
