# Karma, money, and whatever else a sheet counts.

stat-counters = Compteurs
counter-karma = Karma
counter-nuyen = Nuyens
counter-eurodollars = Eurodollars

refusal-too-many-counters = Une fiche tient { $limit } compteurs au plus. Retirez-en un d’abord, avec « Modifier ».
refusal-counter-too-high = Un compteur ne dépasse pas { $limit }.
refusal-below-zero = « { $text } » passerait sous 0 : il n’y a que { $value }.
refusal-for-character = { $name } : { $cause }
refusal-counter-not-whole = « { $text } » : un compteur est un nombre entier.
