# What is said when the bot, and not the game, is the cause.

refusal-storage-busy = The database is locked by something else, so nothing was changed. Try again in a moment.
refusal-storage-full = The bot's disk is full, so nothing was changed. Please tell its host.
refusal-storage-failing = The database cannot be used (its disk may be full), so nothing was changed. Please tell the bot's host.
refusal-unexpected = Something went wrong. `/history` shows whether the command was applied. Give the bot's host this reference: { $reference }
refusal-thread-locked = This thread is locked, so nothing was changed. Have it unlocked, or play in another channel.
refusal-stopping = Toubib is restarting, so nothing was changed. Try again in a moment.
refusal-crowded = Toubib is already working on { $limit } long commands, its limit, so nothing was changed. Try again in a minute.
refusal-too-much-work = That needs more than { $limit } seconds of computing, Toubib's limit, so nothing was changed. Try a shorter time, fewer characters or a smaller file.
refusal-worker-lost = Toubib was interrupted while working that out, so nothing was changed. Try again.
refusal-overtaken = The table kept being changed from elsewhere during this long command, so it was not applied. Try again once the table is still.
refusal-out-of-range = That would take a value beyond what Toubib can store ({ $text }), so nothing was changed. `/undo` or `/gm restore` can bring it down.
refusal-table-unreadable = What is stored for this table is damaged, so nothing was changed. The GM can save all that is readable with `/gm export`, then use `/gm erase` and `/gm import`.
event-skip-untold = Every roll was made. There were so many that the later ones are told only if they changed something.

late-answer = Discord lost the answer to { $user }. The command did count: here it is.
unseen-title = Applied, though you got no answer
unseen = Discord lost the answer to { $count ->
        [one] this earlier command of yours. It did count: if you have repeated it, the GM can take one back with `/undo`.
       *[other] { $count } earlier commands of yours. They did count: `/history` lists them, and the GM can take one back with `/undo`.
    }
file-in-parts = The file is too large for Discord, and comes in { $count } parts. Join them end to end, in order.

reach-title = Toubib cannot post in this channel by itself
reach-missing = It lacks these permissions here: { $items }.
reach-cost = Commands and buttons all work. But after 15 minutes without one, reminders cannot be sent and older cards are no longer brought up to date: `/combat show` posts a fresh turn card.
reach-remedy = To mend it, allow Toubib in the channel's permissions; if it is not a member of the server, invite it. You will not be told again.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-connect = Connect
permission-embed-links = Embed Links
refusal-storage-newer = A newer Toubib has upgraded this database, so nothing was changed and this one stops. Please tell the bot's host.
card-made-plain = Discord refused the full card. Typed commands all work: see /help.
file-left-out = It refused the attached file too.
turn-card-elsewhere = The turn card is in { $place }, with the fight. `/combat show` would bring it here.
reach-outside = It is not a member of this private thread.
    .remedy = Mention Toubib here once, and it will be. You will not be told again.
reminder-lost = Discord refused it in { $items }.
    .title = A reminder could not be posted
    .remedy = If that place still exists, allow Toubib to post there; in a private thread, mention it once. `/recap` shows who is awaited.
setup-role-unmentionable = ⚠️ Toubib cannot ping { $role }. In that role's settings, allow anyone to mention it.
setup-no-history = ⚠️ Toubib lacks Read Message History here. After a restart, it cannot bring the turn card up to date.
card-taken-back = ↩ Taken back
past-turn-ends = { $name } { $count ->
        [one] is
       *[other] are
    } done
past-delays = { $name } { $count ->
        [one] is
       *[other] are
    } waiting
