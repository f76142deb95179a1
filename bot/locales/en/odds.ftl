## On a care card

menu-method = Change the method…
menu-healer = Change the healer… (GM)
title-press-method = Method of the care
title-press-healer = Change of healer
title-press-aftercare = Care after the fight
refusal-nobody-to-treat = None of them has a wound to treat.
odds-plain = { $figures }
odds-edge-before = With Edge: { $figures }
odds-edge-after = Rerolling with Edge: { $figures }
odds-success = success { $chance }
odds-complication = complication { $chance }
odds-wakes = wakes { $chance }
odds-best = 💡 Better with { $change }: success { $chance }, { $amount } boxes.

## /odds

odds-unhurt = Nothing to fear.
odds-extra = An extra stays as they fell: no roll is coming.
odds-inert = Nothing changes until it is repaired.
odds-too-long = too long to work out
odds-death = Chance of being dead
within-rounds = within { $rounds } rounds

odds-with-edge = with Edge { $chance }
outcome-attack-odds = { $attacker } has a { $chance } chance to hit { $target }
dead-within-rounds = dead within { $rounds } rounds
odds-to-hit = to hit
odds-to-down = to put them out of the fight
odds-to-hinder = to cost it dice
odds-no-damage = This weapon cannot damage it.
odds-damage = Average damage, misses included: { $amount }
assumes-attack = Assumes that nobody spends a point.

## The chart

chart-file = prognosis.png
chart-alive = Chance of being alive
chart-healed = Chance of being fully healed
chart-round = rounds
    .after = after { $count } rounds
chart-hour = hours
    .after = after { $count } hours
chart-day = days
    .after = after { $count } days
chart-alt = { $name }. { $subject }, { $span }. { $ends }
chart-someone = The best carer
curve-untreated = No care
curve-rest = Rest alone
