# What is said when the bot, and not the game, is the cause.

refusal-storage-busy = La base de données est verrouillée par ailleurs : rien n’a été modifié. Réessayez dans un instant.
refusal-storage-full = Le disque du bot est plein : rien n’a été modifié. Prévenez son hébergeur.
refusal-storage-failing = La base de données est inutilisable (son disque est peut-être plein) : rien n’a été modifié. Prévenez l’hébergeur du bot.
refusal-unexpected = Une erreur est survenue. `/historique` indique si la commande a été appliquée. Donnez cette référence à l’hébergeur du bot : { $reference }
refusal-stopping = Toubib redémarre : rien n’a été modifié. Réessayez dans un instant.
