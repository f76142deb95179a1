"""Writes the pages of docs/ that come from the bot's own texts: python -m tests.docs"""

from pathlib import Path

from bot.cards.markup import PLAIN
from bot.cards.table.reference import rule_parts
from bot.cards.writer import Writer, slug
from bot.cogs.slash import option_description
from bot.core.topics import TOPICS
from bot.requests import COMMANDS
from tests.support.tables import Settings

DOCS = Path(__file__).parents[1] / "docs"
NOTICE = "<!-- Written from the locales by `python -m tests.docs`. Edit the texts there. -->"
SHARED = "shared"
TITLES = {
    "en": {None: "Rules for both systems", "anarchy": "Shadowrun Anarchy rules", "cyberpunk": "Cyberpunk D6 rules"},
    "fr": {None: "Règles communes", "anarchy": "Règles de Shadowrun Anarchy", "cyberpunk": "Règles de Cyberpunk D6"},
}
INTRODUCTIONS = {
    "en": "`/rules` shows the same text with your table's settings. Here they are at their defaults.",
    "fr": "`/regles` affiche le même texte avec les réglages de votre table. Ils sont ici à leur valeur par défaut.",
}
COMMANDS_INTRODUCTION = """\
Discord shows the French names to a French client, and the terminal reads both. Options in brackets are optional.
[What to type](typing.md) gives the forms that names, dice, damage, durations and stats may take."""


def rules_page(language, system):
    writer = Writer(language, PLAIN, system=system or "anarchy")
    lines = [f"# {TITLES[language][system]}", f"{writer.say(f'credit-{system or SHARED}')} {INTRODUCTIONS[language]}"]
    for name, topic in TOPICS.items():
        if topic.system == system:
            lines.append(f"## {writer.heading(writer.word('topic', name))}")
            for rule in topic.rules:
                parts = (
                    writer.compose("labelled", label=f"*{a}*", value=b) for a, b in rule_parts(writer, rule, Settings())
                )
                lines += (f"### {rule} · {writer.say(f'rule-{rule}')}", "\n".join(f"- {part}" for part in parts))
    return lines


def commands_page():
    english, french = Writer("en", PLAIN), Writer("fr", PLAIN)
    lines = ["# Commands", COMMANDS_INTRODUCTION]
    for command, request in COMMANDS.items():
        about = english.say(f"command-{slug(command)}.about").removeprefix("GM: ")
        lines += (
            f"## /{command}",
            f"`{french.command(command)}` · {english.heading(about)}." + " GM only." * request.gm_only,
        )
        rows = []
        for name, option in request.options().items():
            choices = ", ".join(f"`{choice}`" for choice in option.choices)
            meaning = english.say(option_description(command, name)) + (f": {choices}" if choices else "")
            rows.append(
                f"| `{name if option.required else f'[{name}]'}` | `{french.word('option', name)}` | {meaning} |"
            )
        if rows:
            lines.append("\n".join(["| Option | In French | Meaning |", "|---|---|---|", *rows]))
    return lines


def pages():
    found = {DOCS / "commands.md": commands_page()}
    for language, titles in TITLES.items():
        found |= {
            DOCS / "rules" / language / f"{system or SHARED}.md": rules_page(language, system) for system in titles
        }
    return {path: "\n\n".join([NOTICE, *blocks]) + "\n" for path, blocks in found.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
