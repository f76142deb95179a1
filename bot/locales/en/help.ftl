help-title = Toubib · { $system }

## The terminal

terminal-welcome = Toubib, with no Discord. You are the GM. Tab completes; Ctrl-D leaves.
terminal-directives = Terminal: `:as NAME` changes user, `:click ACTION [CHARACTER]` presses a button or picks in a menu, `:dice 5 6 1` sets the next faces, `:show NAME` prints a status.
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
terminal-try-anarchy-1 = /attack target:Ganger 1 attacker:Léa
terminal-try-anarchy-2 = /combat start groups:true
terminal-try-anarchy-3 = :click next
terminal-try-cyberpunk-1 = /attack target:Ganger 1 attacker:Rico
terminal-try-cyberpunk-2 = /combat start groups:true
terminal-try-cyberpunk-3 = :click next
help-gm-mark = GM:
help-player-anarchy = First, make your runner: `/character create name:Léa stats:STR 3 WIL 3 Firearms 4 weapons:Heavy pistol`. In a fight, pick a target on the turn card, then press Next.
help-player-cyberpunk = First, make your character: `/character create name:Rico stats:Body 4 Attack 5 weapons:Colt 2d6`. In a fight, pick a target on the turn card, then press Next.
help-gm-anarchy = First, prepare the opposition: `/bestiary save name:Ganger stats:STR 4 WIL 2 Firearms 3 weapons:Heavy pistol`. The rest of a fight is taps.
help-gm-cyberpunk = First, prepare the opposition: `/bestiary save name:Ganger stats:Body 3 Attack 4 weapons:Revolver 1d6+2`. The rest of a fight is taps.
menu-help = All the commands…
help-page-start = First steps
help-page-fight = Dice and fights
help-page-care = Wounds, care and rest
help-page-sheets = Sheets
help-page-hazards = Hazards
help-page-gm = Running the table
help-page-other = Rules, history and your data
