help-title = Toubib · { $system }
help-start-anarchy = Créez un personnage avec `/personnage creer nom:Léa caracs:FOR 3 VOL 3`, blessez-le avec `/degats Léa 6P`, et la fiche vous dit la suite.
help-start-cyberpunk = Créez un personnage avec `/personnage creer nom:Rico caracs:Corps 4`, blessez-le avec `/degats Rico 6`, et la fiche vous dit la suite.
help-players = Pour tous
help-gm = Pour le MJ
help-footer = /regles explique chaque règle. /mj configurer change le système et la langue.

## The terminal

terminal-welcome = Toubib, sans Discord. Vous êtes le MJ. Tab complète ; Ctrl-D quitte.
terminal-directives = Terminal : `:as NOM` change d’utilisateur, `:click ACTION [PERSONNAGE]` presse un bouton, `:dice 5 6 1` fixe les prochaines faces, `:show NOM` affiche un état.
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
terminal-try-anarchy-1 = /degats Léa 11P
terminal-try-anarchy-2 = /tour fin
terminal-try-anarchy-3 = /stabiliser Léa soigneur:Doc conditions:rue
terminal-try-cyberpunk-1 = /degats Rico valeur:9 jambe gauche
terminal-try-cyberpunk-2 = /tour fin
terminal-try-cyberpunk-3 = /stabiliser Rico soigneur:Doc
