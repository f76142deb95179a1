help-title = Toubib · { $system }

## The terminal

terminal-welcome = Toubib, sans Discord. Vous êtes le MJ. Tab complète ; Ctrl-D quitte.
terminal-directives = Terminal : `:as NOM` change d’utilisateur, `:click ACTION [PERSONNAGE]` presse un bouton ou choisit dans un menu, `:dice 5 6 1` fixe les prochaines faces, `:show NOM` affiche un état.
terminal-offer = Commencer avec un groupe tout prêt ? [O/n]
terminal-try = Trois commandes à essayer :
terminal-acting-as = Vous êtes maintenant { $user }.
terminal-dice-set = { $count } { $count ->
        [one] face fixée
       *[other] faces fixées
    } pour les prochains jets.
terminal-saved = Fichier : { $path }
terminal-not-saved = Impossible d’écrire le fichier : { $path }
terminal-other-system = Cette table joue à { $system } ; --system ne vaut que pour une nouvelle table.
terminal-try-anarchy-1 = /attaque cible:Ganger 1 attaquant:Léa
terminal-try-anarchy-2 = /combat debut groupes:oui
terminal-try-anarchy-3 = :click next
terminal-try-cyberpunk-1 = /attaque cible:Ganger 1 attaquant:Rico
terminal-try-cyberpunk-2 = /combat debut groupes:oui
terminal-try-cyberpunk-3 = :click next
help-gm-mark = MJ :
help-player-anarchy = D’abord, créez votre runner : `/personnage creer nom:Léa caracs:FOR 3 VOL 3 Armes à feu 4 armes:Pistolet lourd`. En combat, choisissez une cible sur la carte du tour, puis « Suivant ».
help-player-cyberpunk = D’abord, créez votre personnage : `/personnage creer nom:Rico caracs:Corps 4 Attaque 5 armes:Colt 2d6`. En combat, choisissez une cible sur la carte du tour, puis « Suivant ».
help-gm-anarchy = D’abord, préparez l’opposition : `/bestiaire enregistrer nom:Ganger caracs:FOR 4 VOL 2 Armes à feu 3 armes:Pistolet lourd`. Le reste du combat se joue du bout du doigt.
help-gm-cyberpunk = D’abord, préparez l’opposition : `/bestiaire enregistrer nom:Ganger caracs:Corps 3 Attaque 4 armes:Revolver 1d6+2`. Le reste du combat se joue du bout du doigt.
menu-help = Toutes les commandes…
help-page-start = Premiers pas
help-page-fight = Dés et combat
help-page-care = Blessures, soins et repos
help-page-sheets = Fiches
help-page-hazards = Dangers
help-page-gm = Mener la table
help-page-other = Règles, historique et vos données
