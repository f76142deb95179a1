terminal-clicks = Sous une carte, :click presse un bouton. Le nom d’un menu seul, comme :click attack, en donne les choix.
terminal-no-token = pas de jeton Discord : créez une application sur https://discord.com/developers/applications, pressez Reset Token sur sa page Bot, et mettez ce jeton dans config.toml ou dans DISCORD_TOKEN. En attendant, voici une table dans le terminal.
refusal-pick-a-choice = Après `:click { $menu }`, tapez l’un de ces choix : { $names }.
