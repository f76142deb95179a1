need-agony = Stabilise now: { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    } from death
need-first-aid = Treat within { $duration }
gross-damage = less than { $amount }
