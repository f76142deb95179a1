# Each names the cause and, where there is one, the way forward.

## Who may do what

refusal-gm-only = Seul le MJ peut faire cela. Est MJ qui peut « Gérer le serveur », ou porte le rôle choisi avec `/mj configurer`.
refusal-undo-by-button = `/annuler` est réservé au MJ. Pour revenir sur une de vos actions, appuyez sur « Annuler ceci », sur sa carte ou dans ses détails : la demande ira au MJ.
refusal-role-needs-manage-server = Il faut la permission « Gérer le serveur » pour changer le rôle de MJ.
refusal-not-yours = { $name } n’est pas votre personnage : seul son joueur ou le MJ peut faire cela.
refusal-not-your-turn = { $name } joue : seuls son joueur et le MJ peuvent agir à sa place.
refusal-not-your-card = C’est { $name } qui soigne : seul son joueur ou le MJ peut lancer ou annuler.
refusal-use-own-only = Vous ne pouvez choisir qu’un de vos propres PJ, et { $name } n’en fait pas partie.
refusal-pool-is-for-gm = Seul le MJ peut indiquer une `réserve`. Les caractéristiques de votre personnage s’appliquent, `autodoc` compris.
refusal-npc-figures = Les chiffres d’un PNJ sont réservés au MJ.
refusal-odds-off = À cette table, le MJ garde les pronostics pour lui.
refusal-server-only = Toubib ne fonctionne que sur un serveur.

## The other system

refusal-command-of-other-system = `{ $command }` n’existe qu’à { $system }, et cette table joue à l’autre système.
refusal-option-of-other-system = L’option `{ $option }` n’existe qu’à { $system }, et cette table joue à l’autre système.
refusal-choice-of-other-system = « { $text } » n’existe qu’à { $system }, et cette table joue à l’autre système.
refusal-stat-of-other-system = { $stat } est une caractéristique de { $system }, et cette table joue à l’autre système. À une table vide, le MJ peut changer avec `/mj configurer système`.
refusal-table-not-empty = Le système ne change qu’à une table vide. Supprimez les personnages et les types du bestiaire, ou ouvrez une seconde table dans un autre salon avec `/mj table`.
refusal-channel-has-table = Ce salon a déjà sa propre table.
refusal-no-channel = Il n’y a pas ici de salon à qui donner une table.

## Names

refusal-unknown-name = Personne ne s’appelle « { $text } » ici. `/personnage liste` donne les noms.
refusal-unknown-name-near = Personne ne s’appelle « { $text } » ici. Vouliez-vous dire { $name } ?
refusal-which-one = « { $text } » peut désigner plusieurs personnages : { $names }. Lequel ?
refusal-choose-character = Vous jouez plusieurs personnages : { $who }. Nommez-en un, ou choisissez avec `/personnage choisir`.
refusal-no-character = Vous n’avez pas de personnage ici. Nommez-en un, ou créez-en un avec `/personnage creer`.
refusal-nobody = Il n’y a encore aucun personnage ici : `/personnage creer` en crée un.
refusal-no-party = Il n’y a aucun PJ en vie ici. Indiquez une `cible`.
refusal-name-empty = Il faut un nom.
refusal-name-too-long = Un nom compte au plus { $limit } caractères.
refusal-name-has-comma = Un nom ne peut pas contenir de virgule, qui sert à séparer les cibles : « { $text } ».
refusal-name-taken = Le nom { $name } est déjà pris à cette table.
refusal-too-many-characters = Une table accueille au plus { $limit } personnages.
refusal-unreadable = La fiche enregistrée pour { $name } est illisible. Restaurez une sauvegarde, ou utilisez `/personnage supprimer`. Le reste de la table n’est pas touché.

## Values

refusal-missing-option = Il manque l’option `{ $field }`.
refusal-missing-stat = Il manque { $field }, qui est obligatoire.
refusal-natural-too-high = `{ $field }` est la valeur sans implants : elle ne peut pas dépasser la valeur augmentée, qui est de { $limit }.
refusal-too-high = `{ $field }` ne peut pas dépasser { $limit }.
refusal-too-low = `{ $field }` doit valoir au moins { $limit }.
refusal-not-above = `{ $field }` doit être supérieur à { $limit }.
refusal-too-long = `{ $field }` compte au plus { $limit } caractères.
refusal-not-whole = `{ $field }` attend un nombre entier, comme 3, et non « { $text } ».
refusal-not-a-number = `{ $field }` attend un nombre, comme 3, et non « { $text } ».
refusal-not-yes-or-no = `{ $field }` attend oui ou non, et non « { $text } ».
refusal-bad-value = « { $text } » ne convient pas pour `{ $field }`.

## A character's state

refusal-dead = { $name } a succombé. Le MJ peut y revenir avec `/annuler` ou `/mj retablir`.
refusal-awaiting-fate = { $name } joue sa vie : il faut d’abord dépenser le point, ou accepter. `/etat` affiche les boutons.
refusal-cannot-act = { $name } ne peut pas agir : { $state }.
refusal-no-luck = { $name } n’a plus de point à dépenser.
refusal-edge-needs-pool = La Chance s’applique à un test, comme `8` ou `biotech`, pas à de simples dés.
refusal-edge-needs-dice = Il n’y a aucun dé à lancer : la Chance serait perdue.
refusal-edge-needs-someone = Une machine, ou un soigneur sans fiche, n’a pas de Chance à dépenser.
refusal-untrained = Il faut pour cela { $stat }, qui manque sur la fiche.
refusal-no-such-effect = { $name } ne subit pas l’effet « { $effect } ».
refusal-effect-needs-power = Il faut une `puissance` pour l’effet « { $effect } ».
refusal-effect-not-settable = « { $effect } » ne s’applique pas à la main : utilisez `/stabiliser` ou `/soigner`.

## Care

refusal-unhurt = { $name } est indemne.
refusal-healer-cannot-act = Pour soigner ou assister, il faut être en état d’agir.
refusal-healer-gone = Le soigneur n’est plus à la table. Annulez, et recommencez avec quelqu’un d’autre.
refusal-already-in-care = Quelqu’un soigne déjà { $name } : `/etat` suivi de ce nom affiche la fiche de soins.
refusal-no-care = Aucun soin n’est en cours sur ce patient. Commencez par `/stabiliser` ou `/soigner`.
refusal-gm-rolls-in-combat = Ces soins ({ $method }) prennent plusieurs minutes : en plein combat, seul le MJ peut lancer le jet.
refusal-own-carer = { $name } ne peut pas veiller sur son propre repos : choisissez quelqu’un d’autre.

## Time and combat

refusal-clock-awaits-fate = Entre la vie et la mort : { $awaited }. L’horloge attend : il faut dépenser le point, ou accepter. `/etat` affiche les boutons.
refusal-skip-in-care = Des soins sont en cours : { $who }. Lancez ou annulez-les avant de laisser passer plus de 5 minutes ; `/etat` suivi du nom du patient affiche la fiche.
refusal-no-combat = Aucun combat n’est en cours : `/combat debut` ou `/combat rejoindre` en commence un. `/tour fin` fonctionne sans.
refusal-combat-running = Le combat est déjà en cours, et tout le monde y participe.
refusal-already-fighting = { $name } est déjà dans le combat. Indiquez une `initiative` pour la changer.
refusal-not-fighting = { $name } n’est pas dans le combat.

## Buttons and undo

refusal-stale-button = Ce bouton est périmé. `/etat` affiche les boutons à jour.
refusal-offer-lapsed = Trop tard : ce bouton a déjà servi, le jet a été annulé, ou bien l’horloge ou le personnage a changé depuis.
refusal-card-closed = Cette fiche de soins est close : jet déjà fait, ou soins annulés, remplacés ou interrompus.
refusal-already-rolled = Ce jet a déjà été fait, ou n’a plus lieu d’être.
refusal-already-answered = Cette demande a déjà reçu sa réponse.
refusal-targets-gone = Les cibles de cette demande sont mortes ou ont quitté la table.
refusal-turn-over = Cette action est déjà passée. `/combat afficher` montre où en est le combat.
refusal-confirmation-expired = Cette confirmation a déjà servi, a expiré ou n’est pas la vôtre : rien n’a été effacé. Relancez la commande.
refusal-nothing-to-erase = Rien n’est enregistré pour cette table.
refusal-nothing-to-undo = Il n’y a plus rien à annuler. Le journal garde les { $limit } derniers changements, annulations comprises.
refusal-already-undone = Ce changement a déjà été annulé.

## The terminal

refusal-unknown-command = « { $text } » n’est pas une commande. `/aide` en donne la liste.
refusal-unknown-command-near = « { $text } » n’est pas une commande. Vouliez-vous dire `{ $command }` ?
refusal-needs-subcommand = `{ $command }` se complète par : { $choices }.
refusal-unknown-option = `{ $command }` n’a pas d’option « { $text } ». Ses options : { $choices }.
refusal-option-twice = L’option `{ $option }` est donnée deux fois.
refusal-stray-words = « { $text } » est en trop. Nommez les options, comme `cible:Ganger 2`, ou mettez entre guillemets une valeur qui contient des espaces.
refusal-line-too-long = Une ligne compte au plus { $limit } caractères.
refusal-no-button = Aucun bouton « { $text } » n’a été affiché.
refusal-bad-faces = `:dice` attend des faces, par exemple `:dice 5 6 1`.
refusal-bad-directive = Les lignes propres au terminal sont `:as NOM`, `:in SALON`, `:click ACTION [PERSONNAGE]`, `:dice 5 6 1` et `:show NOM`.
refusal-named-gone = Le personnage indiqué pour `{ $option }` a quitté la table entre-temps : cette demande ne tient plus.
refusal-character-gone = Ce personnage a quitté la table : rien n’a été modifié.
refusal-faces-count = Ce jet demande { $count } { $count ->
        [one] face
       *[other] faces
    }, et non { $given }. Séparez-les par des espaces : `5 6 1`.
refusal-no-such-face = Un d{ $sides } ne peut pas faire { $face }.

## Attacks

refusal-no-weapon = { $name } n’a pas d’arme : `/personnage arme` en ajoute une.
refusal-unknown-weapon = { $name } n’a pas d’arme « { $text } ». Au choix : { $weapons }.
refusal-which-weapon = « { $text } » désigne plusieurs armes de { $name } : { $weapons }. Laquelle ?
refusal-too-hurt-to-attack = { $name } a des blessures mortelles et ne peut pas attaquer.
refusal-attacks-self = { $name } serait à la fois l’attaquant et la cible. Précisez l’`attaquant`, ou une autre cible.
refusal-too-many-attackers = Pas plus de { $limit } attaquants à la fois.
refusal-too-many-rollers = Pas plus de { $limit } personnages par jet.
refusal-too-many-defenses = { $name } a déjà { $limit } défenses à lancer.
refusal-no-defense-to-roll = { $name } ne peut plus se défendre, il n’y a donc aucun dé à saisir : pressez le premier bouton.
refusal-no-such-skill = { $name } n’a pas de compétence « { $text } » à retirer.
refusal-skill-option-attribute = « { $text } » n’est pas dans la liste des compétences : il lui faut l’option `attribut`.
refusal-remove-takes-nothing = Avec `retirer`, l’option `{ $option }` ne servirait à rien. Gardez l’une des deux.
refusal-too-many-effects = { $name } a déjà { $limit } effets nommés : `/danger fin` en termine un.
refusal-carer-or-attacker = Donnez un `attaquant` pour les chances d’une attaque, ou un `soignant` pour celles d’une guérison, pas les deux.
refusal-real-dice-off = À cette table, le bot lance tous les dés : le MJ a désactivé `real_dice`.
refusal-not-faces = « { $text } » n’est pas une liste de faces. Séparez-les par des espaces : `5 6 1`.
refusal-faces-need-one-roller = Les vrais dés valent pour un seul attaquant à la fois.

## Turns

refusal-combat-over = Ce combat est terminé.
refusal-already-picked = C’est déjà fait. Pour agir de nouveau, prenez le menu tel qu’il est maintenant.
refusal-target-left = Cette cible n’est plus dans le combat.
refusal-already-acted = { $name } a déjà joué dans ce tour.
refusal-nobody-to-wait-for = Plus personne ne joue après { $name } dans ce tour.
refusal-one-patient = Un seul patient à la fois : { $names }. Seul le MJ peut en `/soigner` plusieurs.
refusal-no-care-needed = Ces soins ne sont plus d’actualité. `/etat` montre ce qui l’est.
refusal-no-able-healer = Aucun PJ ne peut donner ces soins à { $name } pour l’instant. Indiquez un `soigneur` ou une `réserve` avec `/stabiliser` ou `/soigner`.

## Preparing and correcting

refusal-unknown-type = Le bestiaire n’a pas de type « { $text } ». `/commencer` propose les types tout prêts, et `/bestiaire enregistrer` crée le vôtre.
refusal-unknown-type-near = Le bestiaire n’a pas de type « { $text } ». Vouliez-vous dire { $name } ?
refusal-which-type = « { $text } » peut désigner plusieurs types : { $names }. Lequel ?
refusal-unreadable-type = Le type « { $text } » est illisible. Enregistrez-le de nouveau.
refusal-too-many-types = Un bestiaire compte au plus { $limit } types.
refusal-rename-one = Un nouveau nom vaut pour un seul personnage, et en voici plusieurs : { $names }.
refusal-bad-portrait = « { $text } » n’est pas l’adresse https d’une image, en { $limit } caractères au plus : `https://example.org/lea.png`.
refusal-already-done = C’est déjà fait.
refusal-nothing-to-clear = Les figurants de ce combat sont déjà partis, ou se battent de nouveau.
refusal-nothing-to-reserve = Ces PNJ sont partis, ou se battent déjà.
refusal-clock-moved-on = Le temps a avancé depuis cet arrêt. Relancez `/repos` ou `/temps`.
refusal-details-gone = Cette commande n’est plus dans le journal.
refusal-nothing-to-undo-for = Le journal n’a aucun changement à annuler pour { $names }.
refusal-nothing-to-redo = Il n’y a rien à refaire.
refusal-redo-dropped-request = Le dernier `/annuler` n’a fait que retirer une demande. Il suffit de la refaire.
refusal-stale-redo = C’est déjà refait, ou autre chose a été annulé depuis : `/refaire` commence par le plus récent.
refusal-redo-overtaken = Un changement plus récent empêche de le refaire : { $title }.
refusal-no-such-choice = « { $text } » ne désigne pas un choix de ce menu : { $names }.
refusal-too-many-choices = Ce menu accepte au plus { $limit } choix.
refusal-not-in-this-game = Le jeu de cette table n’a pas de règle pour cela.
refusal-notes-too-long = Les notes d’une fiche font { $limit } caractères au plus. Raccourcissez ce qui n’est pas une caractéristique.
refusal-name-has-codes = Ce nom contient des codes de couleur de terminal. Tapez-le en texte simple.
refusal-name-invisible = Ce nom contient un caractère invisible : personne ne pourrait le taper. Prenez des lettres visibles.
