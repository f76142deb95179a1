# The rules, for /rules and for the pages under docs/ (python -m tests.docs rewrites those).
# .source is the wound chapter's author, .game the rest of the game, .ruling ours where the texts say nothing,
# and .departure ours where we knowingly differ from them. Any of their words finds the rule, as do those of topics.ftl.

origin-source = Author's rule
origin-game = From the game
origin-ruling = Our ruling
origin-departure = Where we depart from the text
origin-setting = Setting
rules-of-other-system = This is a rule of { $system }, which this table does not play.
rules-see-also = See also
credit-shared = Both systems. The wording is Toubib's own.

rule-T1 = The game clock
    .ruling = Real time never counts. Only the end of a round, `/time` and `/rest` advance the table's clock, and you can end rounds without rolling initiative.
rule-T2 = The end of a round
    .ruling = Anything that works round by round waits for the coming round end to begin. Fighters go first, by initiative, and the others follow from oldest to newest. On one Anarchy character, acid comes first, then fire, narcojet, glare and sprint; agony closes the list, for someone who began the round end dying. With `round_rolls:ask`, players throw their own agony tests and saves, and the bot all the rest; successful care cancels a roll still waiting.
rule-T3 = Skipping time
    .ruling = Nothing is missed in a skip: each deadline is met in turn, and whatever fades by the round is played by the round, without shortening a Cyberpunk stun. Once everything due at that instant is settled, the skip hands back to you if a player character begins to die, dies, faces a last chance, wakes up bleeding or, during a rest, gets worse: an infection, or a new tier in Cyberpunk. A skip first rolls the defences that wait, and goes no further if they leave someone in need of help. It also pauses after 5000 steps, or 20000 updates of player characters.
rule-T4 = When time cannot pass
    .ruling = You cannot skip over a player character who is dying with no healer and no trauma patch, who is sprinting, or who bleeds and moves about; those who rest count as still. Add `force:true` and the bot plays every one of those rounds. Such rounds are outside combat, so mortal saves keep to their quarter hours. While a player character gives or gets care, a skip is 5 minutes at most.
rule-T5 = NPCs and extras
    .ruling = The rules apply to NPCs too, but a skip never waits for one, and they keep still through it. Their figures are the GM's, but their hits are public when they attack, defend, help a healer or nurse someone. An NPC who faces a last chance during a skip is left as they are until the GM decides, and so is one who has used up the skip's steps.
    .departure = To spare the GM, an NPC is an extra unless created with `major:true`. An extra takes hits, and fire or drugs run their course, but nothing else follows: no agony, recovery, periodic or coma roll, no blood loss, no infection.
rule-T6 = The last chance
    .ruling = Nobody dies of an agony test, a defence, a resistance test such as armour, or a save against death while holding an Edge or destiny point that could be spent on it. The character stays as they were and the clock stops, for as long as it takes their player or the GM to spend the point or accept. Until then only `/undo` and `/gm restore` can touch them, and `/status` brings the buttons back.
rule-T7 = Initiative
    .ruling = It is rolled once a combat: 2D6 plus the higher of AGI and LOG in Anarchy, 1D6 plus the Initiative stat in Cyberpunk. On a tie, whoever joined first goes first. Those who cannot act lose their turn, and a latecomer whose place has gone by waits for the next round. The round ends by itself after the last turn. A group that acts together shares the roll of its first member, and a single turn. Whoever delays goes after the next fighter who can act, for this round only; a group delays as one.
rule-T8 = Who may attack, and when
    .ruling = On your own turn, your attack on an NPC in the fight is played at once. Anything else waits for the GM's word: out of turn, out of combat, on a player character, or on several targets without an `area` weapon. Attacking does not pass the turn. With `round_rolls:ask`, a player character's defence waits for their player or the GM. It is rolled on the target as they are by then, and dropped if they are dead. Whatever still waits is rolled when the turn, the round or the combat ends, and before a skip.
rule-T9 = Several targets, several attackers
    .ruling = Against several targets you roll once, and each of them faces that roll in turn. A group's attacks are dealt out over the targets in order, and each is finished before the next begins, so a defence that waits holds up the rest. An attacker whose target has gone down moves on to the next who can act, or holds fire if there is none.
rule-T10 = Named effects
    .ruling = Cover, fog, a sustained spell: the GM names it with `/hazard custom`, and gives it dice to add or remove. They count in every test that wounds would weigh on, except recovery. In Cyberpunk they ease the difficulty by as much, for saves too. An effect with `rounds` ends when they are over, or as soon as time is skipped; any other lasts until `/hazard end`. Giving the same name again replaces it.
rule-P1 = Real dice
    .ruling = You may throw your own dice and give them as `faces`, or in the form of a roll that is left to you. It takes exactly as many as your own test needs; the bot throws the others, an amp's rerolls included. The card says that they were entered by hand.
rule-P2 = Sheets during a fight
    .ruling = While your character is in combat or cannot act, editing their sheet, importing over it or changing their initiative waits for the GM's word. So does coming back to a fight they left, and putting a patch on an NPC at any time. With the lock off, all of these apply at once.
