# What is said when the bot, and not the game, is the cause.

refusal-storage-busy = The database is locked by something else, so nothing was changed. Try again in a moment.
refusal-storage-full = The bot's disk is full, so nothing was changed. Please tell its host.
refusal-storage-failing = The database cannot be used (its disk may be full), so nothing was changed. Please tell the bot's host.
refusal-unexpected = Something went wrong. `/history` shows whether the command was applied. Give the bot's host this reference: { $reference }
refusal-stopping = Toubib is restarting, so nothing was changed. Try again in a moment.
