# What is said when the bot, and not the game, is the cause.

refusal-storage-busy = La base de données est verrouillée par ailleurs : rien n’a été modifié. Réessayez dans un instant.
refusal-storage-full = Le disque du bot est plein : rien n’a été modifié. Prévenez son hébergeur.
refusal-storage-failing = La base de données est inutilisable (son disque est peut-être plein) : rien n’a été modifié. Prévenez l’hébergeur du bot.
refusal-unexpected = Une erreur est survenue. `/historique` indique si la commande a été appliquée. Donnez cette référence à l’hébergeur du bot : { $reference }
refusal-thread-locked = Ce fil est verrouillé : rien n’a changé. Faites-le déverrouiller, ou jouez dans un autre salon.
refusal-stopping = Toubib redémarre : rien n’a été modifié. Réessayez dans un instant.
refusal-crowded = Toubib traite déjà { $limit } commandes longues, sa limite : rien n’a été modifié. Réessayez dans une minute.
refusal-too-much-work = Il faudrait plus de { $limit } secondes de calcul, la limite de Toubib : rien n’a été modifié. Essayez une durée plus courte, moins de personnages ou un fichier plus petit.
refusal-worker-lost = Toubib a été interrompu en plein calcul : rien n’a été modifié. Réessayez.
refusal-overtaken = La table n’a cessé d’être modifiée par ailleurs pendant cette longue commande, qui n’a donc pas été appliquée. Réessayez quand la table sera au calme.
refusal-out-of-range = Une valeur dépasserait ce que Toubib peut enregistrer ({ $text }) : rien n’a été modifié. `/annuler` ou `/mj retablir` peut la faire baisser.
refusal-table-unreadable = Les données de cette table sont abîmées : rien n’a été modifié. Le MJ peut sauver tout ce qui est lisible avec `/mj exporter`, puis utiliser `/mj effacer` et `/mj importer`.
event-skip-untold = Tous les jets ont été faits. Vu leur nombre, les derniers ne sont racontés que s’ils ont changé quelque chose.

late-answer = Discord a perdu la réponse à { $user }. La commande a bien compté : la voici.
unseen-title = Appliqué, bien que resté sans réponse
unseen = Discord a perdu la réponse à { $count ->
        [one] cette commande, que vous aviez lancée plus tôt. Elle a bien compté : si vous l’avez refaite, le MJ peut en retirer une avec `/annuler`.
       *[other] { $count } de vos commandes. Elles ont bien compté : `/historique` les donne, et le MJ peut en retirer une avec `/annuler`.
    }
file-in-parts = Le fichier est trop gros pour Discord et arrive en { $count } parties. Mettez-les bout à bout, dans l’ordre.

reach-title = Toubib ne peut pas écrire de lui-même dans ce salon
reach-missing = Il lui manque ici ces permissions : { $items }.
reach-cost = Les commandes et les boutons fonctionnent tous. Mais après 15 minutes sans commande, les rappels ne partent plus et les anciennes cartes ne sont plus mises à jour : `/combat afficher` publie une nouvelle carte du tour.
reach-remedy = Pour y remédier, autorisez Toubib dans les permissions du salon ; s’il n’est pas membre du serveur, invitez-le. Ce message ne reviendra pas.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-connect = Se connecter
permission-embed-links = Intégrer des liens
refusal-storage-newer = Un Toubib plus récent a mis à jour cette base de données : rien n’a changé, et celui-ci s’arrête. Prévenez la personne qui héberge le bot.
card-made-plain = Discord a refusé la carte complète. Les commandes fonctionnent toutes : voir /aide.
file-left-out = Il a aussi refusé le fichier joint.
turn-card-elsewhere = La carte du tour est dans { $place }, avec le combat. `/combat afficher` l’amènerait ici.
reach-outside = Il n’est pas membre de ce fil privé.
    .remedy = Mentionnez Toubib ici une fois, et il le sera. Ce message ne reviendra pas.
reminder-lost = Discord l’a refusé dans { $items }.
    .title = Un rappel n’a pas pu être publié
    .remedy = Si cet endroit existe encore, autorisez Toubib à y écrire ; dans un fil privé, mentionnez-le une fois. `/recap` dit qui est attendu.
setup-role-unmentionable = ⚠️ Toubib ne peut pas notifier { $role }. Dans les réglages de ce rôle, permettez à tout le monde de le mentionner.
setup-no-history = ⚠️ Il manque ici à Toubib « Voir les anciens messages ». Après un redémarrage, il ne pourra pas mettre à jour la carte du tour.
card-taken-back = ↩ Annulé
past-turn-ends = { $name } { $count ->
        [one] passe
       *[other] passent
    } la main
past-delays = { $name } { $count ->
        [one] attend
       *[other] attendent
    }
