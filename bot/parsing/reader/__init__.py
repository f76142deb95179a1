"""The sheet reader. It takes what it wholly understands, and asks about the rest. `reading` runs its steps:

1. `lexing` cuts the text into `tokens`, and `tables` puts each figure after its name.
2. `entries` groups the tokens into entries, under their headings.
3. `finder` goes through each entry once, a clause at a time (`clauses`), and lists its `findings`. A clause is a stat
   or a skill (`naming`, `ratings`), a weapon (`weapon_finder`, `weapons`), another figure (`figures`), or has none
   (`plain_words`, `amps`).
4. `conflicts` settles which of two findings about one thing stands.
5. `builder` makes one sheet of them (`results`), with `questions` about those that are in doubt.

Each step takes time in proportion to the text. The words are data: see `fields.lexicon`.
"""
