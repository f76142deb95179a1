help-title = Toubib · { $system }
help-start-anarchy = Make a character with `/character create name:Léa stats:STR 3 WIL 3`, hit them with `/damage Léa 6P`, and the card says what comes next.
help-start-cyberpunk = Make a character with `/character create name:Rico stats:Body 4`, hit them with `/damage Rico 6`, and the card says what comes next.
help-players = Everyone
help-gm = The GM
help-footer = /rules explains any rule. /gm setup changes the system and the language.

## The terminal

terminal-welcome = Toubib, with no Discord. You are the GM. Tab completes; Ctrl-D leaves.
terminal-directives = Terminal: `:as NAME` changes user, `:click ACTION [CHARACTER]` presses a button, `:dice 5 6 1` sets the next faces, `:show NAME` prints a status.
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
terminal-try-anarchy-1 = /damage Léa 11P
terminal-try-anarchy-2 = /round end
terminal-try-anarchy-3 = /stabilize Léa healer:Doc conditions:poor
terminal-try-cyberpunk-1 = /damage Rico amount:9 left leg
terminal-try-cyberpunk-2 = /round end
terminal-try-cyberpunk-3 = /stabilize Rico healer:Doc
