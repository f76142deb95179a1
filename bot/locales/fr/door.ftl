## Seats

option-door = porte
    .about = Qui peut rejoindre la table
door-auto = sur accord du MJ une fois la partie lancée
door-open = ouverte à tous
    .also = ouverte
door-closed = fermée aux nouveaux
    .also = fermée
setup-door = Porte
command-gm-remove = exclure
    .about = Retirer sa place à un joueur, et mettre ses personnages de côté
    .player = Le joueur
title-gm-remove = Joueur exclu
title-press-admit = Joueur accepté
title-press-refuse = Joueur refusé
button-admit = Accepter
button-refuse = Refuser
newcomer-title = 🚪 { $name } demande une place
newcomer = { $user } aimerait jouer { $name }, et peut lancer des dés ou retoucher sa fiche en attendant l’accord du MJ.
recap-newcomer = 🚪 { $user } demande une place, avec { $name }
effect-waiting = attend une place
event-drafted = La fiche de { $name } est prête.
event-admitted = { $user } a sa place à la table.
event-player-refused = { $user } n’aura pas de place. `/mj attribuer` lui en donnerait une.
event-player-removed = { $user } n’a plus de place à la table. `/mj attribuer` la lui rendrait.
refusal-no-seat = Vous n’avez pas de place à cette table. Créez un personnage avec `/personnage creer` : le MJ sera invité à vous accepter.
refusal-seat-awaited = Le MJ ne vous a pas encore donné de place. D’ici là, vous pouvez lancer des dés et retoucher votre fiche.
refusal-seat-barred = Vous n’avez pas de place à cette table, et seul le MJ peut vous en donner une. Vous pouvez toujours lancer des dés.
refusal-door-closed = Cette table ne prend pas de nouveaux joueurs, sauf si le MJ leur confie un personnage. Vous pouvez toujours lancer des dés.
refusal-played-elsewhere = Vous n’avez pas de place à la table de ce serveur, et elle ne joue pas dans ce salon. Vous pouvez y lancer des dés.
refusal-one-character-to-wait = Tant que le MJ ne vous a pas donné de place, vous n’avez qu’un personnage. `/personnage modifier` le change, et `/personnage supprimer` permet d’en créer un autre.
refusal-door-crowded = { $limit } nouveaux joueurs attendent déjà une place. Demandez au MJ de leur répondre d’abord.
refusal-nobody-at-the-door = Ce joueur n’attend plus de place.
refusal-not-admitted = { $name } attend une place. Le `/recap` du MJ a le bouton pour l’accepter.
refusal-player-was-removed = Le joueur de { $name } a été exclu. `/mj attribuer` confie ce personnage à quelqu’un, ou rend sa place à ce joueur.
refusal-removes-self = Un MJ n’a pas besoin de place : vous ne pouvez pas vous exclure.
refusal-already-removed = { $user } n’a déjà plus de place.

## Away

command-away = absence
    .about = Mettre un personnage de côté pendant l’absence de son joueur, ou le faire revenir
option-back = retour
    .about = Le faire revenir
title-away = Absence et retour
effect-away = en absence
event-goes-away = { $name } s’absente.
event-is-back = { $name } est de retour.
refusal-away-players-only = { $name } est un PNJ. Seul un PJ peut s’absenter.
refusal-helper-away = { $name } n’est pas là, et ne peut aider personne. `/absence retour:oui` annonce son retour.
refusal-already-away = { $name } n’est déjà plus là. `/absence retour:oui` annonce son retour.
refusal-not-away = { $name } n’est pas en absence.
refusal-away-fighting = { $name } est en plein combat. Il faut d’abord `/combat quitter`.
refusal-away-in-danger = { $name } est en danger, et ne peut pas s’absenter avant d’en sortir.

## Requests

event-request-by = Demande de { $user }.
notice-already-asked = Vous l’avez déjà demandé, et le MJ n’a pas encore répondu.
refusal-too-many-requests = { $limit } de vos demandes attendent déjà le MJ. Annulez-en une, ou attendez sa réponse.
refusal-request-lapsed = Cette demande est caduque : le moment est passé, ou bien son joueur, ou l’un de ses personnages, a quitté la table.

## Several campaigns

table-unnamed = Table
button-separate = Une campagne à part ici
title-press-separate = Nouvelle table
welcome-elsewhere = ⚠️ Ce salon partage la table d’une campagne jouée ailleurs sur ce serveur, avec { $count } { $count ->
        [one] personnage
       *[other] personnages
    }. En choisir un ici, c’est la rejoindre.
question-separate-table = Ceci donne une table vide à { $channel } et à ses fils. Les personnages restent à la leur, et ne pourront plus être joués ici.
    .title = Une campagne à part ici ?
question-detach = Ce salon ne jouera plus à la table { $name }, et reviendra à celle du serveur. Rien ne sera effacé.
    .title = Détacher ce salon ?
notice-detached = Ce salon revient à la table du serveur. Celle qu’il avait rejointe ne change pas.
notice-table-named = La table de ce salon s’appelle désormais { $name }. `/mj table` avec ce nom y rattache un autre salon.
notice-channel-joined = { $channel } et ses fils jouent désormais à la table { $name }. `/mj effacer` ici ne fait que les en détacher.
event-channel-joined = { $channel } rejoint la table.
refusal-already-joined = Ce salon joue déjà à la table { $name }.
refusal-table-of-another-gm = { $name } est la table d’un autre MJ, qui seul peut y rattacher un salon. Un autre nom crée une nouvelle table.
refusal-channel-of-another-gm = La table d’un autre MJ joue dans ce salon : lui seul peut le céder.

## The rules

topic-seats = places et absences
    .also = place, porte, nouveau joueur, absence
rule-T18 = Les places
    .ruling = Jusqu’au premier combat de la table, ou à la première blessure d’un PJ, créer un personnage donne une place. Ensuite, qui n’en a pas peut lancer des dés, regarder depuis un salon où la table joue, et préparer un seul personnage, qui attend hors du groupe. Le MJ est sollicité une fois : il accepte ou refuse. Confier un personnage à ce joueur, ou nommer le sien dans un combat ou une scène, vaut accord. Un joueur refusé ou exclu ne peut pas redemander.
rule-T20 = Les absences
    .ruling = Un personnage absent reste en dehors du groupe, des tests demandés à tous et des combats qui commencent, et son joueur n’est pas sollicité. Il ne soigne ni n’aide personne. Le temps ne passe pas pour lui, sauf si un repos le nomme ; rejoindre un combat le fait revenir. Nul ne s’absente en plein combat ou en danger, sauf si son joueur est exclu.
