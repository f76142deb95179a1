# Karma, money, and whatever else a sheet counts.

stat-counters = Compteurs
counter-karma = Karma
counter-nuyen = Nuyens
counter-eurodollars = Eurodollars

event-counters-changed = { $name } : { $changes }.

refusal-too-many-counters = Une fiche tient { $limit } compteurs au plus. Retirez-en un d’abord, avec « Modifier ».
refusal-counter-too-high = Un compteur ne dépasse pas { $limit }.
refusal-below-zero = « { $text } » ferait passer sous 0 un indice de { $value }.
refusal-counter-below-zero = { $counter } : impossible de retirer { $amount }, il n’y a que { $value }.
refusal-for-character = { $name } · { $cause }
refusal-counter-not-whole = « { $text } » : un compteur est un nombre entier.

## As they are typed

written-counters = compteurs
written-counter-karma = karma actuel, karma disponible, karma restant, solde de karma
written-counter-nuyen = nuyens
written-counter-eurodollars = euro-dollars
# Before a sum whose currency is named.
written-money = argent, fric, thune, créditube, solde, portefeuille, économies, bourse, pécule
