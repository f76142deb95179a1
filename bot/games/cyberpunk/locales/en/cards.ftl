# Cyberpunk's titles, hints and odds.

title-save = Save
title-still = Keeping still
title-press-still = Keeping still
button-destiny = Spend destiny
button-still = Keep still
difficulty-penalty = difficulty +{ $count }
survival = Chance of being alive in 5 rounds, even in a coma or by spending destiny: { $chance }.
hint-fate-destiny = One roll from death: spend destiny, or accept.
hint-owed-save = A save is waiting for its player. The next round end rolls it otherwise.
hint-dazed = Still { $state } { $rounds ->
        [0] until the round ends
        [one] for 1 turn
       *[other] for { $rounds } turns
    }{ $then ->
        [0] {""}
       *[other] , then stunned for { $then }
    }. Out of combat: { $duration }{ $then ->
        [0] {""}
       *[other] , then { $then } min
    }.
hint-bruises = { $points } semi-real { $points ->
        [one] point comes
       *[other] points come
    } back, one a round.
hint-choked = { $points } { $points ->
        [one] point comes
       *[other] points come
    } back once the hold ends: `/hazard end effect:choke`.
hint-out-of-fight = Out of the fight: can only crawl, staunch a wound or call.
hint-mortal-save = A save each round, or in { $duration } out of combat ({ $face ->
        [1] cannot fail
        [7] cannot succeed
       *[other] { $face } or more
    }). `/stabilize` holds it off.
hint-coma-save = A death save each hour, the next in { $duration } ({ $face ->
        [1] cannot fail
        [7] cannot succeed
       *[other] { $face } or more
    }). `/stabilize` holds them off; `/heal` with surgery ends the coma.
hint-bleeding = Loses a point each round. `/still` slows it; `/stabilize` with { $method } stops it.
hint-bleeding-still = Keeping still: next point lost in { $duration }. `/stabilize` with { $method } stops it.
hint-needs-doctor = Will not heal without { $method }: `/heal`.
hint-unset-break = The bone will not mend until it is set: `/heal`, with medicine or surgery.
hint-knitting = The bone mends after { $duration } of rest.
hint-daily-healing = Heals { $points } { $points ->
        [one] point
       *[other] points
    } after { $duration } of rest.
crowd-tier-unhurt = { $count } unhurt
crowd-tier-injured = { $count } injured
crowd-tier-light = { $count } lightly hurt
crowd-tier-serious = { $count } seriously hurt
crowd-tier-grave = { $count } gravely hurt
crowd-tier-critical = { $count } critical
crowd-tier-mortal = { $count } mortally wounded
odds-healed-cyberpunk = { $amount } points on average
within-hour = within an hour
within-day = within a day
odds-save = Next save: { $chance } ({ $face ->
        [1] cannot fail
        [7] cannot succeed
       *[other] { $face } or more on the die
    }).
odds-next-tier = Bleeding reaches { $tier } in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } if moving, or in { $duration } if still.
assumes-wounds = Assumes no care and no new wound, and that destiny points are spent when needed. The 5 rounds are played as things stand; the hour and the day, out of combat and keeping still.
outcome-death = { $name } · risk of dying within an hour: { $chance }
dead-within-day = dead within a day
outcome-safe = { $name } · no risk of dying within a day
terminal-try-cyberpunk-1 = /attack target:Ganger 1 attacker:Rico
terminal-try-cyberpunk-2 = /combat start groups:true
terminal-try-cyberpunk-3 = :click next
action-still = Keep still
action-move = Move again
countdown = { $state } { $rounds ->
        [0] until the round ends
        [one] for 1 turn
       *[other] for { $rounds } turns
    }{ $then ->
        [0] {""}
       *[other] , then stunned for { $then }
    }
