# What the sheet reader asks, and what it says of how it read.

title-sheet-questions = { $count ->
        [one] Une question sur cette fiche
       *[other] { $count } questions sur cette fiche
    }
question-typed = « { $text } »
questions-as-notes = Gardé en notes : { $items }
more-questions = … et { $count } de plus. « Corriger » montre tout le texte.
form-text = La fiche, telle qu’elle a été écrite

## Each is followed by its answer.

refusal-unsure = « { $text } » peut se lire de plusieurs façons.
refusal-not-understood = « { $text } » : je n’y reconnais ni caractéristique, ni compétence, ni arme.
refusal-no-names = « { $text } » : ces nombres n’ont pas de noms.
refusal-signed = « { $text } » a un signe, et seule une fiche existante peut varier.
refusal-pool-or-rating = « { $text } » : une compétence s’écrit sans les dés de son attribut.
refusal-given-twice = « { $text } » : { $stat } a déjà une autre valeur.
refusal-would-lower = « { $text } » ferait baisser { $stat }, qui est à { $value }.
refusal-which-skill = Avec quelle compétence se manie « { $text } » ?
refusal-weapon-detail = Dans « { $text } », « { $rest } » ne dit rien aux règles.
answer-note = une note
answer-stat = { $stat }
answer-other-column = autre chose

## Under the sheet

remark-stat = { $text } : lu comme { $stat }
remark-weapon = { $text } : lu comme { $weapon }
remark-lower = { $text } : { $stat } figure deux fois, l’indice le plus haut compte
remark-no-room = Laissé de côté, car les notes tiennent en { $limit } caractères : { $items }
remark-wounds = { $text } : la taille est gardée, pas les blessures
remark-implied = { $field } : donc { $stat }
remark-untrained = ⚠ { $text } attaque avec { $stat }, qui est à 0
remark-amp-unused = ⚠ Un atout aide { $stat }, absent de la fiche : il reste en note
