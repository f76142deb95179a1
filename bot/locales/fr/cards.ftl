## Titles, by command and by button

title-refused = Impossible
title-reminder = Rappel
title-round = Fin du tour { $round }
title-roll = Jet
title-damage = Dégâts
title-stabilize = Stabilisation
title-heal = Soins
title-rest = Repos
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
the-gm = le MJ
for-the-gm = 🔒 Pour le MJ

## Buttons

button-roll = Lancer
button-roll-edge = Lancer avec la Chance
button-cancel = Annuler
button-accept = Accepter la mort
button-confirm = Confirmer
button-decline = Refuser
button-next = Finir mon tour
button-end-round = Clore le tour
button-armory = Arme (MJ)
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
form-title = Fiche : { $who }
stats-wanted = Indiquez les caractéristiques pour { $name } sur la même ligne, par exemple `caracs:{ $example }`.

## What comes next

hint-fate-sealed = À un jet de la mort, sans aucun dé à relancer : il reste à accepter, ou au MJ à revenir en arrière avec `/annuler`. L’horloge attend.

## Care cards

care-stabilize = ⚕ Stabiliser { $patient }
care-heal = ⚕ Soigner { $patient }
stand-in = Un soigneur
helped-by = Avec l’aide de : { $who }.
healer-is-out = Ce test ne peut plus être fait.
gm-rolls = Cela prend des minutes : au MJ de lancer.

## Reports

awaits-gm = En attente de l’accord du MJ.
round-number = Tour { $round }
nobody-can-act = Plus personne ne joue.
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

notice-table-founded = { $channel } et ses fils ont désormais leur propre table, { $name }, encore vide. `/mj table` avec ce nom y rattache un autre salon, et `/mj effacer` ici la supprime.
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

reminder-turn = La table attend toujours { $name }.
    .overdue = { $name } : toujours aucune nouvelle, malgré le rappel.
    .button = Passer le tour : { $name }
reminder-fate = { $name } : toujours entre la vie et la mort.
    .overdue = { $name } : entre la vie et la mort, et aucune nouvelle malgré le rappel.
    .button = Décider pour { $name }
reminder-roll = { $name } : un jet de fin de tour attend.
    .overdue = { $name } : le jet de fin de tour n’est toujours pas fait.
    .button = Lancer pour { $name }
reminder-care = { $name } : les soins attendent leur jet.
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
