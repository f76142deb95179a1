# The topics of /rules, and the words that find them.

topic-time = time
    .also = clock, round, rounds, skip
topic-npcs = NPCs
    .also = npc, extras
topic-fate = last chance
    .also = awaiting fate, destiny
topic-initiative = initiative
    .also = combat, turns, delay
topic-attacking = attacks at the table
    .also = targets, groups, requests
topic-named-effects = named effects
    .also = effects, fog, custom
topic-turn = the turn
    .also = quick turns, sides, cover, allies, play by post
topic-called-tests = called tests
    .also = verdict, verdicts
topic-scenes = scenes
    .also = scene, split party
topic-table = real dice and sheets
    .also = faces, sheets

## Words that find a rule, though its text does not use them

finds-T5 = gm, referee
