# Cyberpunk's own commands and options, as Discord shows them.

command-save = sauvegarde
    .about = Faire un jet de sauvegarde, sans en appliquer l’effet (Cyberpunk)
command-still = immobile
    .about = Rester immobile pour ralentir l’hémorragie, ou bouger (Cyberpunk)
option-moving = bouger
    .about = Se remettre à bouger
