# Typed rolls and durations: their words, and why one is refused.

# In order: from 1 to 19, then from 20 to 100.
numbers-small = one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
numbers-tens = twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, a hundred
duration-night = a night
    .also = overnight, one night, 1 night, the night, all night, tonight, a full night
duration-fortnight = a fortnight

as-a-pool = as a pool, { $hits }
dice-stopped = stopped at { $limit } dice
refusal-divides-by-zero = That roll could divide by zero.
refusal-result-too-large = A roll cannot come to more than { $limit }.
refusal-operator-twice = In “{ $text }”, an operator is repeated, and bots disagree on what that means. Give each once.
refusal-no-such-value = “{ $text }” rerolls a value that the die does not have: it goes from 1 to { $sides }.
refusal-endless-dice = In “{ $text }”, every die would explode or be rerolled.
refusal-keeps-no-die = “{ $text }” keeps no die.
refusal-faces-run-out = This roll takes { $count } faces at least, not { $given }. After each kind of dice, give its rerolls and added dice in the order thrown.
refusal-modifier-too-large = A modifier is { $limit } at most, either way.
refusal-bad-option-figure = “{ $text }” is unclear. Give one whole number, with no sign: `vs 6`, `threshold 3`, `bonus 2`, `minus 2`.
refusal-option-or-label = Is “{ $words }” the difficulty, or part of the label “{ $text }”? For a difficulty, type “vs { $text }”. For a label, type “# { $text }”.
refusal-option-inside-label = Does “{ $words }” count, or is it part of the label? To count it, put it straight after the dice. Otherwise put `#` and a space before the label.
refusal-edge-or-label = Does “{ $text }” spend Edge? To spend it, type `with edge`. For a label, type “# { $text }”.
refusal-no-such-opponent = “{ $text }” names nothing that this roll can be against, so its verdict would mislead. Give a whole name, a number or a difficulty, or type “# { $text }” for a label.

# Words around an amount of damage that add nothing to it.
damage-amount = damage
    .also = dmg, box, boxes, point, points, pts, to, the, in, on, of
refusal-damage-has-no-element = This game has no elements: leave it out of “{ $text }”.
event-with-element = Element: { $element }. What is its power?
menu-power = GM: the element's power…
title-press-power = Element
refusal-player-has-no-character = { $user } has no character at this table.
term-rule = rule
term-defense-rule = defence rule
