# The rules, for /rules and for the pages under docs/ (python -m tests.docs rewrites those).
# .source is the wound chapter's author, .game the rest of the game, .ruling ours where the texts say nothing,
# and .departure ours where we knowingly differ from them. Any of their words finds the rule, as do those of topics.ftl.

origin-source = Règle de l’auteur
origin-game = Tiré du jeu
origin-ruling = Notre arbitrage
origin-departure = Là où nous nous écartons du texte
origin-setting = Réglage
rules-of-other-system = C’est une règle de { $system }, auquel cette table ne joue pas.
rules-see-also = Voir aussi
credit-shared = Ces règles valent pour les deux jeux. La formulation est celle de Toubib.

rule-T1 = L’horloge du jeu
    .ruling = Le temps réel ne compte jamais. Seuls la fin d’un tour, `/temps` et `/repos` font avancer l’horloge de la table, et l’on peut finir des tours sans avoir lancé l’initiative.
rule-T2 = La fin d’un tour
    .ruling = Un effet qui agit à chaque tour s’applique pour la première fois à la fin du tour en cours. Les combattants passent d’abord, par initiative, puis les autres, dans l’ordre de leur création. Sur un personnage d’Anarchy viennent dans l’ordre l’acide, le feu, le narcojet, l’éblouissement et le sprint ; l’agonie ferme la marche, pour qui agonisait déjà. Avec `jets_du_tour:demander`, les joueurs lancent leurs tests d’agonie et leurs sauvegardes, et le bot tout le reste ; des soins réussis annulent un jet encore en attente.
rule-T3 = Les ellipses
    .ruling = Une ellipse joue chaque échéance à son heure, et chaque tour d’un effet qui décroît. Ces tours ne raccourcissent pas un étourdissement de Cyberpunk. Elle s’arrête si un PJ entre en agonie, meurt, joue sa dernière chance ou se réveille en saignant. Un repos s’arrête aussi sur une infection, ou sur une nouvelle tranche à Cyberpunk. Tout ce qui tombe au même instant est quand même joué. Une ellipse lance d’abord les défenses en attente, et ne va pas plus loin si elles laissent quelqu’un en détresse. Elle s’interrompt aussi après 5000 étapes, ou 20000 mises à jour de PJ.
rule-T4 = Quand le temps ne peut pas passer
    .ruling = Pas d’ellipse tant qu’un PJ agonise sans soigneur ni patch trauma, sprinte, ou saigne en bougeant ; se reposer, c’est rester immobile. Avec `forcer:oui`, le bot joue chacun de ces tours. Ces tours-là sont hors combat : les sauvegardes mortelles restent au quart d’heure. Tant qu’un PJ donne ou reçoit des soins, l’ellipse est limitée à 5 minutes.
rule-T5 = PNJ et figurants
    .ruling = Les règles valent aussi pour les PNJ, mais une ellipse ne les attend jamais, et ils y restent immobiles. Leurs chiffres sont l’affaire du MJ, mais leurs réussites sont publiques quand ils attaquent, se défendent, assistent un soigneur ou veillent un blessé. Un PNJ qui y joue sa dernière chance reste en l’état jusqu’à la décision du MJ ; de même s’il a épuisé les étapes de l’ellipse.
    .departure = Pour ménager le MJ, un PNJ est un figurant, sauf s’il est créé avec `majeur:oui`. Un figurant encaisse les coups, et le feu ou les drogues suivent leur cours, mais rien d’autre ne s’ensuit : ni agonie, ni récupération, ni sauvegarde périodique ou de coma, ni perte de sang, ni infection.
rule-T6 = La dernière chance
    .ruling = Si un test d’agonie, une défense, un test de résistance ou une sauvegarde contre la mort devait vous tuer, et qu’un point de Chance ou de destin peut encore l’éviter, la mort attend. Des dégâts sans aucun de ces jets, ou qu’aucune relance ne réduirait assez, tuent sur le coup. Tant que la mort attend, le personnage reste entre la vie et la mort, et l’horloge s’arrête, le temps qu’il faudra à son joueur ou au MJ pour dépenser le point ou accepter. D’ici là, seuls `/annuler` et `/mj retablir` ont prise sur lui, et `/etat` fait revenir les boutons.
rule-T7 = Initiative
    .ruling = Elle se lance une fois par combat : 2D6 plus le meilleur d’AGI et de LOG à Anarchy, 1D6 plus la caractéristique Initiative à Cyberpunk. À égalité, le premier arrivé passe en premier. Qui ne peut pas agir perd son action, et un retardataire dont le rang est passé attend le tour suivant. Le tour se termine de lui-même après la dernière action. Un groupe qui agit ensemble partage le jet de son premier membre, et joue en une fois. Qui retarde son action passe après le prochain combattant en état d’agir, pour ce tour seulement ; un groupe retarde d’un bloc.
rule-T8 = Qui peut attaquer, et quand
    .ruling = Quand c’est à vous de jouer, votre attaque sur un PNJ du combat est résolue aussitôt. Toute autre attend l’accord du MJ : hors de votre tour, hors combat, sur un PJ, ou sur plusieurs cibles sans arme de zone. Attaquer ne passe pas la main, sauf en tours rapides (T12), et le message signale une deuxième attaque. Avec `jets_du_tour:demander`, la défense d’un PJ attend son joueur ou le MJ. Elle se lance dans l’état où est alors la cible, et tombe si celle-ci est morte. Ce qui attend encore est lancé quand la main passe, à la fin du tour ou du combat, et avant une ellipse.
rule-T9 = Plusieurs cibles, plusieurs attaquants
    .ruling = Contre plusieurs cibles, on ne lance qu’une fois, et chacune affronte ce jet à son tour. Les attaques d’un groupe sont réparties dans l’ordre des cibles, et chacune est finie avant la suivante : une défense en attente retient donc les autres. Un attaquant dont la cible est tombée passe à la prochaine en état d’agir, ou retient son coup s’il n’en reste pas.
rule-T10 = Les effets libres
    .ruling = Brouillard, sort maintenu, sol glissant : le MJ le nomme avec `/danger libre`, et dit combien de dés il donne ou retire. Ils comptent dans tout test où pèseraient les blessures, sauf la récupération. À Cyberpunk, ils baissent d’autant la difficulté, sauvegardes comprises. Un effet donné pour des `tours` cesse à leur terme, ou dès la première ellipse ; les autres durent jusqu’à `/danger fin`. Redonner le même nom le remplace. `sur:actions` le réserve aux tests que le personnage choisit de faire. `sur:défense` le réserve à sa défense, et à Cyberpunk le rend plus dur à toucher. En combat, 2 tours couvrent les 2 prochaines actions de la cible, même si elle a déjà joué ce tour-ci. Un effet sur la défense cesse quand la dernière de ces actions commence.
rule-T11 = Les camps
    .ruling = Les PJ se battent pour le groupe et les PNJ contre lui, sauf si le MJ les fait entrer dans un autre `camp`. La carte de celui qui joue ne propose pour cibles que les adversaires en état d’agir, et l’attaque d’un joueur sur un allié attend l’accord du MJ.
rule-T12 = Les tours rapides
    .game = Quand c’est à vous, vous pouvez vous déplacer, et faire une chose.
    .ruling = Avec ce réglage, attaquer passe la main. De même un test de compétence, un patch ou un jet de soins lancé depuis votre carte ; se mettre à couvert, rester immobile, retarder son action ou dépenser un point ne la passe pas. Un groupe a fini quand tous ses membres ont agi. La main ne passe qu’une fois réglées les défenses et les dernières chances que l’action a causées. Si un joueur peut encore dépenser de la Chance sur la dernière action d’un tour, il faut appuyer sur le bouton pour le finir.
rule-T13 = Le couvert
    .ruling = Se mettre à couvert ou en sortir est votre déplacement, quand c’est à vous ; le MJ le fait à tout moment. À Anarchy, cela donne 2 dés à une défense physique, sauf contre Corps à corps, et l’on en sort pour frapper au contact. À Cyberpunk, vous toucher est plus difficile de 2. Personne ne reste à couvert après le combat.
rule-T14 = Le jeu par camps
    .ruling = Prévu pour le jeu par messages. Tous lancent l’initiative, et le meilleur score fait passer tout son camp en premier ; à égalité, c’est le groupe. Dès que quelqu’un a agi, cet ordre ne change plus, quels que soient les renforts. Pendant la phase de votre camp, vous agissez une fois, quand vous voulez. L’autre camp suit quand tout le vôtre a fini, ou quand le MJ met fin à la phase, et le tour s’achève après les deux. `/tour suivant` avec un personnage ne fait passer la main qu’à lui. Un retardataire agit dans la phase en cours de son camp, ou sinon dans la prochaine. On ne retarde pas son action, et l’on n’interrompt personne. Si le MJ change ce réglage en plein combat, qui a la main la garde, dans toutes les scènes.
rule-T15 = Les tests demandés par le MJ
    .ruling = Avec `/test`, chaque personnage appelé lance une fois, quand son joueur ou le MJ appuie, avec ses blessures et sa Chance. Tous affrontent le même jet d’opposition, fait à l’appel et montré quand le dernier a lancé. Un test secret est lancé d’un coup pour tous, et seul le MJ le voit.
rule-T16 = Les scènes
    .ruling = Quand le groupe se sépare, le MJ ouvre une scène dans un salon ou un fil. Elle a son horloge, son combat, son historique et ses annulations, et chaque personnage est dans une seule scène. Une commande se joue là où sont les personnages qu’elle nomme, et ne peut pas en nommer de deux scènes. Si elle ne nomme personne, elle se joue dans la scène de son salon, ou sinon dans la première. `groupe` désigne ceux de cette scène. On ne change pas de scène en combat, et il faut à un PJ blessé l’accord du MJ. Les horloges peuvent différer : qui se déplace garde le temps qui restait à chacune de ses échéances. Fermer une scène ramène ses personnages dans la première.
rule-T17 = Succès et échec
    .ruling = Un jet ne réussit ou n’échoue que face à quelque chose : un seuil, une difficulté ou un adversaire. Sinon, le message donne le résultat, et le MJ en juge.
rule-P1 = Les vrais dés
    .ruling = Vous pouvez lancer vos propres dés et les donner dans `faces`, ou dans le formulaire d’un jet qui vous revient. Il en faut exactement autant que votre test en demande ; le bot lance les autres, relances d’un atout comprises. Le message dit qu’ils ont été saisis à la main.
rule-P2 = Les fiches pendant un combat
    .ruling = Tant que votre personnage combat ou ne peut pas agir, modifier sa fiche, l’écraser par un import ou changer son initiative attend l’accord du MJ. Revenir dans un combat qu’il a quitté aussi, comme poser un patch sur un PNJ, à tout moment. Sans le verrou, tout cela s’applique aussitôt.
