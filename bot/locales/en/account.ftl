account-title = The fight is over, after { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
account-partial = The history does not hold all of this fight: the totals may fall short.
account-dealt = dealt { $amount }
account-they-dealt = dealt { $amount }
account-took = took { $amount }
button-care = Care under way
gross-damage = { $amount } before armour
