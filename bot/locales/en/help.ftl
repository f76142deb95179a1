help-title = Toubib · { $system }

## The terminal

terminal-welcome = Toubib, with no Discord. You are the GM. Tab completes; Ctrl-D leaves.
terminal-directives = Terminal: `:in CHANNEL` changes channel, `:as NAME` changes user, `:click ACTION [CHARACTER]` presses a button or picks in a menu, `:dice 5 6 1` sets the next faces, `:show NAME` prints a status.
terminal-offer = Start with a ready party? [Y/n]
terminal-try = Three commands to try:
terminal-acting-as = You are now { $user }.
terminal-dice-set = The next { $count } { $count ->
        [one] face is
       *[other] faces are
    } set.
terminal-saved = File: { $path }
terminal-not-saved = The file could not be written: { $path }
terminal-other-system = This table plays { $system }; --system only applies to a new one.
help-gm-mark = GM:
help-kept = Toubib keeps the sheets, the table's settings and its latest commands, with the Discord id of who typed them. It cannot read your messages. `/privacy export` sends you your data, and `/privacy erase` deletes it.
help-policy = The host's privacy policy: { $address }
menu-help = All the commands…
help-page-start = First steps
help-page-fight = Dice and fights
help-page-care = Wounds, care and rest
help-page-sheets = Sheets
help-page-hazards = Hazards
help-page-gm = Running the table
help-page-other = Rules, history and your data
