## On a care card

odds-plain = { $figures }
odds-edge-before = With Edge: { $figures }
odds-edge-after = Rerolling with Edge: { $figures }
odds-success = success { $chance }
odds-complication = complication { $chance }
odds-healed-anarchy = { $amount } boxes on average
odds-healed-cyberpunk = { $amount } points on average
odds-wakes = wakes { $chance }
odds-best = 💡 Better with { $change }: success { $chance }, { $amount } boxes.
best-conditions = good, sterile conditions
best-medkit = a medkit
best-helper = { $name } as a helper, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }
best-leader = { $name } in the lead, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }
best-caster = { $name } in the lead, casting the Heal spell with { $dice } { $dice ->
        [one] die
       *[other] dice
    }
best-someone = a helper, say with { $dice } dice

## /odds

odds-unhurt = Nothing to fear.
odds-extra = An extra stays as they fell: no roll is coming.
odds-too-long = too long to work out
odds-death = Chance of being dead
odds-death-patched = With a trauma patch
within-rounds = within { $rounds } rounds
within-hour = within an hour
within-day = within a day
odds-median = One time in two, dead within { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
odds-alone = Resting unaided
odds-cared = Nursed by { $carer } ({ $dice } { $dice ->
        [one] die
       *[other] dice
    })
a-carer = an average carer
odds-waking = Wakes: { $chance }. If so, half the time within { $median }, 9 times in 10 within { $late }.
    .never = Wakes: { $chance }.
odds-healing = Heals fully: { $chance }. If so, half the time within { $median }, 9 times in 10 within { $late }.
    .never = Heals fully: { $chance }.
odds-unsettled = Still neither healed nor dying after a year, or too long to work out: { $chance }.
odds-save = Next save: { $chance } ({ $face ->
        [1] cannot fail
        [7] cannot succeed
       *[other] { $face } or more on the die
    }).
odds-next-tier = Bleeding reaches { $tier } in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } if moving, or in { $duration } if still.

assumes-agony = Assumes a test every round, with no care, no Edge and no new damage.
assumes-care-stops = Care is under way: these are the odds if it stops now.
assumes-rest = Assumes unbroken rest from now, with no care, no Edge and no improved conditions.
assumes-no-hazard = Fire, cold, drugs and exertion are taken to do no more harm.
assumes-wounds = Assumes no care and no new wound, and that destiny points are spent when needed. The 5 rounds are played as things stand; the hour and the day, out of combat and keeping still.
odds-with-edge = with Edge { $chance }
odds-relapse = Risk of a deadly relapse: { $chance }
outcome-agony = { $name }: about { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } to live, with no care
outcome-relapse = { $name } · risk of a deadly relapse: { $chance }
outcome-death = { $name } · risk of dying within an hour: { $chance }
outcome-attack-odds = { $attacker } has a { $chance } chance to hit { $target }
dead-within-rounds = dead within { $rounds } rounds
dead-patched = in { $rounds }, with a trauma patch
dead-within-day = dead within a day
relapse-alone = resting unaided
relapse-cared = nursed by { $carer }
usually-wakes = One time in two, awake within { $duration }.
usually-heals = Otherwise, one time in two, healed within { $duration }.
odds-to-hit = to hit
odds-to-down = to put them out of the fight
odds-damage = Average damage, misses included: { $amount }
assumes-attack = Assumes that nobody spends a point.

## Remedies

hint-burning = On fire, power { $power }, and 1 less each round. Once it is put out, the GM ends it: `/hazard end effect:burning`.
hint-acid = Acid eats the armour for { $rounds } more { $rounds ->
        [one] round
       *[other] rounds
    }. Once a base is on it, the GM ends it: `/hazard end effect:acid`.
hint-narcojet = Narcojet, power { $power }: more stun each round until it is fought off. With an antidote, the GM ends it: `/hazard end effect:narcojet`.
hint-infected = Infected: it takes a day of `/rest`, with no stun left, and a hit at −2 dice. A `carer` helps.
outcome-safe = { $name } · no risk of dying within a day
