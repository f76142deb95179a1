# What a fight shows: outcomes as titles, the turn card, crowds, and the GM's preparations.

## Outcomes

outcome-lands = { $attacker } touche { $target }
outcome-misses = { $attacker } rate { $target }
outcome-defense-waits = { $attacker } attaque : { $target }, à vous de vous défendre
outcome-defenses-wait = { $attacker } : { $target }, à vous de vous défendre
outcome-volley = { $attacker } : { $count } { $count ->
        [one] attaque
       *[other] attaques
    } sur { $total } au but
outcome-takes = { $name } subit { $amount }
outcome-fallen = Hors de combat
outcome-rolls = { $count } jets
outcome-table = Où en est chacun
outcome-undone = ↩ Annulé : { $what }
outcome-redone = ↪ Refait : { $what }
outcome-stabilize-begins = { $healer } tente de stabiliser { $name }
outcome-heal-begins = { $healer } soigne { $name }
no-damage = aucun dégât
versus = { $attack } contre { $defense }
rerolls = { $count } { $count ->
        [one] relance
       *[other] relances
    }
net-hits = { $count } { $count ->
        [one] nette
       *[other] nettes
    }
ones = { $count ->
        [one] un 1
       *[other] { $count } fois 1
    }
after-a-while = au bout de { $span }
after-a-day = au bout d’un jour { $span }
care-conditions = Conditions { $conditions }
answered-below = ✓ La suite est plus bas

## Requests

a-player = Quelqu’un
wants-damage = { $asker } veut infliger { $what } à { $targets }
wants-attack = { $asker } veut attaquer { $targets }
wants-rest = { $asker } demande du repos : { $targets }
wants-initiative = { $targets } demande une nouvelle initiative
wants-sheet = { $targets } demande à modifier sa fiche

## The turn card

turn-of = ⚔ { $name } joue · Tour { $round }
turn-of-many = ⚔ { $name } jouent · Tour { $round }
menu-target = Attaquer…
menu-targets = Attaquer une ou plusieurs cibles…
menu-conditions = Changer les conditions…
choice-range = Portée { $stance }
choice-location = Viser : { $stance }
armory-advice = Ceci n’est visible que de vous. Choisissez ici, puis désignez la cible sur la carte du tour.
button-defend = Se défendre
button-faces = À la main
button-stabilize = Stabiliser { $name }
button-heal = Soigner { $name }
button-continue = Continuer
button-clear = Retirer les figurants
button-reserve = Garder en réserve
button-redo = Refaire
form-faces-title = Vos dés
form-faces = { $count ->
        [one] La face de votre dé
       *[other] Les faces de vos { $count } dés
    }
faces-wanted = Ce jet demande { $count } { $count ->
        [one] face
       *[other] faces
    }. Dans le terminal : `:click faces = 5 6 1`.
reminder-defense = { $name } : une défense attend.
    .overdue = { $name } : la défense n’est toujours pas lancée.
    .button = Défendre { $name }

## An NPC's wounds in words, and a crowd's

grade-0 = indemne
out-of-action = hors de combat
crowd-down = { $count } hors de combat
crowd-dead = { $count } sans vie

## Preparing and correcting

bestiary-list = Bestiaire : { $count } { $count ->
        [one] type
       *[other] types
    }
bestiary-saved = { $count } { $count ->
        [one] type enregistré
       *[other] types enregistrés
    } au bestiaire
bestiary-advice = → `/combat ajouter` en amène un au combat.
bestiary-empty = `/bestiaire enregistrer` garde un type, et `/mj importer bestiaire:oui` ceux d’un fichier.
note-type-replaced = Remplacement : { $items }.
note-not-a-type = PJ laissés de côté : { $items }.
named-command = { $title }
question-undo-all = { $count } { $count ->
        [one] changement ultérieur en dépend et serait annulé
       *[other] changements ultérieurs en dépendent et seraient annulés
    } avec lui :
    .title = Annuler aussi ce qui a suivi ?

## Titles of the newer commands and controls, for the history

title-attack = Attaque
title-character-skill = Compétence
title-character-weapon = Arme
title-combat-add = Entrée en combat
title-combat-delay = Tour retardé
title-redo = Action refaite
title-bestiary-save = Bestiaire
title-bestiary-list = Bestiaire
title-bestiary-delete = Bestiaire
title-press-care-faces = Soins, avec de vrais dés
title-press-conditions = Conditions des soins
title-press-tend = Soins
title-press-owed-faces = Jet de fin de tour, avec de vrais dés
title-press-defend = Défense
title-press-defend-edge = Défense, avec la Chance
title-press-defend-faces = Défense, avec de vrais dés
title-press-strike = Attaque
title-press-weapon = Changement d’arme
title-press-stance = Portée ou visée
title-press-delay = Tour retardé
title-press-undo-all = Annulation
title-press-redo = Action refaite
title-press-continue = Le temps reprend
title-press-clear = Figurants retirés
title-press-reserve = Mise en réserve
title-press-sheet = État
title-press-odds = Pronostic
nothing-due = Rien à signaler.
outcome-joins = Entrée en combat : { $name }
outcome-cleared = Figurants retirés : { $name }
effect-cover = à couvert
turn-of-party = ⚔ Le groupe joue · Tour { $round }
turn-of-foes = ⚔ Les adversaires jouent · Tour { $round }
camp-party = avec le groupe
camp-foes = adversaire
menu-weapon-or-range = Arme ou portée…
menu-weapon-or-location = Arme ou visée…
menu-action = Faire autre chose…
action-cover = Se mettre à couvert
    .also = couvert, à couvert, abri
action-leave-cover = Quitter son abri
action-delay = Retarder son action
action-armory = Armes et compétences, en privé
round-awaits-next = Un jet peut encore être amélioré avant de clore le tour.
now-known = 👁 Les joueurs connaissent désormais { $names }, dans ce salon et ses fils.
wants-undo = { $asker } demande à annuler : { $what }
wants-combat-cover = { $targets } demande à bouger sans avoir la main
title-combat-cover = Couvert
title-press-action = Action
event-asks-undo = Demande d’annulation : { $title }.
event-request-cover = Pour se mettre à couvert.
event-request-uncover = Pour quitter son abri.
event-takes-cover = { $name } se met à couvert.
event-leaves-cover = { $name } quitte son abri.
event-guard-ends = { $name } : fin de l’effet « { $named } ».
event-hands-over = { $name } passe la main.
event-interrupts = { $name } s’interpose, et joue juste après.
event-second-attack = { $name } : deuxième attaque de suite.
event-further-attack = { $name } : encore une attaque de suite.
event-joins-party = { $name } se bat désormais avec le groupe.
event-joins-foes = { $name } se bat désormais avec les adversaires.
command-combat-cover = couvert
    .about = Se mettre à couvert, ou quitter son abri
    .character = Par défaut : qui joue, ou le vôtre
option-leave = quitter
    .about = Quitter son abri
option-side = camp
    .about = MJ : leur camp. Par défaut : le groupe pour les PJ, les adversaires pour les PNJ
side-party = groupe
    .also = PJ, équipe, alliés
side-foes = adversaires
    .also = ennemis
option-on = sur
    .about = Ce que l’effet touche. Par défaut : tous les tests
on-all = tout
on-actions = actions
on-defense = défense
refusal-action-gone = { $name } ne peut pas faire cela maintenant.
refusal-not-their-turn = { $name } n’a pas la main.
refusal-no-order-by-sides = Par camps, chacun joue dans l’ordre qu’il veut : personne ne retarde ni n’interrompt.
refusal-acts-next-already = { $name } joue déjà, ou joue juste après.
refusal-already-in-cover = { $name } est déjà à couvert.
refusal-not-in-cover = { $name } n’est pas à couvert.
refusal-backstage-on-player = { $name } est un PJ : ce qui lui arrive ne peut pas être secret.
