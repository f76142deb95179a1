"""The sheet reader. It takes what it wholly understands, and asks about the rest. `parsing.sheets` runs its steps:

1. `lexing` cuts the text into `tokens`, each tagged with what it may be. The words are data: see `fields.lexicon`.
2. `layouts` rewrites tables and rows so that each figure follows its name, and marks the headings.
3. `finder` goes through it once, and lists its `findings`. Each figure's clause (`places`) is a stat or a skill
   (`naming`, `ratings`), a weapon (`weapon_clauses`, `weapons`) or another figure (`figures`). The other words are
   `plain_words` or `amps`.
4. `conflicts` settles which of two findings about one thing stands.
5. `builder` makes one sheet of them (`results`), with `questions` about those that are in doubt.
"""
