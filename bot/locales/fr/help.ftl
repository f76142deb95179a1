help-title = Toubib · { $system }

## The terminal

terminal-welcome = Toubib, sans Discord. Vous êtes le MJ. Tab complète ; Ctrl-D quitte.
terminal-directives = Terminal : `:in SALON` change de salon, `:as NOM` change d’utilisateur, `:click ACTION [PERSONNAGE]` presse un bouton ou choisit dans un menu, `:dice 5 6 1` fixe les prochaines faces, `:show NOM` affiche un état.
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
help-gm-mark = MJ :
help-kept = Toubib conserve les fiches, les réglages de la table et ses dernières commandes, avec l’identifiant Discord de leur auteur. Il ne lit pas vos messages. `/donnees exporter` vous envoie vos données, `/donnees effacer` les efface.
help-policy = Politique de confidentialité de l’hébergeur : { $address }
menu-help = Toutes les commandes…
help-page-start = Premiers pas
help-page-fight = Dés et combat
help-page-care = Blessures, soins et repos
help-page-sheets = Fiches
help-page-hazards = Dangers
help-page-gm = Mener la table
help-page-other = Règles, historique et vos données
