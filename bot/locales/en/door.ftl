## Seats

option-door = door
    .about = Who may join the table
door-auto = ask the GM once play has begun
door-open = open to everyone
door-closed = closed to newcomers
setup-door = Door
command-gm-remove = remove
    .about = Take a player's seat, and send their characters away
    .player = The player
title-gm-remove = Player removed
title-press-admit = Player admitted
title-press-refuse = Player refused
button-admit = Admit
button-refuse = Refuse
newcomer-title = 🚪 { $name } asks for a seat
newcomer = { $user } would like to play { $name }. Until the GM says yes, they can roll dice and work on the sheet.
recap-newcomer = 🚪 { $user } asks for a seat, with { $name }
effect-waiting = waiting for a seat
event-drafted = The sheet of { $name } is ready.
event-admitted = { $user } has a seat at the table.
event-player-refused = { $user } is not given a seat. `/gm assign` would give them one.
event-player-removed = { $user } no longer has a seat. `/gm assign` would give it back.
refusal-no-seat = You have no seat at this table. Make a character with `/character create`, and the GM is asked to let you in.
refusal-seat-awaited = The GM has yet to give you a seat. Meanwhile you can roll dice and work on your sheet.
refusal-seat-barred = You have no seat at this table, and only the GM can give you one. You can still roll dice.
refusal-door-closed = This table takes no newcomers, unless the GM gives them a character. You can still roll dice.
refusal-played-elsewhere = You have no seat at this server's table, and it is not played in this channel. You can roll dice here.
refusal-one-character-to-wait = Until the GM gives you a seat, you have one character. `/character edit` changes it, and `/character delete` makes room for another.
refusal-door-crowded = { $limit } newcomers are waiting for a seat already. Ask the GM to answer them first.
refusal-nobody-at-the-door = This player is no longer waiting for a seat.
refusal-not-admitted = { $name } is waiting for a seat. The GM's `/recap` has the button that lets them in.
refusal-player-was-removed = The player of { $name } was removed. `/gm assign` gives that character to someone, or seats their player again.
refusal-removes-self = A GM needs no seat, so you cannot remove yourself.
refusal-already-removed = { $user } has no seat already.

## Away

command-away = away
    .about = Leave a character out of play while their player is absent, or bring them back
option-back = back
    .about = Bring them back
title-away = Away and back
effect-away = away
event-goes-away = { $name } is away.
event-is-back = { $name } is back.
refusal-away-players-only = { $name } is an NPC. Only a player character can be away.
refusal-helper-away = { $name } is away, and can help nobody. `/away back:true` brings them back.
refusal-already-away = { $name } is away already. `/away back:true` brings them back.
refusal-not-away = { $name } is not away.
refusal-away-fighting = { $name } is fighting. `/combat leave` comes first.
refusal-away-in-danger = { $name } is in danger, and cannot go away until it has passed.

## Requests

event-request-by = Asked by { $user }.
notice-already-asked = You have asked for this already, and the GM has yet to answer.
refusal-too-many-requests = { $limit } of your requests are waiting for the GM already. Cancel one, or wait for an answer.
refusal-request-lapsed = This request has lapsed: its time has passed, or its player or one of its characters has left the table.

## Several campaigns

table-unnamed = Table
button-separate = A separate campaign here
title-press-separate = New table
welcome-elsewhere = ⚠️ This channel shares the table of a campaign played elsewhere on this server, with { $count } { $count ->
        [one] character
       *[other] characters
    }. Whoever picks one here joins it.
question-separate-table = This gives an empty table to { $channel } and its threads. The characters stay at their own, and can no longer be played here.
    .title = A separate campaign here?
question-detach = This channel will stop playing at the table { $name }, and go back to the server's. Nothing is erased.
    .title = Detach this channel?
notice-detached = This channel is back at the server's table. The one that it had joined is unchanged.
notice-table-named = This channel's table is now called { $name }. `/gm table` with that name joins another channel to it.
notice-channel-joined = { $channel } and its threads now play at the table { $name }. `/gm erase` here only detaches them.
event-channel-joined = { $channel } joins the table.
refusal-already-joined = This channel plays at the table { $name } already.
refusal-table-of-another-gm = { $name } is another GM's table. Only they can join a channel to it; another name makes a new table.
refusal-channel-of-another-gm = Another GM's table is played in this channel, so only they can give it up.

## The rules

topic-seats = seats and absence
    .also = seat, door, newcomer, away
rule-T18 = Seats
    .ruling = Until a table's first fight, or the first wound to a player character, whoever makes a character has a seat. After that, someone with no seat can roll dice, watch from a channel where the table plays, and prepare one character, who waits outside the party. The GM is asked once, and admits or refuses. Giving them a character, or naming theirs into a fight or a scene, admits them too. Whoever was refused or removed cannot ask again.
rule-T20 = Away
    .ruling = A character who is away is left out of `party`, of called tests and of a fight that starts, and their player is not pinged. They treat and help nobody. No time passes for them unless a rest names them, and joining a fight brings them back. Nobody goes away in a fight or in danger, unless their player is removed.
