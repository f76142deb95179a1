"""Discord: cogs, buttons, forms and embeds. Nothing else imports discord.py."""
