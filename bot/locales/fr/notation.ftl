# Typed rolls and durations: their words, and why one is refused.

# In order: from 1 to 19, then from 20 to 100.
numbers-small = un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf
numbers-tens = vingt, trente, quarante, cinquante, soixante, soixante-dix, quatre-vingt, quatre-vingt-dix, cent
duration-night = une nuit
    .also = nuit, 1 nuit, la nuit, toute la nuit, cette nuit, une bonne nuit, une nuit de sommeil
duration-fortnight = deux semaines

as-a-pool = en réserve de dés, { $hits }
dice-stopped = arrêté à { $limit } dés
refusal-divides-by-zero = Ce jet pourrait diviser par zéro.
refusal-result-too-large = Un jet ne peut pas dépasser { $limit }.
refusal-operator-twice = Dans « { $text } », un opérateur est répété, et chaque bot le lit à sa façon. Ne donnez chacun qu’une fois.
refusal-no-such-value = « { $text } » relance une valeur que le dé n’a pas : il va de 1 à { $sides }.
refusal-endless-dice = Dans « { $text } », tous les dés exploseraient ou seraient relancés.
refusal-keeps-no-die = « { $text } » ne garde aucun dé.
refusal-faces-run-out = Ce jet demande au moins { $count } faces, pas { $given }. Après chaque sorte de dés, donnez ses relances et ses dés ajoutés, dans l’ordre du lancer.
refusal-modifier-too-large = Un modificateur va jusqu’à { $limit }, en plus ou en moins.
refusal-bad-option-figure = « { $text } » n’est pas clair. Donnez un seul nombre entier, sans signe : `contre 6`, `seuil 3`, `bonus 2`, `malus 2`.
refusal-option-or-label = « { $words } » est-il la difficulté, ou le début du libellé « { $text } » ? Pour une difficulté, tapez « contre { $text } ». Pour un libellé, tapez « # { $text } ».
refusal-option-inside-label = « { $words } » compte-t-il, ou fait-il partie du libellé ? Pour qu’il compte, mettez-le juste après les dés. Sinon, mettez `#` et une espace avant le libellé.
refusal-edge-or-label = « { $text } » dépense-t-il un point de Chance ? Si oui, tapez `avec chance`. Pour un libellé, tapez « # { $text } ».
refusal-no-such-opponent = « { $text } » ne désigne rien contre quoi faire ce jet : son verdict serait trompeur. Donnez un nom entier, un nombre ou une difficulté, ou tapez « # { $text } » pour un libellé.

# Words around an amount of damage that add nothing to it.
damage-amount = dégâts
    .also = dégât, dommages, case, cases, à, au, aux, la, le, l, dans, en, de, d
refusal-damage-has-no-element = Ce jeu n’a pas d’éléments : retirez-le de « { $text } ».
event-with-element = Élément : { $element }. Quelle est sa puissance ?
menu-power = MJ : la puissance de l’élément…
title-press-power = Élément
refusal-player-has-no-character = { $user } n’a pas de personnage à cette table.
term-rule = règle
term-defense-rule = règle de défense
