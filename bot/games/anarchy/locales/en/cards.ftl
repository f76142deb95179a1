# Anarchy's titles, hints and odds.

title-assist = Assistance
title-patch = Patch
title-anarchy = Anarchy point
title-hazard-element = Element
title-hazard-temperature = Temperature
title-hazard-ice = Ice
title-hazard-fall = Fall
title-hazard-exhaustion = Exhaustion
title-hazard-run = Running
title-hazard-narcojet = Narcojet
title-hazard-device = Electric shock
title-hazard-freeze = Freezing
title-press-assist = Assistance
button-assist = Assist
button-edge = Edge
death-at = death at { $count }
dice-penalty = −{ $count } { $count ->
        [one] die
       *[other] dice
    }
granted-ones = { $count ->
        [one] a harmless 1
       *[other] { $count } harmless 1s
    }
hint-fate-edge = One roll from death: spend Edge, or accept.
hint-agony = { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    } from death. Agony test each round ({ $dice } { $dice ->
        [one] die
       *[other] dice
    }): `/stabilize`.
hint-agony-paused = No agony test while the care lasts.
hint-owed-agony = An agony test is waiting for its player. The next round end rolls it otherwise.
hint-first-aid = Without `/heal` within { $duration }, the wounds worsen.
hint-other-method = { $method } may still be tried once with `/stabilize`: only a better result counts.
hint-carry = To be carried somewhere safe to recover.
hint-recovery = Recovery test ({ $monitor }, { $dice } { $dice ->
        [one] die
       *[other] dice
    }) after { $duration } of rest.
hint-no-recovery-dice = The penalties leave no die for recovery tests, so rest alone will never help. What would: `/heal`, an Anarchy point, a stim patch, or `/rest` with a `carer`, `improved` or a `modifier`.
hint-crash = Stim crash in { $duration }: { $power } stun to resist.
hint-cold = The cold's boxes only go once warm: `/hazard end effect:cold`.
hint-cloud = In a cloud, as in fog, for { $rounds } more { $rounds ->
        [one] round
       *[other] rounds
    }.
hint-exhaustion = Exhaustion test in { $duration }, threshold { $threshold }. Eight hours of `/rest` end it.
hint-sprint = Sprinting: { $rounds } free { $rounds ->
        [one] round
       *[other] rounds
    } left, then a stun box a round.
hint-jog = Jogging: next stun box in { $duration }.
wants-patch = { $asker } wants to put a patch on { $targets }
grade-1 = scratched
grade-2 = hurt
grade-3 = badly hurt
grade-4 = barely standing
crowd-grade-0 = { $count } unhurt
crowd-grade-1 = { $count } scratched
crowd-grade-2 = { $count } hurt
crowd-grade-3 = { $count } badly hurt
crowd-grade-4 = { $count } barely standing
odds-healed-anarchy = { $amount } boxes on average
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
odds-death-patched = With a trauma patch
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
odds-unsettled = Still neither healed nor dying after a year: { $chance }.
assumes-agony = Assumes a test every round, with no care, no Edge and no new damage.
assumes-care-stops = Care is under way: these are the odds if it stops now.
assumes-rest = Assumes unbroken rest from now, with no care, no Edge and no improved conditions.
assumes-no-hazard = Fire, cold, drugs and exertion are taken to do no more harm.
odds-relapse = Risk of a deadly relapse: { $chance }
outcome-agony = { $name }: about { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } to live, with no care
dead-patched = in { $rounds }, with a trauma patch
rest-heals = { $chance } to heal with rest, in about { $duration }
rest-agony = { $chance } to end up dying if left to rest
rest-stalls = { $chance } to be still wounded after a year of rest
rest-cared = Nursed by { $carer }: { $outcome }.
relapse-risk = Risk of a deadly relapse:
relapse-alone = resting unaided
relapse-cared = nursed by { $carer }
hint-burning = On fire, power { $power }, and 1 less each round. Once it is put out, the GM ends it: `/hazard end effect:burning`.
hint-acid = Acid eats the armour for { $rounds } more { $rounds ->
        [one] round
       *[other] rounds
    }. Once a base is on it, the GM ends it: `/hazard end effect:acid`.
hint-narcojet = Narcojet, power { $power }: more stun each round until it is fought off. With an antidote, the GM ends it: `/hazard end effect:narcojet`.
hint-infected = Infected: it takes a day of `/rest`, with no stun left, and a hit at −2 dice. A `carer` helps.
terminal-try-anarchy-1 = /attack target:Ganger 1 attacker:Léa
terminal-try-anarchy-2 = /combat start groups:true
terminal-try-anarchy-3 = :click next
