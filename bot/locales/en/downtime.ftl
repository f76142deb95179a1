## The downtime card

downtime-title = Care, then rest: { $length }
downtime-length = Rest: { $length }
downtime-night = one night
downtime-day = one day
downtime-week = one week
downtime-healed = until healed
healers-party = the party
    .choice = Healer: the best of the party
healers-street-doc = a street doc
    .choice = Healer: a street doc, { $rating } (GM)
healers-clinic = a clinic
    .choice = Healer: a clinic, { $rating } (GM)
healers-rating = score { $rating }
downtime-both = Treated and nursed by { $healer }
downtime-treats = Treated by { $healer }
downtime-nurses = Nursed by { $carer }
downtime-untreated = No care to be had
downtime-machine = Needs repairs, not rest
downtime-heals = Healed in ~{ $duration }
downtime-cured = Care alone may well be enough
downtime-leaves = Should end at { $wounds }
downtime-danger = ⚠ danger: { $chance }
downtime-doomed = ⚠ Stays in danger
downtime-wait = 💡 { $name } can give care again in { $minutes } min. To wait for that, first use `/rest duration:{ $minutes } min`.
downtime-nobody = Nobody is wounded. Only the clock will move.
downtime-more = … and { $count } more, behind Details
downtime-assumes = Half of those who heal do so in the time shown. ⚠ is the chance that it ends with their life in danger. It counts the care and the rest, with no Edge, if nobody else's state stops the rest and carers get no better or worse.
menu-duration = Change the duration…
button-rest = Rest
button-go = Go
button-catch-up = Rest to catch up

## What came of it

recovery-healed = Everyone is healed { $after }
recovery-cured = Everyone is healed, with no need of rest
recovery-no-rest = Care is given, but rest can do no more
recovery-gave-up = Rest can do no more { $after }
recovery-after = healed in { $duration }
recovery-machine = needs repairs
recovery-at-once = healed by care
event-downtime-planned = Care and rest are proposed.
event-scene-conditions = Conditions of care in this scene: { $conditions }.
event-back-to-health = { $name } is fully healed.
event-stop-care = ⛔ No rest yet: { $name }'s life is at stake.
event-rest-does-nothing = Rest can do nothing more for anyone.
event-request-downtime = Care, then rest.
    .night = Care, then a night's rest.
    .day = Care, then a day's rest.
    .week = Care, then a week's rest.
    .healed = Care, then rest until healed.
event-request-healers = Healer: the best of the party.
    .street-doc = Healer: a street doc.
    .clinic = Healer: a clinic.
event-request-conditions = Conditions: { $conditions }.
title-press-rest = Care and rest, proposed
title-press-rest-conditions = Conditions of the care
title-press-rest-length = Duration of the rest
title-press-rest-healers = Healer
title-press-rest-go = Care and rest
title-press-rest-details = Care and rest
title-press-catch-up = Catching up
title-press-open-care = Care under way
refusal-downtime-in-combat = The party cannot settle down to rest during a fight. `/combat end` ends it.
refusal-downtime-crowd = Care and rest on one card is for { $limit } player characters at most. Use `/heal target:party`, then `/rest` with a duration.
refusal-downtime-outdated = Time has passed since this rest was proposed. `/rest` draws a new card.
refusal-too-late-to-catch-up = Time has passed since the scene was closed. `/rest` takes a duration and who rests.

## The rule

topic-downtime = downtime
    .also = care and rest, catching up
rule-T23 = Downtime
    .ruling = `/rest` with no duration treats the whole party of a scene, then rests it. Each of the wounded gets one care test, in order of creation. In Anarchy that is one test for each monitor, physical first. The healer with the best chance makes it, in the scene's conditions. The GM may call in a street doc or a clinic instead, whose conditions are good. Living companions are treated last, and treat nobody. The dying are stabilised, if anyone has a die to roll. While one of the party is still dying, nobody rests. In Anarchy, each patient is then nursed by the best carer who can act. The rest goes on through infections. It stops if someone begins to die, dies, faces a last chance or, in Cyberpunk, bleeds into a worse tier. “Until healed” ends when rest can do no more for anyone, or after 60 days. Conditions picked in a menu are the scene's until a fight starts. When a scene closes, those whose clock is behind may rest for the difference, with no care and no carer, while no time passes for the others.
