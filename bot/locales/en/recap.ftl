command-recap = recap
    .about = What you have missed, and what is awaited of you. For the GM: who is awaited where
    .character = Default: all of yours
title-recap = Recap
recap-title = { $name }: since you last played
recap-quiet = Nothing has happened to you.
recap-earlier = … `/history` has the rest.
recap-free = Nothing is awaited of you.
recap-awaited = Who is awaited
recap-nobody = Nobody is awaited
awaited-turn = { $name } { $count ->
        [one] to play
       *[other] still to play
    }
awaited-defense = { $name }: a defence
awaited-roll = { $name }: a round-end roll
awaited-test = { $name }: a test to roll
awaited-care = { $name }: the care roll
awaited-fate = { $name }: life or death
awaited-request = A request to you
awaited-from = { $user } asks: { $what }
recap-more = … and { $count } more, less urgent.
button-drop = Drop the test · { $test }
title-press-drop = Test dropped
event-test-dropped = { $name } no longer owes the GM's test.
