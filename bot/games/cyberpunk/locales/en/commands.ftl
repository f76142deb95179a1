# Cyberpunk's own commands and options, as Discord shows them.

command-save = save
    .about = Roll a save, with no effect applied (Cyberpunk)
command-still = still
    .about = Keep still to slow bleeding, or move again (Cyberpunk)
option-moving = moving
    .about = Move again
