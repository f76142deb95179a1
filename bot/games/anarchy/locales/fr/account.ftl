need-agony = À stabiliser : à { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } de la mort
need-first-aid = À soigner d’ici { $duration }
gross-damage = moins de { $amount }
