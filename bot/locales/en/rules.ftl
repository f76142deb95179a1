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
credit-shared = These rules apply to both games. The wording is Toubib's own.

rule-T1 = The game clock
    .ruling = Real time never counts. Only the end of a round, `/time` and `/rest` advance the table's clock, and you can end rounds without rolling initiative.
rule-T2 = The end of a round
    .ruling = An effect that works round by round first acts when the present round ends. Fighters are dealt with first, by initiative, then the others in order of creation. For each Anarchy character the order is acid, fire, narcojet, glare, sprint and, if they were already dying, agony. With `round_rolls:ask`, players throw their own agony tests and saves, and the bot all the rest; successful care cancels a roll still waiting.
rule-T3 = Skipping time
    .ruling = A skip plays every deadline in order, and every round of an effect that fades by the round. Those rounds do not shorten a Cyberpunk stun. It stops if a player character begins to die, dies, faces a last chance or wakes up bleeding. A rest also stops at an infection, or at a new tier in Cyberpunk. All else that is due at that instant is still played. A skip first rolls the defences that wait, and goes no further if they leave someone in need of help. It also pauses after 5000 steps, or 20000 updates of player characters.
rule-T4 = When time cannot pass
    .ruling = Time cannot be skipped while a player character is dying with no healer or trauma patch, is sprinting, or is bleeding on the move. Resting counts as keeping still. Add `force:true` and the bot plays every one of those rounds. Such rounds are outside combat, so mortal saves keep to their quarter hours. While a player character gives or gets care, a skip is 5 minutes at most.
rule-T5 = NPCs and extras
    .ruling = The rules apply to NPCs too, but a skip never waits for one, and they keep still through it. Their figures are the GM's, but their hits are public when they attack, defend, help a healer or nurse someone. An NPC who faces a last chance during a skip is left as they are until the GM decides, and so is one who has used up the skip's steps.
    .departure = To spare the GM, an NPC is an extra unless created with `major:true`. An extra takes hits, and fire or drugs run their course, but nothing else follows: no agony, recovery, periodic or coma roll, no blood loss, no infection.
rule-T6 = The last chance
    .ruling = If an agony test, a defence, a resistance test or a save against death would kill you, and a point of Edge or destiny could still change that, the death waits. Damage that allows no such roll, or that no reroll could bring low enough, kills at once. While the death waits, the character stays as they were and the clock stops, for as long as it takes their player or the GM to spend the point or accept. Until then only `/undo` and `/gm restore` can touch them, and `/status` brings the buttons back.
rule-T7 = Initiative
    .ruling = It is rolled once a combat: 2D6 plus the higher of AGI and LOG in Anarchy, 1D6 plus the Initiative stat in Cyberpunk. On a tie, whoever joined first goes first. Those who cannot act lose their turn, and a latecomer whose place has gone by waits for the next round. The round ends by itself after the last turn. A group that acts together shares the roll of its first member, and a single turn. Whoever delays goes after the next fighter who can act, for this round only; a group delays as one.
rule-T8 = Who may attack, and when
    .ruling = On your own turn, your attack on an NPC in the fight is played at once. Anything else waits for the GM's word: out of turn, out of combat, on a player character, or on several targets without an `area` weapon. Attacking does not pass the turn, unless the table plays quick turns (T12), and the card says when it is your second of the turn. With `round_rolls:ask`, a player character's defence waits for their player or the GM. It is rolled on the target as they are by then, and dropped if they are dead. Whatever still waits is rolled when the turn, the round or the combat ends, and before a skip.
rule-T9 = Several targets, several attackers
    .ruling = Against several targets you roll once, and each of them faces that roll in turn. A group's attacks are dealt out over the targets in order, and each is finished before the next begins, so a defence that waits holds up the rest. An attacker whose target has gone down moves on to the next who can act, or holds fire if there is none.
rule-T10 = Named effects
    .ruling = Fog, a sustained spell, a slippery floor: the GM names it with `/hazard custom`, and gives it dice to add or remove. They count in every test that wounds would weigh on, except recovery. In Cyberpunk they ease the difficulty by as much, for saves too. An effect with `rounds` ends when they are over, or as soon as time is skipped; any other lasts until `/hazard end`. Giving the same name again replaces it. `on:actions` keeps it to the tests that a character chooses to make. `on:defense` keeps it to their defence, and in Cyberpunk makes them harder to hit. In a fight, 2 rounds cover the target's next 2 turns, even if they have already acted this round. An effect on the defence ends when the last of those turns begins.
rule-T11 = Sides
    .ruling = Player characters fight for the party and NPCs against it, unless the GM brings them in with another `side`. A turn card offers as targets only those of the other side who can still act, and a player's attack on an ally waits for the GM.
rule-T12 = Quick turns
    .game = On your turn you may move, and do one thing.
    .ruling = With this setting, your attack ends your turn. So does a skill test, a patch or a care roll that you start from your turn card; taking cover, keeping still, delaying and spending a point leave it open. A group is done when all its members are. The turn first waits for any defence or last chance that it has caused. If a player could still spend Edge on one of its rolls, the last turn of a round ends only when you press its button.
rule-T13 = Cover
    .ruling = Taking cover or leaving it is your move, on your own turn; the GM can do either at any time. In Anarchy it gives 2 dice to a physical defence, though not against Close Combat, and you leave it to attack hand to hand. In Cyberpunk, hitting you is 2 harder. Nobody stays in cover after the fight.
rule-T14 = Turns by side
    .ruling = Meant for play by post. Everyone rolls initiative, and the best score puts its whole side first; a tie goes to the party. Once anyone has acted, that order stands, whoever joins. During your side's phase you act once, whenever you like. The other side follows when all of yours are done, or when the GM ends the phase, and the round ends after both. `/round next` with a character ends only that one's turn. A latecomer acts in their side's phase under way, or else its next. There is no delaying or interrupting. If the GM changes this setting during a fight, whoever acts keeps their turn, in every scene.
rule-T15 = Tests that the GM calls
    .ruling = With `/test`, each character named rolls once, at their player's press or the GM's, with their own wounds and Edge. All face the same opposing roll, which is made at the call and shown when the last has rolled. A secret test is rolled for everyone at once, and only the GM sees it.
rule-T16 = Scenes
    .ruling = When the party splits, the GM opens a scene in a channel or a thread. It has a clock, a fight, a history and an undo of its own, and every character is in one scene. A command plays where the characters that it names are, and cannot name characters of two scenes. If it names nobody, it plays in its channel's scene, or else the first. `party` means those of that scene. Nobody changes scene during a fight, and a wounded player character needs the GM's word. Clocks may differ: one who moves keeps whatever time each deadline had left. Closing a scene sends its characters back to the first.
rule-T17 = Success and failure
    .ruling = A roll succeeds or fails only if it is made against something: a threshold, a difficulty or an opponent. Otherwise the card gives the result, and the GM judges.
rule-P1 = Real dice
    .ruling = You may throw your own dice and give them as `faces`, or in the form of a roll that is left to you. It takes exactly as many as your own test needs; the bot throws the others, an amp's rerolls included. The card says that they were entered by hand.
rule-P2 = Sheets during a fight
    .ruling = While your character is in combat or cannot act, editing their sheet, importing over it or changing their initiative waits for the GM's word. So does coming back to a fight they left, and putting a patch on an NPC at any time. With the lock off, all of these apply at once.
