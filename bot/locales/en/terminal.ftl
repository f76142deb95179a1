terminal-clicks = Under a card, :click presses a button. A menu’s name alone, such as :click attack, lists its choices.
terminal-no-token = no Discord token: create an application at https://discord.com/developers/applications, press Reset Token on its Bot page, and put the token in config.toml or in DISCORD_TOKEN. Meanwhile, here is a table in the terminal.
refusal-pick-a-choice = After `:click { $menu }`, type one of: { $names }.
